import { Ended, Lost } from "../errors.js";
import { Connection, type Delivery } from "./connection.js";
import { Dialer } from "./dialer.js";
import type { Lines } from "./lines.js";
import type { DelayLine } from "./link.js";
import { Routes } from "./routes.js";
import type { Arrival } from "./transport.js";

/** A reset is not sealed, so it is believed only after this much silence. */
const RESET_AFTER_MS = 500;
/** How long one route may go unanswered before the other is tried, unless the timeout is short. */
const PATIENCE_MS = 1000;

/** A handshake, and the connection that it leads to. `poll` throws `Ended` when either fails or ends. */
export class Attempt {
  /** Set once the handshake is done. */
  connection: Connection | undefined;
  /** When the server was last heard. */
  heardAt = -Infinity;
  private readonly routes: Routes;
  /** Each line has a handshake of its own, since a cookie is good for one carrier. The first to finish is used. */
  private readonly dialers = new Map<DelayLine, Dialer>();
  private now = 0;
  /** When the first `poll` came. */
  private startedAt: number | undefined;
  /** When the server must next be heard. The first `poll` sets it. */
  private deadline: number | undefined;

  /** @param firstMessage Sent on the reliable channel as soon as the handshake is done. */
  constructor(
    private readonly lines: Lines,
    private readonly firstMessage: Uint8Array,
    private readonly timeout: number,
    private readonly serverKey: Uint8Array | undefined,
  ) {
    this.routes = new Routes(lines, Math.min(PATIENCE_MS, timeout / 4));
  }

  /** When `flush` next has something to send. */
  get wake(): number {
    const senders = this.connection ? [this.connection] : this.routes.open.map((line) => this.dialerOf(line));
    return Math.min(this.lines.wake, ...senders.map(({ wake }) => wake));
  }

  /** Takes in the packets that have come, and hands on what each brings. */
  poll(now: number, deliver: (delivery: Delivery, at: number) => void): void {
    this.now = now;
    this.startedAt ??= now;
    this.deadline ??= now + this.timeout / 2;
    for (const line of this.routes.open) {
      for (const arrival of line.receive(now)) {
        this.receive(line, arrival, deliver);
      }
    }
    if (this.connection) {
      this.routes.maintain(now, this.connection);
    } else {
      this.routes.dial(now, this.startedAt);
    }
    const { failure } = this.routes;
    if (failure !== undefined) throw this.connection ? new Lost(failure) : new Ended("unreachable", failure);
    if (now <= this.deadline) return;
    throw this.connection
      ? new Lost(`the server has been silent for ${this.timeout} ms`)
      : new Ended("unreachable", this.lines.stream.failure ?? `no answer from the server in ${this.timeout / 2} ms`);
  }

  /** Moves the deadline for hearing from the server to `until`, if that is later. */
  allowSilence(until: number): void {
    this.deadline = Math.max(this.deadline ?? until, until);
  }

  /** Sends the datagrams, and whatever else is due. */
  flush(datagrams: readonly Uint8Array[]): void {
    if (this.connection) {
      for (const datagram of datagrams) {
        this.connection.sendDatagram(datagram, this.now);
      }
      this.connection.flush(this.now);
    }
    for (const line of this.routes.open) {
      const greeting = this.connection ? undefined : this.dialerOf(line).poll(this.now);
      if (greeting) {
        line.send(greeting, this.now);
      }
      line.flush(this.now);
    }
  }

  /** Tells the server why, and closes the transports. */
  close(code: number, text: string): void {
    this.connection?.close(code, text, this.now);
    this.lines.close();
  }

  private receive(line: DelayLine, { packet, at }: Arrival, deliver: (delivery: Delivery, at: number) => void): void {
    const { connection } = this;
    const wasSilent = at - this.heardAt > RESET_AFTER_MS;
    if (wasSilent && connection?.isReset(packet)) throw new Lost("the server no longer knows the connection");
    const delivery = connection ? connection.receive(packet, at) : this.handshake(line, packet);
    if (!delivery) return;
    if (connection && delivery.probe) {
      this.routes.receive(this.now, connection, line, delivery.probe);
      return;
    }
    this.heardAt = Math.max(this.heardAt, at);
    this.allowSilence(at + this.timeout);
    deliver(delivery, at);
    if (delivery.ended) throw delivery.ended;
  }

  private dialerOf(line: DelayLine): Dialer {
    const dialer = this.dialers.get(line) ?? new Dialer(this.serverKey);
    this.dialers.set(line, dialer);
    return dialer;
  }

  private handshake(line: DelayLine, packet: Uint8Array): Delivery | undefined {
    const keys = this.dialerOf(line).receive(packet);
    if (!keys) return undefined;
    this.routes.connected(line);
    for (const [other, dialer] of this.dialers) {
      // The server may have accepted the other handshake too, and would close its transport when that times out.
      if (other !== line && dialer.hasCookie) {
        other.close();
      }
    }
    this.connection = new Connection(keys, (sealed) => this.routes.current.send(sealed, this.now));
    this.connection.sendMessage(this.firstMessage);
    return { messages: [] };
  }
}
