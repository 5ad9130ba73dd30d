// Everything in this folder follows docs/reference/simulation.md to the bit, so the order of
// every operation matters, even where algebra would allow another.

/** A point or a direction, in metres. Y is up, and the axes are right-handed. */
export interface Vec3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** An axis-aligned box. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export const ZERO: Vec3 = { x: 0, y: 0, z: 0 };

export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

export function clamp(x: number, low: number, high: number): number {
  if (x < low) return low;
  return x > high ? high : x;
}

/** Rounds to a multiple of 1/steps. Unlike Math.round, it never gives negative zero. */
export const snap = (x: number, steps: number): number => Math.floor(x * steps + 0.5) / steps;

export const vec = (x: number, y: number, z: number): Vec3 => ({ x, y, z });
export const add = (v: Vec3, w: Vec3): Vec3 => vec(v.x + w.x, v.y + w.y, v.z + w.z);
export const sub = (v: Vec3, w: Vec3): Vec3 => vec(v.x - w.x, v.y - w.y, v.z - w.z);
export const scale = (v: Vec3, s: number): Vec3 => vec(v.x * s, v.y * s, v.z * s);
export const dot = (v: Vec3, w: Vec3): number => v.x * w.x + v.y * w.y + v.z * w.z;
export const length = (v: Vec3): number => Math.sqrt(dot(v, v));
export const equal = (v: Vec3, w: Vec3): boolean => v.x === w.x && v.y === w.y && v.z === w.z;
export const flat = (v: Vec3): Vec3 => vec(v.x, 0, v.z);
export const raised = (v: Vec3, dy: number): Vec3 => vec(v.x, v.y + dy, v.z);
export const each = (v: Vec3, f: (x: number) => number): Vec3 => vec(f(v.x), f(v.y), f(v.z));
export const snapped = (v: Vec3, steps: number): Vec3 => each(v, (x) => snap(x, steps));
export const between = (v: Vec3, w: Vec3, t: number): Vec3 =>
  vec(lerp(v.x, w.x, t), lerp(v.y, w.y, t), lerp(v.z, w.z, t));

/** Returns v less its component along the unit vector n. */
export const without = (v: Vec3, n: Vec3): Vec3 => sub(v, scale(n, dot(v, n)));

export function cross(v: Vec3, w: Vec3): Vec3 {
  return vec(v.y * w.z - v.z * w.y, v.z * w.x - v.x * w.z, v.x * w.y - v.y * w.x);
}

/** Returns v at length one. The zero vector stays zero. */
export function unit(v: Vec3): Vec3 {
  const n = length(v);
  return n === 0 ? ZERO : vec(v.x / n, v.y / n, v.z / n);
}

export function shortened(v: Vec3, most: number): Vec3 {
  const n = length(v);
  return n > most ? scale(v, most / n) : v;
}

/** Returns the box that holds an upright cylinder about a point, from `low` to `high` above it. */
export function around(p: Vec3, radius: number, low: number, high: number): Bounds {
  return { min: add(p, vec(-radius, low, -radius)), max: add(p, vec(radius, high, radius)) };
}
