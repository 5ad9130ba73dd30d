import { CROUCH_STEPS, POSITION_STEPS, type PlayerState, type Position } from "../world/player.js";
import { clamp, each, type Vec3 } from "../world/vec.js";

const MIN_INT32 = -(2 ** 31);
const MAX_INT32 = 2 ** 31 - 1;

/** Where a client-moved player is at the end of an input tick, on the grids of a body. */
export interface Move extends Position {
  /** The server ignores the move unless this is the player's: see `eraOf`. */
  readonly era: number;
  /** The life that the move was made in. It is not sent. */
  readonly life: number;
}

/** How often a player has spawned, and how often they have been put elsewhere in this life. */
export type Relocations = Pick<PlayerState, "life" | "warp">;

/** Returns a number that changes whenever the server puts a player somewhere else. */
const eraOf = ({ life, warp }: Relocations): number => (life + warp) & 0xff;

/** Reports whether a move still applies. Its era alone does not tell: a life with one teleport has that of the next. */
export const isCurrent = (move: Move, player: Relocations): boolean => move.era === eraOf(player) && move.life === player.life;

/** Returns the move nearest to a position and a stance, neither of which may hold NaN. */
export function newMove(feet: Vec3, crouch: number, player: Relocations): Move {
  return {
    pos: each(feet, (x) => nearestInt32(x * POSITION_STEPS) / POSITION_STEPS),
    crouch: nearestInt32(clamp(crouch, 0, 1) * CROUCH_STEPS) / CROUCH_STEPS,
    era: eraOf(player),
    life: player.life,
  };
}

/** Rounds halves away from zero, as Go does. It never gives negative zero. */
function nearestInt32(x: number): number {
  const rounded = Math.sign(x) * Math.round(Math.abs(x));
  return clamp(rounded, MIN_INT32, MAX_INT32) | 0;
}
