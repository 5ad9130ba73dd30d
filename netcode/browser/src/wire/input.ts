import { Builder, type Offset } from "flatbuffers";
import { AimSample } from "../fb/aim-sample.js";
import { Input } from "../fb/input.js";
import { KeyEvent as KeyEventStruct } from "../fb/key-event.js";
import { Move as MoveStruct } from "../fb/move.js";
import { Shot } from "../fb/shot.js";
import { StepView } from "../fb/step-view.js";
import { View as ViewStruct } from "../fb/view.js";
import type { Aim } from "../world/aim.js";
import type { Cone } from "../world/cone.js";
import { CROUCH_STEPS, POSITION_STEPS } from "../world/player.js";
import { clamp, scale, type Vec3 } from "../world/vec.js";
import type { Move } from "./move.js";

export const KEY_COUNT = 28;
export const MAX_SHOTS_PER_TICK = 4;

/** The most that an `Input` takes apart from its entries, padding included. */
const INPUT_SIZE = 96;
/** What it takes more if it has views, apart from the views themselves. */
const VIEWS_SIZE = 12;

// The constants of the 32-bit FNV-1a hash.
const FNV_OFFSET = 2166136261;
const FNV_PRIME = 16777619;

/** Two snapshots, `span` ticks apart, and a moment that is `offset` subticks after the first. */
export interface View {
  readonly from: number;
  readonly span: number;
  readonly offset: number;
}

/** The client's state as an input tick is closed. */
export interface Claim {
  readonly view: View;
  /** How far into the next tick that view is drawn. */
  readonly subtick: number;
  readonly snapshotAck: number;
  readonly recoveries: number;
}

export interface KeyEvent {
  /** The number of the key's bit. */
  readonly key: number;
  readonly down: boolean;
}

export interface ShotEvent {
  readonly view: View;
  readonly aim: Aim;
  /** The checksum of the camera and the weapon. */
  readonly origin: number;
  readonly subtick: number;
  readonly life: number;
}

/** All that happened in one input tick. */
export interface InputTick {
  readonly sample: Aim | undefined;
  readonly keys: readonly KeyEvent[];
  readonly shots: readonly ShotEvent[];
  /** On a tick without one, a client-moved player stays put. */
  readonly move: Move | undefined;
  readonly claim: Claim;
  /** The view at the tick's end, in which its step collides. Either every tick of a match has one, or none has. */
  readonly view: View | undefined;
}

/** Returns as many of the pending ticks as fit in an `Input` of `room` bytes, oldest first. */
export function ticksThatFit(pending: readonly InputTick[], room: number): InputTick[] {
  let size = INPUT_SIZE + (pending[0]?.view ? VIEWS_SIZE : 0);
  const ticks: InputTick[] = [];
  for (const tick of pending) {
    size += sizeOf(tick);
    if (size > room) break;
    ticks.push(tick);
  }
  return ticks;
}

/** Encodes as many of the ticks from `first` on as fit in `room` bytes. */
export function encodeInput(first: number, pending: readonly InputTick[], room: number): Uint8Array {
  const ticks = ticksThatFit(pending, room);
  const claim = ticks.at(-1)?.claim;
  if (!claim) throw new RangeError("an Input needs a tick that fits");

  const b = new Builder(room);
  /** Writes one kind of entry, from all of the ticks, as a vector. `at` is an entry's tick, counted from `first`. */
  const vector = <T>(
    of: (tick: InputTick) => readonly T[],
    start: (count: number) => void,
    write: (entry: T, at: number) => void,
  ): Offset => {
    const entries = ticks.flatMap((tick, at) => of(tick).map((entry) => ({ entry, at })));
    if (entries.length === 0) return 0; // which leaves the field out
    start(entries.length);
    for (const { entry, at } of entries.reverse()) {
      write(entry, at);
    }
    return b.endVector();
  };
  const shots = vector(
    (tick) => tick.shots,
    (count) => Input.startShotsVector(b, count),
    ({ view, aim, origin, subtick, life }, at) =>
      Shot.createShot(b, view.from, view.span, view.offset, at, aim.yaw, aim.pitch, origin, subtick, life),
  );
  const keys = vector(
    (tick) => tick.keys,
    (count) => Input.startKeysVector(b, count),
    ({ key, down }, at) => KeyEventStruct.createKeyEvent(b, at, key, down),
  );
  const aims = vector(
    (tick) => (tick.sample ? [tick.sample] : []),
    (count) => Input.startAimsVector(b, count),
    ({ yaw, pitch }, at) => AimSample.createAimSample(b, at, yaw, pitch),
  );
  const moves = vector(
    (tick) => (tick.move ? [tick.move] : []),
    (count) => Input.startMovesVector(b, count),
    ({ pos, crouch, era }, at) => {
      const { x, y, z } = scale(pos, POSITION_STEPS);
      MoveStruct.createMove(b, x, y, z, at, crouch * CROUCH_STEPS, era);
    },
  );
  // A view that does not fit in its fields is older than any window, so it is clamped whatever it says.
  const views = vector(
    (tick) => (tick.view ? [tick.view] : []),
    (count) => Input.startViewsVector(b, count),
    ({ from, span, offset }) =>
      StepView.createStepView(b, clamp(claim.view.from - from, 0, 0xff), Math.min(span, 0xff), offset),
  );
  Input.startInput(b);
  Input.addViews(b, views);
  Input.addMoves(b, moves);
  Input.addShots(b, shots);
  Input.addKeys(b, keys);
  Input.addAims(b, aims);
  Input.addView(b, ViewStruct.createView(b, claim.view.from, claim.view.span, claim.view.offset));
  Input.addSnapshotAck(b, claim.snapshotAck >>> 0);
  Input.addFirst(b, first >>> 0);
  Input.addCount(b, ticks.length);
  Input.addBacklog(b, pending.length - ticks.length);
  Input.addSubtick(b, claim.subtick);
  Input.addRecoveries(b, claim.recoveries);
  b.finish(Input.endInput(b));
  return b.asUint8Array();
}

function sizeOf(tick: InputTick): number {
  const sample = tick.sample ? AimSample.sizeOf() : 0;
  const view = tick.view ? StepView.sizeOf() : 0;
  const move = tick.move ? MoveStruct.sizeOf() : 0;
  return sample + view + move + tick.keys.length * KeyEventStruct.sizeOf() + tick.shots.length * Shot.sizeOf();
}

/** Digests what a shot starts from, so that the server can tell whether the client had it right. */
export function checksum(eye: Vec3, weapon: number): number {
  const doubles = new DataView(new ArrayBuffer(24));
  [eye.x, eye.y, eye.z].forEach((x, i) => doubles.setFloat64(i * 8, x, true));
  const hash = new Uint8Array(doubles.buffer).reduce((h, byte) => Math.imul(h ^ byte, FNV_PRIME), FNV_OFFSET);
  return (hash + (hash >>> 16) + weapon) & 0xffff;
}

/** Is added to a shot's checksum. It digests how the shot's cone differs from that of its aim and its weapon's own spread. */
export function coneChecksum(cone: Cone, aim: Aim, spread: number): number {
  const wider = Math.floor((cone.spread - spread) * 2 ** 20);
  return (cone.aim.yaw - aim.yaw + 31 * (cone.aim.pitch - aim.pitch) + wider) & 0xffff;
}
