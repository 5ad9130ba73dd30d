import type { Rig } from "./rig.js";
import { itemAt, type Skeleton } from "./skeleton.js";
import { ticksIn } from "./ticks.js";
import { clamp, lerp } from "./vec.js";

/** The clips that an animated rig is playing. `layers` gives them in the form that an engine plays. */
export interface Animation {
  /** `clip` is fading in over `previous`. Both are indices in the skeleton's clips. */
  readonly clip: number;
  readonly previous: number;
  /** The seconds since each began to play. */
  readonly time: number;
  readonly previousTime: number;
  /** The share of the pose that is `clip`'s, from 0 to 1. */
  readonly weight: number;
}

/** One of the two clips of a pose, as an engine is to play it. */
export interface Layer {
  /** An index in the skeleton's clips. */
  readonly clip: number;
  /** From 0 to the clip's duration, in seconds. */
  readonly time: number;
  readonly weight: number;
}

/** The start of the first clip. It is also the animation of every entity whose rig is not animated. */
export const NO_ANIMATION: Animation = { clip: 0, previous: 0, time: 0, previousTime: 0, weight: 0 };

/** The index of a clip, with the number of ticks that it has played for. */
export interface PlayingClip {
  readonly clip: number;
  readonly age: number;
}

/** Returns what the two clips of a snapshot show. The younger is fading in. */
export function animationOf(skeleton: Skeleton, a: PlayingClip, b: PlayingClip, tickRate: number): Animation {
  const younger = b.age < a.age ? b : a;
  const older = b.age < a.age ? a : b;
  const fadeTicks = ticksIn(Math.round(skeleton.fade * 1e9), tickRate);
  return {
    clip: younger.clip,
    previous: older.clip,
    time: younger.age / tickRate,
    previousTime: older.age / tickRate,
    weight: clamp(younger.age / fadeTicks, 0, 1),
  };
}

/**
 * Returns the animation that is the fraction t of the way from a to b, which is from a little later. If b has started
 * another clip, that fades in from nothing. If b does not go on from a at all, the result is a until t is 1.
 */
export function blendAnimations(a: Animation, b: Animation, t: number): Animation {
  const start = startOfBlend(a, b);
  if (!start) return t < 1 ? a : b;
  return {
    clip: b.clip,
    previous: b.previous,
    time: lerp(start.time, b.time, t),
    previousTime: lerp(start.previousTime, b.previousTime, t),
    weight: clamp(lerp(start.weight, b.weight, t), 0, 1),
  };
}

/** Returns the times and the weight that b's clips had in a, or undefined if b does not go on from a. */
function startOfBlend(a: Animation, b: Animation): Animation | undefined {
  if (b.clip === a.clip && b.previous === a.previous && b.time >= a.time) return a;
  if (b.previous === a.clip && b.previousTime >= a.time) return { ...NO_ANIMATION, previousTime: a.time };
  if (b.previous === a.previous && b.previousTime >= a.previousTime) {
    return { ...NO_ANIMATION, previousTime: a.previousTime };
  }
  return undefined;
}

/**
 * Returns the clip that is fading in, and then the one that is fading out. Their weights add up to 1.
 *
 * @throws TypeError if the rig has no skeleton.
 */
export function layers({ skeleton }: Rig, animation: Animation): [Layer, Layer] {
  if (!skeleton) throw new TypeError("the rig is rigid, so it has no layers; want one with a skeleton");
  const weight = clamp(animation.weight, 0, 1);
  return [
    layerOf(skeleton, animation.clip, animation.time, weight),
    layerOf(skeleton, animation.previous, animation.previousTime, 1 - weight),
  ];
}

/** Returns the layer of a clip that has played for some seconds. An index out of range stands for the nearest clip. */
function layerOf({ clips }: Skeleton, index: number, seconds: number, weight: number): Layer {
  const clip = clamp(index, 0, clips.length - 1);
  const { duration, rate, loops } = itemAt(clips, clip);
  let time = Math.max(seconds * rate, 0);
  if (loops && duration > 0) {
    time -= Math.floor(time / duration) * duration;
  }
  return { clip, time: clamp(time, 0, duration), weight };
}
