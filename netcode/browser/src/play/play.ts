import { Ended } from "../errors.js";
import type { Self, Shot } from "../types.js";
import { checksum } from "../wire/input.js";
import type { Start, Welcome } from "../wire/messages.js";
import { unpackOwn } from "../wire/own.js";
import type { Snapshot } from "../wire/snapshot.js";
import type { Aim } from "../world/aim.js";
import { ammoInHand, reserveInHand } from "../world/gun.js";
import type { Simulation } from "../world/simulation.js";
import { scatter, shotSeed } from "../world/spread.js";
import { SUBTICKS } from "../world/ticks.js";
import type { Vec3 } from "../world/vec.js";
import type { Baseline } from "./baselines.js";
import { Clock } from "./clock.js";
import { RobustMean } from "./mean.js";
import { Predictor } from "./predictor.js";
import { Sampler } from "./sampler.js";
import { Scene } from "./scene.js";

/** Bounds the input that is kept for a server that sends packets but never acknowledges input. */
const MAX_UNCONFIRMED_SECONDS = 60;
/** Bounds the messages of input that are sent at once. Sent 30 times a second, they stay within the server's limits. */
const MAX_INPUT_BURST = 12;
/** A server whose latest snapshot is older than this is taken not to be listening. */
const LISTENING_MS = 150;

/** A snapshot that has been decoded. */
export interface Received {
  readonly snapshot: Snapshot;
  readonly content: Baseline;
  readonly at: number;
  /** How far behind it to draw. */
  readonly interpolation: number;
}

/** A client's state from its first snapshot on: its clocks, its input, its own player and the others. */
export class Play {
  readonly clock: Clock;
  readonly input: Sampler;
  readonly own: Predictor;
  readonly scene: Scene;
  latest: Received;
  private reconciled: Received;
  private nextShot: number;
  /**
   * How long an ended tick waits for the game's next frame. The view trails by that
   * much less, so a shot's rewind does not depend on the frame rate.
   */
  private readonly frameDelay = new RobustMean();

  constructor(
    private readonly simulation: Simulation,
    private readonly welcome: Welcome,
    private readonly start: Start,
    first: Received,
  ) {
    const { snapshot, content, at, interpolation } = first;
    this.latest = first;
    this.reconciled = first;
    this.nextShot = start.firstShot;
    this.input = new Sampler(start.firstInput, welcome.tickRate, welcome.aimRate);
    this.own = new Predictor(simulation, unpackOwn(content.own), start.firstInput);
    this.scene = new Scene(welcome.tickRate, content.frame);
    this.clock = new Clock(at, welcome.tickRate, start.firstInput, snapshot.tick, interpolation);
    this.clock.observe(snapshot, at);
  }

  receive(received: Received): void {
    const { snapshot, content, at } = received;
    this.latest = received;
    this.scene.add(content.frame);
    this.clock.observe(snapshot, at);
    this.input.acknowledge(snapshot.missingInput);
  }

  /** Closes the input ticks that have ended by now, and fixes the view. It returns the datagrams that are due. */
  advance(now: number, aim: Aim): Uint8Array[] {
    const { clock, input, own, scene, latest } = this;
    const { tickRate } = this.welcome;
    clock.advance(now, latest.interpolation - this.frameDelay.value);
    const unconfirmedTicks = clock.tick - Math.min(own.first, input.missing);
    if (unconfirmedTicks > MAX_UNCONFIRMED_SECONDS * tickRate) {
      throw new Ended("disconnected", `the server has taken no input for ${MAX_UNCONFIRMED_SECONDS} s`);
    }
    own.begin(now);
    // Of several snapshots that came together, only the last is worth a replay.
    if (this.reconciled !== latest) {
      own.reconcile(unpackOwn(latest.content.own), latest.snapshot.nextInput);
    }
    this.reconciled = latest;
    scene.show(clock.moment);
    const claim = {
      view: scene.view,
      subtick: clock.subtick,
      snapshotAck: latest.snapshot.tick,
      recoveries: clock.recoveries,
    };
    while (input.tick < clock.tick) {
      own.step(input.close(aim, claim, clock.tick));
    }

    // After an outage, the input that the server lacks may not fit in one message. Waiting for each to be
    // acknowledged would take a round trip apiece, so all are sent at once, as soon as the server is heard again.
    const listening = now - latest.at < LISTENING_MS;
    const datagrams = input.datagrams(listening ? MAX_INPUT_BURST : 1);
    if (datagrams.length > 0) {
      this.frameDelay.add(now, (clock.subtick * 1000) / (tickRate * SUBTICKS));
    }
    return datagrams;
  }

  eye(): Vec3 {
    return this.own.camera(this.clock.subtick);
  }

  fire(aim: Aim): Shot | undefined {
    const { subtick } = this.clock;
    const fired = this.own.fire(subtick);
    if (!fired) return undefined;
    const { player } = this.own;
    const origin = this.eye();
    this.input.fire({
      view: this.scene.view,
      aim,
      origin: checksum(origin, player.weapon),
      subtick,
      life: player.life,
    });
    const number = this.nextShot >>> 0;
    this.nextShot++;
    const { weapon } = this.simulation.inHand(player);
    const seed = shotSeed(this.welcome.seed, this.latest.content.own.match, this.start.player, number);
    return { number, origin, dirs: scatter(weapon, aim, seed), weapon };
  }

  self(): Self {
    const { player, confirmed } = this.own;
    const { pos, crouch, weapon, missing, frozen, haste } = player;
    return {
      pos,
      crouch,
      weapon,
      missing,
      frozen,
      haste,
      ammo: ammoInHand(player),
      reserve: reserveInHand(player),
      reloading: player.reloading > 0,
      health: confirmed.health,
      team: confirmed.team,
    };
  }
}
