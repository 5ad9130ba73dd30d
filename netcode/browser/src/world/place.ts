import type { Input } from "./input.js";
import { stepLean } from "./lean.js";
import type { Physics } from "./physics.js";
import { CROUCH_STEPS, POSITION_STEPS, VELOCITY_STEPS, type PlayerState, type Position } from "./player.js";
import { carry, rideBelow } from "./ride.js";
import { facesOf } from "./solid.js";
import { onGrid, type Surroundings } from "./surroundings.js";
import { scale, snap, snapped, sub, vec } from "./vec.js";

/** Gives a player a position, without checking it, and then sets their ride and their lean. It takes one tick. */
export function placeAmong(physics: Physics, player: PlayerState, input: Input, to: Position, around: Surroundings): void {
  const solids = around.solids.map(onGrid);
  // The controller has carried the player already. That part of the way is not their own velocity.
  const carried = { ...player };
  carry(physics, carried, solids);
  const start = carried.pos;

  let pos = snapped(to.pos, POSITION_STEPS);
  if (player.frozen > 0) {
    player.frozen--;
    pos = vec(start.x, Math.min(pos.y, start.y), start.z); // a frozen player may still fall
  }
  player.pos = pos;
  player.vel = snapped(scale(sub(pos, start), physics.tickRate), VELOCITY_STEPS);
  player.crouch = snap(to.crouch, CROUCH_STEPS);
  player.grounded = true;
  player.ride = rideBelow(physics, pos, solids);
  stepLean(physics, player, input, facesOf(physics, solids, physics.reachOf(pos, physics.rules.leanDistance)));
}
