import { blendAnimations, type Animation } from "./animation.js";
import type { Collider } from "./collider.js";
import { findObject, withholds, type EntityState, type Frame, type ObjectSlot } from "./frame.js";
import { NO_ROTATION, slerp, type Quat } from "./quat.js";
import type { Rig } from "./rig.js";
import type { ObjectKind } from "./schema.js";
import { TURN } from "./trig.js";
import { between, lerp, ZERO, type Vec3 } from "./vec.js";

/** A living player or an object as it is drawn, and as shots at it are judged. */
export interface Entity {
  readonly id: number;
  /** Changes at each respawn. */
  readonly life: number;
  /** Counts from 1, and is 0 in a game without teams. */
  readonly team: number;
  /** Where the feet are. Hitboxes are turned by `yaw` about +Y, and then moved here. */
  readonly pos: Vec3;
  readonly yaw: number;
  readonly pitch: number;
  /** From 0, standing, to 1. */
  readonly crouch: number;
  /** How far a player's eye and upper body are to the right of their feet, in metres. It is negative to the left. */
  readonly lean: number;
  /** Gives the hitboxes: see `hitboxesOf`. Only a solid or shapeless object has none. */
  readonly rig: Rig | undefined;
  /** Poses a rig that has a skeleton, in place of `crouch`. For any other it is all zeros. */
  readonly animation: Animation;
  /** Only a solid object has a collider. It is turned by `rot`, where all zeros mean no rotation, and then moved to `pos`. */
  readonly collider: Collider | undefined;
  readonly rot: Quat;
}

/** An object as it is drawn. One that is shootable or solid is judged just so. Its ID is never given to another. */
export interface GameObject extends Entity {
  readonly kind: ObjectKind;
  readonly health: number;
  /** In metres a second, to the nearest quarter. */
  readonly vel: Vec3;
}

/** How far past its last frame a picture is extrapolated. Beyond that, it stands still. */
export const EXTRAPOLATION_MS = 100;

/** The world at a fraction of the way from one frame to another. Past 1 it is extrapolated. */
export class Picture {
  private readonly t: number;
  /** The frame that decides what exists. */
  readonly shown: Frame;
  readonly other: Frame;
  /** An entity is drawn at most this many times as far from either of its two positions as they are apart. */
  readonly stretch: number;

  constructor(
    readonly from: Frame,
    readonly to: Frame,
    fraction: number,
    tickRate: number,
  ) {
    const span = to.tick - from.tick;
    this.t = span === 0 ? 0 : Math.min(fraction, 1 + tickRate / (1000 / EXTRAPOLATION_MS) / span);
    this.stretch = span === 0 ? 1 : Math.max(fraction, 1);
    this.shown = this.t < 1 ? from : to;
    this.other = this.t < 1 ? to : from;
  }

  /** Returns the living players that neither frame hides, in the order of their IDs. */
  players(): Entity[] {
    return [...this.shown.players.keys()].flatMap((id) => this.player(id) ?? []);
  }

  /** Returns one of `players`. */
  player(id: number): Entity | undefined {
    const player = this.shown.players.get(id);
    const other = this.other.players.get(id);
    if (!player?.alive || player.hidden || other?.hidden) return undefined;
    return this.blended(player, other?.alive ? other : undefined);
  }

  /** Returns a player's velocity, and whether they are on the ground. */
  motionOf(id: number): { vel: Vec3; grounded: boolean } {
    const from = this.from.players.get(id);
    const to = this.to.players.get(id);
    return { vel: this.velocity(from, to), grounded: (from ?? to)?.grounded ?? false };
  }

  /** Returns the objects that neither frame withholds, in the order of their IDs. */
  objects(): GameObject[] {
    const objects: GameObject[] = [];
    for (const [slot, { object }] of this.shown.objects.entries()) {
      if (!object || withholds(this.other, slot)) continue;
      const from = findObject(this.from, object.id)?.object;
      const to = findObject(this.to, object.id)?.object;
      const { kind, health } = from ?? object;
      const pose = this.blended(object, this.t < 1 ? to : from);
      objects.push(Object.assign(pose, { kind, health, vel: this.velocity(from, to) }));
    }
    return objects.sort((a, b) => a.id - b.id);
  }

  /** Returns the values of an object's fields. */
  valuesOf(id: number): ObjectSlot["values"] | undefined {
    return (findObject(this.from, id) ?? findObject(this.to, id))?.values;
  }

  /** Returns an entity's pose, given its states in the shown frame and in the other. */
  blended(shown: EntityState, other: EntityState | undefined): Entity {
    const partner = other && continues(shown, other) ? other : shown;
    return this.t < 1 ? blend(shown, partner, this.t) : blend(partner, shown, this.t);
  }

  private velocity(from: EntityState | undefined, to: EntityState | undefined): Vec3 {
    if (from && to && continues(from, to)) return between(from.vel, to.vel, Math.min(this.t, 1));
    return (from ?? to)?.vel ?? ZERO;
  }
}

/** Reports whether two states may be blended. Nothing is across a respawn or a teleport. */
const continues = (a: EntityState, b: EntityState): boolean => a.life === b.life && a.warp === b.warp;

function blend(a: Entity, b: Entity, t: number): Entity {
  // What cannot be blended is a's until the fraction reaches 1, and then b's.
  const shown = t < 1 ? a : b;
  let turn = b.yaw - a.yaw;
  turn -= TURN * Math.floor(turn / TURN + 0.5);
  return {
    id: a.id,
    life: a.life,
    team: shown.team,
    pos: between(a.pos, b.pos, t),
    yaw: a.yaw + turn * t,
    pitch: Math.min(Math.max(lerp(a.pitch, b.pitch, t), -Math.PI / 2), Math.PI / 2),
    crouch: Math.min(Math.max(lerp(a.crouch, b.crouch, t), 0), 1),
    lean: lerp(a.lean, b.lean, Math.min(t, 1)), // any further might be through a wall
    rig: shown.rig,
    animation: a.rig === b.rig && a.rig?.skeleton ? blendAnimations(a.animation, b.animation, t) : shown.animation,
    collider: a.collider,
    rot: a.collider ? slerp(a.rot, b.rot, t) : NO_ROTATION,
  };
}
