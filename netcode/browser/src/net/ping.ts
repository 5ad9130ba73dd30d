import { widen } from "./bytes.js";

/** How many packets' send times are kept. */
const REMEMBERED = 256;
/** An acknowledgement states its delay in units of 16 µs. */
const DELAY_UNIT_MS = 0.016;
const NO_DELAY = 0xffff;
/** A queue that grows must not keep raising the round trip that counts as normal. */
const MAX_NORMAL_MS = 500;

export const encodeDelay = (ms: number): number => Math.min(Math.max(Math.floor(ms / DELAY_UNIT_MS), 0), NO_DELAY);

/** Measures round trips from acknowledgements, in milliseconds. Both figures are 0 until the first. */
export class Ping {
  smoothed = 0;
  latest = 0;
  private readonly sentAt = new Map<number, number>();
  private newest = 0;
  private acknowledged = -Infinity;
  /** When the first packet since the latest acknowledgement was sent. */
  private waitingSince = Infinity;

  sent(sequence: number, now: number): void {
    this.newest = sequence;
    this.waitingSince = Math.min(this.waitingSince, now);
    this.sentAt.set(sequence, now);
    this.sentAt.delete(sequence - REMEMBERED);
  }

  acknowledge(low: number, delay: number, now: number): void {
    const sequence = widen(low, 16, this.newest);
    const sentAt = this.sentAt.get(sequence);
    if (delay === NO_DELAY || sentAt === undefined || sequence <= this.acknowledged) return;
    this.latest = Math.max(now - sentAt - delay * DELAY_UNIT_MS, 0);
    this.smoothed += (this.latest - this.smoothed) / (this.acknowledged === -Infinity ? 1 : 8);
    this.acknowledged = sequence;
    this.waitingSince = Infinity;
  }

  /** Returns for how much longer than a round trip packets have gone unanswered. */
  overdue(now: number): number {
    return Math.max(now - this.waitingSince - Math.min(this.smoothed, MAX_NORMAL_MS), 0);
  }
}
