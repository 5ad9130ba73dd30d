import { turned, type Aim } from "./aim.js";
import { weaponInHand } from "./gun.js";
import type { Gun, PlayerState } from "./player.js";
import type { Rules } from "./rules.js";
import { ticksIn } from "./ticks.js";
import { flat, length, lerp } from "./vec.js";

/** Where the pellets of one shot may go: within `spread` radians of `aim`. */
export interface Cone {
  readonly aim: Aim;
  readonly spread: number;
}

/** Returns how far the weapon in hand is raised to its sights, from 0 to 1. */
export function sighted(rules: Rules, tickRate: number, gun: Gun): number {
  return Math.min(gun.sights / Math.max(ticksIn(weaponInHand(rules, gun).sightsNanos, tickRate), 1), 1);
}

/** Returns the cone of the next shot, after the player's movement, sights and recoil. */
export function coneOf(rules: Rules, tickRate: number, player: PlayerState, aim: Aim): Cone {
  const { weapon, recoil } = weaponInHand(rules, player);
  const { runSpeed } = rules.movement;
  let { spread } = weapon;
  if (runSpeed > 0) {
    spread += weapon.movingSpread * Math.min(length(flat(player.vel)) / runSpeed, 1);
  }
  if (!player.grounded) {
    spread += weapon.airSpread;
  }
  spread = Math.min(spread, 1) * lerp(1, weapon.sightsSpread, sighted(rules, tickRate, player));
  const kick = recoil[Math.min(player.streak, recoil.length) - 1];
  return { aim: kick ? turned(aim, kick.right, kick.up) : aim, spread };
}
