import { Bvh, crosses, overlap } from "./bvh.js";
import { along, closestPoint, sweepTriangle, type Ray } from "./sweep.js";
import { Triangle } from "./triangle.js";
import { add, dot, length, scale, sub, unit, vec, type Bounds, type Vec3 } from "./vec.js";

/** The triangles of a level or a collider, as they travel. */
export interface Surface {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
  /** How many of the triangles, from the first, stop shots. Later triangles stop only players. */
  readonly solid: number;
}

/** Where a ray or a moving sphere meets a surface. `normal` points to the side that it was met from. */
export interface Contact {
  readonly distance: number;
  readonly normal: Vec3;
}

/** A surface indexed for collision. */
export class IndexedSurface {
  private readonly tree: Bvh;

  constructor(private readonly surface: Surface) {
    const count = surface.indices.length / 3;
    const boxes = new Float32Array(count * 6);
    const items = new Uint32Array(count);
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const { a, b, c, hasArea } = this.triangle(i);
      boxes.set([Math.min(a.x, b.x, c.x), Math.min(a.y, b.y, c.y), Math.min(a.z, b.z, c.z)], i * 6);
      boxes.set([Math.max(a.x, b.x, c.x), Math.max(a.y, b.y, c.y), Math.max(a.z, b.z, c.z)], i * 6 + 3);
      if (hasArea) {
        items[kept] = i;
        kept++;
      }
    }
    this.tree = new Bvh(boxes, items.subarray(0, kept));
  }

  /** The smallest box that holds every triangle. */
  get bounds(): Bounds {
    return this.tree.bounds;
  }

  /** Returns the triangles whose boxes overlap the bounds, in the surface's order. */
  near(bounds: Bounds): Triangle[] {
    const found = this.tree.search((box) => overlap(box, bounds));
    return found.sort((i, j) => i - j).map((i) => this.triangle(i));
  }

  /** Returns the distance to the first surface nearer than limit that would stop a shot. */
  trace(origin: Vec3, dir: Vec3, limit: number): number | undefined {
    let nearest = limit;
    for (const i of this.tree.search((box) => crosses(box, origin, dir, limit))) {
      if (i < this.surface.solid) {
        nearest = Math.min(nearest, this.triangle(i).trace(origin, dir));
      }
    }
    return nearest < limit ? nearest : undefined;
  }

  /** Returns all the triangles that a ray crosses, clips included, in no order. */
  crossed(origin: Vec3, dir: Vec3): Triangle[] {
    const candidates = this.tree.search((box) => crosses(box, origin, dir, Infinity)).map((i) => this.triangle(i));
    return candidates.filter((triangle) => triangle.trace(origin, dir) < Infinity);
  }

  /** Is `trace` for a sphere. A surface that the sphere touches at its start stops only its centre. */
  sweep(ray: Ray, fullRadius: number, limit: number): Contact | undefined {
    const { origin, dir } = ray;
    const radius = fullRadius > 0 && this.touches(origin, fullRadius) ? 0 : fullRadius;
    let first: Triangle | undefined;
    let distance = limit;
    for (const triangle of this.solids((box) => crosses(box, origin, dir, limit, radius))) {
      const met = radius > 0 ? sweepTriangle(triangle, ray, radius) : triangle.trace(origin, dir);
      if (met < distance) {
        distance = met;
        first = triangle;
      }
    }
    if (!first) return undefined;
    const center = along(ray, distance);
    if (radius > 0) return { distance, normal: unit(sub(center, closestPoint(first, center))) };
    return { distance, normal: dot(first.normal, dir) > 0 ? scale(first.normal, -1) : first.normal };
  }

  private touches(p: Vec3, radius: number): boolean {
    const reach = vec(radius, radius, radius);
    const around = { min: sub(p, reach), max: add(p, reach) };
    return this.solids((box) => overlap(box, around)).some((t) => length(sub(closestPoint(t, p), p)) <= radius);
  }

  /** Returns the triangles that stop shots and whose boxes pass a test, in the surface's order. */
  private solids(test: (box: Bounds) => boolean): Triangle[] {
    const found = this.tree.search(test).filter((i) => i < this.surface.solid);
    return found.sort((i, j) => i - j).map((i) => this.triangle(i));
  }

  private triangle(i: number): Triangle {
    return new Triangle(this.corner(i * 3), this.corner(i * 3 + 1), this.corner(i * 3 + 2));
  }

  private corner(i: number): Vec3 {
    const { vertices, indices } = this.surface;
    const at = (indices[i] ?? 0) * 3;
    return vec(vertices[at] ?? 0, vertices[at + 1] ?? 0, vertices[at + 2] ?? 0);
  }
}
