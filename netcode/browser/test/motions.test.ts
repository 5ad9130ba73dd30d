import assert from "node:assert/strict";
import { test } from "node:test";
import { Codec } from "../src/wire/codec.js";
import { bytes, digest, simulation, vectors } from "./support/vectors.js";

type Motions = { gravity: number; tickRate: number; age: number; base: string; delta: string; says: string };

test("players are predicted as Go predicts them, at any age, tick rate and gravity", () => {
  const { rules, kinds } = simulation(0);
  for (const { gravity, tickRate, age, base, delta, says } of vectors<Motions>("motions")) {
    const codec = new Codec({ rules: { ...rules, movement: { ...rules.movement, gravity } }, kinds, tickRate });
    const { players } = codec.decode(bytes(delta), age, codec.decode(bytes(base), 0));
    const got = [...players.values()].flatMap((p) => [
      ...[p.pos, p.vel, p.yaw, p.pitch, p.crouch, p.lean],
      ...[Number(p.grounded), Number(p.alive), p.shots, p.weapon, p.score],
    ]);
    assert.equal(digest(got), says);
  }
});
