import type { Placed } from "./placement.js";
import type { Vec3 } from "./vec.js";

// The grids to which a body is rounded at the end of each tick.
export const POSITION_STEPS = 1024;
export const VELOCITY_STEPS = 256;
export const CROUCH_STEPS = 64;

export const MAX_HASTE = 300;

/** The part of a player that moves. */
export interface Body {
  /** Where the feet are. */
  pos: Vec3;
  vel: Vec3;
  crouch: number;
  grounded: boolean;
}

/** Where a body's feet are, and how far crouched it is. */
export type Position = Readonly<Pick<Body, "pos" | "crouch">>;

/**
 * The solid object that a player stands on, or has jumped from and is still above. The pose is the platform's in the
 * view of the player's latest step.
 */
export interface Ride extends Placed {
  /** The object's ID. */
  readonly platform: number;
}

export interface Gun {
  /** The index of the weapon in hand. */
  weapon: number;
  /** What is left in each of the eight magazines. */
  ammo: readonly number[];
  /**
   * How far into the coming input tick, or past it, the player can fire again, in subticks. For 50 ms after the gun
   * became ready it is negative, and -1 minus the subticks since then.
   */
  cooldown: number;
  /** The ticks left of a reload. */
  reloading: number;
  /** Counts the shots of a burst, as far as the weapon's recoil goes. The burst ends in `recovering` more ticks. */
  streak: number;
  recovering: number;
  /** For how many ticks the weapon has been raised to its sights, up to the time that that takes. */
  sights: number;
  /** Has the bit `1 << index` for each weapon that the player does not carry. */
  missing: number;
  /** Likewise for each weapon that is reloaded from `reserve`. All others have rounds without end. */
  limited: number;
  reserve: readonly number[];
}

/** A player between two input ticks. No field is changed in place, so `{ ...player }` is a full copy. */
export interface PlayerState extends Body, Gun {
  health: number;
  team: number;
  /** The number of steps for which the player cannot walk, jump or fire. */
  frozen: number;
  /** The number of steps for which the player stands still in a paused match. It is negative until the countdown begins. */
  paused: number;
  /** The percentage that is added to the player's speed. */
  haste: number;
  /** Is added to the velocity after `pushIn` more steps. */
  push: Vec3;
  pushIn: number;
  /** How far the eye and the upper body are to the right of the feet. It is negative to the left. */
  lean: number;
  /** The yaw of the latest step's aim, across which the eye leans. A snapshot does not have it. */
  aimYaw: number;
  ride: Ride | undefined;
  /** Counts spawns, modulo 256. */
  life: number;
  /** Counts teleports and refused moves, modulo 256. */
  warp: number;
  /** Counts shots, modulo 256. */
  shots: number;
  /** The way that the latest spawn or teleport faced, as in an aim. */
  spawnYaw: number;
  /** Where the eye was before the latest step, unless the player has jumped to another place since. */
  lastEye: Vec3 | undefined;
}
