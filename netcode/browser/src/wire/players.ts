import { ProtocolError } from "../errors.js";
import { MAX_PLAYERS } from "../world/rules.js";
import type { Simulation } from "../world/simulation.js";
import { bitLength, type BitReader } from "./bits.js";
import { within } from "./buffer.js";
import { readRow } from "./layout.js";
import {
  ANGLE_BITS,
  CLIP_GROUPS,
  NO_STATE,
  POSITION_STEPS,
  SPEED_STEPS,
  withRig,
  type PackedState,
  type StateLayout,
} from "./state.js";

// A player's row starts with the parts of the state that have changed, and each part travels as its difference from
// a prediction. The arithmetic is in whole numbers, which doubles hold exactly.

const Part = { Rest: 1, Crouch: 2, Turn: 4, Rise: 8, Run: 16, All: 31 } as const;

const REST_LAYOUT: StateLayout = [
  { weapon: [3, 1] },
  { kills: [32, 2], score: [32, 2] },
  { alive: [1, 1], deaths: [32, 0], life: [8, 0] },
  { lean: [32, 5] },
  { shots: [8, 0], kind: [1, 0], warp: [8, 0], team: [4, 0], hidden: [1, 0] },
];

/** A turn of this many steps is too fast for the velocity to follow. */
const SHARP_TURN = 128;
const STEPS_PER_RADIAN = 326;

type Axis = "x" | "y" | "z";
const VELOCITY = { x: "vx", y: "vy", z: "vz" } as const;

type Row = Record<keyof PackedState, number>;

/** Returns the whole number nearest to n / d, with halves away from zero. */
const divideRounding = (n: number, d: number): number => Math.trunc((n + Math.sign(n) * (d >> 1)) / d);

/** Returns the parts that are likely to change from a state. */
function usualParts(was: PackedState): number {
  if (was.vx === 0 && was.vy === 0 && was.vz === 0) return 0;
  return Part.Turn | Part.Run | (was.grounded ? 0 : Part.Rise);
}

/** Reads the players of one snapshot, if they are not under dead reckoning. */
export class PlayersReader {
  private readonly rate: number;
  /** The velocity that gravity has added. */
  private readonly fall: number;
  /** Grows by one each time that the age doubles, as changes do. It is 3 for 100 ms. */
  private readonly scale: number;
  private readonly rest: StateLayout;
  private readonly clips: StateLayout;

  /** @param age How many ticks older the baseline is. */
  constructor(
    private readonly bits: BitReader,
    { rules, tickRate }: Pick<Simulation, "rules" | "tickRate">,
    private readonly age: number,
    animated: boolean,
  ) {
    this.rate = tickRate;
    this.fall = divideRounding(Math.floor(rules.movement.gravity * SPEED_STEPS + 0.5) * age, tickRate);
    this.scale = bitLength(Math.floor((age * 60) / tickRate));
    this.rest = animated ? withRig(REST_LAYOUT) : REST_LAYOUT;
    this.clips = animated ? CLIP_GROUPS : [];
  }

  read(baseline: readonly PackedState[]): readonly PackedState[] {
    const length = baseline.length + this.bits.signed(0);
    if (length < 0 || length > MAX_PLAYERS) {
      throw new ProtocolError(`a snapshot has ${length} rows of players; want 0 to ${MAX_PLAYERS}`);
    }
    return Array.from({ length }, (_, slot) => this.row(baseline[slot] ?? NO_STATE));
  }

  private row(was: PackedState): PackedState {
    const { bits } = this;
    const changed = within("the set of changed parts of a player", bits.number(0), 0, Part.All) ^ usualParts(was);
    if (changed === 0) return was;
    const shots = (was.shots + Number(bits.flag())) & 0xff;
    let s = readRow(bits, this.clips, { ...was, shots });
    if (changed & Part.Rest) {
      s = readRow(bits, this.rest, s);
    }
    if (changed & Part.Crouch) {
      s.crouch = bits.bits(7);
    }
    let turn = 0;
    if (changed & Part.Turn) {
      turn = bits.signed(this.scale + 2);
      s.yaw = (was.yaw + turn) & (2 ** ANGLE_BITS - 1);
      s.pitch = (was.pitch + bits.narrow(this.scale + 1)) | 0;
    }
    this.motion(changed, turn, was, s);
    return s;
  }

  private motion(changed: number, turn: number, was: PackedState, s: Row): void {
    const jumped = s.life !== was.life || s.warp !== was.warp || s.kind !== was.kind || s.hidden !== was.hidden;
    if (changed & Part.Rise) {
      s.grounded = this.bits.bits(1);
      if (jumped) {
        this.jump("y", s);
      } else {
        this.rise(was, s);
      }
    }
    if (!(changed & Part.Run)) return;
    if (jumped) {
      this.jump("x", s);
      this.jump("z", s);
    } else {
      this.runVelocity(turn, was, s);
      this.runPosition(was, s);
    }
  }

  /** Reads one axis of a player who has spawned, been teleported, or been hidden or shown. */
  private jump(axis: Axis, s: Row): void {
    s[VELOCITY[axis]] = this.bits.signed(0);
    s[axis] = (s[axis] + this.bits.signed(axis === "y" ? 4 : 12)) | 0;
  }

  private rise(was: PackedState, s: Row): void {
    const { bits } = this;
    if (s.grounded || !s.alive) {
      s.vy = bits.signed(0);
    } else if (was.grounded) {
      s.vy = bits.signed(6);
    } else {
      s.vy = (was.vy - this.fall + bits.signed(0)) | 0;
    }
    const order = s.grounded === was.grounded ? 2 : this.scale + 3;
    s.y = (this.travel("y", was, s, 0) + bits.narrow(order)) | 0;
  }

  /** The prediction is that a player on the ground holds the same keys, so that their velocity turns with them. */
  private runVelocity(turn: number, was: PackedState, s: Row): void {
    let order = 0;
    if (!s.alive) {
      s.vx = 0;
      s.vz = 0;
    } else if (!was.grounded || Math.abs(turn) >= SHARP_TURN) {
      order = 2;
    } else {
      s.vx += divideRounding(was.vz * turn, STEPS_PER_RADIAN);
      s.vz -= divideRounding(was.vx * turn, STEPS_PER_RADIAN);
    }
    const miss = this.bits.signed(order);
    s.vx = (s.vx + miss) | 0;
    s.vz = (s.vz + this.bits.narrow(Math.abs(miss) > 1 ? 3 : order)) | 0;
  }

  /** The axis whose velocity has changed more goes first, and its miss predicts the other's. */
  private runPosition(was: PackedState, s: Row): void {
    const change = { x: s.vx - was.vx, z: s.vz - was.vz };
    const major = Math.abs(change.z) > Math.abs(change.x) ? "z" : "x";
    const minor = major === "x" ? "z" : "x";
    const size = bitLength(Math.abs(change[major]));
    const miss = this.bits.narrow(Math.max(Math.min(size, 4) + this.scale - 3, 1));
    s[major] = (this.travel(major, was, s, change[major]) + miss) | 0;
    const share = size > 1 ? Math.trunc((miss * change[minor]) / change[major]) : 0;
    s[minor] = (this.travel(minor, was, s, change[minor]) + share + this.bits.narrow(size > 1 ? 2 : 1)) | 0;
  }

  /** Returns where a player gets to at the mean of their old and new velocities, and half a tick at `lead`. */
  private travel(axis: Axis, was: PackedState, s: Row, lead: number): number {
    const sum = was[VELOCITY[axis]] + s[VELOCITY[axis]];
    return was[axis] + divideRounding((sum * this.age + lead) * (POSITION_STEPS / SPEED_STEPS / 2), this.rate);
  }
}
