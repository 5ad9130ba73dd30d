// Reads the vectors that netcode/internal/link/vectors writes. docs/simulation.md describes them.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { decodeLevel } from "../../src/wire/level.js";
import { decodeMessage, type Welcome } from "../../src/wire/messages.js";
import { decodeOwn, unpackOwn } from "../../src/wire/own.js";
import { CollisionMap } from "../../src/world/map.js";
import type { PlayerState } from "../../src/world/player.js";
import { Simulation } from "../../src/world/simulation.js";
import { vec, type Vec3 } from "../../src/world/vec.js";

export function vectors<T>(name: string): T[] {
  const lines = readFileSync(new URL(`../vectors/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line) as T);
}

export function defined<T>(value: T | null | undefined): T {
  assert.ok(value !== undefined && value !== null, "a value is missing");
  return value;
}

export const bytes = (base64: string | undefined): Uint8Array => new Uint8Array(Buffer.from(defined(base64), "base64"));

/** Returns a double of a list. `assert.equal` compares two by their bits, so that -0 is not 0. */
export const double = (list: string, index = 0): number =>
  Buffer.from(defined(list.split(" ")[index]), "hex").readDoubleBE();
export const point = (list: string): Vec3 => vec(double(list, 0), double(list, 1), double(list, 2));

/** Digests numbers, the components of vectors, and flags as 0 or 1. */
export function digest(values: readonly (number | boolean | Vec3)[]): string {
  const numbers = values.flatMap((v) => (typeof v === "object" ? [v.x, v.y, v.z] : [Number(v)]));
  const buffer = Buffer.alloc(numbers.length * 8);
  numbers.forEach((x, i) => buffer.writeDoubleBE(x, i * 8));
  return createHash("sha256").update(buffer).digest("hex").slice(0, 12);
}

export function playerFields(p: PlayerState): (number | boolean | Vec3)[] {
  const body = [p.pos, p.vel, p.crouch, p.grounded];
  const gun = [p.weapon, p.cooldown, p.reloading, ...p.ammo];
  return [...body, ...gun, p.health, p.team, p.life, p.warp, p.shots, p.spawnYaw];
}

/** Returns what only game logic sets. */
export function editedFields(p: PlayerState): (number | boolean)[] {
  return [p.frozen, p.haste, p.missing, p.limited, ...p.reserve];
}

/** Returns the player that a vector has as `own`. */
export const ownPlayer = (own: string | undefined): PlayerState => unpackOwn(decodeOwn(bytes(own)));

/** A deathmatch's delta that changes no player and no score. */
export const NO_ENTITIES = Uint8Array.of(0b1100, 0b110);

export const games = vectors<{ welcome: string; level?: string; name?: string; solid?: number; corners?: string }>(
  "games",
);

export const levelBytes = (): Uint8Array => bytes(games[0]?.level);
export const welcomeBytes = (game: number): Uint8Array => bytes(games[game]?.welcome);

/** The `Welcome` of a game type with objects and fields. */
export const typedWelcomeBytes = (): Uint8Array => bytes(vectors<{ welcome: string }>("game-type")[0]?.welcome);
export const typedWelcome = (): Welcome => decodeMessage(typedWelcomeBytes()) as Welcome;

export function simulation(game: number): Simulation {
  const { rules, tickRate } = decodeMessage(welcomeBytes(game)) as Welcome;
  return new Simulation(new CollisionMap(decodeLevel(levelBytes())), rules, tickRate);
}

export const messages = vectors<{ message: string; says: { type: string } }>("messages-2");

/** The types of the messages that a client sends. */
export const requestTypes = ["join", "mapRequest", "ready", "signalTo", "signalToServer", "follow"];

/** Returns a message of a type: by default, the first. */
export const message = (type: string, index = 0): Uint8Array =>
  bytes(messages.filter(({ says }) => says.type === type)[index]?.message);
