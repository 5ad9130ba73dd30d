import type { Aim } from "./aim.js";
import { MAX_WEAPONS } from "./rules.js";

/** The keys that a player has, as bit masks that may be combined with `|`. */
export const Key = {
  Forward: 1,
  Back: 2,
  Left: 4,
  Right: 8,
  Jump: 16,
  Crouch: 32,
  Reload: 64,
  Use: 128,
  Sights: 0x1000000,
  /** It does nothing unless the game has a `sprintSpeed`. */
  Sprint: 0x2000000,
  /** The leans do nothing unless the game has a `leanDistance`. */
  LeanLeft: 0x4000000,
  LeanRight: 0x8000000,
} as const;

/** Returns the key that takes up the weapon with an index in `Game.weapons`, or 0 if none could have it. */
export function weaponKey(index: number): number {
  return Number.isInteger(index) && index >= 0 && index < MAX_WEAPONS ? 256 << index : 0;
}

const GAME_KEYS = 8;

/** Returns the game's own key with an index from 0 to 7, or else 0. It means whatever the game's logic makes of it. */
export function gameKey(index: number): number {
  return Number.isInteger(index) && index >= 0 && index < GAME_KEYS ? 0x10000 << index : 0;
}

/** What a player did during one input tick. */
export interface Input {
  /** The keys that are down at its end. */
  readonly held: number;
  /** The keys that went down during it. */
  readonly pressed: number;
  /** The latest sample. */
  readonly aim: Aim;
}

/** Returns 1, -1 or 0 for a pair of opposed keys. */
export function axis(keys: number, positive: number, negative: number): number {
  return (keys & positive ? 1 : 0) - (keys & negative ? 1 : 0);
}
