import { sincos, TURN } from "./trig.js";
import { clamp, snap, vec, type Vec3 } from "./vec.js";

/** A direction of view in 65,536ths of a turn, which is how it travels. */
export interface Aim {
  readonly yaw: number;
  readonly pitch: number;
}

const STEP = TURN / 65536;
const MAX_PITCH = 16384;

/** Returns the aim nearest to the given angles. One that is not finite counts as zero. */
export function aimAt(yaw: number, pitch: number): Aim {
  return {
    yaw: Number.isFinite(yaw) ? snap((yaw % TURN) / STEP, 1) & 0xffff : 0,
    pitch: Number.isFinite(pitch) ? clamp(snap(pitch / STEP, 1), -MAX_PITCH, MAX_PITCH) : 0,
  };
}

/** Returns an aim that is turned to the right and up, by radians. */
export function turned(aim: Aim, right: number, up: number): Aim {
  return {
    yaw: (aim.yaw - snap(right / STEP, 1)) & 0xffff,
    pitch: clamp(aim.pitch + snap(up / STEP, 1), -MAX_PITCH, MAX_PITCH),
  };
}

export const radians = (steps: number): number => steps * STEP;

/** Returns the unit vectors ahead of, to the right of and above a view. */
export function basis(aim: Aim): { ahead: Vec3; right: Vec3; up: Vec3 } {
  const [sy, cy] = sincos(radians(aim.yaw));
  const [sp, cp] = sincos(radians(aim.pitch));
  return { ahead: vec(-(sy * cp), sp, -(cy * cp)), right: vec(cy, 0, -sy), up: vec(sy * sp, cp, cy * sp) };
}
