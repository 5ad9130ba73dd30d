// Places a skeleton's joints by its tracks, and hangs its hitboxes from them.

import { after, dot4, mix, normalised, rotate, sameQuat, turnTowards, withSignOf, type Quat } from "./quat.js";
import type { Hitbox } from "./rig.js";
import { isBend, itemAt, type Skeleton, type Track } from "./skeleton.js";
import { add, between, type Vec3 } from "./vec.js";

/** A joint is turned by `rot`, and then moved to `pos`. */
export interface JointPlace {
  readonly pos: Vec3;
  readonly rot: Quat;
}

/** A moment of a clip: the key before it, the key after it, and the share of the way between them. */
export interface KeySpan {
  readonly before: number;
  readonly after: number;
  readonly share: number;
}

/** What clips make of a skeleton, before any pitch or lean. It is in the entity's space. */
export interface ClipPose {
  readonly hitboxes: Hitbox[];
  /** The positions of the joints that a pitch or a lean moves, in their order. */
  readonly pivots: Vec3[];
}

/** Returns a joint's place within its parent, at a moment of its track. The rotation is only near length one. */
export function sample(track: Track, span: KeySpan): JointPlace {
  let pos = itemAt(track.pos, 0);
  let rot = itemAt(track.rot, 0);
  if (track.pos.length > 1) {
    pos = between(itemAt(track.pos, span.before), itemAt(track.pos, span.after), span.share);
  }
  if (track.rot.length > 1) {
    const from = itemAt(track.rot, span.before);
    const to = itemAt(track.rot, span.after);
    rot = mix(from, 1 - span.share, to, withSignOf(span.share, dot4(from, to)));
  }
  return { pos, rot };
}

/** Returns the place that is the fraction t of the way from one to another. */
export function blendPlaces(from: JointPlace, to: JointPlace, t: number): JointPlace {
  const rot = sameQuat(from.rot, to.rot) ? from.rot : turnTowards(from.rot, to.rot, t);
  return { pos: between(from.pos, to.pos, t), rot };
}

/** Poses a skeleton, given each joint's place within its parent. */
export function hang(skeleton: Skeleton, withinParents: readonly JointPlace[]): ClipPose {
  const places: JointPlace[] = [];
  const pivots: Vec3[] = [];
  for (const [index, joint] of skeleton.joints.entries()) {
    let place = itemAt(withinParents, index);
    if (joint.parent >= 0) {
      const parent = itemAt(places, joint.parent);
      place = { pos: placed(parent, place.pos), rot: after(parent.rot, place.rot) };
    }
    places.push(place);
    if (isBend(joint)) {
      pivots.push(place.pos);
    }
  }
  const hitboxes = skeleton.hitboxes.map((hitbox) => placedHitbox(itemAt(places, hitbox.joint), hitbox));
  return { hitboxes, pivots };
}

const placed = (joint: JointPlace, point: Vec3): Vec3 => add(rotate(joint.rot, point), joint.pos);

function placedHitbox(joint: JointPlace, hitbox: Hitbox): Hitbox {
  const { name, shape } = hitbox;
  switch (shape) {
    case "sphere":
      return { name, shape, center: placed(joint, hitbox.center), radius: hitbox.radius };
    case "capsule":
      return { name, shape, a: placed(joint, hitbox.a), b: placed(joint, hitbox.b), radius: hitbox.radius };
    case "box": {
      const rot = after(joint.rot, normalised(hitbox.rot));
      return { name, shape, center: placed(joint, hitbox.center), half: hitbox.half, rot };
    }
  }
}
