import type { Rig } from "./rig.js";
import type { Schema } from "./schema.js";

/** The revision of the rules that this folder implements. The client can predict no other. */
export const REVISION = 2;

export const MAX_PLAYERS = 128;
export const MAX_TEAMS = 8;
export const MAX_WEAPONS = 8;
export const MAX_FLIGHT_SECONDS = 10;

/** Which players block one another. In a game without teams, everyone is an enemy. */
export type PlayerCollision = "off" | "enemies" | "all";

/** The constants of a game. */
export interface Rules {
  readonly movement: Movement;
  /** Those that players can have. Only the first may be rigid. */
  readonly rigs: readonly [Rig, ...Rig[]];
  readonly weapons: readonly [WeaponRules, ...WeaponRules[]];
  readonly health: number;
  readonly teams: number;
  readonly friendlyFire: boolean;
  readonly playerCollision: PlayerCollision;
  readonly schema: Schema;
}

export interface Movement {
  readonly radius: number;
  readonly height: number;
  readonly crouchHeight: number;
  readonly eyeDrop: number;
  readonly runSpeed: number;
  readonly crouchSpeed: number;
  readonly acceleration: number;
  readonly airAcceleration: number;
  readonly gravity: number;
  readonly jumpHeight: number;
  readonly stepHeight: number;
  readonly maxSlope: number;
  readonly crouchNanos: number;
  /** It is 0 in a game without sprinting, as `leanDistance` is in one without leaning. */
  readonly sprintSpeed: number;
  readonly leanDistance: number;
  readonly leanNanos: number;
}

/** One of a game's weapons. */
export interface Weapon {
  readonly name: string;
  /** What a pellet takes from its target's health, before the hitbox's multiplier and the falloff. */
  readonly damage: number;
  /** How far a shot reaches, in metres. */
  readonly range: number;
  /** The number of rays in a shot: at least one. */
  readonly pellets: number;
  /** The widest angle between the aim and a pellet, in radians. */
  readonly spread: number;
  /** Unless it is zero, a shot is a projectile that flies this many metres a second. */
  readonly speed: number;
  /** How fast a projectile falls, in metres per second squared. */
  readonly gravity: number;
  /** The number of shots between reloads. */
  readonly magazine: number;
  /** The time between shots with the trigger held, in milliseconds. */
  readonly cooldown: number;
  /** In milliseconds. */
  readonly reloadTime: number;
  /** Unless it is zero, a pellet or a projectile is a sphere. With a short range, that is a melee attack. */
  readonly radius: number;
  /** How many bodies a pellet passes through, and how many metres of a usual wall would stop it. */
  readonly pierce: number;
  readonly penetration: number;
  /** How many times a projectile bounces, and the share of its speed that it keeps. */
  readonly bounces: number;
  readonly bounciness: number;
  /** Unless it is zero, a flight ends after this many milliseconds. */
  readonly fuse: number;
  /** Unless it is zero, a shot bursts where it ends. */
  readonly blastRadius: number;
  /** These are added to the spread at a full run, and off the ground. */
  readonly movingSpread: number;
  readonly airSpread: number;
  /** The milliseconds that `Key.Sights` takes to raise the weapon, or 0 if it has no sights. */
  readonly sightsTime: number;
  /** With the sights up: the share of the spread that is left, and of the player's speed that is lost. */
  readonly sightsSpread: number;
  readonly sightsSlowdown: number;
}

/** A weapon, with the exact durations that prediction needs. */
export interface WeaponRules {
  readonly weapon: Weapon;
  readonly cooldownNanos: number;
  readonly reloadNanos: number;
  readonly fuseNanos: number;
  readonly sightsNanos: number;
  /** How far off the aim each shot of a burst goes, from the second on. It is empty without recoil. */
  readonly recoil: readonly { readonly right: number; readonly up: number }[];
  readonly recoveryNanos: number;
}
