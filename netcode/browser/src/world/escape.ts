import { nextCrouch } from "./move.js";
import type { Physics } from "./physics.js";
import type { Body } from "./player.js";
import { capsuleAmong, isInside, shove, type Solid } from "./solid.js";
import { scale, shortened, sub, vec, type Vec3 } from "./vec.js";

/** The furthest that a body is moved to get it out of a solid. */
export const MAX_ESCAPE = 2;

const DIAGONAL = Math.SQRT1_2;
const DISTANCES = [0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, MAX_ESCAPE];
const DIRECTIONS = [
  vec(0, 1, 0),
  vec(1, 0, 0),
  vec(-1, 0, 0),
  vec(0, 0, 1),
  vec(0, 0, -1),
  vec(DIAGONAL, 0, DIAGONAL),
  vec(DIAGONAL, 0, -DIAGONAL),
  vec(-DIAGONAL, 0, DIAGONAL),
  vec(-DIAGONAL, 0, -DIAGONAL),
];

/** The ways out that a body tries if it is caught between a solid and something else, the shortest first. */
const WAYS_OUT = DISTANCES.flatMap((distance) => DIRECTIONS.map((dir) => scale(dir, distance)));

/**
 * Takes a body out of the solids that have moved into it, by the shortest way that leads through neither the map nor
 * another solid. It ducks if that helps. It returns the solids that the rest of its step collides with. If there is no way out, those that it
 * is in are left off, so that it can walk out of them.
 */
export function leaveSolids(physics: Physics, body: Body, solids: readonly Solid[]): readonly Solid[] {
  const others = solids.filter((solid) => !isInside(physics, body, solid));
  if (others.length === solids.length) return solids;
  const tryWay = (from: Body, way: Vec3): boolean => {
    const moved = { ...from };
    shove(physics, moved, way, others);
    if (solids.some((solid) => isInside(physics, moved, solid))) return false;
    body.pos = moved.pos;
    body.crouch = moved.crouch;
    return true;
  };
  const ducked = { ...body };
  while (!tryWay(ducked, straightOut(physics, ducked, solids))) {
    if (ducked.crouch >= 1) return WAYS_OUT.some((way) => tryWay(body, way)) ? solids : others;
    ducked.crouch = nextCrouch(ducked.crouch, true, physics.crouchTicks);
  }
  return solids;
}

/** Returns the way that leads a body straight away from the faces that it overlaps. */
function straightOut(physics: Physics, body: Body, solids: readonly Solid[]): Vec3 {
  const to = capsuleAmong(physics, body, 0, solids).pushOut(body.pos);
  return shortened(sub(to, body.pos), MAX_ESCAPE);
}
