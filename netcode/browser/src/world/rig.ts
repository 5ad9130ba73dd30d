import type { Animation } from "./animation.js";
import type { Quat } from "./quat.js";
import type { Skeleton } from "./skeleton.js";
import type { Vec3 } from "./vec.js";

export const MAX_HITBOXES = 64;

/**
 * A part of an entity that a shot can strike, in the entity's own space: feet at the
 * origin, facing -Z. A box's `rot` may have any length, and all zeros mean no rotation.
 */
export type Hitbox =
  | { readonly name: string; readonly shape: "sphere"; readonly center: Vec3; readonly radius: number }
  | { readonly name: string; readonly shape: "capsule"; readonly a: Vec3; readonly b: Vec3; readonly radius: number }
  | { readonly name: string; readonly shape: "box"; readonly center: Vec3; readonly half: Vec3; readonly rot: Quat };

/** Poses the hitboxes of a player or an object. It never changes, and entities of one character share it. */
export interface Rig {
  /** What an animated rig is made from. A rigid rig has none. */
  readonly skeleton: Skeleton | undefined;
  /** In the order of `pose`. */
  readonly hitboxNames: readonly string[];
  /** Returns the hitboxes that the server tests. A rigid rig ignores the animation, and an animated one the crouch. */
  pose(pitch: number, crouch: number, lean?: number, animation?: Animation): Hitbox[];
}

/** What decides the hitboxes of an entity, or of a verdict's pose. */
export interface Posture {
  readonly rig: Rig | undefined;
  readonly pitch: number;
  readonly crouch: number;
  readonly lean: number;
  readonly animation: Animation;
}

/** Returns the hitboxes of a player, an object or a verdict's pose, in its own space. One without a rig has none. */
export function hitboxesOf({ rig, pitch, crouch, lean, animation }: Posture): Hitbox[] {
  return rig?.pose(pitch, crouch, lean, animation) ?? [];
}
