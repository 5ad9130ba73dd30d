import { PLAYER_GAP } from "./capsule.js";
import { heightAt, type Physics } from "./physics.js";
import type { Body } from "./player.js";
import { shove, type Solid } from "./solid.js";
import { add, clamp, dot, equal, flat, length, scale, shortened, sub, unit, vec, without, ZERO, type Vec3 } from "./vec.js";

/** Another player who blocks the way, as an upright cylinder that has no top. */
export interface Neighbour {
  readonly pos: Vec3;
  /** Their own velocity, apart from whatever pushes or carries them. */
  readonly vel: Vec3;
  readonly crouch: number;
  /** Set if their ID is below that of the player who steps. It breaks the tie between two in one place. */
  readonly lowerId: boolean;
}

// Two players who overlap are eased apart at these speeds. Each sees the other's past, so both may think that they are
// ahead. With one speed for both, they would then chase one another for ever.
const SLOW_EASE = 0.5;
const FAST_EASE = 1;

/** Reports whether a body and a neighbour share any height. */
export function isLevelWith({ rules }: Physics, body: Body, other: Neighbour): boolean {
  const margin = 0.05; // so that a player on a thin floor is no obstacle to one below it
  const isBelowTop = other.pos.y < body.pos.y + heightAt(rules, body.crouch) - margin;
  return isBelowTop && body.pos.y < other.pos.y + heightAt(rules, other.crouch) - margin;
}

/**
 * Moves a body away from the neighbours that it overlaps. A neighbour who ran at this player saw them late, and may have
 * run deep into them. The body then gives way as fast as that neighbour walks, so the two never change sides.
 */
export function makeWay(physics: Physics, body: Body, others: readonly Neighbour[], solids: readonly Solid[]): void {
  const most = (physics.topSpeed + FAST_EASE) * physics.dt;
  const nearest = nearestOverlapping(physics, body, others);
  if (!nearest) return;
  const aside = others.reduce((way, other) => add(way, wayFrom(physics, body, other, other === nearest)), ZERO);
  shove(physics, body, shortened(aside, most), solids);

  // A wall may have kept the body from stepping aside. It then has to stay ahead.
  const ahead = others.reduce((way, other) => add(way, scale(unit(flat(other.vel)), intrusion(physics, body, other))), ZERO);
  if (!equal(ahead, ZERO)) {
    shove(physics, body, shortened(ahead, most), solids);
  }
}

/**
 * Takes back the part of a move that went across, if it has used up half of the gap to another player. Between that
 * player and a wall, rounding could otherwise work a body through a few millimetres at a time.
 */
export function stopCreeping({ rules }: Physics, body: Body, start: Vec3, players: readonly Vec3[]): void {
  const least = 2 * rules.radius + PLAYER_GAP / 2;
  const hasCrept = players.some((other) => {
    const apart = length(flat(sub(body.pos, other)));
    return apart < least && apart < length(flat(sub(start, other)));
  });
  if (hasCrept) {
    body.pos = vec(start.x, body.pos.y, start.z);
  }
}

/** Returns the first of the neighbours that a body overlaps most, if it overlaps any. */
function nearestOverlapping(physics: Physics, body: Body, others: readonly Neighbour[]): Neighbour | undefined {
  let nearest: Neighbour | undefined;
  let least = 2 * physics.rules.radius;
  for (const other of others) {
    const apart = length(flat(sub(body.pos, other.pos)));
    if (apart < least && isLevelWith(physics, body, other)) {
      nearest = other;
      least = apart;
    }
  }
  return nearest;
}

/**
 * Returns how far a body moves straight away from a neighbour in one tick. It is eased away only from the nearest, or in
 * a crowd one who barely touches it would cancel one who overlaps it deeply.
 */
function wayFrom(physics: Physics, body: Body, other: Neighbour, isNearest: boolean): Vec3 {
  const apart = flat(sub(body.pos, other.pos));
  const ease = other.lowerId ? FAST_EASE : SLOW_EASE;
  const side = other.lowerId ? 1 : -1;
  const away = equal(apart, ZERO) ? vec(side, 0, 0) : unit(apart);
  return scale(away, Math.max(isNearest ? ease * physics.dt : 0, intrusion(physics, body, other)));
}

/**
 * Returns how far a body must go ahead of a neighbour who walks into it, up to what that one walks in a tick. The
 * neighbour may come half as near as two capsules can, measured along their way.
 */
function intrusion(physics: Physics, body: Body, other: Neighbour): number {
  const catchUp = 1.5; // a snapshot's velocity is rounded, and a little old
  const walk = flat(other.vel);
  const apart = flat(sub(body.pos, other.pos));
  const ahead = dot(apart, unit(walk));
  const aside = without(apart, unit(walk));
  const width = 2 * physics.rules.radius;
  const room = width * width - dot(aside, aside);
  if (ahead <= 0 || room <= 0 || !isLevelWith(physics, body, other)) return 0;
  return clamp(Math.sqrt(room) * 0.5 - ahead, 0, length(walk) * catchUp * physics.dt);
}
