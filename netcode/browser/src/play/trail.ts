/** A trail remembers the latest `PERIODS` periods, of `PERIOD_MS` each. */
const PERIOD_MS = 500;
const PERIODS = 32;
/** It has no answer before `LEAST_PERIODS`. From `TRUSTED_PERIODS` on, it passes over the worst, so that one stall costs nothing. */
const LEAST_PERIODS = 4;
const TRUSTED_PERIODS = 8;
/** Allows for a snapshot that is a little later than any so far. */
const MARGIN_MS = 3;
/** Past this, or three snapshot intervals, a few extrapolated frames cost less than the delay that would hide them. */
const MAX_TRAIL_MS = 100;
/** The delay changes by at most `MAX_STEP_MS` in each `STEP_EVERY_MS`, which is as fast as the view is steered. */
const MAX_STEP_MS = 40;
const STEP_EVERY_MS = 2000;

/** Follows how far the view has to stay behind the mean arrival of snapshots, so as never to pass the newest. */
export class Trail {
  /** The most that was needed in each period that has ended, the latest last. */
  private periods: number[] = [];
  /** The most in the period that began at `since`. */
  private most = 0;
  private needed: number | undefined;
  /** The delay that was given at some time. The next may differ from it by a step. */
  private anchor: { delay: number; at: number } | undefined;

  constructor(private since: number) {}

  /** Takes in what one frame needed. */
  add(now: number, need: number): void {
    this.most = Math.max(this.most, need);
    if (now - this.since < PERIOD_MS) return;
    this.periods = [...this.periods, this.most].slice(-PERIODS);
    this.most = 0;
    this.since = now;
    if (this.periods.length < LEAST_PERIODS) return;
    const worstFirst = [...this.periods].sort((a, b) => b - a);
    this.needed = worstFirst[this.periods.length >= TRUSTED_PERIODS ? 1 : 0];
  }

  /** The interpolation delay that suits the link, for snapshots an interval apart, if the caller then takes `shortened` off it. */
  suitedDelay(interval: number, shortened: number): number {
    if (this.needed === undefined) return 2 * interval;
    const needed = Math.max(this.needed + shortened, interval);
    // A link that is uneven at all is likely to be worse at times than it has been so far.
    const margin = MARGIN_MS + Math.min((needed - interval) / 2, MARGIN_MS);
    return this.approach(Math.min(needed + margin, Math.max(MAX_TRAIL_MS, 3 * interval)), 2 * interval);
  }

  /** Returns the delay nearest to the wanted one that the view can be steered to by now, from the first that it had. */
  private approach(wanted: number, first: number): number {
    this.anchor ??= { delay: first, at: this.since };
    const delay = Math.min(Math.max(wanted, this.anchor.delay - MAX_STEP_MS), this.anchor.delay + MAX_STEP_MS);
    if (this.since - this.anchor.at >= STEP_EVERY_MS) {
      this.anchor = { delay, at: this.since };
    }
    return delay;
  }
}
