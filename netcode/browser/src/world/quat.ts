import { atan, sincos } from "./trig.js";
import { add, cross, dot, scale, snap, type Vec3 } from "./vec.js";

/** A rotation, as a quaternion. */
export interface Quat {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

/** All zeros, which is how no rotation travels. */
export const NO_ROTATION: Quat = { x: 0, y: 0, z: 0, w: 0 };

/** The number of steps in one unit of each part of a rotation, as it travels. */
const ROTATION_STEPS = 65536;

export const sameQuat = (q: Quat, p: Quat): boolean => q.x === p.x && q.y === p.y && q.z === p.z && q.w === p.w;

/** Returns the opposite turn to one of length one. */
export const inverse = (q: Quat): Quat => ({ x: -q.x, y: -q.y, z: -q.z, w: q.w });

export const eachPart = (q: Quat, f: (x: number) => number): Quat => ({ x: f(q.x), y: f(q.y), z: f(q.z), w: f(q.w) });

/** Returns the other quaternion of the same rotation. */
export const negated = (q: Quat): Quat => eachPart(q, (x) => -x);

/** Returns the size of x with the sign of y, which is negative for -0 too. */
export const withSignOf = (x: number, y: number): number => (y < 0 || Object.is(y, -0) ? -Math.abs(x) : Math.abs(x));

/** Returns the rotation whose parts travel as whole numbers. */
export const unpackQuat = (steps: Quat): Quat => eachPart(steps, (x) => x / ROTATION_STEPS);

export const dot4 = (q: Quat, p: Quat): number => dot(q, p) + q.w * p.w;

/** Returns the weighted sum a·q + b·p. */
export function mix(q: Quat, a: number, p: Quat, b: number): Quat {
  return { x: q.x * a + p.x * b, y: q.y * a + p.y * b, z: q.z * a + p.z * b, w: q.w * a + p.w * b };
}

/** Returns q at length one. All zeros stand for no rotation. */
export function normalised(q: Quat): Quat {
  const n = Math.sqrt(dot4(q, q));
  return n === 0 ? { x: 0, y: 0, z: 0, w: 1 } : { x: q.x / n, y: q.y / n, z: q.z / n, w: q.w / n };
}

/** Returns q at length one, on the grid on which it travels. */
export function rounded(q: Quat): Quat {
  const unit = normalised(q);
  const sign = unit.w < 0 ? -1 : 1;
  const onGrid = eachPart(unit, (x) => snap(x * sign, ROTATION_STEPS));
  return sameQuat(onGrid, { x: 0, y: 0, z: 0, w: 1 }) ? NO_ROTATION : onGrid;
}

/** Turns v by q, which has length one. */
export function rotate(q: Quat, v: Vec3): Vec3 {
  const t = scale(cross(q, v), 2);
  return add(add(v, scale(t, q.w)), cross(q, t));
}

/** Returns the rotation that does p and then q. Both have length one. */
export function after(q: Quat, p: Quat): Quat {
  return { ...add(add(scale(p, q.w), scale(q, p.w)), cross(q, p)), w: q.w * p.w - dot(q, p) };
}

/** Turns from one rotation towards another at a steady rate, the shorter way round. */
export function slerp(from: Quat, to: Quat, t: number): Quat {
  if (sameQuat(from, to)) return from;
  const q = normalised(from);
  let p = normalised(to);
  if (dot4(q, p) < 0) {
    p = negated(p);
  }
  const apart = mix(q, 1, p, -1);
  const together = mix(q, 1, p, 1);
  const angle = 2 * atan(Math.sqrt(dot4(apart, apart) / dot4(together, together)));
  if (angle < 1e-9) return q;
  const [a] = sincos((1 - t) * angle);
  const [b] = sincos(t * angle);
  return normalised(mix(q, a, p, b));
}

/** `slerp` to within half a degree, without its sines. q and p are near length one, and the result has length one. */
export function turnTowards(q: Quat, p: Quat, t: number): Quat {
  const cos = dot4(q, p);
  // A straight blend lags before the middle and leads after it. A cubic in t, fitted to the angle, makes up for that.
  const apart = 1 - Math.abs(cos);
  const share = t + t * (t - 0.5) * (t - 1) * (apart * (0.64 + 0.29 * apart));
  const sum = mix(q, 1 - share, p, withSignOf(share, cos));
  const factor = 1 / Math.sqrt(dot4(sum, sum));
  return eachPart(sum, (x) => x * factor);
}
