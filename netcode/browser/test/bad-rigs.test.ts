import assert from "node:assert/strict";
import { test } from "node:test";
import { Builder, type Offset } from "flatbuffers";
import { Clip } from "../src/fb/clip.js";
import { Hitbox } from "../src/fb/hitbox.js";
import { Joint } from "../src/fb/joint.js";
import { PosKey } from "../src/fb/pos-key.js";
import { Rigs } from "../src/fb/rigs.js";
import { RotKey } from "../src/fb/rot-key.js";
import { Skeleton } from "../src/fb/skeleton.js";
import { Track } from "../src/fb/track.js";
import { decodeRigs, withRigs } from "../src/wire/animated-rigs.js";
import type { Rules } from "../src/world/rules.js";
import { defined, simulation } from "./support/vectors.js";

/** The numbers of a valid buffer of one skeleton. */
const VALID = {
  name: "a",
  joints: 1,
  parent: -1,
  pitch: 0,
  hitboxJoints: [0],
  radius: 1,
  clips: 1,
  /** How many times each clip is listed. */
  repeats: 1,
  rate: 0,
  tracks: 1,
  positions: 2,
  rotations: 1,
  x: 0,
  players: [0],
  objects: [] as number[],
};

type Numbers = typeof VALID;

const times = (count: number, write: () => Offset): Offset[] => Array.from({ length: count }, write);

function writeTrack(b: Builder, n: Numbers): Offset {
  Track.startPosVector(b, n.positions);
  times(n.positions, () => PosKey.createPosKey(b, n.x, 0, 0));
  const pos = b.endVector();
  Track.startRotVector(b, n.rotations);
  times(n.rotations, () => RotKey.createRotKey(b, 3, 0, 0, 4));
  return Track.createTrack(b, pos, b.endVector());
}

function writeClip(b: Builder, n: Numbers): Offset {
  const each = times(n.tracks, () => writeTrack(b, n));
  const tracks = Clip.createTracksVector(b, each);
  Clip.startClip(b);
  Clip.addRate(b, n.rate);
  Clip.addTracks(b, tracks);
  return Clip.endClip(b);
}

/** Returns a deathmatch's rules, with rigs whose numbers are valid but for some changes. */
function rulesWith(changes: Partial<Numbers>): Rules {
  const n = { ...VALID, ...changes };
  const b = new Builder();
  const name = b.createString(n.name);
  Hitbox.startHitbox(b);
  Hitbox.addRadius(b, n.radius);
  const hitbox = Hitbox.endHitbox(b);
  const joints = times(n.joints, () => Joint.createJoint(b, name, n.parent, n.pitch, 0));
  const clips = times(n.clips, () => writeClip(b, n)).flatMap((clip) => times(n.repeats, () => clip));
  const skeleton = Skeleton.createSkeleton(
    b,
    name,
    Skeleton.createJointsVector(b, joints),
    Skeleton.createHitboxesVector(b, [hitbox]),
    Skeleton.createHitboxJointsVector(b, n.hitboxJoints),
    Skeleton.createClipsVector(b, clips),
    0n,
    0,
  );
  const skeletons = Rigs.createSkeletonsVector(b, [skeleton]);
  b.finish(Rigs.createRigs(b, skeletons, Rigs.createPlayersVector(b, n.players), Rigs.createObjectsVector(b, n.objects)));
  return withRigs(simulation(0).rules, decodeRigs(b.asUint8Array()));
}

test("a skeleton gets its defaults, and its rotations are brought to length one", () => {
  const { fade, scale, clips } = defined(rulesWith({}).rigs[0].skeleton);
  assert.deepEqual([fade, scale, clips[0]?.rate], [0.125, 1, 1]);
  assert.deepEqual(clips[0]?.tracks[0]?.rot, [{ x: 19660 / 32767, y: 0, z: 0, w: 26214 / 32767 }]);
});

const FAULTS: [Partial<Numbers>, RegExp][] = [
  [{ name: "a".repeat(129) }, /length of a name in a skeleton is 129/],
  [{ joints: 0 }, /number of joints is 0; want 1 to 128/],
  [{ joints: 129 }, /number of joints is 129/],
  [{ parent: 0 }, /joint's parent is 0; want -1 to -1/],
  [{ pitch: NaN }, /joint's pitch is NaN/],
  [{ joints: 9, pitch: 0.1 }, /joints with a pitch or a lean is 9/],
  [{ hitboxJoints: [] }, /joints for 0 of its 1 hitboxes/],
  [{ hitboxJoints: [1] }, /hitbox's joint is 1/],
  [{ radius: -1 }, /hitbox's size is -1/],
  [{ radius: 101 }, /hitbox's distance from its joint is 101/],
  [{ clips: 0 }, /number of clips is 0/],
  [{ clips: 129 }, /number of clips is 129/],
  [{ rate: NaN }, /clip's rate is NaN/],
  [{ tracks: 2 }, /number of a clip's tracks is 2/],
  [{ positions: 0 }, /track's positions is 0/],
  [{ rotations: 3 }, /track has 2 keys; want 1 or 3/],
  [{ x: 101 }, /joint's distance from its parent is 101/],
  [{ clips: 2, positions: 16_385 }, /skeleton's keys is 32770/],
  [{ repeats: 2, positions: 1000 }, /track's positions is 1000; want 0 to/],
  [{ players: [1] }, /rig's skeleton is 1/],
  [{ players: [0, 255] }, /skeleton of a further rig is missing/],
  [{ players: new Array<number>(17).fill(0) }, /players' rigs is 17/],
  [{ objects: [0] }, /rigs are for 1 kinds of object; want 0/],
];

test("rigs that break a limit are refused, with the reason", () => {
  for (const [changes, message] of FAULTS) {
    assert.throws(() => rulesWith(changes), { name: "ProtocolError", message });
  }
});
