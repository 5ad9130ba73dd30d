// Where a moving sphere first touches a triangle.

import type { Triangle } from "./triangle.js";
import { add, clamp, cross, dot, length, scale, sub, type Vec3 } from "./vec.js";

export interface Ray {
  readonly origin: Vec3;
  /** A unit vector. */
  readonly dir: Vec3;
}

export const along = ({ origin, dir }: Ray, distance: number): Vec3 => add(origin, scale(dir, distance));

/** Returns the point of a triangle that is nearest to p. */
export function closestPoint(triangle: Triangle, p: Vec3): Vec3 {
  const { a, b, c, normal } = triangle;
  if (triangle.covers(p)) return sub(p, scale(normal, dot(sub(p, a), normal)));
  const onEdges = [closestOnSegment(p, a, b), closestOnSegment(p, b, c), closestOnSegment(p, c, a)];
  return onEdges.reduce((best, other) => (length(sub(other, p)) < length(sub(best, p)) ? other : best));
}

/** Returns how far a sphere goes before it touches a triangle, or infinity. It must not touch it at its start. */
export function sweepTriangle(triangle: Triangle, ray: Ray, radius: number): number {
  const { a, b, c, normal } = triangle;
  const signedHeight = dot(sub(ray.origin, a), normal);
  const height = Math.abs(signedHeight);
  const closing = signedHeight < 0 ? dot(ray.dir, normal) : -dot(ray.dir, normal);
  if (height >= radius) {
    if (closing <= 0) return Infinity;
    const distance = (height - radius) / closing;
    if (triangle.covers(along(ray, distance))) return distance;
  }
  return Math.min(traceCapsule(ray, a, b, radius), traceCapsule(ray, b, c, radius), traceCapsule(ray, c, a, radius));
}

function closestOnSegment(p: Vec3, a: Vec3, b: Vec3): Vec3 {
  const axis = sub(b, a);
  const squared = dot(axis, axis);
  return squared > 0 ? add(a, scale(axis, clamp(dot(sub(p, a), axis) / squared, 0, 1))) : a;
}

function traceSphere({ origin, dir }: Ray, center: Vec3, radius: number): number {
  const to = sub(center, origin);
  const ahead = dot(to, dir);
  const off = sub(to, scale(dir, ahead));
  const depth = radius * radius - dot(off, off);
  if (depth < 0) return Infinity;
  const half = Math.sqrt(depth);
  return ahead + half < 0 ? Infinity : Math.max(ahead - half, 0);
}

/** Tries the cylinder between a and b, and then the spheres at its ends. */
function traceCapsule(ray: Ray, a: Vec3, b: Vec3, radius: number): number {
  const axis = sub(b, a);
  const from = sub(ray.origin, a);
  const across = cross(ray.dir, axis);
  const acrossSquared = dot(across, across);
  const apart = dot(from, across);
  const depth = radius * radius * acrossSquared - apart * apart;
  if (depth < 0) return Infinity;
  const axisSquared = dot(axis, axis);
  const start = dot(from, axis);
  if (start > 0 && start < axisSquared) {
    const off = sub(from, scale(axis, start / axisSquared));
    if (dot(off, off) <= radius * radius) return 0;
  }
  const isParallel = acrossSquared <= 1e-18 * axisSquared;
  if (!isParallel) {
    const distance = (-dot(cross(from, axis), across) - Math.sqrt(depth * axisSquared)) / acrossSquared;
    const end = dot(add(from, scale(ray.dir, distance)), axis);
    if (distance >= 0 && end >= 0 && end <= axisSquared) return distance;
  }
  return Math.min(traceSphere(ray, a, radius), traceSphere(ray, b, radius));
}
