import type { ClientEvent } from "../events.js";
import type { Killcam } from "../types.js";
import type { KillcamMessage } from "../wire/killcam.js";
import type { MatchMessage, Start, Welcome } from "../wire/messages.js";
import { decodeProjectiles } from "../wire/projectiles.js";
import type { Sync } from "../wire/requests.js";
import { decodeSnapshot } from "../wire/snapshot.js";
import type { Simulation } from "../world/simulation.js";
import { Baselines } from "./baselines.js";
import { Flights } from "./flights.js";
import { decodeKillcam } from "./killcam.js";
import { MatchEvents } from "./match-events.js";
import { Play } from "./play.js";

/** The client's state in a match, from the `Start` until the map changes or the connection is lost. */
export class Match {
  readonly events: MatchEvents;
  /** Set by the first snapshot. */
  play: Play | undefined;
  /** The latest to have come. */
  killcam: Killcam | undefined;
  private readonly baselines: Baselines;
  private readonly flights: Flights;

  constructor(
    private readonly simulation: Simulation,
    readonly welcome: Welcome,
    readonly start: Start,
    private readonly sync: Sync,
    emit: (event: ClientEvent) => void,
  ) {
    this.events = new MatchEvents(simulation, emit);
    this.baselines = new Baselines(simulation);
    this.flights = new Flights(simulation, emit);
  }

  receiveMessage(message: MatchMessage): void {
    this.events.receive(message, this.play?.scene.newest);
    if (message.type === "verdict") {
      this.play?.dropPrediction(message.shot);
    }
  }

  receiveKillcam(message: KillcamMessage): void {
    const newest = this.play?.latest.snapshot.tick ?? this.start.tick;
    this.killcam = decodeKillcam(message, this.simulation, newest, this.events.nameOf(message.facts.killer));
  }

  receiveProjectiles(message: Uint8Array): void {
    for (const news of decodeProjectiles(message, this.play?.latest.snapshot.tick ?? this.start.tick)) {
      this.flights.receive(news);
    }
  }

  /** Takes in a snapshot, and ignores it unless it is the newest so far. */
  receive(datagram: Uint8Array, at: number, interpolation: number): void {
    const newest = this.play?.latest.snapshot.tick ?? this.start.tick;
    const snapshot = decodeSnapshot(datagram, this.play?.input.tick ?? this.start.firstInput, newest);
    const content = snapshot.tick > newest ? this.baselines.decode(snapshot) : undefined;
    if (!content) return;
    this.events.showTracers(snapshot);
    const received = { snapshot, content, at, interpolation };
    if (this.play) {
      this.play.receive(received);
    } else {
      this.play = new Play(this.simulation, this.welcome, this.start, this.flights, this.sync, received);
    }
  }
}
