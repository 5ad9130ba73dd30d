import { after, normalised, slerp, type Quat } from "./quat.js";
import type { Hitbox, Rig } from "./rig.js";
import { sincos } from "./trig.js";
import { between, clamp, each, length, lerp, vec, type Vec3 } from "./vec.js";

/** Where a hitbox is in one stance. Each shape uses some of the fields. */
export interface Placement {
  readonly center: Vec3;
  readonly a: Vec3;
  readonly b: Vec3;
  readonly radius: number;
  readonly half: Vec3;
  readonly rot: Quat;
}

export interface Part {
  readonly name: string;
  readonly shape: Hitbox["shape"];
  /** The share of the pitch by which it turns about the pivot. */
  readonly lean: number;
  readonly standing: Placement;
  readonly crouched: Placement;
}

/** The two postures that a rigid rig blends between. */
export interface Stances {
  readonly parts: readonly Part[];
  readonly standingPivot: Vec3;
  readonly crouchedPivot: Vec3;
}

// A lean moves all that is above LEAN_FULL of a body's height by the whole distance, and nothing below LEAN_HINGE.
export const LEAN_HINGE = 0.4;
const LEAN_FULL = 0.8;

/** Returns the rig that blends between two stances. */
export function rigidRig(stances: Stances): Rig {
  return {
    skeleton: undefined,
    hitboxNames: stances.parts.map(({ name }) => name),
    pose: (pitch, crouch, lean) => pose(stances, pitch, crouch, lean),
  };
}

/** Returns the hitboxes at a pitch and a crouch, with their upper part leaning some metres to the right. */
function pose(stances: Stances, pitch: number, crouch: number, lean = 0): Hitbox[] {
  const pivot = between(stances.standingPivot, stances.crouchedPivot, crouch);
  const upright = stances.parts.map((part) => {
    const hitbox = lowered(part, crouch);
    return part.lean === 0 ? hitbox : pitched(hitbox, pivot, part.lean * pitch);
  });
  if (lean === 0) return upright;
  const top = lerp(topOf(stances, "standing"), topOf(stances, "crouched"), crouch);
  return top > 0 ? upright.map((hitbox) => leaned(hitbox, top, lean)) : upright;
}

/** Returns the height of a stance's highest point. A box counts as its bounding sphere. */
function topOf(stances: Stances, stance: "standing" | "crouched"): number {
  const tops = stances.parts.map((part) => {
    const { center, a, b, radius, half } = part[stance];
    if (part.shape === "capsule") return Math.max(a.y, b.y) + radius;
    return center.y + (part.shape === "box" ? length(half) : radius);
  });
  return Math.max(0, ...tops);
}

/** Moves a hitbox to the right by its share of a lean, in a body whose height is `top`. */
function leaned(hitbox: Hitbox, top: number, lean: number): Hitbox {
  const shift = ({ x, y, z }: Vec3): Vec3 => {
    const share = clamp((y / top - LEAN_HINGE) / (LEAN_FULL - LEAN_HINGE), 0, 1);
    return vec(x + lean * share, y, z);
  };
  if (hitbox.shape === "capsule") return { ...hitbox, a: shift(hitbox.a), b: shift(hitbox.b) };
  return { ...hitbox, center: shift(hitbox.center) };
}

function lowered({ name, shape, standing, crouched }: Part, crouch: number): Hitbox {
  const point = (key: "center" | "a" | "b" | "half"): Vec3 =>
    crouch === 0 ? standing[key] : between(standing[key], crouched[key], crouch);
  const radius = Math.max(lerp(standing.radius, crouched.radius, crouch), 0);
  switch (shape) {
    case "sphere":
      return { name, shape, center: point("center"), radius };
    case "capsule":
      return { name, shape, a: point("a"), b: point("b"), radius };
    case "box": {
      const rot = crouch === 0 ? standing.rot : slerp(standing.rot, crouched.rot, crouch);
      return { name, shape, center: point("center"), half: each(point("half"), (x) => Math.max(x, 0)), rot };
    }
  }
}

function pitched(hitbox: Hitbox, pivot: Vec3, angle: number): Hitbox {
  const [sin, cos] = sincos(angle);
  const turn = (p: Vec3): Vec3 => {
    const y = p.y - pivot.y;
    const z = p.z - pivot.z;
    return vec(p.x, pivot.y + y * cos - z * sin, pivot.z + y * sin + z * cos);
  };
  switch (hitbox.shape) {
    case "sphere":
      return { ...hitbox, center: turn(hitbox.center) };
    case "capsule":
      return { ...hitbox, a: turn(hitbox.a), b: turn(hitbox.b) };
    case "box": {
      const [x, w] = sincos(angle * 0.5);
      return { ...hitbox, center: turn(hitbox.center), rot: after({ x, y: 0, z: 0, w }, normalised(hitbox.rot)) };
    }
  }
}
