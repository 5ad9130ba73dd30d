import { hang, sample, type ClipPose, type KeySpan } from "./joints.js";
import { dot4, negated, NO_ROTATION, normalised, type Quat } from "./quat.js";
import type { Hitbox } from "./rig.js";
import { isBend, itemAt, keyCount, type Clip, type Skeleton } from "./skeleton.js";
import { lerp, vec, type Vec3 } from "./vec.js";

/** How many numbers a key has for a hitbox: its centre or its two ends, and a box's rotation. */
const NUMBERS = { sphere: 3, capsule: 6, box: 7 } as const;

/** The keyframes of a clip's hitboxes, in the entity's space. They are rounded to float32, as the server's are. */
export class BakedClip {
  /** Each key has the numbers of the hitboxes, and then those of the pivots. */
  private readonly numbers: Float32Array;
  private readonly keySize: number;
  private readonly pivotCount: number;

  constructor(
    private readonly skeleton: Skeleton,
    clip: Clip,
  ) {
    const keys = keyCount(clip);
    this.pivotCount = skeleton.joints.filter(isBend).length;
    this.keySize = skeleton.hitboxes.reduce((sum, { shape }) => sum + NUMBERS[shape], 3 * this.pivotCount);
    this.numbers = new Float32Array(keys * this.keySize);
    const lastRotations = skeleton.hitboxes.map(() => NO_ROTATION);
    for (let key = 0; key < keys; key++) {
      this.numbers.set(flatten(poseAtKey(skeleton, clip, key), lastRotations), key * this.keySize);
    }
  }

  /** Returns the pose between two keys. */
  poseAt({ before, after, share }: KeySpan): ClipPose {
    const { numbers, keySize } = this;
    let offset = 0;
    const nextNumber = (): number => {
      const from = itemAt(numbers, before * keySize + offset);
      const to = itemAt(numbers, after * keySize + offset);
      offset++;
      return lerp(from, to, share);
    };
    const nextPoint = (): Vec3 => vec(nextNumber(), nextNumber(), nextNumber());
    const hitboxes = this.skeleton.hitboxes.map((hitbox): Hitbox => {
      const { name, shape } = hitbox;
      if (shape === "sphere") return { name, shape, center: nextPoint(), radius: hitbox.radius };
      if (shape === "capsule") return { name, shape, a: nextPoint(), b: nextPoint(), radius: hitbox.radius };
      return { name, shape, center: nextPoint(), half: hitbox.half, rot: { ...nextPoint(), w: nextNumber() } };
    });
    return { hitboxes, pivots: Array.from({ length: this.pivotCount }, nextPoint) };
  }
}

function poseAtKey(skeleton: Skeleton, clip: Clip, key: number): ClipPose {
  const places = clip.tracks.map((track) => {
    const { pos, rot } = sample(track, { before: key, after: key, share: 0 });
    return { pos, rot: normalised(rot) };
  });
  return hang(skeleton, places);
}

/** Returns the numbers of a key. `lastRotations` has each box's rotation in the key before, and is brought up to date. */
function flatten({ hitboxes, pivots }: ClipPose, lastRotations: Quat[]): number[] {
  const parts = ({ x, y, z }: Vec3): number[] => [x, y, z];
  const ofHitboxes = hitboxes.flatMap((hitbox, index) => {
    if (hitbox.shape === "sphere") return parts(hitbox.center);
    if (hitbox.shape === "capsule") return [...parts(hitbox.a), ...parts(hitbox.b)];
    // A blend from key to key must take the shorter way round.
    const rot = dot4(hitbox.rot, itemAt(lastRotations, index)) < 0 ? negated(hitbox.rot) : hitbox.rot;
    lastRotations[index] = rot;
    return [...parts(hitbox.center), ...parts(rot), rot.w];
  });
  return [...ofHitboxes, ...pivots.flatMap(parts)];
}
