import { radians } from "./aim.js";
import { moveInAir } from "./air.js";
import type { Capsule, Obstacles } from "./capsule.js";
import { moveOnGround } from "./ground.js";
import { axis, Key, type Input } from "./input.js";
import { heightAt, type Physics } from "./physics.js";
import { CROUCH_STEPS, POSITION_STEPS, VELOCITY_STEPS, type Body } from "./player.js";
import { sincos } from "./trig.js";
import { add, clamp, dot, flat, length, lerp, raised, scale, shortened, snap, sub, unit, vec } from "./vec.js";

/** Advances a body by one tick, at `pace` times the speeds of the rules. */
export function move(physics: Physics, body: Body, input: Input, pace: number, obstacles: Obstacles): void {
  const { rules, dt } = physics;
  const { pos, vel } = body;
  const keys = input.held | input.pressed;
  accelerate(physics, body, keys, radians(input.aim.yaw), pace);
  if (body.grounded && input.pressed & Key.Jump) {
    body.vel = vec(body.vel.x, physics.jumpSpeed, body.vel.z);
    body.grounded = false;
  }

  const topSpeed = length(body.vel) + rules.gravity * dt;
  const capsule = physics.capsuleAt(body.pos, topSpeed * dt, heightAt(rules, body.crouch), obstacles);
  body.pos = capsule.pushOut(body.pos);
  changeStance(physics, capsule, body, (keys & Key.Crouch) !== 0);
  if (body.grounded) {
    moveOnGround(physics, capsule, body);
  } else {
    moveInAir(physics, capsule, body);
  }

  body.pos = vec(
    snapEvenly(pos.x, body.pos.x, POSITION_STEPS),
    snap(body.pos.y, POSITION_STEPS),
    snapEvenly(pos.z, body.pos.z, POSITION_STEPS),
  );
  body.vel = vec(
    snapEvenly(vel.x, body.vel.x, VELOCITY_STEPS),
    snapEvenly(vel.y, body.vel.y, VELOCITY_STEPS),
    snapEvenly(vel.z, body.vel.z, VELOCITY_STEPS),
  );
}

/**
 * Rounds a value that has just changed to a multiple of 1/steps, up or down, so that a steady change keeps its rate.
 * A value that had always changed by this much would now be a multiple of the change. What rounding takes from that
 * multiple is given back.
 */
function snapEvenly(from: number, to: number, steps: number): number {
  const change = to - from;
  if (Math.abs(change) * steps < 1) return snap(to, steps);
  const multiple = snap(from / change, 1) * change;
  return snap(to + (multiple - snap(multiple, steps)), steps);
}

/** Brings the horizontal velocity towards the one that the keys ask for. */
function accelerate({ rules, dt }: Physics, body: Body, keys: number, yaw: number, pace: number): void {
  const [sin, cos] = sincos(yaw);
  const ahead = scale(vec(-sin, 0, -cos), axis(keys, Key.Forward, Key.Back));
  const right = scale(vec(cos, 0, -sin), axis(keys, Key.Right, Key.Left));
  const wish = unit(add(ahead, right));
  const upright = rules.sprintSpeed > 0 && sprints(keys) ? rules.sprintSpeed : rules.runSpeed;
  const speed = lerp(upright, rules.crouchSpeed, body.crouch) * pace;
  const run = flat(body.vel);
  if (body.grounded) {
    body.vel = add(body.vel, shortened(sub(scale(wish, speed), run), rules.acceleration * dt));
    return;
  }
  const steered = add(run, scale(wish, clamp(speed - dot(run, wish), 0, rules.airAcceleration * dt)));
  body.vel = raised(shortened(steered, Math.max(length(run), speed)), body.vel.y);
}

/** Reports whether some keys make a player sprint: only forward, and not while they aim or lean. */
function sprints(keys: number): boolean {
  const needed = Key.Sprint | Key.Forward;
  const barred = Key.Back | Key.Sights | Key.LeanLeft | Key.LeanRight;
  return (keys & (needed | barred)) === needed;
}

/** Lowers the body, or raises it if there is headroom. */
function changeStance({ rules, crouchTicks }: Physics, capsule: Capsule, body: Body, down: boolean): void {
  const next = nextCrouch(body.crouch, down, crouchTicks);
  const height = heightAt(rules, next);
  if (next < body.crouch) {
    const growth = height - heightAt(rules, body.crouch);
    const ceiling = capsule.sweep(body.pos, vec(0, growth, 0));
    if (ceiling) return;
  }
  body.crouch = next;
  capsule.height = height;
}

/** Returns the stance that is one tick further down or up. Each tick of crouching has a stance of its own. */
export function nextCrouch(crouch: number, down: boolean, crouchTicks: number): number {
  const before = Math.ceil(crouch * crouchTicks);
  const passed = down ? Math.min(before + 1, crouchTicks) : Math.max(before - 1, 0);
  const steps = crouchTicks > CROUCH_STEPS ? 2 * CROUCH_STEPS : CROUCH_STEPS;
  return Math.floor((passed * steps) / crouchTicks) / steps;
}
