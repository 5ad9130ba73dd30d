// Reads the vectors that netcode/internal/link/vectors writes. docs/reference/simulation.md describes them.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Baselines, type Baseline } from "../../src/play/baselines.js";
import { Scene } from "../../src/play/scene.js";
import { decodeLevel } from "../../src/wire/level.js";
import { decodeMessage, type Welcome } from "../../src/wire/messages.js";
import { decodeOwn, unpackOwn } from "../../src/wire/own.js";
import { decodeSnapshot, type Snapshot } from "../../src/wire/snapshot.js";
import type { Frame } from "../../src/world/frame.js";
import { CollisionMap } from "../../src/world/map.js";
import type { Entity } from "../../src/world/picture.js";
import type { PlayerState } from "../../src/world/player.js";
import type { Hitbox } from "../../src/world/rig.js";
import { Simulation } from "../../src/world/simulation.js";
import { SUBTICKS } from "../../src/world/ticks.js";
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

export const entityFields = (e: Entity): (number | Vec3)[] => [e.id, e.life, e.team, e.pos, e.yaw, e.pitch, e.crouch];

export function geometry(h: Hitbox): (number | Vec3)[] {
  if (h.shape === "sphere") return [h.center, h.radius];
  if (h.shape === "capsule") return [h.a, h.b, h.radius];
  return [h.center, h.half, h.rot, h.rot.w];
}

/** Returns what only game logic and admins set. */
export function editedFields(p: PlayerState): (number | boolean)[] {
  return [p.frozen, p.paused, p.haste, p.missing, p.limited, ...p.reserve];
}

/** Returns the player that a vector has as `own`. */
export const ownPlayer = (own: string | undefined): PlayerState => unpackOwn(decodeOwn(bytes(own)));

/** A deathmatch's delta from no players, that changes nothing. */
export const NO_ENTITIES = Uint8Array.of(0b10, 0b110);

export const games = vectors<{ welcome: string; level?: string; name?: string; solid?: number; corners?: string }>(
  "games",
);

export const levelBytes = (): Uint8Array => bytes(games[0]?.level);
export const welcomeBytes = (game: number): Uint8Array => bytes(games[game]?.welcome);

/** The `Welcome` of a game type with objects and fields. */
export const typedWelcomeBytes = (): Uint8Array => bytes(vectors<{ welcome: string }>("game-type")[0]?.welcome);

export function simulationOf(welcome: Uint8Array, level: Uint8Array): Simulation {
  const { rules, tickRate } = decodeMessage(welcome) as Welcome;
  return new Simulation(new CollisionMap(decodeLevel(level)), rules, tickRate);
}

export const simulation = (game: number): Simulation => simulationOf(welcomeBytes(game), levelBytes());
export const typedSimulation = (): Simulation => simulationOf(typedWelcomeBytes(), levelBytes());

/** Games with movers, solid kinds, player collision, sprinting and leaning. The first line describes their level. */
export const solidGames = vectors<{ welcome: string; level?: string; movers?: unknown; colliders?: { id: number }[] }>(
  "solid-games",
);

export const solidLevelBytes = (): Uint8Array => bytes(solidGames[0]?.level);
export const solidWelcomeBytes = (game: number): Uint8Array => bytes(solidGames[game]?.welcome);
export const solidSimulation = (game: number): Simulation => simulationOf(solidWelcomeBytes(game), solidLevelBytes());

/** Decodes the snapshots of a file in their order. */
export function decodeSnapshots(name: string, game: Simulation): { snapshot: Snapshot; content: Baseline }[] {
  const lines = vectors<{ datagram: string; tick: number }>(name);
  const baselines = new Baselines(game);
  const near = defined(lines[0]).tick;
  return lines.map((v) => {
    const snapshot = decodeSnapshot(bytes(v.datagram), near, near);
    return { snapshot, content: defined(baselines.decode(snapshot)) };
  });
}

/** Returns the scene of two frames, which may be the same, at some subticks after the first. */
export function sceneOf(rate: number, from: Frame, to: Frame, offset: number): Scene {
  const scene = new Scene(rate, from);
  if (to !== from) {
    scene.add(to);
  }
  scene.show(from.tick * SUBTICKS + offset);
  return scene;
}

export const messages = vectors<{ message: string; says: { type: string } }>("messages-2");

/** The types of the messages that a client sends. */
export const requestTypes = ["join", "mapRequest", "ready", "signalTo", "signalToServer", "follow"];

/** Returns a message of a type: by default, the first. */
export const message = (type: string, index = 0): Uint8Array =>
  bytes(messages.filter(({ says }) => says.type === type)[index]?.message);
