import { MAX_DATAGRAM } from "../net/connection.js";
import {
  KEY_COUNT,
  type Claim,
  type InputTick,
  type KeyEvent,
  type ShotEvent,
  type View,
} from "../wire/input.js";
import { encodeInput, ticksThatFit } from "../wire/packed-input.js";
import type { Move } from "../wire/move.js";
import type { Aim } from "../world/aim.js";
import type { Input } from "../world/input.js";
import { happensOn } from "../world/ticks.js";

/** A tick that is closed later than this has an aim sample only if the aim has changed. */
const REPEAT_AIM_MS = 100;

/** Turns input into input ticks, and keeps them until the server has them. */
export class Sampler {
  /** The closed ticks that the server lacks. They end just before the open one. */
  private readonly pending: InputTick[] = [];
  /** Set when a tick that calls for a message has been closed since the last was sent. */
  private due = false;

  private keys: KeyEvent[] = [];
  private shots: ShotEvent[] = [];
  private move: Move | undefined;
  private held = 0;
  private pressed = 0;
  private sample: Aim = { yaw: 0, pitch: 0 };

  /** @param tick The open tick, into which input goes. */
  constructor(
    public tick: number,
    private readonly tickRate: number,
    private readonly aimRate: number,
  ) {}

  /** The first tick that the server lacks. */
  get missing(): number {
    return this.tick - this.pending.length;
  }

  /** Sets which keys are down. */
  hold(keys: number): void {
    for (let key = 0; key < KEY_COUNT; key++) {
      const bit = 1 << key;
      if ((keys & bit) === (this.held & bit)) continue;
      // Three events say all that a key can do in a tick, so a fourth cancels the third.
      const earlier = this.keys.filter((event) => event.key === key);
      if (earlier.length === 3) {
        this.keys = this.keys.filter((event) => event !== earlier[2]);
      } else {
        this.keys.push({ key, down: (keys & bit) !== 0 });
      }
    }
    this.pressed |= keys & ~this.held;
    this.held = keys;
  }

  fire(shot: ShotEvent): void {
    this.shots.push(shot);
  }

  /** Sets where a client-moved player ends the open tick. */
  setMove(move: Move | undefined): void {
    this.move = move;
  }

  /**
   * Ends the open tick, and returns its input as the server will run it.
   *
   * @param present The tick that is under way, which is far ahead after a long frame.
   * @param view The view at the tick's end, in a match whose steps need one.
   */
  close(aim: Aim, claim: Claim, present: number, view: View | undefined): Input {
    const isSampleTick = happensOn(this.tick, this.tickRate, this.aimRate);
    // Repeating one aim for all the ticks of a long frame would only fill packets.
    const isRecent = ((present - this.tick) * 1000) / this.tickRate <= REPEAT_AIM_MS;
    const hasTurned = aim.yaw !== this.sample.yaw || aim.pitch !== this.sample.pitch;
    const sample = isSampleTick && (isRecent || hasTurned) ? aim : undefined;
    this.tick++;
    this.pending.push({ sample, keys: this.keys, shots: this.shots, move: this.move, claim, view });
    this.due ||= isSampleTick || this.keys.length > 0 || this.shots.length > 0;
    this.sample = sample ?? this.sample;
    const input = { held: this.held, pressed: this.pressed, aim: this.sample };
    this.keys = [];
    this.shots = [];
    this.move = undefined;
    this.pressed = 0;
    return input;
  }

  /** Forgets the ticks before the first that the server lacks. */
  acknowledge(missing: number): void {
    this.pending.splice(0, missing - this.missing);
  }

  /** Returns up to `limit` datagrams of pending ticks, if a message is due. Each starts where the previous ended. */
  datagrams(limit: number): Uint8Array[] {
    if (!this.due) return [];
    this.due = false;
    const datagrams: Uint8Array[] = [];
    let unsent = this.pending;
    while (unsent.length > 0 && datagrams.length < limit) {
      datagrams.push(encodeInput(this.tick - unsent.length, unsent, MAX_DATAGRAM));
      unsent = unsent.slice(ticksThatFit(unsent, MAX_DATAGRAM).length);
    }
    return datagrams;
  }
}
