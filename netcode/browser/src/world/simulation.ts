import type { Aim } from "./aim.js";
import type { Budget } from "./budget.js";
import { coneOf, sighted, type Cone } from "./cone.js";
import { canFire, spendRound, stepGun, weaponInHand } from "./gun.js";
import { Key, type Input } from "./input.js";
import { Kinds } from "./kinds.js";
import { leanOffset } from "./lean.js";
import type { CollisionMap } from "./map.js";
import { heightAt, Physics } from "./physics.js";
import { placeAmong } from "./place.js";
import type { Body, Gun, PlayerState, Position } from "./player.js";
import type { Rules, WeaponRules } from "./rules.js";
import { moveAmong, NOTHING_AROUND, reachOfStep } from "./surroundings.js";
import { SUBTICKS } from "./ticks.js";
import { add, between, raised, ZERO, type Vec3 } from "./vec.js";
import { applyVolumes, launch } from "./volume.js";

const MOVEMENT_KEYS = Key.Forward | Key.Back | Key.Left | Key.Right | Key.Jump;
/** A game's own controller may touch a pad and be off it between two ticks, so a pad acts from this far away. */
const PAD_REACH = 0.75;

/** A map, rules and a tick rate: all that it takes to advance a player as the server does. */
export class Simulation {
  readonly kinds: Kinds;
  /** Set if steps can meet anything but the map. Each input tick then has a view, in which its step collides. */
  readonly needsViews: boolean;
  private readonly physics: Physics;

  constructor(
    readonly map: CollisionMap,
    readonly rules: Rules,
    readonly tickRate: number,
  ) {
    this.physics = new Physics(map, rules.movement, tickRate);
    this.kinds = new Kinds(map.level.movers, rules.schema);
    this.needsViews = rules.playerCollision !== "off" || this.kinds.anySolid;
  }

  get budget(): Budget {
    return this.physics.budget;
  }

  /** Returns how far from a player's feet the surroundings of their next step must reach. */
  reach(body: Body): number {
    return reachOfStep(this.physics, body);
  }

  /** Advances a player by one input tick. */
  step(player: PlayerState, input: Input, around = NOTHING_AROUND): void {
    if (!this.beginStep(player, input)) return;
    const from = player.pos;
    const allowed = player.frozen > 0 ? ~MOVEMENT_KEYS : ~0;
    player.frozen = Math.max(player.frozen - 1, 0);
    const movement = { aim: input.aim, held: input.held & allowed, pressed: input.pressed & allowed };
    moveAmong(this.physics, player, movement, this.paceOf(player), around);
    this.endStep(player, input, from, 0);
  }

  /** Takes the place of `step` for a player whom the game's own controller has moved. */
  place(player: PlayerState, input: Input, to: Position, around = NOTHING_AROUND): void {
    if (!this.beginStep(player, input)) return;
    const from = player.pos;
    placeAmong(this.physics, player, input, to, around);
    this.endStep(player, input, from, PAD_REACH);
  }

  cone(player: PlayerState, aim: Aim): Cone {
    return coneOf(this.rules, this.tickRate, player, aim);
  }

  sighted(gun: Gun): number {
    return sighted(this.rules, this.tickRate, gun);
  }

  /** Returns the camera at a subtick of the coming input tick, during which it moves along the latest step. */
  eye(player: PlayerState, subtick: number): Vec3 {
    const eye = this.eyeOf(player);
    return player.lastEye ? between(player.lastEye, eye, subtick / SUBTICKS) : eye;
  }

  /** Spends a round at a subtick of the coming input tick, and reports whether the gun could fire. */
  fire(player: PlayerState, subtick: number): boolean {
    if (player.health <= 0 || player.frozen > 0 || player.paused !== 0 || !canFire(player, subtick)) return false;
    spendRound(this.rules, this.tickRate, player, subtick);
    player.shots = (player.shots + 1) & 0xff;
    return true;
  }

  inHand(gun: Gun): WeaponRules {
    return weaponInHand(this.rules, gun);
  }

  eyeOf({ pos, crouch, lean, aimYaw }: Pick<PlayerState, "pos" | "crouch" | "lean" | "aimYaw">): Vec3 {
    const { movement } = this.rules;
    const upright = raised(pos, heightAt(movement, crouch) - movement.eyeDrop);
    return lean === 0 ? upright : add(upright, leanOffset(aimYaw, lean));
  }

  /** Takes the aim of an input tick, and reports whether the player takes the step: they are alive, and not paused. */
  private beginStep(player: PlayerState, input: Input): boolean {
    const paused = player.paused !== 0;
    if (player.paused > 0) {
      player.paused--;
    }
    if (player.health <= 0) return false;
    player.lastEye = this.eyeOf(player);
    player.aimYaw = input.aim.yaw;
    return !paused;
  }

  private endStep(player: PlayerState, input: Input, from: Vec3, padReach: number): void {
    applyVolumes(player, from, this.map.level.volumes, this.rules.movement, padReach);
    stepPush(player);
    stepGun(this.rules, this.tickRate, player, input);
  }

  /** Returns the factor by which a player's speeds differ from those of the rules. */
  private paceOf(player: PlayerState): number {
    return ((100 + player.haste) / 100) * (1 - this.inHand(player).weapon.sightsSlowdown * this.sighted(player));
  }
}

function stepPush(player: PlayerState): void {
  if (player.pushIn === 1) {
    launch(player, add(player.vel, player.push));
    player.push = ZERO;
  }
  player.pushIn = Math.max(player.pushIn - 1, 0);
}
