import { ProtocolError } from "../errors.js";
import { widen } from "../net/bytes.js";
import { MAX_PLAYERS } from "../world/rules.js";
import { vec, type Vec3 } from "../world/vec.js";
import { BitReader } from "./bits.js";
import { within } from "./buffer.js";

/** The feature of the only forms of snapshots and of input that this client has. */
export const FEATURE_SNAPSHOTS_2 = "snapshots-2";

/** Times travel in tenths of a millisecond. */
const STEPS_PER_MS = 10;
const MAX_TRACERS = 4;
const TRACER_STEP_BITS = 5;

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
  const bits = new BitReader(bytes);
  const number = (what: string, order: number, most: number): number =>
    within(`a snapshot's ${what}`, bits.number(order), 0, most);
  const baselineAge = number("age of the baseline", 3, 0xff);
  const tickBits = baselineAge === 0 ? 32 : 16;
  const tick = widen(bits.bits(tickBits), tickBits, serverTick);
  const nextInput = widen(bits.bits(tickBits), tickBits, inputTick);
  const missingInput = nextInput + bits.signed(2);
  const queue = within("a snapshot's queue", bits.signed(9), -0x8000, 0x7fff) / STEPS_PER_MS;
  const queueTarget = number("target for the queue", 8, 0x7fff) / STEPS_PER_MS;
  const hold = number("hold", 0, 0xffff) / STEPS_PER_MS;
  const following = number("followed player", 0, MAX_PLAYERS);
  const viewAge = following === 0 ? 0 : bits.bits(16);
  const tracerCount = within("a snapshot's count of tracers", bits.bits(3), 0, MAX_TRACERS);
  const tracers = Array.from({ length: tracerCount }, () => ({
    ...readShooter(bits),
    to: readPlace(bits, TRACER_STEP_BITS),
  }));
  const ownSize = number("size of the own delta", 4, 0x7fff);
  const deltas = bits.rest();
  if (ownSize > deltas.length) throw new ProtocolError("a snapshot is cut short");
  const own = deltas.subarray(0, ownSize);
  const entities = deltas.subarray(ownSize);
  const baseline = baselineAge === 0 ? undefined : tick - baselineAge;
  const input = { nextInput, missingInput, queue, queueTarget };
  return { tick, baseline, entities, own, ...input, hold, following, viewAge, tracers };
}

/** Reads a player's ID, and a weapon's index in the rules. */
export function readShooter(bits: BitReader): { shooter: number; weapon: number } {
  return { shooter: bits.bits(7) + 1, weapon: bits.bits(3) };
}

/** Reads a point on a grid of 2^stepBits steps to the metre. */
export function readPlace(bits: BitReader, stepBits: number): Vec3 {
  const coordinate = (reachBits: number): number => bits.signed(stepBits + reachBits) / 2 ** stepBits;
  return vec(coordinate(5), coordinate(2), coordinate(5));
}
