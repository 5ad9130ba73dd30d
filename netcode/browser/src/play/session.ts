import { randomBytes } from "@noble/hashes/utils.js";
import { Ended, Lost } from "../errors.js";
import type { ClientEvent } from "../events.js";
import { Attempt } from "../net/attempt.js";
import type { Lines } from "../net/lines.js";
import type { CheckedOptions } from "../options.js";
import { encodeJoin } from "../wire/requests.js";
import type { Aim } from "../world/aim.js";
import { Dispatcher, type Listener } from "./dispatcher.js";
import type { MapLoader } from "./map-loader.js";

/** Bounds the events that wait for a game that does not read them. */
const MAX_EVENTS = 4096;
/** The least time from opening one transport to opening the next. */
const REDIAL_MS = 1000;

/** Returns a random `Join.instance`. It is odd, since 0 would mean none. */
function newInstance(): number {
  return (new DataView(randomBytes(4).buffer).getUint32(0) | 1) >>> 0;
}

/** The client's side of a player's session. It outlasts a connection: when one is lost, it makes the next. */
export class Session {
  readonly events: ClientEvent[] = [];
  attempt: Attempt;
  dispatcher: Dispatcher;
  /** From the loss of a connection until the player is back in a match: why, and until when to try. */
  outage: { readonly reason: string; readonly deadline: number } | undefined;
  /** Every connection sends the same `Join`, whose ticket resumes the session. */
  private readonly join: Uint8Array;
  /** When the current attempt starts. The first `update` sets it. */
  private dialAt: number | undefined;

  constructor(
    private readonly line: Lines,
    readonly options: CheckedOptions,
  ) {
    this.join = encodeJoin({ ...options, instance: newInstance() });
    this.attempt = this.newAttempt();
    this.dispatcher = this.newDispatcher(undefined);
  }

  /** When `update` next has something to send. */
  get wake(): number {
    return Math.max(this.attempt.wake, this.dialAt ?? -Infinity);
  }

  /** Receives and sends what is due, with the game's aim and keys. It throws `Ended` once the session is over. */
  update(now: number, aim: Aim, keys: number): void {
    const { attempt, dispatcher, outage } = this;
    if (outage && !attempt.connection && now > outage.deadline) {
      throw new Ended("disconnected", `${outage.reason}; the client could not connect again`);
    }
    this.dialAt ??= now;
    if (now < this.dialAt) return;
    try {
      attempt.poll(now, (delivery, at) => dispatcher.receive(delivery, at));
      attempt.flush(dispatcher.advance(now, aim, keys));
    } catch (error) {
      if (!this.shouldReconnect(error)) throw error;
      this.reconnect(error, now);
      this.dialAt = Math.max(now, this.dialAt + REDIAL_MS);
    }
  }

  /** Reports whether to try another connection. A server that was never reached gets no second try. */
  private shouldReconnect(error: unknown): error is Ended {
    if (error instanceof Lost) return this.options.reconnect > 0;
    return error instanceof Ended && error.state === "unreachable" && this.outage !== undefined;
  }

  /** Drops the current connection, and prepares the next attempt. */
  private reconnect(why: Ended, now: number): void {
    if (!this.outage) {
      const { reconnect, timeout } = this.options;
      const shutdown = why instanceof Lost && why.shutdown;
      const retryFor = shutdown ? Math.min(reconnect, timeout / 2) : reconnect;
      this.outage = { reason: why.message, deadline: now + retryFor };
      this.emit({ type: "reconnecting", reason: why.message });
    }
    this.line.close(); // with no close frame, which would end the session on the server
    this.attempt = this.newAttempt();
    this.dispatcher = this.newDispatcher(this.dispatcher.latestLoader);
  }

  private newAttempt(): Attempt {
    return new Attempt(this.line, this.join, this.options.timeout, this.options.serverKey);
  }

  /** Returns a dispatcher for the current attempt. */
  private newDispatcher(latestLoader: MapLoader | undefined): Dispatcher {
    const listener: Listener = {
      emit: (event) => this.emit(event),
      enteredMatch: (resumed) => this.enteredMatch(resumed),
    };
    return new Dispatcher(this.attempt, this.options, listener, latestLoader);
  }

  private enteredMatch(resumed: boolean): void {
    if (this.outage) {
      this.emit({ type: "reconnected", resumed });
    }
    this.outage = undefined;
  }

  private emit(event: ClientEvent): void {
    this.events.push(event);
    if (this.events.length > MAX_EVENTS) {
      this.events.shift();
    }
  }
}
