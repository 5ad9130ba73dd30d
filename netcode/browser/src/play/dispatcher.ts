import { Ended, ProtocolError } from "../errors.js";
import type { ClientEvent } from "../events.js";
import type { Attempt } from "../net/attempt.js";
import { FEATURE_PACKET_SIZE, type Delivery } from "../net/connection.js";
import type { CheckedOptions } from "../options.js";
import {
  decodeMessage,
  type Admitted,
  type ServerMessage,
  type Settings,
  type Start,
  type Welcome,
} from "../wire/messages.js";
import { hasProjectiles } from "../wire/projectiles.js";
import { FEATURE_SNAPSHOTS_2 } from "../wire/snapshot.js";
import type { Aim } from "../world/aim.js";
import { REVISION } from "../world/rules.js";
import { clamp } from "../world/vec.js";
import { MapLoader } from "./map-loader.js";
import { Match } from "./match.js";

/** A server counts as answering if it has been heard within this time. */
const ANSWERING_MS = 1000;
/** Indexing a map may take a second for each megabyte. */
const INDEXED_BYTES_PER_MS = 1000;

/** What a dispatcher tells its owner. */
export interface Listener {
  readonly emit: (event: ClientEvent) => void;
  /** The player has entered a match. It comes before that match's events. */
  readonly enteredMatch: (resumed: boolean) => void;
}

/** Routes the messages of one connection, checks that they come in order, and holds the state that they set up. */
export class Dispatcher {
  admitted: Admitted | undefined;
  loader: MapLoader | undefined;
  settings: Settings | undefined;
  match: Match | undefined;
  /** Until play starts, when the server must have taken the next step. */
  private deadline: number | undefined;

  /** @param latestLoader From an earlier connection, so that its map need not be downloaded again. */
  constructor(
    private readonly attempt: Attempt,
    private readonly options: CheckedOptions,
    private readonly listener: Listener,
    public latestLoader: MapLoader | undefined,
  ) {}

  receive({ messages, datagram }: Delivery, at: number): void {
    this.deadline ??= at + this.options.timeout;
    for (const bytes of messages) {
      if (hasProjectiles(bytes)) {
        this.match?.receiveProjectiles(bytes);
        continue;
      }
      const message = decodeMessage(bytes);
      if (message) {
        this.dispatch(message, at);
      }
    }
    if (!datagram || !this.match || !this.settings) return;
    const twoIntervals = 2000 / this.match.welcome.snapshotRate;
    const suited = this.match.play?.suitedDelay(twoIntervals / 2) ?? twoIntervals;
    // The snapshots that such a server leaves out while nothing changes look like loss, but need no delay to hide them.
    const adaptive = this.settings.values.adaptive_rate === "true";
    const wanted = this.options.interpolation ?? (adaptive ? Math.min(suited, twoIntervals) : suited);
    this.match.receive(datagram, at, clamp(wanted, this.settings.minInterpolation, this.settings.maxInterpolation));
  }

  /** Brings the match up to now, with the game's aim and keys. It returns the datagrams that are due. */
  advance(now: number, aim: Aim, keys: number): Uint8Array[] {
    if (!this.match?.play) {
      // A spectator waits for the first snapshot for as long as the match's delay.
      if (this.match?.start.player !== 0) {
        this.checkJoinDeadline(now);
      }
      return [];
    }
    const { play, events } = this.match;
    play.hold(keys);
    const datagrams = play.advance(now, aim);
    if (play.clock.started && !play.spectator) {
      events.checkOwnPlayer(play.own.player, play.own.takeInterventions());
    }
    return datagrams;
  }

  /** Gives up on a server that answers but does not start play. `Attempt` times out a silent server. */
  private checkJoinDeadline(now: number): void {
    const { timeout } = this.options;
    if (this.deadline === undefined) {
      return;
    }
    const answering = now - this.attempt.heardAt < Math.min(ANSWERING_MS, timeout / 2);
    if (!answering) {
      // An outage is no refusal, so the server's time starts again after it.
      this.deadline = Math.max(this.deadline, now + timeout);
    }
    if (now > this.deadline) {
      throw new Ended("refused", `the server answers, but has not let the player in for ${timeout} ms`);
    }
  }

  private dispatch(message: ServerMessage, at: number): void {
    switch (message.type) {
      case "admitted":
        if (this.admitted) throw outOfTurn(message);
        this.admitted = message;
        this.extendDeadline(at);
        break;
      case "welcome":
        this.welcome(message);
        this.extendDeadline(at);
        break;
      case "mapPart": {
        const { loader } = this;
        if (!loader) throw outOfTurn(message);
        loader.addPart(message.data);
        const indexing = loader.loaded ? loader.welcome.mapSize / INDEXED_BYTES_PER_MS : 0;
        this.extendDeadline(at, indexing);
        break;
      }
      case "start":
        this.start(message);
        this.extendDeadline(at);
        break;
      case "announcement":
        this.listener.emit(message);
        break;
      case "killcam":
        if (!this.match) throw outOfTurn(message);
        this.match.receiveKillcam(message);
        this.listener.emit({ type: "killcamReady" });
        break;
      case "settings":
        this.settings = message;
        break;
      default:
        if (!this.match) throw outOfTurn(message);
        this.match.receiveMessage(message);
    }
  }

  /** Gives the server a whole timeout, and `extra` milliseconds, for the next step of joining. */
  private extendDeadline(at: number, extra = 0): void {
    this.deadline = Math.max(this.deadline ?? at, at + this.options.timeout + extra);
    this.attempt.allowSilence(this.deadline);
  }

  private welcome(welcome: Welcome): void {
    // A player steps under the lower of the two revisions, and this client has only its newest.
    if (welcome.revision < REVISION) {
      const revisions = `it has revision ${welcome.revision} of the rules, and this client needs ${REVISION}`;
      throw new Ended("refused", `the server is too old: ${revisions}`);
    }
    if (!welcome.features.includes(FEATURE_SNAPSHOTS_2)) {
      throw new Ended("refused", `the server is too old: it lacks the feature "${FEATURE_SNAPSHOTS_2}"`);
    }
    if (welcome.features.includes(FEATURE_PACKET_SIZE)) {
      this.attempt.connection?.startSizeReports();
    }
    this.match?.events.changeMap();
    this.match = undefined;
    const send = (message: Uint8Array): void => this.attempt.connection?.sendMessage(message);
    this.loader = new MapLoader(welcome, this.latestLoader, send);
    this.latestLoader = this.loader;
  }

  private start(start: Start): void {
    const { admitted, loader } = this;
    if (!loader?.loaded || !this.settings || this.match) throw outOfTurn(start);
    this.match = new Match(loader.loaded.simulation, loader.welcome, start, this.options.sync, this.listener.emit);
    if (!admitted) throw outOfTurn(start);
    this.listener.enteredMatch(admitted.resumed);
  }
}

function outOfTurn(message: ServerMessage): ProtocolError {
  return new ProtocolError(`a "${message.type}" message came out of turn`);
}
