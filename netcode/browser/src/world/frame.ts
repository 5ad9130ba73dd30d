import type { Entity } from "./picture.js";
import type { Rig } from "./rig.js";
import { isObjectId, slotOf, type ObjectKind } from "./schema.js";
import type { Vec3 } from "./vec.js";

/** A player or an object in a snapshot. */
export interface EntityState extends Entity {
  readonly warp: number;
  readonly vel: Vec3;
}

export interface PlayerInFrame extends EntityState {
  readonly rig: Rig;
  readonly alive: boolean;
  /** The server has withheld all but the score, the team and the rig. */
  readonly hidden: boolean;
  readonly grounded: boolean;
  readonly shots: number;
  readonly kills: number;
  readonly deaths: number;
  readonly score: number;
  readonly weapon: number;
}

export interface ObjectInFrame extends EntityState {
  readonly kind: ObjectKind;
  readonly health: number;
}

export interface ObjectSlot {
  /** Undefined if the slot is empty or hidden. */
  readonly object: ObjectInFrame | undefined;
  readonly hidden: boolean;
  /** The values of the object's fields. */
  readonly values: readonly number[];
}

/** A team's score and the values of its fields. The match's row has the tick at which the clock runs out. */
export interface ScoreRow {
  readonly score: number;
  readonly values: readonly number[];
}

/** The state of a match at one tick, as this client is sent it. A value that a list lacks is 0. */
export interface Frame {
  readonly tick: number;
  /** By ID, and in that order. */
  readonly players: ReadonlyMap<number, PlayerInFrame>;
  /** The values of each player's fields, from ID 1 on. */
  readonly playerValues: readonly (readonly number[])[];
  readonly objects: readonly ObjectSlot[];
  /** The objects past the last slot did not fit in the snapshot. */
  readonly partial: boolean;
  /** The match's row, and then one for each team. */
  readonly scores: readonly ScoreRow[];
}

/** Returns the slot that holds an object, unless the frame lacks that object or hides it. */
export function findObject(frame: Frame, id: number): ObjectSlot | undefined {
  const slot = isObjectId(id) ? frame.objects[slotOf(id)] : undefined;
  return slot?.object?.id === id ? slot : undefined;
}

/** Reports whether a frame says nothing about a slot of an object. */
export const withholds = (frame: Frame, slot: number): boolean => frame.objects[slot]?.hidden ?? frame.partial;

/** Returns the ticks that are left on the clock. Only the low 32 bits of its end travel. */
export function ticksLeft(frame: Frame): number {
  const end = frame.scores[0]?.score ?? 0;
  return end === 0 ? 0 : Math.max((end - frame.tick) | 0, 0);
}
