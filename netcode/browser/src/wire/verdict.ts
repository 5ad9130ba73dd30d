import type { Animation as AnimationStruct } from "../fb/animation.js";
import type { Verdict as VerdictTable } from "../fb/verdict.js";
import { NO_ANIMATION, type Animation } from "../world/animation.js";
import type { Rig } from "../world/rig.js";
import type { Vec3 } from "../world/vec.js";
import { finite, list, named, readObjectId, readVec, within } from "./buffer.js";

const RESULTS = ["miss", "blocked", "denied", "hit"] as const;
const DENIALS = ["none", "target_gone", "shooter_dead", "expired", "cooldown", "empty", "cover", "frozen"] as const;
const CLAMPS = [
  "none",
  "window",
  "history",
  "future",
  "origin",
  "unsent",
  "skipped",
  "backward",
  "drift",
  "over_t",
  "forecast",
] as const;

const MAX_OTHERS = 1024;
/** No clip plays for this long, since its age is 32 bits of ticks. */
const MAX_PLAYED_SECONDS = 2 ** 31;

/** What became of a shot, or of one pellet. */
export type Result = (typeof RESULTS)[number];
/** Why a shot was denied. A reason that a later server has added is "unknown". */
export type Denial = (typeof DENIALS)[number] | "unknown";
/** Why a shot was not judged exactly as claimed. A reason that a later server has added is "unknown". */
export type Clamp = (typeof CLAMPS)[number] | "unknown";

export const clampOf = (number: number): Clamp => CLAMPS[number] ?? "unknown";

/** A `Pose` as it travels. */
export interface PoseMessage {
  readonly id: number;
  readonly pos: Vec3;
  readonly yaw: number;
  readonly pitch: number;
  readonly crouch: number;
  readonly lean: number;
  readonly animation: Animation;
}

/** Where the judge had a player. */
export interface Pose extends PoseMessage {
  /** It does not travel, so it is the one that the player has in the newest snapshot, or the first if they have left. */
  readonly rig: Rig;
}

export interface ImpactMessage {
  readonly result: Result;
  readonly denial: Denial;
  readonly target: number;
  /** An index in the names of an object's hitboxes, or of those that any player can have. */
  readonly hitbox: number;
  readonly damage: number;
}

export interface VerdictMessage {
  readonly type: "verdict";
  readonly shot: number;
  readonly result: Result;
  readonly denial: Denial;
  readonly clamp: Clamp;
  /** In milliseconds. */
  readonly rewind: number;
  readonly impacts: ImpactMessage[];
  readonly others: ImpactMessage[];
  readonly poses: PoseMessage[];
}

export function readVerdict(t: VerdictTable): VerdictMessage {
  const outcome = (of: { result(): number; denial(): number }): { result: Result; denial: Denial } => ({
    result: named("a result", of.result(), RESULTS),
    denial: DENIALS[of.denial()] ?? "unknown",
  });
  const impacts = list("impacts", t.impactsLength(), 32, (i) => t.impacts(i));
  const others = list("other impacts", t.othersLength(), MAX_OTHERS, (i) => t.others(i));
  const objects = list("struck objects", t.objectsLength(), impacts.length + others.length, (i) => t.objects(i));
  const all = [...impacts, ...others].map((impact, i) => ({
    ...outcome(impact),
    target: readObjectId(objects[i] ?? 0n) || impact.target(),
    hitbox: impact.hitbox(),
    damage: impact.damage(),
  }));
  const poses = list("poses", t.posesLength(), 128, (i) => t.poses(i));
  const leans = list("leans", t.leansLength(), poses.length, (i) => t.leans(i));
  const animations = list("animations", t.animationsLength(), poses.length, (i) => t.animations(i)).map(readAnimation);
  return {
    type: "verdict",
    shot: t.shot(),
    ...outcome(t),
    clamp: clampOf(t.clamp()),
    rewind: t.rewind() / 10,
    impacts: all.slice(0, impacts.length),
    others: all.slice(impacts.length),
    poses: poses.map((pose, i) => ({
      id: pose.player(),
      pos: readVec("a pose", pose.pos()),
      yaw: finite("a pose", pose.yaw()),
      pitch: finite("a pose", pose.pitch()),
      crouch: finite("a pose", pose.crouch()),
      lean: finite("a pose", leans[i] ?? 0),
      animation: animations[i] ?? NO_ANIMATION,
    })),
  };
}

function readAnimation(t: AnimationStruct): Animation {
  return {
    clip: t.clip(),
    previous: t.previous(),
    time: within("an animation's time", t.time(), -MAX_PLAYED_SECONDS, MAX_PLAYED_SECONDS),
    previousTime: within("an animation's time", t.previousTime(), -MAX_PLAYED_SECONDS, MAX_PLAYED_SECONDS),
    weight: finite("an animation's weight", t.weight()),
  };
}
