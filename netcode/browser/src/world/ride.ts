import { Capsule } from "./capsule.js";
import { heightAt, PROBE_DEPTH, type Physics } from "./physics.js";
import { Placement } from "./placement.js";
import { VELOCITY_STEPS, type PlayerState, type Position, type Ride } from "./player.js";
import { sameQuat } from "./quat.js";
import { facesOf, shove, type Solid } from "./solid.js";
import type { Triangle } from "./triangle.js";
import { add, around, equal, flat, length, raised, snapped, sub, vec, ZERO, type Vec3 } from "./vec.js";
import { launch } from "./volume.js";

/** The furthest that a platform carries a player in one step. One that has gone further has left without them. */
export const MAX_CARRY = 3;
/** How far above a platform a player in the air still belongs to it. */
const MAX_HOVER = 4;

/** Moves a player along with the platform that they stand on. */
export function carry(physics: Physics, player: PlayerState, solids: readonly Solid[]): void {
  const { ride } = player;
  const platform = platformOf(player, solids);
  if (!ride || !platform || !player.grounded) return;
  const way = sub(carriedBy(ride, platform, player.pos), player.pos);
  if (equal(way, ZERO) || length(way) > MAX_CARRY) return;
  const others = solids.filter((solid) => solid !== platform);
  shove(physics, player, way, others);
}

/**
 * Sets the ride of a player who has moved. One who leaves a platform through the air takes its velocity along, and one
 * who lands on it gives that back.
 */
export function board(physics: Physics, player: PlayerState, wasGrounded: boolean, solids: readonly Solid[]): void {
  const platform = player.grounded ? supportOf(physics, player, solids, PROBE_DEPTH) : platformOf(player, solids);
  player.ride = undefined;
  if (!platform) return;
  const takenAlong = raised(flat(platform.vel), Math.max(platform.vel.y, 0));
  if (wasGrounded && !player.grounded) {
    launch(player, add(player.vel, takenAlong));
  } else if (player.grounded && !wasGrounded) {
    player.vel = snapped(sub(player.vel, flat(platform.vel)), VELOCITY_STEPS);
  }
  if (player.grounded && player.pushIn === 1) {
    player.push = add(player.push, takenAlong); // a push is about to take them off it
  }
  if (player.grounded || supportOf(physics, player, solids, MAX_HOVER) === platform) {
    player.ride = rideOn(platform);
  }
}

/** Returns the ride of a player whom a game's own controller has put on or above a solid. */
export function rideBelow(physics: Physics, feet: Vec3, solids: readonly Solid[]): Ride | undefined {
  // The feet may be a little inside the platform, whose pose the controller has from another moment.
  const body = { pos: raised(feet, physics.rules.stepHeight), crouch: 1 };
  const platform = supportOf(physics, body, solids, MAX_HOVER);
  return platform && rideOn(platform);
}

const rideOn = ({ id, pos, rot }: Solid): Ride => ({ platform: id, pos, rot });

function platformOf({ ride }: PlayerState, solids: readonly Solid[]): Solid | undefined {
  return solids.find(({ id }) => id === ride?.platform);
}

/** Returns where a point ends up, if it is fixed to the platform of a ride while that goes on to another pose. */
function carriedBy(ride: Ride, platform: Solid, point: Vec3): Vec3 {
  if (sameQuat(platform.rot, ride.rot)) return add(point, sub(platform.pos, ride.pos));
  return new Placement(platform).toWorld(new Placement(ride).toLocal(point));
}

/**
 * Returns the solid that a body meets first if it is lowered by up to depth, or undefined if it meets the map or
 * nothing. A solid that is flush with the map's floor counts.
 */
function supportOf(physics: Physics, body: Position, solids: readonly Solid[], depth: number): Solid | undefined {
  const flush = 0.002;
  const { radius } = physics.rules;
  const height = heightAt(physics.rules, body.crouch);
  const below = around(body.pos, radius, -depth, radius);
  const touchOf = (faces: readonly Triangle[]): number =>
    new Capsule(faces, radius, height).sweep(body.pos, vec(0, -depth, 0))?.touch ?? Infinity;
  let support: Solid | undefined;
  let first = Infinity;
  for (const solid of solids) {
    const touch = touchOf(facesOf(physics, [solid], below));
    if (touch < first) {
      support = solid;
      first = touch;
    }
  }
  if (!support) return undefined;
  return (first - touchOf(physics.mapFaces(below))) * depth > flush ? undefined : support;
}
