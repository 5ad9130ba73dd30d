import type { Aim } from "../world/aim.js";
import { CROUCH_STEPS, POSITION_STEPS } from "../world/player.js";
import { SUBTICKS } from "../world/ticks.js";
import { clamp, scale } from "../world/vec.js";
import { bitLength, BitWriter } from "./bits.js";
import type { Claim, InputTick, ShotEvent, View } from "./input.js";
import type { Move } from "./move.js";

/** The most bytes that a message takes by itself, and for each entry. */
const MOST = { input: 40, sample: 6, key: 3, shot: 19, move: 16, view: 5 } as const;

const NEAR_MOVE_BITS = 10;
const VIEW_ADVANCE_BITS = 3;
const VIEW_SLIP_BITS = 5;

/** Returns as many of the pending ticks as are sure to fit in a message of `room` bytes, oldest first. */
export function ticksThatFit(pending: readonly InputTick[], room: number): InputTick[] {
  let size: number = MOST.input;
  const ticks: InputTick[] = [];
  for (const tick of pending) {
    size += sizeOf(tick);
    if (size > room) break;
    ticks.push(tick);
  }
  return ticks;
}

function sizeOf(tick: InputTick): number {
  const sample = tick.sample ? MOST.sample : 0;
  const view = tick.view ? MOST.view : 0;
  const move = tick.move ? MOST.move : 0;
  return sample + view + move + tick.keys.length * MOST.key + tick.shots.length * MOST.shot;
}

/** Encodes as many of the ticks from `first` on as fit in `room` bytes. */
export function encodeInput(first: number, pending: readonly InputTick[], room: number): Uint8Array {
  const ticks = ticksThatFit(pending, room);
  const claim = ticks.at(-1)?.claim;
  if (!claim) throw new RangeError("an Input needs a tick that fits");
  return new InputWriter(ticks, claim).write(first, pending.length - ticks.length);
}

/** Reports whether a number is a signed one of some bits. */
const fits = (n: number, width: number): boolean => n >= -(2 ** (width - 1)) && n < 2 ** (width - 1);

/** Writes one message. */
class InputWriter {
  private readonly out = new BitWriter();
  /** The last move and the last view, as they travel. */
  private lastMove = { x: 0, y: 0, z: 0, crouch: 0, era: 0 };
  private lastView = { back: 0, span: 0, offset: 0 };

  constructor(
    private readonly ticks: readonly InputTick[],
    private readonly claim: Claim,
  ) {}

  write(first: number, backlog: number): Uint8Array {
    const { out, ticks, claim } = this;
    out.flag(true); // which no FlatBuffer starts with
    out.bits(first, 32);
    this.small(ticks.length, 4, 16);
    this.small(backlog, 0, 16);
    out.bits(claim.view.from, 32);
    this.spanAndOffset(claim.view);
    out.bits(claim.subtick, 8);
    this.small(claim.snapshotAck - claim.view.from, 4, 32);
    this.small(claim.recoveries & 0xff, 0, 8);
    for (const aim of this.list(({ sample }) => (sample ? [sample] : []))) {
      this.aim(aim);
    }
    for (const { key, down } of this.list(({ keys }) => keys)) {
      out.bits(key, 5);
      out.flag(down);
    }
    for (const shot of this.list(({ shots }) => shots)) {
      this.shot(shot);
    }
    for (const move of this.list(({ move }) => (move ? [move] : []))) {
      this.move(move);
    }
    const views = ticks.flatMap(({ view }) => view ?? []);
    out.flag(views.length > 0);
    for (const view of views) {
      this.stepView(view);
    }
    return out.finish();
  }

  /** Writes how many entries of one kind the ticks have. It then yields each, after writing its tick. */
  private *list<T>(of: (tick: InputTick) => readonly T[]): Generator<T> {
    const entries = this.ticks.flatMap((tick, at) => of(tick).map((entry) => ({ entry, at })));
    this.out.number(entries.length, 0);
    for (const { entry, at } of entries) {
      this.out.bits(at, bitLength(this.ticks.length - 1));
      yield entry;
    }
  }

  /** Writes a flag and then a number: in the short width if it fits there, and otherwise in the full one. */
  private small(n: number, short: number, full: number): void {
    const isShort = n >>> 0 < 2 ** short;
    this.out.flag(isShort);
    this.out.bits(n, isShort ? short : full);
  }

  private aim({ yaw, pitch }: Aim): void {
    this.out.bits(yaw, 16);
    this.out.bits(pitch, 16);
  }

  private spanAndOffset({ span, offset }: View): void {
    this.small(span, 3, 16);
    this.small(offset, 10, 16);
  }

  private shot({ subtick, life, aim, origin, view }: ShotEvent): void {
    this.out.bits(subtick, 8);
    this.out.bits(life, 8);
    this.aim(aim);
    this.out.bits(origin, 16);
    this.small(this.claim.view.from - view.from, 4, 32);
    this.spanAndOffset(view);
  }

  private move({ pos, crouch, era }: Move): void {
    const { out, lastMove: last } = this;
    const move = { ...scale(pos, POSITION_STEPS), crouch: crouch * CROUCH_STEPS, era };
    const changes = [move.x - last.x, move.y - last.y, move.z - last.z];
    const near = move.crouch === last.crouch && era === last.era && changes.every((n) => fits(n, NEAR_MOVE_BITS));
    out.flag(near);
    if (near) {
      changes.forEach((n) => out.bits(n, NEAR_MOVE_BITS));
    } else {
      [move.x, move.y, move.z].forEach((n) => out.bits(n, 32));
      out.bits(move.crouch, 7);
      out.bits(era, 8);
    }
    this.lastMove = move;
  }

  private stepView(view: View): void {
    const { out, lastView: last } = this;
    // A view that does not fit in its fields is older than any window, so it is clamped whatever it says.
    const back = clamp(this.claim.view.from - view.from, 0, 0xff);
    const span = Math.min(view.span, 0xff);
    const advance = last.back - back;
    const slip = view.offset - last.offset + (advance - 1) * SUBTICKS;
    const follows = span === last.span && advance >= 0 && advance < 2 ** VIEW_ADVANCE_BITS && fits(slip, VIEW_SLIP_BITS);
    out.flag(follows);
    if (follows) {
      out.bits(advance, VIEW_ADVANCE_BITS);
      out.bits(slip, VIEW_SLIP_BITS);
    } else {
      out.bits(back, 8);
      out.bits(span, 8);
      out.bits(view.offset, 16);
    }
    this.lastView = { back, span, offset: view.offset };
  }
}
