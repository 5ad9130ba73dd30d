import { Ended } from "../errors.js";
import type { Camera, Projectile, Self, Shot } from "../types.js";
import { checksum, coneChecksum } from "../wire/input.js";
import type { Start, Welcome } from "../wire/messages.js";
import type { Move } from "../wire/move.js";
import { unpackOwn } from "../wire/own.js";
import type { Sync } from "../wire/requests.js";
import type { Snapshot } from "../wire/snapshot.js";
import { aimAt, radians, type Aim } from "../world/aim.js";
import { ammoInHand, reserveInHand } from "../world/gun.js";
import type { PlayerState } from "../world/player.js";
import type { Simulation } from "../world/simulation.js";
import { scatter, shotSeed } from "../world/spread.js";
import { SUBTICKS } from "../world/ticks.js";
import type { Vec3 } from "../world/vec.js";
import type { Baseline } from "./baselines.js";
import { Clock } from "./clock.js";
import type { Flights } from "./flights.js";
import { FreeCamera } from "./free-camera.js";
import { RobustMean } from "./mean.js";
import { Predictor } from "./predictor.js";
import { Sampler } from "./sampler.js";
import { Scene, type Sight } from "./scene.js";

/** Bounds the input that is kept for a server that sends packets but never acknowledges input. */
const MAX_UNCONFIRMED_SECONDS = 60;
/** Bounds the messages of input that are sent at once. Sent 30 times a second, they stay within the server's limits. */
const MAX_INPUT_BURST = 12;
/** A server whose latest snapshot is older than this is taken not to be listening. */
const LISTENING_MS = 150;

/** A yaw from which no recoil wraps round. */
const HALF_TURN = 0x8000;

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
  /** Set if the client has no body. It then sends input with no key down, and predicts nothing. */
  readonly spectator: boolean;
  readonly clock: Clock;
  readonly input: Sampler;
  readonly own: Predictor;
  readonly scene: Scene;
  latest: Received;
  /** The game's latest move, in a client-moved match. */
  move: Move | undefined;
  /** The snapshots that the next update checks the prediction against, oldest first. */
  private unreconciled: Received[] = [];
  private nextShot: number;
  private keys = 0;
  private readonly freeCamera: FreeCamera;
  /**
   * How long an ended tick waits for the game's next frame. The view trails by that
   * much less, so a shot's rewind does not depend on the frame rate.
   */
  private readonly frameDelay = new RobustMean();

  constructor(
    private readonly simulation: Simulation,
    private readonly welcome: Welcome,
    private readonly start: Start,
    private readonly flights: Flights,
    private readonly sync: Sync,
    first: Received,
  ) {
    const { snapshot, content, at, interpolation } = first;
    this.spectator = start.player === 0;
    const { firstSpawn } = simulation.map.level;
    this.freeCamera = new FreeCamera(simulation.eyeOf({ pos: firstSpawn, crouch: 0, lean: 0, aimYaw: 0 }));
    this.latest = first;
    this.nextShot = start.firstShot;
    this.input = new Sampler(start.firstInput, welcome.tickRate, welcome.aimRate);
    this.own = new Predictor(simulation, start.player, unpackOwn(content.own), start.firstInput, sync);
    this.scene = new Scene(welcome.tickRate, content.frame);
    this.scene.follow(snapshot.following, snapshot.viewAge);
    this.clock = new Clock(at, welcome.tickRate, start.firstInput, snapshot.tick, interpolation);
    this.clock.observe(snapshot, at);
  }

  receive(received: Received): void {
    const { snapshot, content, at } = received;
    this.latest = received;
    // Of several snapshots that come together, only the last is worth a replay. But the controller of a client-moved
    // player must hear of a push that only an earlier one has.
    this.unreconciled = this.unreconciled.filter((earlier) => this.sync === "client-moved" && earlier.content.own.pushIn > 0);
    if (!this.spectator) {
      this.unreconciled.push(received);
    }
    this.scene.add(content.frame);
    this.scene.follow(snapshot.following, snapshot.viewAge);
    this.clock.observe(snapshot, at);
    this.input.acknowledge(snapshot.missingInput);
  }

  /** The interpolation delay that suits the link, for snapshots that are an interval apart. */
  suitedDelay(interval: number): number {
    return this.clock.trail.suitedDelay(interval, this.frameDelay.value);
  }

  /** Sets which keys are down. */
  hold(keys: number): void {
    this.keys = keys;
    if (!this.spectator) {
      this.input.hold(keys);
    }
  }

  /** Closes the input ticks that have ended by now, and fixes the view. It returns the datagrams that are due. */
  advance(now: number, aim: Aim): Uint8Array[] {
    const { clock, input, scene, latest } = this;
    const { tickRate } = this.welcome;
    clock.advance(now, latest.interpolation - this.frameDelay.value);
    if (!this.spectator) {
      this.reconcile(now);
    }
    const lastMoment = scene.moment;
    scene.show(clock.moment);
    this.flights.advance(scene.drawnMoment);
    const claim = {
      view: scene.view,
      subtick: clock.subtick,
      snapshotAck: latest.snapshot.tick,
      recoveries: clock.recoveries,
    };
    while (input.tick < clock.tick) {
      const sight = this.sightAtTickEnd(lastMoment);
      const move = this.move && this.own.isMovedBy(this.move) ? this.move : undefined;
      input.setMove(move);
      const closed = input.close(aim, claim, clock.tick, sight?.view);
      if (!this.spectator) {
        this.own.step(closed, sight?.picture, move);
      }
    }

    // After an outage, the input that the server lacks may not fit in one message. Waiting for each to be
    // acknowledged would take a round trip apiece, so all are sent at once, as soon as the server is heard again.
    const listening = now - latest.at < LISTENING_MS;
    const datagrams = input.datagrams(listening ? MAX_INPUT_BURST : 1);
    if (datagrams.length > 0) {
      this.frameDelay.add(now, (clock.subtick * 1000) / (tickRate * SUBTICKS));
    }
    if (this.spectator) {
      this.moveFreeCamera(now, aim);
      if (datagrams.length > 0) {
        input.acknowledge(input.tick); // a spectator's input is never needed again
      }
    }
    return datagrams;
  }

  camera(aim: Aim): Camera {
    const followed = this.scene.followed();
    if (!followed) return cameraAt(this.spectator ? this.freeCamera.eye : this.own.camera(this.clock.subtick), aim);
    const theirs = aimAt(followed.yaw, followed.pitch);
    return cameraAt(this.simulation.eyeOf({ ...followed, aimYaw: theirs.yaw }), theirs);
  }

  fire(aim: Aim): Shot | undefined {
    const { subtick } = this.clock;
    const cone = this.simulation.cone(this.own.player, aim);
    const fired = !this.spectator && this.own.fire(subtick);
    if (!fired) return undefined;
    const { player } = this.own;
    const rules = this.simulation.inHand(player);
    const { weapon } = rules;
    const origin = this.own.camera(subtick);
    this.input.fire({
      view: this.scene.view,
      aim,
      origin: (checksum(origin, player.weapon) + coneChecksum(cone, aim, weapon.spread)) & 0xffff,
      subtick,
      life: player.life,
    });
    const number = this.nextShot >>> 0;
    this.nextShot++;
    const seed = shotSeed(this.welcome.seed, this.latest.content.own.match, this.start.player, number);
    const dirs = scatter({ pellets: weapon.pellets, spread: cone.spread }, cone.aim, seed);
    const [dir] = dirs;
    if (weapon.speed > 0 && dir) {
      const identity = { shooter: this.start.player, byLogic: false, number, weapon: player.weapon };
      this.flights.predict({ ...identity, phase: "launched", moment: this.scene.drawnMoment, pos: origin, dir }, rules);
    }
    return { number, origin, dirs, weapon };
  }

  /** Follows a shot's verdict. News of its launch waits for a snapshot, so that can come a little later. */
  dropPrediction(shot: number): void {
    const { tickRate, snapshotRate } = this.welcome;
    const wait = (2 * SUBTICKS * tickRate) / snapshotRate;
    this.flights.dropPrediction(this.start.player, shot, this.scene.drawnMoment + wait);
  }

  projectiles(): Projectile[] {
    return this.flights.at(this.scene.drawnMoment);
  }

  /** Returns the player's own state or, for a spectator, the latest of the player whom they follow. */
  self(): Self | undefined {
    if (!this.spectator) return selfOf(this.simulation, this.own.player, this.own.confirmed);
    const followed = unpackOwn(this.latest.content.own);
    return this.scene.following === 0 ? undefined : selfOf(this.simulation, followed, followed);
  }

  /**
   * Returns what the player saw at the end of the open input tick, if steps need that. It is as much older than the
   * present view as that end is, but no older than `lastMoment`, which the previous update drew.
   */
  private sightAtTickEnd(lastMoment: number): Sight | undefined {
    if (this.spectator || !this.simulation.needsViews) return undefined;
    const { clock, input, scene } = this;
    const sinceEnd = (clock.tick - input.tick - 1) * SUBTICKS + clock.subtick;
    return scene.sightAt(Math.min(Math.max(scene.moment - sinceEnd, lastMoment), scene.moment));
  }

  /** Starts an update of the player's own state, from the snapshots since the last. */
  private reconcile(now: number): void {
    const { clock, input, own } = this;
    const unconfirmedTicks = clock.tick - Math.min(own.first, input.missing);
    if (unconfirmedTicks > MAX_UNCONFIRMED_SECONDS * this.welcome.tickRate) {
      throw new Ended("disconnected", `the server has taken no input for ${MAX_UNCONFIRMED_SECONDS} s`);
    }
    own.begin(now);
    for (const { content, snapshot } of this.unreconciled.splice(0)) {
      own.reconcile(unpackOwn(content.own), snapshot.nextInput);
    }
  }

  /** The free camera sets out from the player whom the spectator last followed. */
  private moveFreeCamera(now: number, aim: Aim): void {
    this.freeCamera.fly(now, aim, this.keys);
    this.freeCamera.eye = this.camera(aim).eye;
  }
}

export const cameraAt = (eye: Vec3, aim: Aim): Camera => ({ eye, yaw: radians(aim.yaw), pitch: radians(aim.pitch) });

function selfOf(simulation: Simulation, predicted: PlayerState, { health, team }: PlayerState): Self {
  const { pos, vel, grounded, crouch, lean, ride, weapon, missing, frozen, haste } = predicted;
  const cone = simulation.cone(predicted, { yaw: HALF_TURN, pitch: 0 });
  return {
    pos,
    vel,
    grounded,
    crouch,
    lean,
    ride,
    weapon,
    missing,
    frozen: frozen > 0,
    paused: predicted.paused < 0 ? Infinity : (1000 * predicted.paused) / simulation.tickRate,
    haste,
    health,
    team,
    ammo: ammoInHand(predicted),
    reserve: reserveInHand(predicted),
    reloading: predicted.reloading > 0,
    sights: simulation.sighted(predicted),
    spread: cone.spread,
    kickRight: radians(HALF_TURN - cone.aim.yaw),
    kickUp: radians(cone.aim.pitch),
  };
}
