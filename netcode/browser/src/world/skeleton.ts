import type { Quat } from "./quat.js";
import type { Hitbox } from "./rig.js";
import type { Vec3 } from "./vec.js";

/** Describes an animated character: its hitboxes, the joints that they hang from, and clips that move those. */
export interface Skeleton {
  /** The character's. */
  readonly name: string;
  /** Each parent comes before its children. */
  readonly joints: readonly Joint[];
  readonly hitboxes: readonly JointHitbox[];
  readonly clips: readonly Clip[];
  /** The seconds that one clip takes to replace another. */
  readonly fade: number;
  /** The metres in a unit of the model that an engine draws. The numbers here are in metres already. */
  readonly scale: number;
}

/** A space that clips move within its parent's. A joint with no parent is in the entity's own space. */
export interface Joint {
  readonly name: string;
  /** An index, or -1. */
  readonly parent: number;
  /** The joint, with all that hangs from it, turns about its position and the entity's X axis by this share of the pitch. */
  readonly pitch: number;
  /** The joint, with all that hangs from it, moves along the entity's X axis by this share of the lean. */
  readonly lean: number;
}

/** A hitbox in the space of the joint with an index. */
export type JointHitbox = Hitbox & { readonly joint: number };

/** A way to get about. A clip of the gait "none" plays only when the game names it. */
export type Gait = "none" | "standing" | "crouched" | "airborne";

/** One animation. */
export interface Clip {
  readonly name: string;
  /** In seconds. */
  readonly duration: number;
  /** How many seconds of the clip are played in a second. */
  readonly rate: number;
  /** A clip that loops starts again at its end. Any other stays on its last key. */
  readonly loops: boolean;
  /** The server chooses the clip of an entity's gait whose `speed` and `heading` are nearest to the entity's. */
  readonly gait: Gait;
  /** In metres a second. */
  readonly speed: number;
  /** It is 0 forward, and π/2 to the left. */
  readonly heading: number;
  /**
   * The root motion that was taken out of the clip: how far it would move the model in its duration, in the entity's
   * space. An engine that plays the original has to take it out too.
   */
  readonly travel: Vec3;
  /** One for each joint. */
  readonly tracks: readonly Track[];
}

/**
 * Places a joint in its parent's space: it is turned by `rot`, and then moved to `pos`. A list has one key if it never
 * changes. Otherwise it has as many as every such list of its clip, evenly spaced from the start to the end.
 */
export interface Track {
  readonly pos: readonly Vec3[];
  readonly rot: readonly Quat[];
}

/** Returns the number of keys in a clip's longest list. */
export const keyCount = (clip: Clip): number =>
  clip.tracks.reduce((most, { pos, rot }) => Math.max(most, pos.length, rot.length), 1);

/** Reports whether a pitch or a lean moves a joint within its parent. */
export const isBend = (joint: Joint): boolean => joint.pitch !== 0 || joint.lean !== 0;

/** Returns an item of a skeleton's list, by an index that was checked when the skeleton was read. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`the index is ${index}; want 0 to ${items.length - 1}`);
  return item;
}
