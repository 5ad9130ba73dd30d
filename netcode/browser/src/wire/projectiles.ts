import { ProtocolError } from "../errors.js";
import { widen } from "../net/bytes.js";
import { SUBTICKS } from "../world/ticks.js";
import { length, unit, vec, ZERO, type Vec3 } from "../world/vec.js";
import { BitReader } from "./bits.js";
import { within } from "./buffer.js";
import { readPlace, readShooter } from "./snapshot.js";

/** By half of the first four bits, which are an odd number. */
const PHASES = ["launched", "launchedExactly", "landed", "cancelled"] as const;
const PLACE_STEP_BITS = 7;
const FACE_BITS = 15;
const FACE_STEPS = 2 ** (FACE_BITS - 1) - 1;
const FURTHEST = 1e6;

/** The launch or the end of a projectile. */
export interface ProjectileNews {
  readonly phase: (typeof PHASES)[number];
  /** These three identify it. `number` is the low 16 bits of its shot's. */
  readonly shooter: number;
  readonly byLogic: boolean;
  readonly number: number;
  /** An index in the rules. */
  readonly weapon: number;
  /** In subticks. `pos` is where it was then, and `dir` the way that it was launched. */
  readonly moment: number;
  readonly pos: Vec3;
  readonly dir: Vec3;
}

/** The first byte of a FlatBuffer is never odd. */
export const hasProjectiles = (message: Uint8Array): boolean => (message[0] ?? 0) % 2 === 1;

/** Moments are taken to be near a tick. The rest of a message is skipped from a phase that a later version added. */
export function decodeProjectiles(message: Uint8Array, near: number): ProjectileNews[] {
  const bits = new BitReader(message);
  const all = [];
  while (bits.rest().length > 0) {
    const first = bits.bits(4);
    const phase = PHASES[first >> 1];
    if (!phase) break;
    if (first % 2 === 0) throw new ProtocolError("a projectile's phase is even");
    all.push(readNews(bits, phase, near));
    bits.align();
  }
  return all;
}

function readNews(bits: BitReader, phase: ProjectileNews["phase"], near: number): ProjectileNews {
  const { shooter, weapon } = readShooter(bits);
  const byLogic = bits.flag();
  const number = bits.bits(16);
  const subtick = bits.bits(8);
  const moment = widen(bits.bits(16), 16, near) * SUBTICKS + subtick;
  const whole = (): number => new DataView(Uint8Array.from({ length: 8 }, () => bits.bits(8)).buffer).getFloat64(0, true);
  let pos = ZERO;
  let dir = ZERO;
  if (phase === "launchedExactly") {
    pos = vec(whole(), whole(), whole());
    dir = vec(whole(), whole(), whole());
  } else if (phase !== "cancelled") {
    pos = readPlace(bits, PLACE_STEP_BITS);
    dir = phase === "launched" ? readOnCube(bits) : ZERO;
  }
  within("a projectile's distance from the origin", length(pos), 0, FURTHEST);
  within("the length of a projectile's direction", length(dir), 0, 2);
  return { phase, shooter, byLogic, number, weapon, moment, pos, dir };
}

/** Reads a direction that travels as the point where it meets a cube: a face, and two coordinates on that. */
function readOnCube(bits: BitReader): Vec3 {
  const axis = within("the axis of a projectile's direction", bits.bits(2), 0, 2);
  const face = bits.flag() ? -FACE_STEPS : FACE_STEPS;
  const next = bits.bits(FACE_BITS) - FACE_STEPS;
  const last = bits.bits(FACE_BITS) - FACE_STEPS;
  if (axis === 0) return unit(vec(face, next, last));
  return unit(axis === 1 ? vec(last, face, next) : vec(next, last, face));
}
