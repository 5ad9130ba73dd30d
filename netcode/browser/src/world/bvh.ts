import { vec, type Bounds, type Vec3 } from "./vec.js";

/** A leaf holds items[first] up to items[end]. Any other node has two children that share them. */
interface Node extends Bounds {
  readonly first: number;
  readonly end: number;
  readonly children: readonly [Node, Node] | undefined;
}

const LEAF_SIZE = 8;
/** Below this depth nodes are halved, so that no map makes the tree deep. */
const SPATIAL_DEPTH = 32;

/** A bounding volume hierarchy over numbered boxes. No answer depends on its shape. */
export class Bvh {
  private readonly root: Node;

  /**
   * @param boxes Six numbers for each item: its lowest corner, then its highest.
   * @param items The numbers of the items to index. The tree keeps and reorders them.
   */
  constructor(
    private readonly boxes: Float32Array,
    private readonly items: Uint32Array,
  ) {
    this.root = this.build(0, items.length, 0);
  }

  /** The smallest box that holds every item. */
  get bounds(): Bounds {
    return this.root;
  }

  /** Returns, in no order, the items whose boxes pass a test. If a box passes, so must any box around it. */
  search(test: (box: Bounds) => boolean): number[] {
    const found: number[] = [];
    const stack = [this.root];
    for (;;) {
      const node = stack.pop();
      if (!node) break;
      if (!test(node)) continue;
      if (node.children) {
        stack.push(...node.children);
        continue;
      }
      for (const item of this.items.subarray(node.first, node.end)) {
        if (test(this.box(item))) {
          found.push(item);
        }
      }
    }
    return found;
  }

  private build(first: number, end: number, depth: number): Node {
    const items = this.items.subarray(first, end);
    if (items.length <= LEAF_SIZE) {
      const { min, max } = union(Array.from(items, (item) => this.box(item)));
      return { min, max, first, end, children: undefined };
    }
    const below = depth < SPATIAL_DEPTH ? this.partition(items) : 0;
    const cut = first + (below > 0 ? below : items.length >> 1);
    const children = [this.build(first, cut, depth + 1), this.build(cut, end, depth + 1)] as const;
    const { min, max } = union(children);
    return { min, max, first, end, children };
  }

  /** Splits items across the axis on which they spread furthest, and returns the size of the first part. */
  private partition(items: Uint32Array): number {
    let axis = 0;
    let middle = -Infinity;
    let widest = 0;
    for (let a = 0; a < 3; a++) {
      let least = Infinity;
      let most = -Infinity;
      for (const item of items) {
        const centre = this.centre(item, a);
        if (centre < least) {
          least = centre;
        }
        if (centre > most) {
          most = centre;
        }
      }
      if (most - least > widest) {
        axis = a;
        middle = (least + most) / 2;
        widest = most - least;
      }
    }
    let below = 0;
    items.forEach((item, i) => {
      if (this.centre(item, axis) >= middle) return;
      items[i] = items[below] ?? 0;
      items[below] = item;
      below++;
    });
    return below;
  }

  private centre(item: number, axis: number): number {
    return (this.edge(item, axis) + this.edge(item, axis + 3)) / 2;
  }

  private box(item: number): Bounds {
    return {
      min: vec(this.edge(item, 0), this.edge(item, 1), this.edge(item, 2)),
      max: vec(this.edge(item, 3), this.edge(item, 4), this.edge(item, 5)),
    };
  }

  private edge(item: number, which: number): number {
    return this.boxes[item * 6 + which] ?? 0;
  }
}

function union(boxes: readonly Bounds[]): Bounds {
  let min = vec(Infinity, Infinity, Infinity);
  let max = vec(-Infinity, -Infinity, -Infinity);
  for (const box of boxes) {
    min = vec(Math.min(min.x, box.min.x), Math.min(min.y, box.min.y), Math.min(min.z, box.min.z));
    max = vec(Math.max(max.x, box.max.x), Math.max(max.y, box.max.y), Math.max(max.z, box.max.z));
  }
  return { min, max };
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return (
    a.min.x <= b.max.x &&
    a.max.x >= b.min.x &&
    a.min.z <= b.max.z &&
    a.max.z >= b.min.z &&
    a.min.y <= b.max.y &&
    a.max.y >= b.min.y
  );
}

/** Reports whether a ray passes through a box within limit. The box is widened by a radius, and a little more. */
export function crosses(box: Bounds, origin: Vec3, dir: Vec3, limit: number, radius = 0): boolean {
  const pad = radius + 1e-4; // so that rounding hides nothing
  let enter = 0;
  let leave = limit;
  /** Narrows the ray to its part between two planes, and reports whether any is left. */
  const slab = (min: number, max: number, from: number, along: number): boolean => {
    const a = (min - pad - from) / along;
    const b = (max + pad - from) / along;
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
    return enter <= leave;
  };
  return (
    slab(box.min.x, box.max.x, origin.x, dir.x) &&
    slab(box.min.z, box.max.z, origin.z, dir.z) &&
    slab(box.min.y, box.max.y, origin.y, dir.y)
  );
}
