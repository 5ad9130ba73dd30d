import { Bvh, crosses, overlap } from "./bvh.js";
import { Triangle } from "./triangle.js";
import { vec, type Bounds, type Vec3 } from "./vec.js";
import type { Volume } from "./volume.js";

/** A map as it travels. */
export interface Level {
  readonly name: string;
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
  /** How many of the triangles, from the first, stop shots. Later triangles stop only players. */
  readonly solid: number;
  readonly volumes: readonly Volume[];
  /** The first spawn point, where a spectator sets out from. */
  readonly firstSpawn: Vec3;
}

/** A level indexed for collision. */
export class CollisionMap {
  /** Counts the triangles that `near` has returned, as a measure of work. */
  gathered = 0;
  private readonly tree: Bvh;

  constructor(readonly level: Level) {
    const count = level.indices.length / 3;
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

  /** Returns the triangles whose boxes overlap the bounds, in the level's order. */
  near(bounds: Bounds): Triangle[] {
    const found = this.tree.search((box) => overlap(box, bounds));
    this.gathered += found.length;
    return found.sort((i, j) => i - j).map((i) => this.triangle(i));
  }

  /** Returns the distance to the first surface nearer than limit that would stop a shot. */
  trace(origin: Vec3, dir: Vec3, limit: number): number | undefined {
    let nearest = limit;
    for (const i of this.tree.search((box) => crosses(box, origin, dir, limit))) {
      if (i < this.level.solid) {
        nearest = Math.min(nearest, this.triangle(i).trace(origin, dir));
      }
    }
    return nearest < limit ? nearest : undefined;
  }

  private triangle(i: number): Triangle {
    return new Triangle(this.corner(i * 3), this.corner(i * 3 + 1), this.corner(i * 3 + 2));
  }

  private corner(i: number): Vec3 {
    const { vertices, indices } = this.level;
    const at = (indices[i] ?? 0) * 3;
    return vec(vertices[at] ?? 0, vertices[at + 1] ?? 0, vertices[at + 2] ?? 0);
  }
}
