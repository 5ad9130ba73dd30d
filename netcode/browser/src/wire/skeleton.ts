import { Encoding } from "flatbuffers";
import { printable, ProtocolError } from "../errors.js";
import type { Clip as ClipTable } from "../fb/clip.js";
import type { Hitbox as HitboxTable } from "../fb/hitbox.js";
import type { Joint as JointTable } from "../fb/joint.js";
import type { RotKey } from "../fb/rot-key.js";
import type { Skeleton as SkeletonTable } from "../fb/skeleton.js";
import type { Track as TrackTable } from "../fb/track.js";
import { dot4, eachPart, normalised, type Quat } from "../world/quat.js";
import { MAX_HITBOXES, type Hitbox } from "../world/rig.js";
import { isBend, keyCount, type Clip, type Joint, type JointHitbox, type Skeleton, type Track } from "../world/skeleton.js";
import { TURN } from "../world/trig.js";
import { clamp, length, snap, ZERO, type Vec3 } from "../world/vec.js";
import { finite, list, named, present, readVec, within } from "./buffer.js";
import { readPlacement, readShape } from "./rig.js";
import type { Unclaimed } from "./surface.js";

const MAX_JOINTS = 128;
const MAX_BENDS = 8;
const MAX_CLIPS = 128;
/** The most keys that a skeleton's clips may have together. */
const MAX_KEYS = 32_768;
const MAX_CLIP_SECONDS = 600;
const MAX_NAME_BYTES = 128;
/** Bounds the offset of a joint and the reach of a hitbox, in metres. */
const MAX_BONE = 100;
const DEFAULT_FADE_SECONDS = 0.125;

/** The number of steps in one unit of each part of a rotation key. */
const KEY_STEPS = 32_767;
const POS_KEY_SIZE = 12;
const ROT_KEY_SIZE = 8;

const seconds = (nanoseconds: bigint): number => Number(nanoseconds) / 1e9;

export function readSkeleton(t: SkeletonTable, unclaimed: Unclaimed): Skeleton {
  const joints = nonEmptyList("joints", t.jointsLength(), MAX_JOINTS, (i) => t.joints(i)).map(readJoint);
  within("the number of joints with a pitch or a lean", joints.filter(isBend).length, 0, MAX_BENDS);
  const clipTables = nonEmptyList("clips", t.clipsLength(), MAX_CLIPS, (i) => t.clips(i));
  const clips = clipTables.map((clip) => readClip(clip, joints.length, unclaimed));
  const keys = clips.reduce((sum, clip) => sum + keyCount(clip), 0);
  within("the number of a skeleton's keys", keys, 1, MAX_KEYS);
  return {
    name: readName(t),
    joints,
    hitboxes: readHitboxes(t, joints.length),
    clips,
    fade: within("a skeleton's fade", seconds(t.fade()), 0, 1) || DEFAULT_FADE_SECONDS,
    scale: within("a skeleton's scale", t.scale() === 0 ? 1 : t.scale(), 1e-6, 1e6),
  };
}

function nonEmptyList<T>(what: string, count: number, most: number, element: (index: number) => T | null): T[] {
  return list(what, within(`the number of ${what}`, count, 1, most), most, element);
}

/** Checks a name's length before it is decoded, since any number of tables may share a long one. */
function readName(t: { name(): string | null; name(encoding: Encoding): string | Uint8Array | null }): string {
  within("the length of a name in a skeleton", t.name(Encoding.UTF8_BYTES)?.length ?? 0, 0, MAX_NAME_BYTES);
  return printable(t.name() ?? "");
}

function readJoint(t: JointTable, index: number): Joint {
  return {
    name: readName(t),
    parent: within("a joint's parent", t.parent(), -1, index - 1),
    pitch: within("a joint's pitch", t.pitch(), -1, 1),
    lean: within("a joint's lean", t.lean(), -1, 1),
  };
}

function readHitboxes(t: SkeletonTable, joints: number): JointHitbox[] {
  const tables = nonEmptyList("hitboxes", t.hitboxesLength(), MAX_HITBOXES, (i) => t.hitboxes(i));
  if (t.hitboxJointsLength() !== tables.length) {
    throw new ProtocolError(`a skeleton has joints for ${t.hitboxJointsLength()} of its ${tables.length} hitboxes`);
  }
  return tables.map((table, i) => ({
    ...readHitbox(table),
    joint: within("a hitbox's joint", present("a hitbox's joint", t.hitboxJoints(i)), 0, joints - 1),
  }));
}

function readHitbox(t: HitboxTable): Hitbox {
  const name = readName(t);
  const shape = readShape(t);
  const { center, a, b, radius, half, rot } = readPlacement(t);
  within("a hitbox's size", Math.min(radius, half.x, half.y, half.z), 0, MAX_BONE);
  finite("the length of a hitbox's rotation", dot4(rot, rot));
  const checkReach = (reach: number): number => within("a hitbox's distance from its joint", reach, 0, MAX_BONE);
  switch (shape) {
    case "sphere":
      checkReach(length(center) + radius);
      return { name, shape, center, radius };
    case "capsule":
      checkReach(Math.max(length(a), length(b)) + radius);
      return { name, shape, a, b, radius };
    case "box":
      checkReach(length(center) + length(half));
      return { name, shape, center, half, rot };
  }
}

function readClip(t: ClipTable, joints: number, unclaimed: Unclaimed): Clip {
  const trackCount = within("the number of a clip's tracks", t.tracksLength(), joints, joints);
  const travel = t.travel();
  const clip = {
    name: readName(t),
    duration: within("a clip's duration", seconds(t.duration()), 0, MAX_CLIP_SECONDS),
    rate: within("a clip's rate", t.rate() === 0 ? 1 : t.rate(), 0.01, 100),
    loops: t.loops(),
    gait: named("a clip's gait", t.gait(), ["none", "standing", "crouched", "airborne"] as const),
    speed: within("a clip's speed", t.speed(), 0, 100),
    heading: within("a clip's heading", t.heading(), -TURN, TURN),
    travel: travel ? readVec("a clip's travel", travel) : ZERO,
    tracks: list("tracks", trackCount, joints, (i) => t.tracks(i)).map((track) => readTrack(track, unclaimed)),
  };
  const keys = keyCount(clip);
  for (const count of clip.tracks.flatMap(({ pos, rot }) => [pos.length, rot.length])) {
    if (count !== 1 && count !== keys) throw new ProtocolError(`a track has ${count} keys; want 1 or ${keys}`);
  }
  return clip;
}

function readTrack(t: TrackTable, unclaimed: Unclaimed): Track {
  const positions = unclaimed.claim("a track's positions", t.posLength(), POS_KEY_SIZE);
  const rotations = unclaimed.claim("a track's rotations", t.rotLength(), ROT_KEY_SIZE);
  return {
    pos: nonEmptyList("a track's positions", positions, MAX_KEYS, (i) => checkOffset(readVec("a key", t.pos(i)))),
    rot: nonEmptyList("a track's rotations", rotations, MAX_KEYS, (i) => t.rot(i)).map(readRotation),
  };
}

function checkOffset(pos: Vec3): Vec3 {
  within("a joint's distance from its parent", length(pos), 0, MAX_BONE);
  return pos;
}

/** A rotation that is not near length one is brought to it, on the same grid. */
function readRotation(key: RotKey): Quat {
  const sent = eachPart({ x: key.x(), y: key.y(), z: key.z(), w: key.w() }, (steps) => steps / KEY_STEPS);
  const unit = Math.abs(dot4(sent, sent) - 1) > 1e-4 ? normalised(sent) : sent;
  return eachPart(unit, (x) => clamp(snap(x, KEY_STEPS), -1, 1));
}
