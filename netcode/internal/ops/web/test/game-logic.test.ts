// The parts of the game's page that need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Entity, Game, GameObject, Self } from "hindsight-client";
import { describeKillcam, isOver, timeShown } from "../src/game/killcam.js";
import { Box3, type InstancedMesh, Matrix4, Vector3 } from "three";
import { describeAccident, describeAttack } from "../src/game/damage-words.js";
import { describeObjectives } from "../src/game/objectives.js";
import { Projectiles } from "../src/game/projectiles.js";
import { plainReason } from "../src/game/reasons.js";
import { chooseTags } from "../src/game/tags.js";
import { TroubleDetector } from "../src/game/trouble.js";
import { clampWords, denialWords, describeFailure, replacesKill } from "../src/game/verdict-words.js";
import { surfaceOf } from "../src/game/volumes.js";

const at = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z);

test("every denial and clamp of the judge has plain words of its own", () => {
  const source = readFileSync("../../../../hitreg/names.go", "utf8");
  for (const [list, words] of Object.entries({ denialNames: denialWords, clampNames: clampWords })) {
    const literal = new RegExp(`${list} += \\[\\]string{([^}]+)}`).exec(source)?.[1] ?? assert.fail(`there is no ${list}`);
    const names = [...literal.matchAll(/"(\w+)"/g)].map(([, name]) => name).filter((name) => name !== "none");
    assert.deepEqual(Object.keys(words).sort(), [...names, "unknown"].sort());
    const sentences = Object.values(words);
    assert.equal(new Set(sentences).size, sentences.length);
    for (const sentence of sentences) {
      assert.match(sentence, /^[A-Z][a-z]*( [a-z',]+){3,}$/);
    }
  }
});

test("a shot that ends on a wall is a miss, and a denied one says why", () => {
  assert.equal(describeFailure({ result: "blocked", denial: "none", impacts: [] }).badge, "miss");
  const pellet = { result: "denied", denial: "cover", target: 2, hitbox: "head", damage: 0 } as const;
  assert.equal(describeFailure({ result: "denied", denial: "none", impacts: [pellet] }).words, denialWords.cover);
});

test("a kill outlasts the shots that follow it with the trigger held", () => {
  const kill = { at: 1000, victim: 2 };
  assert(!replacesKill(1100, kill, []));
  assert(!replacesKill(1100, kill, [2]));
  assert(replacesKill(1100, kill, [3]));
  assert(replacesKill(4000, kill, []));
});

test("an attack is told with its weapon, and its side as the victim faces", () => {
  const words = (dir: Vector3, yaw: number): string => describeAttack({ weapon: "rifle", dir }, { yaw }).words;
  assert.equal(words(at(0, 0, -1), 0), "with the rifle, from behind");
  assert.equal(words(at(0, 0, 1), 0), "with the rifle, from the front");
  assert.equal(words(at(1, 0, 0), 0), "with the rifle, from your left");
  assert.equal(words(at(0, 0, 1), 4.5 * Math.PI), "with the rifle, from your right");
  assert.equal(words(at(0, -1, 0), 0), "with the rifle, from above");
  assert.equal(words(at(0, 0, 0), 0), "with the rifle");
});

test("a death in lava is told from a fall", () => {
  const lava = { kind: "kill", min: at(0, -1, 0), max: at(4, 0, 4) };
  const level = { volumes: [lava], map: { vertices: Float32Array.of(0, -1, 0) } } as unknown as Game;
  assert.match(describeAccident("", at(2, -0.5, 2), level), /lava/);
  assert.match(describeAccident("", at(20, -60, 2), level), /falling/);
  assert.equal(describeAccident("rocket", at(2, 0, 2), level), "by your own rocket");
  assert.equal(describeAccident("", at(20, 0, 2), level), "");
});

/** Returns the trouble that is reported after a second of frames. */
function troubleAfter(frameMs: number, serverSends: boolean): string | undefined {
  const detector = new TroubleDetector();
  let words: string | undefined;
  for (let now = 0; now <= 1000; now += frameMs) {
    words = detector.frame(now, serverSends ? now + 1 : 1)?.words;
  }
  return words;
}

test("a frozen server and a slow page are told apart within a second", () => {
  assert.equal(troubleAfter(16, true), undefined);
  assert.match(troubleAfter(16, false) ?? "", /Nothing from the server/);
  assert.match(troubleAfter(333, false) ?? "", /Nothing from the server/);
  assert.match(troubleAfter(333, true) ?? "", /slow, at 3 fps/);
});

test("one long frame, as after a hidden tab, is no trouble", () => {
  const detector = new TroubleDetector();
  for (const now of [0, 16, 5000, 5016]) {
    assert.equal(detector.frame(now, 1), undefined);
  }
});

test("a lost connection is told without codes or addresses", () => {
  assert.equal(plainReason("the WebSocket was closed: code 1006"), "The connection to the server was lost.");
  assert.match(plainReason("the WebSocket was closed: code 1006; the client could not connect again"), /join again\.$/);
  assert.doesNotMatch(plainReason("cannot open ws://127.0.0.1/play: check the address"), /ws:/);
  assert.equal(plainReason("the server is full"), "The server is full");
});

test("a far projectile is at least 6 pixels wide in a window 600 high", () => {
  const projectiles = new Projectiles();
  projectiles.show(0, at(0, 0, 0), [{ pos: at(0, 0, -80), weapon: { radius: 0, blastRadius: 0 } }]);
  const glows = projectiles.getObjectByName("glows") as InstancedMesh;
  const radius = glows.getMatrixAt(0, new Matrix4()).getMaxScaleOnAxis();
  assert.equal(glows.count, 1);
  assert(((radius / 80) * 600) / Math.tan((35 * Math.PI) / 180) >= 6);
});

test("a volume is drawn as the part of its box that lies behind its planes", () => {
  const box = { min: at(0, 0, 0), max: at(2, 2, 2) };
  assert.equal(surfaceOf({ ...box, planes: [] }).length, 6 * 6);
  const corners = surfaceOf({ ...box, planes: [{ normal: at(1, 1, 0).normalize(), distance: Math.SQRT1_2 }] });
  const { max } = new Box3().setFromPoints(corners);
  assert(max.distanceTo(at(1, 1, 2)) < 0.1, `it reaches ${max.toArray().join()}`);
});

const flag = { id: 200, team: 1, pos: at(5, 0, -5), kind: { name: "flag", alwaysSent: true, touchable: true } };
const objects = (): GameObject[] => [flag as unknown as GameObject];

test("an enemy behind a wall has no tag, and nor has the flag that they carry", () => {
  const player = (id: number, team: number, x: number): Entity =>
    ({ id, team, pos: at(x, 0, -5), yaw: 0, crouch: 0, lean: 0 }) as unknown as Entity;
  // A wall hides all that is to the right.
  const game = {
    map: { trace: (_: Vector3, dir: Vector3) => (dir.x > 0 ? 1 : undefined) },
    movement: { height: 1.8, crouchHeight: 1.2, eyeDrop: 0.1 },
    volumes: [],
    schema: { name: "ctf" },
  } as unknown as Game;
  const tags = (carrier: number): string[] => {
    const viewpoint = {
      camera: () => ({ eye: at(0, 1.7, 0), yaw: 0, pitch: 0 }),
      picture: () => [player(2, 1, 5), player(3, 2, 5), player(4, 2, -5)],
      self: () => ({ team: 1 }) as Self,
      projectiles: () => [],
      field: () => carrier,
      objects,
    };
    return chooseTags(viewpoint, game, 1, (id) => `player ${id}`).map(({ text }) => text);
  };
  assert.deepEqual(tags(0), ["⚑ Your flag", "player 2", "player 4"]);
  assert.deepEqual(tags(3), ["player 2", "player 4"]);
});

test("flags and rounds are told in words", () => {
  const words = (gameType: string, fields: Record<string, number>): string[] => {
    const matchField = (name: string): number => fields[name] ?? 0;
    const match = { id: 1, objects, matchField, field: (_: number, name: string) => matchField(name) };
    return describeObjectives(match, gameType, 2, () => "bo").map((objective) => objective.words);
  };
  assert.deepEqual(words("ctf", {}), ["Enemy flag: at base"]);
  assert.deepEqual(words("ctf", { state: 1, carrier: 2 }), ["Enemy flag: taken by bo"]);
  assert.deepEqual(words("ctf", { state: 1, carrier: 1 }), ["You have the flag: take it to yours"]);
  assert.deepEqual(words("ctf", { state: 2 }), ["Enemy flag: dropped"]);
  assert.deepEqual(words("elimination", { phase: 3, round: 4, round_winner: 2 }), ["Round 4: won by Team 2"]);
  assert.deepEqual(words("hill", {}), []);
});

test("a killcam holds on the very time of the shot, and says why cover did not help", () => {
  const bullet = { shotTime: 1987.3, duration: 2400, flight: 0 };
  assert.equal(Math.round(timeShown(bullet, 500)), 1487);
  assert.equal(timeShown(bullet, 9000), bullet.shotTime);
  assert.equal(timeShown({ ...bullet, flight: 400 }, 9000), 2400);
  assert.equal(timeShown({ ...bullet, shotTime: 300 }, 0), 0);

  const facts = { ping: 150, rewind: 210, clamp: "none", hiddenOnServer: 0, hiddenOnScreen: 0 } as const;
  assert.deepEqual(describeKillcam(facts, 0), ["Their ping is 150 ms, and they saw you as you were 210 ms earlier."]);
  assert.match(describeKillcam({ ...facts, clamp: "window" }, 0).join(" "), /the shot was clamped to where you were 210 ms earlier/);
  assert.deepEqual(describeKillcam({ ...facts, rewind: 0 }, 0), ["Their ping is 150 ms, and the shot was not rewound."]);
  assert.match(describeKillcam({ ...facts, hiddenOnServer: 90 }, 1.2).join(" "), /1.2 m further on.*behind cover for 90 ms/);
  assert.match(describeKillcam({ ...facts, hiddenOnScreen: 40 }, 0).join(" "), /had not yet reached the server/);
});

test("a killcam ends by itself for a player who has respawned, or who stays dead", () => {
  const bullet = { shotTime: 2000, duration: 2400, flight: 0 };
  assert(!isOver(bullet, 100, true), "the snapshot with the death may be on its way");
  assert(isOver(bullet, 600, true));
  assert(!isOver(bullet, 5900, false));
  assert(isOver(bullet, 6100, false));
  assert(!isOver({ ...bullet, flight: 400 }, 6100, false));
});
