import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLevel } from "../src/wire/level.js";
import { CollisionMap } from "../src/world/map.js";
import { Simulation } from "../src/world/simulation.js";
import { bytes, defined, digest, ownPlayer, playerFields, simulation, vectors } from "./support/vectors.js";

test("fast players meet thin volumes as in Go", () => {
  const { level, rate, ticks } = defined(vectors<{ level: string; rate: number; ticks: number }>("volumes")[0]);
  const game = new Simulation(new CollisionMap(decodeLevel(bytes(level))), simulation(0).rules, rate);
  for (const [index, run] of vectors<{ own: string; players: string }>("volumes").slice(1).entries()) {
    const player = ownPlayer(run.own);
    const seen = [];
    for (let tick = 0; tick < ticks; tick++) {
      game.step(player, { held: 0, pressed: 0, aim: { yaw: 0, pitch: 0 } });
      seen.push(...playerFields(player));
    }
    assert.equal(digest(seen), run.players, `line ${index + 2}, which ended as ${JSON.stringify(player)}`);
  }
});
