import type { Connection } from "./connection.js";
import type { Lines } from "./lines.js";
import type { DelayLine } from "./link.js";
import type { Probe } from "./probe.js";

/** How often both routes are probed while datagrams are failing. */
const FAILING_PROBE_MS = 100;
/** How often datagrams are probed while the client is on the stream. */
const RETURN_PROBE_MS = 250;

/**
 * The client returns to datagrams once `MIN_STREAK` probes in a row are answered. Each time that they fail again
 * within `FLAP_WINDOW_MS`, the streak must be twice as long, up to `MAX_STREAK`.
 */
const MIN_STREAK = 3;
const MAX_STREAK = 96;
const FLAP_WINDOW_MS = 30_000;

/** The age at which a spare stream that does not answer is replaced. */
const STREAM_RETRY_MS = 2000;
/** How long an unused stream stays open. */
const STREAM_IDLE_MS = 5000;
/** The wait before a failed datagram transport is replaced. It doubles with each failure in a row. */
const MIN_REOPEN_MS = 1000;
const MAX_REOPEN_MS = 60_000;

/** Chooses the line on which a client sends: datagrams while they work, and otherwise the stream. */
export class Routes {
  current: DelayLine;
  /** When the stream was opened or left. It is undefined while the stream is closed. */
  private streamSince: number | undefined;
  /** Set while the datagram transport is closed after a failure: when to open another. */
  private reopenAt: number | undefined;
  private reopenWait = MIN_REOPEN_MS;
  private switchedAt = -Infinity;
  private probedAt = -Infinity;
  /** The number of the latest probe, and the highest that was answered by datagram. */
  private lastAsk = 0n;
  private lastAnswer = 0n;
  /** The probes in a row that were answered by datagram, up to `lastAnswer`. */
  private streak = 0;
  private streakNeeded = MIN_STREAK;

  /** @param patience How long packets may go unanswered before the other route is tried. */
  constructor(
    private readonly lines: Lines,
    private readonly patience: number,
  ) {
    this.current = lines.datagrams ?? lines.stream;
  }

  /** The lines that are in use. */
  get open(): DelayLine[] {
    const { stream } = this.lines;
    const usesStream = this.current === stream || this.streamSince !== undefined;
    return this.lines.all.filter((line) => (line === stream ? usesStream : this.reopenAt === undefined));
  }

  /** Why no packets can come. Datagrams that fail only leave the client on the stream. */
  get failure(): string | undefined {
    return this.current === this.lines.stream ? this.current.failure : undefined;
  }

  /** Looks after the lines during a handshake. The stream is tried too once datagrams have had their time. */
  dial(now: number, startedAt: number): void {
    this.replaceFailedDatagrams(now);
    if (now - startedAt > this.patience) {
      this.streamSince ??= now;
    }
  }

  /** Starts on the line that completed the handshake. */
  connected(line: DelayLine): void {
    this.current = line;
  }

  /** Probes for a route that works, or for the way back to datagrams, and closes an unused stream. */
  maintain(now: number, connection: Connection): void {
    const { stream, datagrams } = this.lines;
    if (!datagrams) return;
    this.replaceFailedDatagrams(now);
    const streamAge = now - (this.streamSince ?? now);
    if (this.current === stream) {
      // The server sends on a new stream only once probes have proved it.
      const unproved = now - this.switchedAt < this.patience || this.isFailing(now, connection);
      const lines = this.open.filter((line) => line !== stream || unproved);
      this.probe(now, connection, RETURN_PROBE_MS, lines);
    } else if (this.isFailing(now, connection)) {
      if (streamAge > STREAM_RETRY_MS) {
        this.closeStream();
      }
      this.streamSince ??= now;
      this.probe(now, connection, FAILING_PROBE_MS, this.open);
    } else if (streamAge > STREAM_IDLE_MS) {
      this.closeStream();
    }
  }

  /** Answers a probe that came by a line, and moves to that line if it is the better one. */
  receive(now: number, connection: Connection, line: DelayLine, { ask, answer }: Probe): void {
    if (ask !== 0n) {
      line.send(connection.sealProbe({ ask: 0n, answer: ask }), now);
    }
    const byDatagram = line === this.lines.datagrams;
    if (byDatagram && answer > this.lastAnswer) {
      this.streak = answer === this.lastAnswer + 1n ? this.streak + 1 : 1;
      this.lastAnswer = answer;
      this.reopenWait = MIN_REOPEN_MS;
    }
    if (answer === 0n || line === this.current) return;
    const datagramsAreBack = byDatagram && this.streak >= this.streakNeeded;
    if (datagramsAreBack || this.isFailing(now, connection)) {
      this.switchTo(line, now);
    }
  }

  private isFailing(now: number, { ping }: Connection): boolean {
    // Packets that were lost before the latest switch do not count against the current route.
    const sinceSwitch = now - this.switchedAt - ping.smoothed;
    return Math.min(ping.overdue(now), sinceSwitch) > this.patience;
  }

  private replaceFailedDatagrams(now: number): void {
    const { stream, datagrams } = this.lines;
    if (now >= (this.reopenAt ?? Infinity)) {
      this.reopenAt = undefined;
    }
    if (datagrams?.failure === undefined) return;
    datagrams.close();
    this.reopenAt = now + this.reopenWait;
    this.reopenWait = Math.min(2 * this.reopenWait, MAX_REOPEN_MS);
    if (this.current === datagrams) {
      this.switchTo(stream, now);
    }
  }

  private closeStream(): void {
    this.lines.stream.close();
    this.streamSince = undefined;
  }

  /** Probes some lines, at most once in each interval. */
  private probe(now: number, connection: Connection, interval: number, lines: DelayLine[]): void {
    if (now - this.probedAt < interval) return;
    this.probedAt = now;
    this.lastAsk++;
    for (const line of lines) {
      line.send(connection.sealProbe({ ask: this.lastAsk, answer: 0n }), now);
    }
  }

  private switchTo(line: DelayLine, now: number): void {
    if (line === this.lines.stream) {
      const flapping = now - this.switchedAt <= FLAP_WINDOW_MS;
      this.streakNeeded = flapping ? Math.min(2 * this.streakNeeded, MAX_STREAK) : MIN_STREAK;
      this.streak = 0;
    }
    this.current = line;
    this.switchedAt = now;
    this.streamSince = now;
  }
}
