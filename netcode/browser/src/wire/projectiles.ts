import { ProtocolError } from "../errors.js";
import { Reader, widen } from "../net/bytes.js";
import { MAX_PLAYERS } from "../world/rules.js";
import { SUBTICKS } from "../world/ticks.js";
import { length, vec, ZERO, type Vec3 } from "../world/vec.js";
import { within } from "./buffer.js";
import { readPlace } from "./snapshot.js";

/** By half of the first byte, which is odd. */
const PHASES = ["launched", "launchedExactly", "landed", "cancelled"] as const;
const BY_LOGIC = 0x80;
const PLACE_STEPS = 128;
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
  const reader = new Reader(message);
  const all = [];
  while (reader.left > 0) {
    const first = reader.uint(1);
    const phase = PHASES[first >> 1];
    if (!phase) break;
    if (first % 2 === 0) throw new ProtocolError("a projectile's phase is even");
    all.push(readNews(reader, phase, near));
  }
  return all;
}

function readNews(reader: Reader, phase: ProjectileNews["phase"], near: number): ProjectileNews {
  const shooter = within("a projectile's shooter", reader.uint(1), 1, MAX_PLAYERS);
  const weapon = reader.uint(1);
  const number = reader.uint(2);
  const subtick = reader.uint(1);
  const moment = widen(reader.uint(2), 16, near) * SUBTICKS + subtick;
  const whole = (): number => new DataView(reader.bytes(8).slice().buffer).getFloat64(0, true);
  const short = (): number => widen(reader.uint(2), 16, 0) / 0x7fff;
  let pos = ZERO;
  let dir = ZERO;
  if (phase === "launchedExactly") {
    pos = vec(whole(), whole(), whole());
    dir = vec(whole(), whole(), whole());
  } else if (phase !== "cancelled") {
    pos = readPlace(reader, PLACE_STEPS);
    dir = phase === "launched" ? vec(short(), short(), short()) : ZERO;
  }
  within("a projectile's distance from the origin", length(pos), 0, FURTHEST);
  within("the length of a projectile's direction", length(dir), 0, 2);
  return { phase, shooter, byLogic: weapon >= BY_LOGIC, number, weapon: weapon & ~BY_LOGIC, moment, pos, dir };
}
