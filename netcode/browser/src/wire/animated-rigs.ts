import { ProtocolError } from "../errors.js";
import { Rigs as RigsTable } from "../fb/rigs.js";
import { AnimatedRig } from "../world/animated-rig.js";
import type { Rig } from "../world/rig.js";
import type { Rules } from "../world/rules.js";
import { MAX_KINDS, shapeOf, type Schema } from "../world/schema.js";
import { CheckedBuffer, list, named, present } from "./buffer.js";
import { readSkeleton } from "./skeleton.js";
import { Unclaimed } from "./surface.js";

const MAX_RIGS = 16;
/** The index for a rig that is not animated. */
const NO_SKELETON = 255;

/**
 * The animated rigs of a game, for each of the players' rigs and for each kind of object. An entry is undefined where
 * the `Welcome` has the whole shape.
 */
export interface AnimatedRigs {
  readonly players: readonly (Rig | undefined)[];
  readonly objects: readonly (Rig | undefined)[];
}

/** Reads the bytes that follow the level in a map's download. A game without an animated rig has none. */
export function decodeRigs(bytes: Uint8Array): AnimatedRigs {
  if (bytes.length === 0) return { players: [], objects: [] };
  const t = RigsTable.getRootAsRigs(new CheckedBuffer(bytes));
  const unclaimed = new Unclaimed(bytes.length);
  const skeletons = list("skeletons", t.skeletonsLength(), MAX_RIGS + MAX_KINDS, (i) => t.skeletons(i));
  const rigs = skeletons.map((skeleton) => new AnimatedRig(readSkeleton(skeleton, unclaimed)));
  const rigAt = (index: number): Rig | undefined =>
    index === NO_SKELETON ? undefined : named("a rig's skeleton", index, rigs);
  return {
    players: list("players' rigs", t.playersLength(), MAX_RIGS, (i) => t.players(i)).map(rigAt),
    objects: list("objects' rigs", t.objectsLength(), MAX_KINDS, (i) => t.objects(i)).map(rigAt),
  };
}

/** Returns the rules of a `Welcome` with the animated rigs of its download. Only the players' first rig may be rigid. */
export function withRigs(rules: Rules, { players, objects }: AnimatedRigs): Rules {
  const [first, ...others] = players;
  return {
    ...rules,
    rigs: [first ?? rules.rigs[0], ...others.map((rig) => present("the skeleton of a further rig", rig))],
    schema: objects.length === 0 ? rules.schema : withObjectRigs(rules.schema, objects),
  };
}

function withObjectRigs(schema: Schema, rigs: AnimatedRigs["objects"]): Schema {
  if (rigs.length !== schema.objects.length) {
    throw new ProtocolError(`the rigs are for ${rigs.length} kinds of object; want ${schema.objects.length}`);
  }
  return { ...schema, objects: schema.objects.map((kind, i) => ({ ...kind, ...shapeOf(rigs[i] ?? kind.rig) })) };
}
