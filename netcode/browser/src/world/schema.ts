import type { Animation } from "./animation.js";
import type { Collider } from "./collider.js";
import type { Hitbox, Rig } from "./rig.js";
import { MAX_PLAYERS } from "./rules.js";

export const MAX_OBJECTS = 4096;
export const MAX_KINDS = 64;
export const MAX_FIELDS = 16;

/** A whole number of a game's own, such as armour or money. */
export interface Field {
  readonly name: string;
  /** From 1 to 31 for a field that is never negative, or 0 for a signed one of 32 bits. */
  readonly bits: number;
  /** Who is sent the value. To all others it reads as 0. A player is always sent their own fields. */
  readonly sentTo: "everyone" | "team" | "owner";
}

/** Describes objects that are alike, such as flags, pickups, barrels or monsters. */
export interface ObjectKind {
  readonly name: string;
  /** The shape of a solid kind. Its objects stop players and shots as they are drawn, and carry those who stand on them. */
  readonly collider: Collider | undefined;
  /** Shootable objects are targets, and are judged as they are drawn. Shots pass through all but these and solid ones. */
  readonly shootable: boolean;
  /** The game's logic is told when a player overlaps a touchable object, or presses `Key.Use` at a usable one. */
  readonly touchable: boolean;
  readonly usable: boolean;
  /** The server never hides objects of this kind. */
  readonly alwaysSent: boolean;
  /** What an object starts with. With 0, it cannot be destroyed. */
  readonly health: number;
  readonly fields: readonly Field[];
  /** A solid or shapeless kind has none. */
  readonly rig: Rig | undefined;
  /** Returns an object's hitboxes, always in the same order. Without a rig it has none. */
  pose(pitch: number, crouch: number, animation?: Animation): Hitbox[];
}

/** The data of a game type. */
export interface Schema {
  /** The game type's. */
  readonly name: string;
  readonly objects: readonly ObjectKind[];
  readonly playerFields: readonly Field[];
  readonly teamFields: readonly Field[];
  readonly matchFields: readonly Field[];
}

/** The game type of a match whose rules have no schema. */
export const DEATHMATCH: Schema = { name: "deathmatch", objects: [], playerFields: [], teamFields: [], matchFields: [] };

/** Returns the `rig` and the `pose` of a kind with a rig, or with none. */
export function shapeOf(rig: Rig | undefined): Pick<ObjectKind, "rig" | "pose"> {
  return { rig, pose: (pitch, crouch, animation) => rig?.pose(pitch, crouch, 0, animation) ?? [] };
}

// An object's ID is made of its slot, the index of its kind, and how many objects have had the slot before it.
// It takes up to 43 bits, so the bitwise operators cannot be used on it.
const FIRST_OBJECT_ID = MAX_PLAYERS + 1;
export const LIFE_BITS = 24;
const MAX_ID = MAX_PLAYERS + MAX_OBJECTS * MAX_KINDS * 2 ** LIFE_BITS;

export const objectId = (slot: number, kindIndex: number, life: number): number =>
  FIRST_OBJECT_ID + slot + MAX_OBJECTS * (kindIndex + MAX_KINDS * life);

export const isObjectId = (id: number): boolean => Number.isInteger(id) && id >= FIRST_OBJECT_ID && id <= MAX_ID;

/** Returns the slot in an object's ID. */
export const slotOf = (id: number): number => (id - FIRST_OBJECT_ID) % MAX_OBJECTS;

/** Returns the index of the kind in an object's ID. */
export const kindIndexOf = (id: number): number => Math.floor((id - FIRST_OBJECT_ID) / MAX_OBJECTS) % MAX_KINDS;

/** Returns the value of the field with a name, or 0 if there is no such field. */
export function fieldValue(fields: readonly Field[], values: readonly number[] | undefined, name: string): number {
  return values?.[fields.findIndex((field) => field.name === name)] ?? 0;
}
