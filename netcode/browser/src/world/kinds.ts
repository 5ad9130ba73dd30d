import type { Mover } from "./mover.js";
import { isObjectId, kindIndexOf, shapeOf, slotOf, type ObjectKind, type Schema } from "./schema.js";

/**
 * The kinds of object in one game. The level's movers have the first slots for good, and each is a kind of its own.
 * The IDs of all other objects name a kind in the game type's schema.
 */
export class Kinds {
  /** Whether the game can have objects, and whether it can have solid ones. */
  readonly any: boolean;
  readonly anySolid: boolean;
  private readonly movers: readonly { readonly id: number; readonly kind: ObjectKind }[];

  constructor(
    movers: readonly Mover[],
    private readonly schema: Schema,
  ) {
    this.movers = movers.map((mover) => ({ id: mover.id, kind: kindOfMover(mover) }));
    this.any = movers.length + schema.objects.length > 0;
    this.anySolid = movers.length > 0 || schema.objects.some(({ collider }) => collider);
  }

  /** Returns the kind in an object's ID, or undefined for any ID that no object of the game can have. */
  of(id: number): ObjectKind | undefined {
    if (!isObjectId(id)) return undefined;
    const mover = this.movers[slotOf(id)];
    if (!mover) return this.schema.objects[kindIndexOf(id)];
    return mover.id === id ? mover.kind : undefined;
  }
}

function kindOfMover({ className, collider }: Mover): ObjectKind {
  return {
    name: className,
    collider,
    shootable: false,
    touchable: false,
    usable: false,
    alwaysSent: true,
    health: 0,
    fields: [],
    ...shapeOf(undefined),
  };
}
