import { layers, NO_ANIMATION, type Animation, type Layer } from "./animation.js";
import { BakedClip } from "./baked-clip.js";
import { bend } from "./bend.js";
import { blendPlaces, hang, sample, type ClipPose, type JointPlace, type KeySpan } from "./joints.js";
import type { Hitbox, Rig } from "./rig.js";
import { itemAt, keyCount, type Skeleton } from "./skeleton.js";

/** A rig that clips pose, with a pitch and a lean laid over them. */
export class AnimatedRig implements Rig {
  readonly hitboxNames: readonly string[];
  private readonly keyCounts: readonly number[];
  /** By the clip's index. A clip is baked when it is first posed, since its keyframes may be far larger than its tracks. */
  private readonly baked = new Map<number, BakedClip>();

  constructor(readonly skeleton: Skeleton) {
    this.hitboxNames = skeleton.hitboxes.map(({ name }) => name);
    this.keyCounts = skeleton.clips.map(keyCount);
  }

  pose(pitch: number, _crouch: number, lean = 0, animation = NO_ANIMATION): Hitbox[] {
    const pose = this.poseClips(animation);
    return pitch === 0 && lean === 0 ? pose.hitboxes : bend(this.skeleton, pose, pitch, lean);
  }

  /** A fade blends each joint within its parent, as an engine does. Blending hitboxes would cut the corner of a swing. */
  private poseClips(animation: Animation): ClipPose {
    const [fadingIn, fadingOut] = layers(this, animation);
    if (fadingIn.weight === 1) return this.poseFromKeys(fadingIn);
    if (fadingIn.weight === 0) return this.poseFromKeys(fadingOut);
    const to = this.placeJoints(fadingIn);
    const places = this.placeJoints(fadingOut).map((from, joint) => blendPlaces(from, itemAt(to, joint), fadingIn.weight));
    return hang(this.skeleton, places);
  }

  private poseFromKeys(layer: Layer): ClipPose {
    let baked = this.baked.get(layer.clip);
    if (!baked) {
      baked = new BakedClip(this.skeleton, itemAt(this.skeleton.clips, layer.clip));
      this.baked.set(layer.clip, baked);
    }
    return baked.poseAt(this.spanOf(layer));
  }

  /** Returns each joint's place within its parent. */
  private placeJoints(layer: Layer): JointPlace[] {
    const span = this.spanOf(layer);
    return itemAt(this.skeleton.clips, layer.clip).tracks.map((track) => sample(track, span));
  }

  private spanOf({ clip, time }: Layer): KeySpan {
    const keys = itemAt(this.keyCounts, clip);
    const { duration } = itemAt(this.skeleton.clips, clip);
    if (keys === 1 || duration === 0) return { before: 0, after: 0, share: 0 };
    const at = (time / duration) * (keys - 1);
    const before = Math.min(Math.trunc(at), keys - 2);
    return { before, after: before + 1, share: at - before };
  }
}
