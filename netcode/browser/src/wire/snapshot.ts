import { ProtocolError } from "../errors.js";
import { Reader, widen } from "../net/bytes.js";
import { MAX_PLAYERS, MAX_WEAPONS } from "../world/rules.js";
import { vec, type Vec3 } from "../world/vec.js";
import { within } from "./buffer.js";

/** The feature of the only form of snapshots that this client reads. */
export const FEATURE_SNAPSHOTS_2 = "snapshots-2";

/** Times travel in tenths of a millisecond. */
const STEPS_PER_MS = 10;
/** No number in a snapshot is wider than 32 bits. */
const MAX_VARINT_SIZE = 5;
const MAX_TRACERS = 4;
const TRACER_STEPS = 64;

/** A snapshot whose deltas are still packed. Times are in milliseconds. */
export interface Snapshot {
  readonly tick: number;
  /** The tick that the deltas are against, if any. */
  readonly baseline: number | undefined;
  readonly entities: Uint8Array;
  readonly own: Uint8Array;
  /** `own` is the state before this input tick. */
  readonly nextInput: number;
  /** The first input tick that the server lacks. */
  readonly missingInput: number;
  /** How early input arrives, and how early it should. */
  readonly queue: number;
  readonly queueTarget: number;
  readonly hold: number;
  /** The player whom the client watches, or 0. */
  readonly following: number;
  /** How far that player's own picture trailed this tick, in subticks. */
  readonly viewAge: number;
  /** Where some shots of other players have ended since the last snapshot. `weapon` is an index in the rules. */
  readonly tracers: readonly { readonly shooter: number; readonly weapon: number; readonly to: Vec3 }[];
}

/** Input ticks are taken to be near inputTick, and the snapshot's own near serverTick. */
export function decodeSnapshot(bytes: Uint8Array, inputTick: number, serverTick: number): Snapshot {
  const reader = new Reader(bytes);
  const number = (what: string, low: number, high: number): number =>
    within(`a snapshot's ${what}`, readVarint(reader), low, high);
  const tick = widen(reader.uint(4), 32, serverTick);
  const nextInput = widen(reader.uint(4), 32, inputTick);
  const baselineAge = number("age of the baseline", 0, 0xff);
  const missingInput = nextInput + number("count of queued input", -(2 ** 31), 2 ** 31 - 1);
  const queue = number("queue", -0x8000, 0x7fff) / STEPS_PER_MS;
  const queueTarget = number("target for the queue", 0, 0x7fff) / STEPS_PER_MS;
  const hold = number("hold", 0, 0xffff) / STEPS_PER_MS;
  const following = number("followed player", 0, MAX_PLAYERS);
  const viewAge = following === 0 ? 0 : number("age of the view", 0, 0xffff);
  const tracers = Array.from({ length: number("count of tracers", 0, MAX_TRACERS) }, () => ({
    shooter: number("shooter", 1, MAX_PLAYERS),
    weapon: number("weapon", 0, MAX_WEAPONS - 1),
    to: readPlace(reader, TRACER_STEPS),
  }));
  const own = reader.bytes(number("size of the own delta", 0, 0x7fff));
  const entities = reader.bytes();
  const baseline = baselineAge === 0 ? undefined : tick - baselineAge;
  const input = { nextInput, missingInput, queue, queueTarget };
  return { tick, baseline, entities, own, ...input, hold, following, viewAge, tracers };
}

/** Reads a point that travels as three varints, with some number of steps to the metre. */
export function readPlace(reader: Reader, steps: number): Vec3 {
  return vec(readVarint(reader) / steps, readVarint(reader) / steps, readVarint(reader) / steps);
}

/** Reads a signed number in LEB128, where 0, -1, 1 and -2 travel as 0, 1, 2 and 3. */
function readVarint(reader: Reader): number {
  let zigzag = 0;
  for (let i = 0; i < MAX_VARINT_SIZE; i++) {
    const byte = reader.uint(1);
    zigzag += (byte & 0x7f) * 2 ** (7 * i);
    if (byte < 0x80) return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  }
  throw new ProtocolError("a number in a snapshot is over 32 bits wide");
}
