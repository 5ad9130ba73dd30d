import { withholds, type EntityState, type Frame } from "./frame.js";
import type { ObjectKind } from "./schema.js";
import { TURN } from "./trig.js";
import { between, lerp, type Vec3 } from "./vec.js";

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
}

/** An object as it is drawn. One of a shootable kind is judged just so. Its ID is never given to another. */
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
  /** The frame that decides what exists, and gives what cannot be blended. */
  private readonly shown: Frame;
  private readonly other: Frame;

  constructor(from: Frame, to: Frame, fraction: number, tickRate: number) {
    const span = to.tick - from.tick;
    this.t = span === 0 ? 0 : Math.min(fraction, 1 + tickRate / (1000 / EXTRAPOLATION_MS) / span);
    this.shown = this.t < 1 ? from : to;
    this.other = this.t < 1 ? to : from;
  }

  /** Returns the living players that neither frame hides, in the order of their IDs. */
  players(): Entity[] {
    const players: Entity[] = [];
    for (const player of this.shown.players.values()) {
      const other = this.other.players.get(player.id);
      if (!player.alive || player.hidden || other?.hidden) continue;
      players.push(this.blended(player, other?.alive ? other : undefined));
    }
    return players;
  }

  /** Returns the objects that neither frame withholds, in the order of their IDs. */
  objects(): GameObject[] {
    const objects: GameObject[] = [];
    for (const [slot, { object }] of this.shown.objects.entries()) {
      if (!object || withholds(this.other, slot)) continue;
      const { kind, health, vel } = object;
      objects.push(Object.assign(this.blended(object, this.other.objects[slot]?.object), { kind, health, vel }));
    }
    return objects.sort((a, b) => a.id - b.id);
  }

  /** Nothing is blended across a death, a respawn or a teleport. */
  private blended(shown: EntityState, other: EntityState | undefined): Entity {
    const continuous = other?.id === shown.id && other.life === shown.life && other.warp === shown.warp;
    const partner = continuous ? other : shown;
    return this.t < 1 ? blend(shown, partner, this.t) : blend(partner, shown, this.t);
  }
}

function blend(a: Entity, b: Entity, t: number): Entity {
  let turn = b.yaw - a.yaw;
  turn -= TURN * Math.floor(turn / TURN + 0.5);
  return {
    id: a.id,
    life: a.life,
    team: t < 1 ? a.team : b.team,
    pos: between(a.pos, b.pos, t),
    yaw: a.yaw + turn * t,
    pitch: Math.min(Math.max(lerp(a.pitch, b.pitch, t), -Math.PI / 2), Math.PI / 2),
    crouch: Math.min(Math.max(lerp(a.crouch, b.crouch, t), 0), 1),
  };
}
