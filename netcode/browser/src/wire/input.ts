import type { Aim } from "../world/aim.js";
import type { Cone } from "../world/cone.js";
import type { Vec3 } from "../world/vec.js";
import type { Move } from "./move.js";

export const KEY_COUNT = 28;
export const MAX_SHOTS_PER_TICK = 4;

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
