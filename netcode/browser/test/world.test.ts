import assert from "node:assert/strict";
import { test } from "node:test";
import { checksum } from "../src/wire/input.js";
import { decodeLevel } from "../src/wire/level.js";
import { aimAt, basis, type Aim } from "../src/world/aim.js";
import { CollisionMap } from "../src/world/map.js";
import { Simulation } from "../src/world/simulation.js";
import { scatter, shotSeed } from "../src/world/spread.js";
import { sincos } from "../src/world/trig.js";
import {
  bytes,
  defined,
  digest,
  double,
  editedFields,
  geometry,
  ownPlayer,
  playerFields,
  point,
  simulation,
  solidSimulation,
  vectors,
} from "./support/vectors.js";

test("sines and cosines match Go's", () => {
  for (const v of vectors<{ x: string; sincos: string }>("trig")) {
    assert.deepEqual(sincos(double(v.x)), [double(v.sincos, 0), double(v.sincos, 1)]);
  }
});

test("aims match Go's", () => {
  for (const { angles, yaw, pitch, dir } of vectors<Aim & { angles: string; dir: string }>("aim")) {
    const aim = aimAt(double(angles, 0), double(angles, 1));
    assert.deepEqual(aim, { yaw, pitch });
    assert.deepEqual(basis(aim).ahead, point(dir));
  }
});

test("spread matches Go's", () => {
  type Vector = Aim & {
    game: number;
    weapon: number;
    seed: string;
    match: number;
    player: number;
    shot: number;
    dirs: string;
  };
  for (const [line, v] of vectors<Vector>("spread").entries()) {
    const { weapon } = defined(simulation(v.game).rules.weapons[v.weapon]);
    assert.equal(
      digest(scatter(weapon, v, shotSeed(BigInt(v.seed), v.match, v.player, v.shot))),
      v.dirs,
      `line ${line + 1}`,
    );
  }
});

test("checksums of origins match Go's", () => {
  for (const v of vectors<{ eye: string; weapon: number; checksum: number }>("checksum")) {
    assert.equal(checksum(point(v.eye), v.weapon), v.checksum);
  }
});

test("poses match Go's", () => {
  for (const [line, v] of vectors<{ game: number; pose: string; hitboxes: string }>("poses").entries()) {
    const hitboxes = simulation(v.game).rules.rigs[0].pose(double(v.pose, 0), double(v.pose, 1));
    assert.equal(digest(hitboxes.flatMap(geometry)), v.hitboxes, `line ${line + 1}`);
  }
});

test("leaning poses match Go's", () => {
  for (const [line, v] of vectors<{ game: number; pose: string; hitboxes: string }>("poses-leaning").entries()) {
    const hitboxes = solidSimulation(v.game).rules.rigs[0].pose(double(v.pose, 0), double(v.pose, 1), double(v.pose, 2));
    assert.equal(digest(hitboxes.flatMap(geometry)), v.hitboxes, `line ${line + 1}`);
  }
});

test("rays stop where Go's do", () => {
  const { map } = simulation(0);
  for (const v of vectors<Aim & { origin: string; limit: number; distance: string }>("rays")) {
    assert.equal(map.trace(point(v.origin), basis(v).ahead, v.limit) ?? v.limit, double(v.distance));
  }
});

type Leg = [held: number, pressed: number, yaw: number, subtick: number, ticks: number, digest: string];

interface Run {
  own: string;
  legs: Leg[];
}

function checkRun(game: Simulation, run: Run, line: number): void {
  const player = ownPlayer(run.own);
  for (const [leg, [held, pressed, yaw, subtick, ticks, want]] of run.legs.entries()) {
    const seen = [];
    for (let tick = 0; tick < ticks; tick++) {
      seen.push(game.eye(player, subtick), game.fire(player, subtick));
      game.step(player, { held, pressed: tick === 0 ? pressed : 0, aim: { yaw, pitch: 0 } });
      seen.push(...playerFields(player), ...(player.limited === 0 ? [] : editedFields(player)));
    }
    assert.equal(digest(seen), want, `line ${line}, leg ${leg + 1}, which ended as ${JSON.stringify(player)}`);
  }
}

test("movement, volumes and guns match Go's at every tick", () => {
  for (const [index, run] of vectors<Run & { game: number }>("steps-2").entries()) {
    checkRun(simulation(run.game), run, index + 1);
  }
});

test("players who are frozen, paused, hastened, disarmed or short of ammunition match Go's at every tick", () => {
  for (const [index, run] of vectors<Run & { game: number }>("steps-edited").entries()) {
    checkRun(simulation(run.game), run, index + 1);
  }
});

test("movement over pits, grooves and slanted stairs matches Go's at every tick", () => {
  const map = new CollisionMap(decodeLevel(bytes(vectors<{ level: string }>("terrain")[0]?.level)));
  const { rules } = simulation(0);
  const runs = vectors<Run & { rate: number; crouch_time: number; run_speed: number }>("terrain").slice(1);
  for (const [index, run] of runs.entries()) {
    const movement = { ...rules.movement, crouchNanos: run.crouch_time, runSpeed: run.run_speed };
    checkRun(new Simulation(map, { ...rules, movement }, run.rate), run, index + 2);
  }
});
