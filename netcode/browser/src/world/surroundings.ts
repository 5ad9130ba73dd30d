import { NO_OBSTACLES } from "./capsule.js";
import { leaveSolids, MAX_ESCAPE } from "./escape.js";
import type { Input } from "./input.js";
import { stepLean } from "./lean.js";
import { move } from "./move.js";
import { isLevelWith, makeWay, stopCreeping, type Neighbour } from "./neighbours.js";
import type { Physics } from "./physics.js";
import { POSITION_STEPS, type Body, type PlayerState } from "./player.js";
import { rounded } from "./quat.js";
import { board, carry, MAX_CARRY } from "./ride.js";
import { facesOf, type Solid } from "./solid.js";
import { length, snapped } from "./vec.js";

/** What a step collides with, besides the map. Each list is in the order of the IDs. */
export interface Surroundings {
  readonly solids: readonly Solid[];
  readonly neighbours: readonly Neighbour[];
}

export const NOTHING_AROUND: Surroundings = { solids: [], neighbours: [] };

/** Returns how far from a body's feet a solid's surface, or another player's feet, can bear on its next step. */
export function reachOfStep({ rules, dt }: Physics, body: Body): number {
  const { height, radius, stepHeight, leanDistance } = rules;
  const margin = 1;
  return MAX_CARRY + MAX_ESCAPE + height + 2 * radius + stepHeight + leanDistance + length(body.vel) * dt + margin;
}

/**
 * Moves and leans a player for one tick. Solids and neighbours block them. A solid that they stand on carries them, and
 * one that has moved into them pushes them out.
 */
export function moveAmong(physics: Physics, player: PlayerState, input: Input, pace: number, around: Surroundings): void {
  const { neighbours } = around;
  if (around.solids.length + neighbours.length === 0) {
    move(physics, player, input, pace, NO_OBSTACLES);
    player.ride = undefined;
    stepLean(physics, player, input, []);
    return;
  }
  const wasGrounded = player.grounded;
  const all = around.solids.map(onGrid);
  carry(physics, player, all);
  const solids = leaveSolids(physics, player, all);
  makeWay(physics, player, neighbours, solids);

  const start = player.pos;
  const faces = facesOf(physics, solids, physics.reachOf(start, furthestTravel(physics, player)));
  const players = neighbours.filter((other) => isLevelWith(physics, player, other)).map(({ pos }) => pos);
  move(physics, player, input, pace, { faces, players });
  stopCreeping(physics, player, start, players);
  board(physics, player, wasGrounded, solids);
  stepLean(physics, player, input, faces);
}

/** Rounds a solid's pose to the grids on which a ride is sent. */
export function onGrid(solid: Solid): Solid {
  return { ...solid, pos: snapped(solid.pos, POSITION_STEPS), rot: rounded(solid.rot) };
}

/** Bounds how far a body goes in a tick. One tick's acceleration and a jump add to its speed, and a lean reaches further. */
function furthestTravel({ rules, dt, jumpSpeed }: Physics, body: Body): number {
  const topSpeed = length(body.vel) + jumpSpeed + (rules.acceleration + rules.airAcceleration + rules.gravity) * dt;
  return topSpeed * dt + rules.leanDistance;
}
