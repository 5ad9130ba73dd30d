import type { Mover } from "./mover.js";
import { IndexedSurface, type Surface } from "./surface.js";
import type { Vec3 } from "./vec.js";
import type { Volume } from "./volume.js";

/** A map as it travels. */
export interface Level extends Surface {
  readonly name: string;
  readonly volumes: readonly Volume[];
  readonly movers: readonly Mover[];
  /** The first spawn point, where a spectator sets out from. */
  readonly firstSpawn: Vec3;
}

/** A level indexed for collision. */
export class CollisionMap extends IndexedSurface {
  constructor(readonly level: Level) {
    super(level);
  }
}
