// The moving solids and neighbours of the vectors' runs.

import type { PlayerState } from "../../src/world/player.js";
import { NO_ROTATION, type Quat } from "../../src/world/quat.js";
import type { Simulation } from "../../src/world/simulation.js";
import { NOTHING_AROUND, type Surroundings } from "../../src/world/surroundings.js";
import { add, scale, vec, ZERO, type Vec3 } from "../../src/world/vec.js";
import { defined } from "./vectors.js";

export const quatFields = (q: Quat): number[] => [q.x, q.y, q.z, q.w];

export function rideFields({ lean, ride }: PlayerState): (number | Vec3)[] {
  return [lean, ride?.platform ?? 0, ride?.pos ?? ZERO, ...quatFields(ride?.rot ?? NO_ROTATION)];
}

/** Each solid has its ID, pos, vel, leap, rot and spin. Each neighbour has its pos, vel, crouch and lowerId. */
export interface Tracks {
  solids: number[][];
  neighbours: number[][];
}

const LEAP_TICK = 12;
const GONE_TICK = 130;

export function surroundingsAt(game: Simulation, run: Tracks, tick: number): Surroundings {
  if (tick >= GONE_TICK) return NOTHING_AROUND;
  const seconds = tick / game.tickRate;
  const vecAt = (t: number[], i: number): Vec3 => vec(defined(t[i]), defined(t[i + 1]), defined(t[i + 2]));
  const moved = (t: number[], start: number, rate: number): Vec3 => add(vecAt(t, start), scale(vecAt(t, rate), seconds));
  return {
    solids: run.solids.map((t) => ({
      id: defined(t[0]),
      collider: defined(game.kinds.of(defined(t[0]))?.collider),
      pos: tick >= LEAP_TICK ? add(moved(t, 1, 4), vecAt(t, 7)) : moved(t, 1, 4),
      rot: { ...moved(t, 10, 14), w: defined(t[13]) + defined(t[17]) * seconds },
      vel: vecAt(t, 4),
    })),
    neighbours: run.neighbours.map((t) => ({
      pos: moved(t, 0, 3),
      vel: vecAt(t, 3),
      crouch: defined(t[6]),
      lowerId: t[7] === 1,
    })),
  };
}
