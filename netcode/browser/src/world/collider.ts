import { overlap } from "./bvh.js";
import { Placement, type Placed } from "./placement.js";
import { IndexedSurface, type Surface } from "./surface.js";
import { Triangle } from "./triangle.js";
import { add, cross, dot, length, scale, sub, vec, ZERO, type Bounds, type Vec3 } from "./vec.js";

/** A direction that lies along no edge of a usual mesh. */
const SKEW = vec(0.36, 0.48, 0.8);

/** The shape of a solid object, such as a door: triangles in the object's own space. It never changes. */
export class Collider {
  /** The triangles that stop shots, ready to draw: three numbers for each vertex, and three indices for each triangle. */
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
  /** The distance from the origin to the furthest vertex. */
  readonly radius: number;
  readonly #surface: IndexedSurface;
  readonly #closed: boolean;

  constructor(surface: Surface) {
    // A renderer may change the arrays that it is given, and prediction must not see that.
    this.vertices = surface.vertices.slice();
    this.indices = surface.indices.slice(0, surface.solid * 3);
    this.#surface = new IndexedSurface(surface);
    const all = this.#surface.near(this.#surface.bounds);
    this.radius = all.reduce((most, { a, b, c }) => Math.max(most, length(a), length(b), length(c)), 0);
    this.#closed = isClosed(all, this.#surface.bounds);
  }

  /** Returns the distance along a unit vector to an object of this shape, as a shot finds it, if that is below limit. */
  trace(object: Placed, origin: Vec3, dir: Vec3, limit: number): number | undefined {
    const place = new Placement(object);
    return this.#surface.trace(place.toLocal(origin), place.turnBack(dir), limit);
  }

  /** Returns the triangles of an object of this shape, placed in the world, that may overlap a box. Clips are among them. */
  near(object: Placed, box: Bounds): Triangle[] {
    const place = new Placement(object);
    return this.#surface
      .near(place.localBounds(box))
      .map(({ a, b, c, normal }) => new Triangle(place.toWorld(a), place.toWorld(b), place.toWorld(c), place.turn(normal)));
  }

  /**
   * Reports whether a point is inside a closed object of this shape, clips included: a line from the point leaves more often
   * than it enters, in each of two opposite directions.
   */
  encloses(object: Placed, point: Vec3): boolean {
    const local = new Placement(object).toLocal(point);
    const inBounds = overlap(this.#surface.bounds, { min: local, max: local });
    return this.#closed && inBounds && this.#exits(local, SKEW) > 0 && this.#exits(local, scale(SKEW, -1)) > 0;
  }

  /** Returns how many more triangles a ray crosses from behind than from the front. */
  #exits(origin: Vec3, dir: Vec3): number {
    return this.#surface.crossed(origin, dir).reduce((count, { normal }) => count + (dot(normal, dir) > 0 ? 1 : -1), 0);
  }
}

/**
 * Reports whether a surface has no opening, however its triangles are joined. Along each axis, a closed surface has as much
 * area facing one way as the other, and gives the same volume.
 */
function isClosed(triangles: readonly Triangle[], bounds: Bounds): boolean {
  const middle = scale(add(bounds.min, bounds.max), 0.5);
  let area = 0;
  let facing = ZERO;
  let volumes = ZERO;
  for (const { a, b, c } of triangles) {
    const across = cross(sub(b, a), sub(c, a));
    const centre = sub(scale(add(add(a, b), c), 1 / 3), middle);
    area += length(across);
    facing = add(facing, across);
    volumes = add(volumes, vec(centre.x * across.x, centre.y * across.y, centre.z * across.z));
  }
  const tolerance = 0.005;
  const least = Math.min(volumes.x, volumes.y, volumes.z);
  const most = Math.max(volumes.x, volumes.y, volumes.z);
  return length(facing) <= area * tolerance && most - least <= most * tolerance;
}
