import { add, clamp, cross, dot, length, raised, scale, sub, unit, vec, ZERO, type Vec3 } from "./vec.js";

/** The point of a triangle that is nearest to a segment. */
export interface Nearest {
  readonly point: Vec3;
  /** The unit vector from the point to the segment. */
  readonly away: Vec3;
  readonly distance: number;
}

/** Triangles are widened a little for rays, so that none slips between two that share an edge. */
const SEAM_LOW = -1e-9;
const SEAM_HIGH = 1.000000001;

/** A piece of a map's or a collider's surface. Both of its sides are solid. */
export class Triangle {
  readonly normal: Vec3;
  /** A triangle without area is no part of the map. */
  readonly hasArea: boolean;

  /** @param normal A triangle that has been turned is given its old normal, turned too. */
  constructor(
    readonly a: Vec3,
    readonly b: Vec3,
    readonly c: Vec3,
    normal?: Vec3,
  ) {
    const n = cross(sub(b, a), sub(c, a));
    this.normal = normal ?? unit(n);
    this.hasArea = length(n) > 1e-12;
  }

  /** Returns the distance at which a ray meets the triangle, or infinity. */
  trace(origin: Vec3, dir: Vec3): number {
    const ab = sub(this.b, this.a);
    const ac = sub(this.c, this.a);
    const p = cross(dir, ac);
    const det = dot(ab, p);
    if (Math.abs(det) < 1e-14) return Infinity;
    const from = sub(origin, this.a);
    const q = cross(from, ab);
    const u = dot(from, p) / det;
    const v = dot(dir, q) / det;
    if (u < SEAM_LOW || u > SEAM_HIGH || v < SEAM_LOW || u + v > SEAM_HIGH) return Infinity;
    const distance = dot(ac, q) / det;
    return distance >= 0 ? distance : Infinity;
  }

  /** Returns the signed distances from the plane to the ends of the upright segment that starts at base. */
  heights(base: Vec3, tall: number): [low: number, high: number] {
    const low = dot(sub(base, this.a), this.normal);
    return [low, low + tall * this.normal.y];
  }

  /** Finds the point that is nearest to the upright segment that starts at base. */
  nearest(base: Vec3, tall: number): Nearest {
    const { a, b, c, normal } = this;
    const top = raised(base, tall);
    const [low, high] = this.heights(base, tall);
    const side = low + high < 0 ? scale(normal, -1) : normal;
    // `end` is the point of the segment that is nearest to the triangle's plane.
    const topIsNearer = Math.abs(high) < Math.abs(low);
    let end = topIsNearer ? top : base;
    let height = topIsNearer ? high : low;
    if (low * high < 0) {
      end = raised(base, tall * (low / (low - high)));
      height = 0;
    }
    if (this.covers(end)) return { point: sub(end, scale(normal, height)), away: side, distance: Math.abs(height) };

    const up = vec(0, tall, 0);
    const pairs = [closest(base, up, a, sub(b, a)), closest(base, up, b, sub(c, b)), closest(base, up, c, sub(a, c))];
    if (this.covers(base)) {
      pairs.push([base, sub(base, scale(normal, low))]);
    }
    if (this.covers(top)) {
      pairs.push([top, sub(top, scale(normal, high))]);
    }
    let point = ZERO;
    let gap = ZERO;
    let best = Infinity;
    for (const [onSegment, onTriangle] of pairs) {
      const d = sub(onSegment, onTriangle);
      if (dot(d, d) < best) {
        point = onTriangle;
        gap = d;
        best = dot(d, d);
      }
    }
    return { point, away: best === 0 ? side : unit(gap), distance: Math.sqrt(best) };
  }

  /** Reports whether p lies straight in front of or behind the triangle. */
  covers(p: Vec3): boolean {
    const inside = (from: Vec3, to: Vec3): boolean => dot(cross(sub(to, from), sub(p, from)), this.normal) >= 0;
    return inside(this.a, this.b) && inside(this.b, this.c) && inside(this.c, this.a);
  }
}

/** Returns the nearest points of the segments from p along u and from q along v. */
function closest(p: Vec3, u: Vec3, q: Vec3, v: Vec3): [Vec3, Vec3] {
  const w = sub(p, q);
  const uu = dot(u, u);
  const uv = dot(u, v);
  const vv = dot(v, v);
  const uw = dot(u, w);
  const vw = dot(v, w);
  const skew = uu * vv - uv * uv;
  const guess = skew > 0 ? clamp((uv * vw - vv * uw) / skew, 0, 1) : 0;
  const t = vv > 0 ? clamp((uv * guess + vw) / vv, 0, 1) : 0;
  const s = clamp((uv * t - uw) / uu, 0, 1);
  return [add(p, scale(u, s)), add(q, scale(v, t))];
}
