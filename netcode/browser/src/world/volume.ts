import { aimAt, basis } from "./aim.js";
import { heightAt } from "./physics.js";
import { POSITION_STEPS, VELOCITY_STEPS, type PlayerState } from "./player.js";
import type { Movement } from "./rules.js";
import { add, around, between, clamp, dot, each, flat, raised, scale, snapped, sub, type Bounds, type Vec3 } from "./vec.js";

/** A convex region that acts on players: the part of a box that lies behind every plane. */
export interface Volume extends Bounds {
  /**
   * A "push" sets the player's velocity to `velocity`. A "toss" throws them so that, from the middle of the box, the top
   * of the arc is at `to`. A "teleport" puts their feet at `to`, running along `toYaw`.
   */
  readonly kind: "kill" | "push" | "toss" | "teleport";
  readonly planes: readonly { readonly normal: Vec3; readonly distance: number }[];
  readonly velocity: Vec3;
  readonly to: Vec3;
  readonly toYaw: number;
}

/** The fastest that a volume sends a player along any axis. */
const MAX_LAUNCH = 100;

const AXES = ["x", "y", "z"] as const;

/**
 * Has the volumes act on a player who has just come from a place. Killing is left to the server.
 *
 * @param padReach A jump pad also acts on a player who comes within this many metres of it.
 */
export function applyVolumes(
  player: PlayerState,
  from: Vec3,
  volumes: readonly Volume[],
  rules: Movement,
  padReach: number,
): void {
  const height = heightAt(rules, player.crouch);
  const chooseWithin = (margin: number, kinds: Volume["kind"][]): Volume | undefined => {
    const boxAt = (feet: Vec3): Bounds => around(feet, rules.radius + margin, -margin, height + margin);
    return choose(kinds, volumes, boxAt(from), boxAt(player.pos));
  };
  // A pad acts where the step ended, so it cannot have kept the player from a teleporter on the way.
  const volume = chooseWithin(0, ["teleport"]) ?? chooseWithin(padReach, ["push", "toss"]);
  if (!volume) return;
  let vel = volume.velocity;
  if (volume.kind === "toss") {
    const way = sub(volume.to, between(volume.min, volume.max, 0.5));
    const seconds = Math.sqrt((2 * Math.max(way.y, 0.1)) / rules.gravity);
    vel = raised(scale(flat(way), 1 / seconds), seconds * rules.gravity);
  } else if (volume.kind === "teleport") {
    const facing = aimAt(volume.toYaw, 0);
    player.pos = snapped(volume.to, POSITION_STEPS);
    player.spawnYaw = facing.yaw;
    player.lastEye = undefined;
    player.lean = 0;
    player.ride = undefined;
    player.warp = (player.warp + 1) & 0xff;
    vel = scale(basis(facing).ahead, rules.runSpeed);
  }
  launch(player, vel);
}

/** Gives a player a velocity, and takes them off the ground. */
export function launch(player: PlayerState, vel: Vec3): void {
  const limited = each(vel, (v) => clamp(v, -MAX_LAUNCH, MAX_LAUNCH));
  player.vel = snapped(limited, VELOCITY_STEPS);
  player.grounded = false;
}

/**
 * Picks the volume of some kinds that a moving box entered first. One that it touched all the way wins only if it comes
 * before all of those in the list. One that it only left has had its turn in the last step.
 */
function choose(kinds: Volume["kind"][], volumes: readonly Volume[], start: Bounds, end: Bounds): Volume | undefined {
  let acting: Volume | undefined;
  let actsAt = Infinity;
  for (const volume of volumes) {
    if (!kinds.includes(volume.kind)) continue;
    const { enter, leave } = crossing(start, end, volume);
    const enteredEarlier = enter > 0 && enter <= leave && enter < actsAt;
    const stayed = enter === 0 && leave === 1;
    if (enteredEarlier || (stayed && !acting)) {
      acting = volume;
      actsAt = enter;
    }
  }
  return acting;
}

/** Returns the fractions of a step between which a moving box touches a volume. If it never does, `enter > leave`. */
function crossing(start: Bounds, end: Bounds, { min, max, planes }: Volume): { enter: number; leave: number } {
  let enter = 0;
  let leave = 1;
  // The box is outside one plane by these distances, at the step's two ends.
  const clip = (before: number, after: number): void => {
    if (before > 0 && after > 0) {
      leave = -1;
    } else if (before > 0) {
      enter = Math.max(enter, before / (before - after));
    } else if (after > 0) {
      leave = Math.min(leave, before / (before - after));
    }
  };
  for (const axis of AXES) {
    clip(min[axis] - start.max[axis], min[axis] - end.max[axis]);
    clip(start.min[axis] - max[axis], end.min[axis] - max[axis]);
  }
  for (const { normal, distance } of planes) {
    if (enter > leave) break;
    clip(leastAlong(start, normal) - distance, leastAlong(end, normal) - distance);
  }
  return { enter, leave };
}

/** Returns the least dot product of a direction with a point of a box. */
function leastAlong({ min, max }: Bounds, direction: Vec3): number {
  return (dot(add(min, max), direction) - dot(sub(max, min), each(direction, Math.abs))) * 0.5;
}
