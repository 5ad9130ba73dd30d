import { REST_GAP, type Capsule } from "./capsule.js";
import { MAX_SLIDES, PROBE_DEPTH, type Physics } from "./physics.js";
import type { Body } from "./player.js";
import { findSupport, land, NOWHERE, supports, WALKING_EDGE_Y, wedge, type Landing } from "./support.js";
import { add, dot, equal, flat, length, raised, scale, sub, unit, vec, without, ZERO, type Vec3 } from "./vec.js";

/** Where one way of moving along the ground would leave a body. */
interface Outcome {
  readonly pos: Vec3;
  readonly vel: Vec3;
  readonly grounded: boolean;
}

/** Moves a body that is on the ground, and keeps it there down slopes, stairs and grooves. */
export function moveOnGround(physics: Physics, capsule: Capsule, body: Body): void {
  const { feet, vel, blocked } = slideAlongGround(physics, capsule, body.pos, flat(body.vel));
  let to = stepDown(physics, capsule, feet, physics.stepDepth);
  // Settling again in each tick would creep down the groove.
  if (to.on === "groove" && equal(body.vel, ZERO)) return;
  if (!supports(to)) {
    to = followSlope(physics, capsule, body.pos, feet);
  }
  const grounded = supports(to);
  let best: Outcome = { pos: grounded ? to.feet : feet, vel, grounded };

  if (blocked || !grounded) {
    const from = findSupport(physics, capsule, body.pos, physics.stepDepth);
    const along = followGroove(physics, capsule, body, from.crease);
    if (along && (!grounded || goesFurther(body, along, best))) {
      best = along;
    }
    const over = blocked ? stepUp(physics, capsule, body, from) : undefined;
    if (over && goesFurther(body, over, best)) {
      best = over;
    }
  }
  Object.assign(body, best);
}

/** Reports whether a is further across from start than b is, by more than rounding. */
function goesFurther(start: Body, a: Outcome, b: Outcome): boolean {
  const minGain = 1e-4;
  return length(flat(sub(a.pos, start.pos))) > length(flat(sub(b.pos, start.pos))) + minGain;
}

/** Moves at a level velocity. It climbs walkable slopes at full speed, and takes all else for an upright wall. */
function slideAlongGround(
  physics: Physics,
  capsule: Capsule,
  feet: Vec3,
  wanted: Vec3,
): { feet: Vec3; vel: Vec3; blocked: boolean } {
  let vel = wanted;
  let move = scale(vel, physics.dt);
  let lastWall: Vec3 | undefined;
  for (let i = 0; i < MAX_SLIDES; i++) {
    const contact = capsule.sweep(feet, move);
    feet = add(feet, scale(move, contact?.stop ?? 1));
    if (!contact) break;
    move = scale(move, 1 - contact.stop);
    if (contact.normal.y >= physics.minFloorY) {
      move = vec(move.x, -dot(flat(move), contact.normal) / contact.normal.y, move.z);
      continue;
    }
    const wall = unit(flat(contact.normal));
    move = without(move, wall);
    vel = without(vel, wall);
    const inCorner = dot(vel, lastWall ?? ZERO) < -1e-9 || dot(vel, wanted) <= 0;
    if (inCorner) return { feet, vel: ZERO, blocked: true };
    lastWall = wall;
  }
  return { feet, vel, blocked: lastWall !== undefined };
}

/** Lowers feet by up to depth, onto whatever supports a walking body. */
function stepDown(physics: Physics, capsule: Capsule, feet: Vec3, depth: number): Landing {
  const to = findSupport(physics, capsule, feet, depth);
  return to.on === "steep" ? lookPastRiser(physics, capsule, to, feet, depth, feet.y - depth - to.feet.y) : to;
}

/** Lowers feet that have run from start onto a floor that fell away by more than a step on the way. */
function followSlope(physics: Physics, capsule: Capsule, start: Vec3, feet: Vec3): Landing {
  const { maxFloorSine, minFloorY, stepDepth } = physics;
  const move = sub(feet, start);
  const steepest = (length(flat(move)) * maxFloorSine) / minFloorY;
  const to = land(physics, capsule, feet, stepDepth + Math.max(move.y, 0) + steepest, WALKING_EDGE_Y);
  if (to.normal.y < minFloorY) return NOWHERE;
  const descent = Math.max(dot(flat(move), to.normal) / to.normal.y, 0);
  return start.y - to.feet.y > stepDepth + descent ? NOWHERE : to;
}

/** Tries a body's move from a step higher than where it stands, and comes down on what it finds there. */
function stepUp(physics: Physics, capsule: Capsule, body: Body, from: Landing): Outcome | undefined {
  const level = supports(from) ? from.supportY : body.pos.y;
  const highest = level + physics.rules.stepHeight + REST_GAP;
  const rise = capsule.headroom(body.pos, highest - body.pos.y);
  const { feet, vel } = slideAlongGround(physics, capsule, raised(body.pos, rise), flat(body.vel));
  const depth = rise + PROBE_DEPTH;
  let to = land(physics, capsule, feet, depth, WALKING_EDGE_Y);
  if (to.on === "steep" && to.supportY < highest) {
    to = lookPastRiser(physics, capsule, to, feet, depth, highest - to.supportY);
  }
  if (!supports(to)) {
    to = wedge(physics, capsule, feet, depth);
  }
  return supports(to) && to.supportY <= highest ? { pos: to.feet, vel, grounded: true } : undefined;
}

/**
 * Lets the slanted riser of a step support a walking body. The landing is on a steep face, and came from lowering feet
 * by depth. The face is a riser if the same lowering finds a floor where the face would be higher by climb, or lower if
 * climb is negative.
 */
function lookPastRiser(
  physics: Physics,
  capsule: Capsule,
  to: Landing,
  feet: Vec3,
  depth: number,
  climb: number,
): Landing {
  const downhill = flat(to.normal);
  const across = scale(downhill, (-climb * to.normal.y) / dot(downhill, downhill));
  const wider = physics.capsuleAt(feet, length(across), capsule.height, capsule.obstacles);
  const stop = wider.sweep(feet, across)?.stop ?? 1;
  const beyond = land(physics, wider, add(feet, scale(across, stop)), depth, WALKING_EDGE_Y);
  return beyond.on === "floor" ? { ...to, on: "floor", supportY: beyond.supportY } : to;
}

/** Tries a body's move along the crease of the groove that it stands in, if the crease is not zero. */
function followGroove(physics: Physics, capsule: Capsule, body: Body, crease: Vec3): Outcome | undefined {
  const heading = flat(crease);
  if (equal(heading, ZERO)) return undefined;
  const along = scale(crease, dot(body.vel, heading) / dot(heading, heading));
  const move = scale(along, physics.dt);
  // Rounding may have left the body touching a face of a sharp groove, so it moves a little above the bottom.
  const lift = 0.05;
  const rise = capsule.headroom(body.pos, lift);
  const feet = raised(body.pos, rise);
  if (capsule.sweep(feet, move)) return undefined;
  const to = stepDown(physics, capsule, add(feet, move), rise + physics.stepDepth);
  return supports(to) ? { pos: to.feet, vel: flat(along), grounded: true } : undefined;
}
