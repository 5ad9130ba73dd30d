import type { ClipPose } from "./joints.js";
import { after, normalised } from "./quat.js";
import type { Hitbox } from "./rig.js";
import { isBend, itemAt, type Joint, type Skeleton } from "./skeleton.js";
import { sincos } from "./trig.js";
import { add, sub, vec, ZERO, type Vec3 } from "./vec.js";

/** Turns points about the X axis by an angle, and then moves them. */
interface Tilt {
  readonly angle: number;
  readonly sin: number;
  readonly cos: number;
  readonly shift: Vec3;
}

const UPRIGHT: Tilt = { angle: 0, sin: 0, cos: 1, shift: ZERO };

const turn = ({ sin, cos }: Tilt, p: Vec3): Vec3 => vec(p.x, p.y * cos - p.z * sin, p.y * sin + p.z * cos);
const apply = (tilt: Tilt, p: Vec3): Vec3 => add(turn(tilt, p), tilt.shift);

/** Returns a pose's hitboxes with a pitch and a lean laid over them. */
export function bend(skeleton: Skeleton, { hitboxes, pivots }: ClipPose, pitch: number, lean: number): Hitbox[] {
  // Each joint has the tilt of the nearest bend at or above it, or undefined if there is none.
  const tilts: (Tilt | undefined)[] = [];
  let bends = 0;
  for (const joint of skeleton.joints) {
    let tilt = joint.parent >= 0 ? tilts[joint.parent] : undefined;
    if (isBend(joint)) {
      tilt = tiltOf(joint, itemAt(pivots, bends), tilt ?? UPRIGHT, pitch, lean);
      bends++;
    }
    tilts.push(tilt);
  }
  return hitboxes.map((hitbox, index) => {
    const tilt = tilts[itemAt(skeleton.hitboxes, index).joint];
    return tilt ? tilted(hitbox, tilt) : hitbox;
  });
}

/** Returns what becomes of all that hangs from a joint at a pivot, given the tilt of the bends above it. */
function tiltOf(joint: Joint, pivot: Vec3, above: Tilt, pitch: number, lean: number): Tilt {
  let tilt = above;
  if (joint.pitch !== 0) {
    const angle = above.angle + joint.pitch * pitch;
    const [sin, cos] = sincos(angle);
    const turned = { angle, sin, cos, shift: ZERO };
    tilt = { ...turned, shift: sub(apply(above, pivot), turn(turned, pivot)) };
  }
  const { x, y, z } = tilt.shift;
  return { ...tilt, shift: vec(x + joint.lean * lean, y, z) };
}

function tilted(hitbox: Hitbox, tilt: Tilt): Hitbox {
  switch (hitbox.shape) {
    case "sphere":
      return { ...hitbox, center: apply(tilt, hitbox.center) };
    case "capsule":
      return { ...hitbox, a: apply(tilt, hitbox.a), b: apply(tilt, hitbox.b) };
    case "box": {
      const [x, w] = sincos(tilt.angle * 0.5);
      return { ...hitbox, center: apply(tilt, hitbox.center), rot: after({ x, y: 0, z: 0, w }, normalised(hitbox.rot)) };
    }
  }
}
