import type { Capsule } from "./capsule.js";
import { MAX_SLIDES, PROBE_DEPTH, type Physics } from "./physics.js";
import type { Body } from "./player.js";
import { clip, land, LANDING_EDGE_Y, NOWHERE, supports, wedge } from "./support.js";
import { add, dot, equal, flat, length, raised, scale, vec, without, ZERO, type Vec3 } from "./vec.js";

const MAX_FALL_SPEED = 50;

/** Moves a body that is in the air. Gravity acts half before and half after. */
export function moveInAir(physics: Physics, capsule: Capsule, body: Body): void {
  applyHalfGravity(physics, body);
  const falling = body.vel.y <= 0;
  const { metFloor, metSteep } = slideInAir(physics, capsule, body, falling || !thrown(physics, body));

  // A body that rises along a floor lands only once most of its rise is over, so that brushing a slope or a kerb does
  // not cut a jump short.
  const mayLand = falling || (metFloor && body.vel.y < physics.jumpSpeed * 0.5);
  let to = mayLand ? land(physics, capsule, body.pos, PROBE_DEPTH, LANDING_EDGE_Y) : NOWHERE;
  if (metSteep && !supports(to)) {
    const wedged = wedge(physics, capsule, body.pos, PROBE_DEPTH);
    if (falling || runsInGroove(physics, body, wedged.crease)) {
      to = wedged;
    }
  }
  if (!supports(to)) {
    applyHalfGravity(physics, body);
    return;
  }
  // A body keeps the same speed along a groove, whether it has met both faces yet or only one.
  if (!equal(to.crease, ZERO)) {
    body.vel = scale(to.crease, dot(body.vel, to.crease));
  }
  body.pos = to.feet;
  body.vel = flat(body.vel);
  body.grounded = true;
}

function applyHalfGravity({ rules, dt }: Physics, body: Body): void {
  const { x, y, z } = body.vel;
  body.vel = vec(x, Math.max(y - rules.gravity * dt * 0.5, -MAX_FALL_SPEED), z);
}

/** Reports whether a body goes across faster than it could by itself. */
function thrown({ topSpeed }: Physics, body: Body): boolean {
  const margin = 0.1; // for rounding
  return length(flat(body.vel)) > topSpeed + margin;
}

/** Reports whether a rising body is only steering up the crease of a groove. Such a body might never fall. */
function runsInGroove(physics: Physics, body: Body, crease: Vec3): boolean {
  const lift = without(body.vel, crease).y;
  return !equal(crease, ZERO) && !thrown(physics, body) && lift < physics.jumpSpeed * 0.25;
}

/**
 * Moves a body for one tick, and reports which kinds of surface from below it met. With followsFloors, the body goes
 * along a floor as it would on foot. Otherwise a floor deflects it, as any other surface does.
 */
function slideInAir(
  physics: Physics,
  capsule: Capsule,
  body: Body,
  followsFloors: boolean,
): { metFloor: boolean; metSteep: boolean } {
  const rise = Math.max(body.vel.y, 0);
  const normals: Vec3[] = [];
  let run = flat(body.vel);
  let timeLeft = physics.dt;
  let metFloor = false;
  let metSteep = false;
  for (let i = 0; i < MAX_SLIDES; i++) {
    const move = scale(body.vel, timeLeft);
    const contact = capsule.sweep(body.pos, move);
    body.pos = add(body.pos, scale(move, contact?.stop ?? 1));
    if (!contact) break;
    const { normal, stop } = contact;
    timeLeft *= 1 - stop;
    const isFloor = normal.y >= physics.minFloorY;
    metFloor ||= isFloor;
    metSteep ||= !isFloor && normal.y > 0;
    if (isFloor && followsFloors) {
      body.vel = raised(run, -dot(run, normal) / normal.y);
      continue;
    }
    body.vel = clip(body.vel, normal, normals).clipped;
    normals.push(normal);
    run = flat(body.vel);
  }
  if (metFloor && followsFloors) {
    body.vel = vec(body.vel.x, Math.min(body.vel.y, rise), body.vel.z);
  }
  return { metFloor, metSteep };
}
