// The vectors' games with animated rigs.

import { concat } from "../../src/net/bytes.js";
import { decodeRigs, withRigs } from "../../src/wire/animated-rigs.js";
import type { Animation } from "../../src/world/animation.js";
import type { Rig } from "../../src/world/rig.js";
import type { Rules } from "../../src/world/rules.js";
import { Simulation } from "../../src/world/simulation.js";
import { bytes, double, levelBytes, simulationOf, vectors } from "./vectors.js";

export const animatedGames = vectors<{ welcome: string; rigs: string; skeletons: unknown; hitboxes: string[] }>(
  "animated-games",
);

export const animatedWelcome = (game: number): Uint8Array => bytes(animatedGames[game]?.welcome);
export const rigsBytes = (game: number): Uint8Array => bytes(animatedGames[game]?.rigs);
export const downloadBytes = (game: number): Uint8Array => concat([levelBytes(), rigsBytes(game)]);

export function animatedSimulation(game: number): Simulation {
  const { map, rules, tickRate } = simulationOf(animatedWelcome(game), levelBytes());
  return new Simulation(map, withRigs(rules, decodeRigs(rigsBytes(game))), tickRate);
}

/** Returns the players' rigs, and then that of each kind of object. */
export const rigsOf = ({ rigs, schema }: Rules): (Rig | undefined)[] => [...rigs, ...schema.objects.map(({ rig }) => rig)];

export const animationFields = (a: Animation): number[] => [a.clip, a.previous, a.time, a.previousTime, a.weight];

/** Reads a list of doubles in the order of `animationFields`. */
export function parseAnimation(list: string): Animation {
  return {
    clip: double(list, 0),
    previous: double(list, 1),
    time: double(list, 2),
    previousTime: double(list, 3),
    weight: double(list, 4),
  };
}
