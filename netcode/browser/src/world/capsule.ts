import type { Triangle } from "./triangle.js";
import { add, clamp, dot, flat, raised, scale, sub, unit, vec, ZERO, type Vec3 } from "./vec.js";

// A capsule keeps a gap between itself and every surface, so that rounding its
// position never puts it inside one.

/** The gap that is left after a collision. The capsule is thinner by this much. */
export const REST_GAP = 0.004;
/** The gap below which a capsule is pushed back. */
const MIN_GAP = 0.002;
/** The gap at which a moving capsule collides. */
const TOUCH_GAP = 0.001;
/** How near to TOUCH_GAP a sweep has to get. It is tiny, so that a seam is never met before the surface it lies in. */
const TOUCH_TOLERANCE = 1e-8;
/** The gap that is kept to another player. It is more than a snapshot rounds a position by. */
export const PLAYER_GAP = 0.02;
const MAX_PUSHES = 8;
const MAX_NEWTON_STEPS = 16;

/** Where a moving capsule met a triangle or a player. */
export interface Contact {
  /** The fraction of the move at which the two met. */
  readonly touch: number;
  /** The slightly smaller fraction that leaves REST_GAP between them. */
  readonly stop: number;
  /** From the triangle to the capsule. On an edge it differs from the triangle's own. */
  readonly normal: Vec3;
  readonly point: Vec3;
}

/** What a capsule meets besides the map. */
export interface Obstacles {
  /** Those of solid objects. */
  readonly faces: readonly Triangle[];
  /** The feet of the other players who are level with the capsule. They block only a move across. */
  readonly players: readonly Vec3[];
}

export const NO_OBSTACLES: Obstacles = { faces: [], players: [] };

/** An upright capsule among the triangles that it might touch. Its position is that of its lowest point. */
export class Capsule {
  /** The triangles that it was given, and then the faces of its obstacles. */
  readonly nearby: readonly Triangle[];

  constructor(
    triangles: readonly Triangle[],
    private readonly radius: number,
    public height: number,
    readonly obstacles = NO_OBSTACLES,
  ) {
    this.nearby = triangles.concat(obstacles.faces);
  }

  /** The distance between the centres of its two ends. */
  private get axis(): number {
    return Math.max(this.height - 2 * this.radius, REST_GAP);
  }

  /** Finds the first contact of a move. */
  sweep(feet: Vec3, move: Vec3): Contact | undefined {
    let first: Contact | undefined;
    for (const triangle of this.nearby) {
      first = earlier(first, this.meet(triangle, feet, move));
    }
    for (const other of this.obstacles.players) {
      first = earlier(first, this.meetPlayer(other, feet, move));
    }
    return first;
  }

  /** Reports whether the capsule overlaps any of its triangles. */
  overlaps(feet: Vec3): boolean {
    return this.nearby.some((triangle) => this.gap(triangle, feet).gap < 0);
  }

  /** Returns how much of a rise the capsule has room for. */
  headroom(feet: Vec3, rise: number): number {
    return rise * (this.sweep(feet, vec(0, rise, 0))?.stop ?? 1);
  }

  /** Pushes the capsule away from triangles that are too near. The nearest comes first, so seams have no effect. */
  pushOut(feet: Vec3): Vec3 {
    for (let push = 0; push < MAX_PUSHES; push++) {
      let least = MIN_GAP;
      let out = ZERO;
      for (const triangle of this.nearby) {
        if (this.clearOfPlane(triangle, feet, ZERO, MIN_GAP)) continue;
        const { away, gap } = this.gap(triangle, feet);
        if (gap < least) {
          least = gap;
          out = away;
        }
      }
      if (least === MIN_GAP) break;
      feet = add(feet, scale(out, REST_GAP - least));
    }
    return feet;
  }

  /**
   * Finds where a move touches a triangle. The gap is a convex function of a straight move, so
   * Newton's method closes in without overshooting.
   */
  meet(triangle: Triangle, feet: Vec3, move: Vec3): Contact | undefined {
    if (this.clearOfPlane(triangle, feet, move, TOUCH_GAP)) return undefined;
    let t = 0;
    for (let step = 1; ; step++) {
      const { point, away, gap } = this.gap(triangle, add(feet, scale(move, t)));
      const closing = -dot(away, move);
      if (closing <= 1e-9 || gap - closing * (1 - t) >= TOUCH_GAP) return undefined;
      if (gap <= TOUCH_GAP + TOUCH_TOLERANCE || step === MAX_NEWTON_STEPS) {
        const stop = clamp(t - (REST_GAP - gap) / closing, 0, t);
        return { touch: t, stop, normal: away, point };
      }
      t += (gap - TOUCH_GAP) / closing;
    }
  }

  /** Finds where a move first brings the capsule against a player whose feet are at `other`. */
  private meetPlayer(other: Vec3, feet: Vec3, move: Vec3): Contact | undefined {
    const apart = flat(sub(feet, other));
    const run = flat(move);
    const closing = -dot(apart, run);
    if (closing <= 1e-9) return undefined;
    const reach = this.radius + this.radius + PLAYER_GAP;
    const outside = dot(apart, apart) - reach * reach;
    let t = 0;
    if (outside > 0) {
      const discriminant = closing * closing - dot(run, run) * outside;
      if (discriminant <= 0) return undefined;
      t = outside / (closing + Math.sqrt(discriminant));
    }
    if (t > 1) return undefined;
    return { touch: t, stop: t, normal: unit(add(apart, scale(run, t))), point: raised(feet, this.radius) };
  }

  private gap(triangle: Triangle, feet: Vec3): { point: Vec3; away: Vec3; gap: number } {
    const { point, away, distance } = triangle.nearest(raised(feet, this.radius), this.axis);
    return { point, away, gap: distance - (this.radius - REST_GAP) };
  }

  /** Reports whether the capsule stays at least gap away from a triangle's plane throughout a move. */
  private clearOfPlane(triangle: Triangle, feet: Vec3, move: Vec3, gap: number): boolean {
    const [bottom, top] = triangle.heights(raised(feet, this.radius), this.axis);
    const along = dot(move, triangle.normal);
    const reach = this.radius - REST_GAP + gap;
    const staysInFront = Math.min(bottom, top) + Math.min(along, 0) >= reach;
    const staysBehind = Math.max(bottom, top) + Math.max(along, 0) <= -reach;
    return staysInFront || staysBehind;
  }
}

export function earlier(a: Contact | undefined, b: Contact | undefined): Contact | undefined {
  return b && b.touch < (a?.touch ?? Infinity) ? b : a;
}
