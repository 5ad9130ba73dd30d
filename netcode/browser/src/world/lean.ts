import { basis } from "./aim.js";
import { axis, Key, type Input } from "./input.js";
import { heightAt, type Physics } from "./physics.js";
import { POSITION_STEPS, type PlayerState } from "./player.js";
import { LEAN_HINGE } from "./stances.js";
import type { Triangle } from "./triangle.js";
import { clamp, raised, scale, snap, type Vec3 } from "./vec.js";

/** Returns the way that a lean moves the eye of a player with a yaw, as in an aim. */
export const leanOffset = (yaw: number, lean: number): Vec3 => scale(basis({ yaw, pitch: 0 }).right, lean);

/**
 * Moves a player's lean a tick's worth towards where the keys ask for, as far as the map and the faces of some solids
 * leave room. A wall that comes nearer straightens the player at once.
 */
export function stepLean(physics: Physics, player: PlayerState, input: Input, faces: readonly Triangle[]): void {
  const { rules, leanStep } = physics;
  const wanted = axis(input.held | input.pressed, Key.LeanRight, Key.LeanLeft) * rules.leanDistance;
  if (wanted === 0 && player.lean === 0) return;
  const lean = clamp(wanted, player.lean - leanStep, player.lean + leanStep);

  // The part of the capsule above the hinge is swept sideways.
  const height = heightAt(rules, player.crouch);
  const base = Math.max(height * LEAN_HINGE - rules.radius, 0);
  const capsule = physics.capsuleAt(player.pos, rules.leanDistance, height - base, { faces, players: [] });
  const stop = capsule.sweep(raised(player.pos, base), leanOffset(input.aim.yaw, lean))?.stop ?? 1;
  player.lean = snap(lean * stop, POSITION_STEPS);
}
