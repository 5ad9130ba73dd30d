// Holds steps among solids and other players, sprinting and leaning to Go's vectors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Predictor } from "../src/play/predictor.js";
import { Sampler } from "../src/play/sampler.js";
import { unpackOwn } from "../src/wire/own.js";
import type { Frame } from "../src/world/frame.js";
import { Key } from "../src/world/input.js";
import { surroundingsIn } from "../src/world/nearby.js";
import type { Entity } from "../src/world/picture.js";
import type { PlayerState } from "../src/world/player.js";
import { NO_ROTATION } from "../src/world/quat.js";
import type { PlayerCollision } from "../src/world/rules.js";
import { Simulation } from "../src/world/simulation.js";
import type { Surroundings } from "../src/world/surroundings.js";
import { around, ZERO, type Vec3 } from "../src/world/vec.js";
import { decodeInput } from "./support/input.js";
import { quatFields, rideFields, surroundingsAt, type Tracks } from "./support/solids.js";
import {
  decodeSnapshots,
  defined,
  digest,
  double,
  entityFields,
  ownPlayer,
  playerFields,
  point,
  sceneOf,
  solidGames,
  solidSimulation,
  vectors,
} from "./support/vectors.js";

const games = [solidSimulation(0), solidSimulation(1)] as const;
const [usual] = games;

test("a level's movers and a game type's solid kinds decode to Go's", () => {
  const want = defined(solidGames[0]);
  const movers = usual.map.level.movers.map((mover) => ({ ...mover, collider: undefined }));
  assert.deepEqual(JSON.parse(JSON.stringify(movers)), want.movers);
  const colliders = defined(want.colliders).map(({ id }) => {
    const kind = defined(usual.kinds.of(id));
    const { vertices, indices, radius } = defined(kind.collider);
    const corners = [...indices].flatMap((i) => [...vertices.subarray(i * 3, i * 3 + 3)]);
    return { id, kind: kind.name, radius, corners: digest(corners) };
  });
  assert.deepEqual(colliders, want.colliders);
  assert.deepEqual(
    games.map(({ rules }) => rules.playerCollision),
    ["all", "enemies"],
  );
});

test("solid objects have their faces, and stop rays, where Go's do", () => {
  type Ray = { origin: string; dir: string; limit: number; distance: string };
  type Vector = Ray & { id: number; pos: string; rot: string; faces: string };
  for (const v of vectors<Vector>("solid-rays")) {
    const object = { pos: point(v.pos), rot: { ...point(v.rot), w: double(v.rot, 3) } };
    const collider = defined(usual.kinds.of(v.id)?.collider);
    assert.equal(collider.trace(object, point(v.origin), point(v.dir), v.limit) ?? v.limit, double(v.distance));
    const faces = collider.near(object, around(ZERO, 100, -100, 100));
    assert.equal(digest(faces.flatMap(({ a, b, c, normal }) => [a, b, c, normal])), v.faces);
  }
});

interface Run extends Tracks {
  scene: string;
  game: number;
  own: string;
  legs: [held: number, pressed: number, yaw: number, ticks: number, digest: string][];
}

const runs = vectors<Run>("steps-solid");

test("steps among solids and neighbours, sprints and leans match Go's at every tick", () => {
  for (const [line, run] of runs.entries()) {
    const game = defined(games[run.game]);
    const player = ownPlayer(run.own);
    let tick = 0;
    for (const [leg, [held, pressed, yaw, ticks, want]] of run.legs.entries()) {
      const seen = [];
      for (let i = 0; i < ticks; i++) {
        game.step(player, { held, pressed: i === 0 ? pressed : 0, aim: { yaw, pitch: 0 } }, surroundingsAt(game, run, tick));
        seen.push(...playerFields(player), ...rideFields(player), game.eye(player, 100));
        tick++;
      }
      assert.equal(digest(seen), want, `${run.scene}: line ${line + 1}, leg ${leg + 1}, ends as ${JSON.stringify(player)}`);
    }
  }
});

const decoded = decodeSnapshots("snapshots-solid", usual);

test("the player's own lean and ride decode to Go's", () => {
  const own = decoded.map(({ content }) => unpackOwn(content.own));
  assert.deepEqual(
    own.map((player) => digest([...playerFields(player), ...rideFields(player)])),
    vectors<{ own: string }>("snapshots-solid").map((v) => v.own),
  );
});

function poseFields(e: Entity): (number | Vec3)[] {
  return [...entityFields(e), e.lean, ...quatFields(e.rot), ...(e.collider ? [e.collider.radius] : [])];
}

function aroundFields({ solids, neighbours }: Surroundings): (number | boolean | Vec3)[] {
  return [
    ...solids.flatMap(({ id, collider, pos, vel, rot }) => [id, collider.radius, pos, vel, ...quatFields(rot)]),
    ...neighbours.flatMap(({ pos, vel, crouch, lowerId }) => [pos, vel, crouch, lowerId]),
  ];
}

test("pictures of leans and rotations, and the surroundings of a step in them, match Go's", () => {
  type View = { from: number; to: number; offset: number };
  type Vector = View & { collision: PlayerCollision; id: number; own: string; picture: string; around: string };
  const frame = (line: number): Frame => defined(decoded[line]).content.frame;
  for (const [line, v] of vectors<Vector>("surroundings").entries()) {
    const game = new Simulation(usual.map, { ...usual.rules, playerCollision: v.collision }, usual.tickRate);
    const scene = sceneOf(game.tickRate, frame(v.from), frame(v.to), v.offset);
    const { picture } = scene.sightAt(scene.moment);
    const drawn = [...picture.players(), ...picture.objects()];
    assert.equal(digest(drawn.flatMap(poseFields)), v.picture, `the picture of line ${line + 1}`);
    const found = surroundingsIn(picture, game, v.id, ownPlayer(v.own));
    assert.equal(digest(aroundFields(found)), v.around, `the surroundings of line ${line + 1}`);
  }
});

/** Returns a predictor that has leant for one tick, and its player as a snapshot has it. */
function leaningPredictor(): { predictor: Predictor; confirmed: PlayerState } {
  const predictor = new Predictor(solidSimulation(0), 1, ownPlayer(runs[0]?.own), 0, "snapshots");
  predictor.step({ held: Key.LeanRight, pressed: 0, aim: { yaw: 9000, pitch: 0 } }, undefined);
  return { predictor, confirmed: { ...predictor.player, aimYaw: 0, lastEye: undefined } };
}

test("a wrong lean or ride is corrected", () => {
  const ride = { platform: 129, pos: ZERO, rot: NO_ROTATION };
  for (const [change, corrections] of [[{}, 0] as const, [{ lean: 0 }, 1] as const, [{ ride }, 1] as const]) {
    const { predictor, confirmed } = leaningPredictor();
    predictor.reconcile({ ...confirmed, ...change }, 1);
    assert.equal(predictor.corrections, corrections);
  }
});

test("after a correction, the eye still leans across the player's aim", () => {
  const { predictor, confirmed } = leaningPredictor();
  const eye = usual.eyeOf(predictor.player);
  predictor.reconcile({ ...confirmed, cooldown: 77 }, 1);
  assert.deepEqual([predictor.corrections, predictor.camera(0)], [1, eye]);
});

test("the keys to sprint and lean are sent", () => {
  const sampler = new Sampler(0, 60, 60);
  sampler.hold(Key.Sprint | Key.LeanLeft | Key.LeanRight);
  const view = { from: 0, span: 0, offset: 0 };
  sampler.close({ yaw: 0, pitch: 0 }, { view, subtick: 0, snapshotAck: 0, recoveries: 0 }, 1, view);
  const input = decodeInput(defined(sampler.datagrams(1)[0]));
  assert.deepEqual([input.keys.length, input.count, input.hasViews], [3, 1, true]);
});

test("a step that meets too many triangles ends the client", () => {
  const game = solidSimulation(0);
  const run = defined(runs.find(({ scene }) => scene === "no way out"));
  game.budget.left = 100;
  const idle = { held: 0, pressed: 0, aim: { yaw: 0, pitch: 0 } };
  assert.throws(() => game.step(ownPlayer(run.own), idle, surroundingsAt(game, run, 0)), /too dense/);
});
