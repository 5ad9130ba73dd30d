import { inverse, normalised, rotate, type Quat } from "./quat.js";
import { add, dot, each, sub, vec, type Bounds, type Vec3 } from "./vec.js";

/** Where a solid object is: it is turned by `rot`, and then moved to `pos`. */
export interface Placed {
  readonly pos: Vec3;
  /** It may have any length, and all zeros mean no rotation. */
  readonly rot: Quat;
}

/** Takes points between an object's own space and the world. */
export class Placement {
  private readonly pos: Vec3;
  private readonly rot: Quat;

  constructor({ pos, rot }: Placed) {
    this.pos = pos;
    this.rot = normalised(rot);
  }

  toWorld(point: Vec3): Vec3 {
    return add(this.turn(point), this.pos);
  }

  toLocal(point: Vec3): Vec3 {
    return this.turnBack(sub(point, this.pos));
  }

  /** Takes a direction to the world. */
  turn(dir: Vec3): Vec3 {
    return rotate(this.rot, dir);
  }

  /** Takes a direction to the object's space. */
  turnBack(dir: Vec3): Vec3 {
    return rotate(inverse(this.rot), dir);
  }

  /** Returns a box in the object's space that holds a box of the world. */
  localBounds(box: Bounds): Bounds {
    const min = sub(box.min, this.pos);
    const max = sub(box.max, this.pos);
    const span = (axis: Vec3): { low: number; high: number } => {
      const along = this.turn(axis);
      const middle = dot(add(min, max), along);
      const width = dot(sub(max, min), each(along, Math.abs));
      return { low: (middle - width) * 0.5, high: (middle + width) * 0.5 };
    };
    const x = span(vec(1, 0, 0));
    const y = span(vec(0, 1, 0));
    const z = span(vec(0, 0, 1));
    return { min: vec(x.low, y.low, z.low), max: vec(x.high, y.high, z.high) };
  }
}
