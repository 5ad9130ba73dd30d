import type { Snapshot } from "../wire/snapshot.js";
import { EXTRAPOLATION_MS } from "../world/picture.js";
import { SUBTICKS } from "../world/ticks.js";
import { clamp } from "../world/vec.js";
import { Arrivals, LONG_STOP_MS } from "./arrivals.js";
import { Trail } from "./trail.js";

/** The most by which either time runs fast or slow. Together they stay within the drift that the server allows. */
const MAX_STEER = 0.02;
/** The time constant of steering. It is much longer than a round trip, so that steering does not oscillate. */
const STEER_MS = 2000;
/** An error beyond this would take too long to steer away, so the clock recovers at once. */
const MAX_STEERED_ERROR_MS = 80;
/** How long an error in just one time must last before a recovery. By then a cause that has upset both shows in both. */
const CONFIRM_MS = 250;
/** An error this large needs no confirming. */
const PLAIN_ERROR_MS = 400;
const RECOVERY_GAP_MS = 3000;
/** How much input the server needs, after a jump of input time, before its reports are of the new state. */
const SETTLE_MS = 1500;

/** A time that runs with the local clock, give or take its steering. */
class SteeredTime {
  at = 0;
  /** How far it should be ahead of where it is. */
  behind = 0;

  /** @param pause How long it has yet to stand still. */
  constructor(public pause: number) {}

  get speed(): number {
    return 1 + clamp(this.behind / STEER_MS, -MAX_STEER, MAX_STEER);
  }

  advance(elapsed: number): void {
    const paused = Math.min(this.pause, elapsed);
    this.pause -= paused;
    const running = elapsed - paused;
    // During a long frame, steering stops once it has closed the error.
    const error = Math.abs(this.behind);
    const steered = clamp(running * (this.speed - 1), -error, error);
    this.at += running + steered;
    this.behind -= steered;
  }

  /** Removes the whole error at once: by a jump forward, or by a pause. */
  recover(): void {
    this.at += Math.max(this.behind, 0);
    this.pause += Math.max(-this.behind, 0);
    this.behind = 0;
  }
}

/**
 * A client's two times. Input time runs far enough ahead that each tick reaches the
 * server just before it is due. View time trails the arrival of snapshots. Neither the
 * input nor the picture ever moves backward.
 */
export class Clock {
  recoveries = 0;
  readonly trail: Trail;
  private readonly tickMs: number;
  private readonly input: SteeredTime;
  private readonly view: SteeredTime;
  private readonly arrivals = new Arrivals();
  /** The tick of the latest snapshot. */
  private newestFrame: number;
  /** The first input tick that the server lacks, according to the latest snapshot. */
  private missingInput = -Infinity;
  /** The latest time at which both errors were small enough to steer away. */
  private steeredAt: number;
  private recoveredAt = -Infinity;
  /** The server's reports are stale until it has the input before this tick. */
  private settled = -Infinity;

  /** Starts at the arrival of the first snapshot. Both times stand still until the view has reached it. */
  constructor(
    private now: number,
    tickRate: number,
    private readonly firstInput: number,
    private readonly firstFrame: number,
    interpolation: number,
  ) {
    this.tickMs = 1000 / tickRate;
    this.input = new SteeredTime(interpolation);
    this.view = new SteeredTime(interpolation);
    this.newestFrame = firstFrame;
    this.steeredAt = now;
    this.trail = new Trail(now);
  }

  get started(): boolean {
    return this.view.at > 0;
  }

  /** The input tick that is under way. */
  get tick(): number {
    return this.firstInput + Math.floor(this.subticks(this.input) / SUBTICKS);
  }

  /** The moment within that tick. */
  get subtick(): number {
    return this.subticks(this.input) % SUBTICKS;
  }

  /** The moment to draw, in subticks of the server's time. */
  get moment(): number {
    return this.firstFrame * SUBTICKS + this.subticks(this.view);
  }

  /** The local time at which the input tick has just ended. */
  get tickEnd(): number {
    const left = (this.tick + 1 - this.firstInput) * this.tickMs - this.input.at;
    return this.now + this.input.pause + left / this.input.speed + 0.001;
  }

  /** Takes the measurements that steer both times from a snapshot. */
  observe(snapshot: Pick<Snapshot, "tick" | "missingInput" | "queue" | "queueTarget">, arrived: number): void {
    const { tick, missingInput } = snapshot;
    const serverTime = (tick - this.firstFrame) * this.tickMs;
    const missingTime = (missingInput - this.firstInput) * this.tickMs;
    this.arrivals.add(arrived, serverTime - arrived, serverTime - missingTime);
    // While the server gets no input, it repeats its last report, which has been acted on.
    if (missingInput > this.missingInput && missingInput >= this.settled) {
      this.input.behind = snapshot.queueTarget - snapshot.queue;
    }
    this.newestFrame = tick;
    this.missingInput = missingInput;
  }

  advance(now: number, interpolation: number): void {
    const { input, view } = this;
    input.advance(now - this.now);
    view.advance(now - this.now);
    this.now = now;

    // Moving both times alike leaves their distance as it was, so it needs no recovery.
    const lost = this.arrivals.takeLostTime();
    input.at += lost;
    view.at += lost;
    if (lost > LONG_STOP_MS) {
      this.ignoreStaleReports();
    }

    const serverTime = now + this.arrivals.serverOffset;
    view.behind = serverTime - interpolation - (view.at - view.pause);
    this.trail.add(now, serverTime - (this.newestFrame - this.firstFrame) * this.tickMs);

    const worstError = Math.max(Math.abs(input.behind), Math.abs(view.behind));
    if (worstError <= MAX_STEERED_ERROR_MS) {
      this.steeredAt = now;
    }
    const bothWrong = Math.min(Math.abs(input.behind), Math.abs(view.behind)) > MAX_STEERED_ERROR_MS;
    const confirmed = bothWrong || worstError >= PLAIN_ERROR_MS || now - this.steeredAt >= CONFIRM_MS;
    // A recovery that came just before the view's error is known would leave none to mend that error.
    const viewKnown = !this.arrivals.inDoubt;
    if (confirmed && viewKnown && now - this.recoveredAt >= RECOVERY_GAP_MS) {
      this.recover();
    }
  }

  private recover(): void {
    const { input, view } = this;
    input.recover();
    // A view that is far past the newest snapshot shows a picture that has stopped. It can go back unseen.
    // But it stands still for as long as input time does, so that the distance between them changes only once.
    const pictureStops = (this.newestFrame + 1 - this.firstFrame) * this.tickMs + EXTRAPOLATION_MS;
    const back = Math.max(Math.min(-view.behind - input.pause, view.at - pictureStops), 0);
    view.at -= back;
    view.behind += back;
    view.recover();
    this.recoveries = (this.recoveries + 1) & 0xff;
    this.recoveredAt = this.now;
    this.ignoreStaleReports();
  }

  /** Follows a jump of input time, since the server goes on reporting the lateness that the jump has removed. */
  private ignoreStaleReports(): void {
    this.input.behind = 0;
    this.settled = this.tick + SETTLE_MS / this.tickMs;
  }

  private subticks(time: SteeredTime): number {
    return Math.floor((time.at / this.tickMs) * SUBTICKS);
  }
}
