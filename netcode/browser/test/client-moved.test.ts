// Tests client-moved play in virtual time.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Options, Vec3 } from "../src/index.js";
import { NO_INTERVENTIONS, Predictor } from "../src/play/predictor.js";
import { newMove } from "../src/wire/move.js";
import type { PlayerState } from "../src/world/player.js";
import { add, equal, scale, vec, ZERO } from "../src/world/vec.js";
import { Frame, ScriptedServer } from "./support/scripted-server.js";
import { bytes, defined, games, ownPlayer, simulation, solidSimulation, vectors } from "./support/vectors.js";

const sync = "client-moved";

/** Returns the position of each move in the latest message of input, which has all that is unacknowledged. */
function movesSent(server: ScriptedServer): Vec3[] {
  return defined(server.inputs.at(-1)).moves.map((pos) => scale(pos, 1 / 1024));
}

test("a move is predicted, and is sent for only the tick in which it changes something", () => {
  const server = new ScriptedServer({ sync }).join();
  const { client } = server;
  const to = add(defined(client.self()).pos, vec(0.125, 0, 0));
  client.move(to, 0.5);
  server.play(100);
  assert.deepEqual([server.joins[0]?.sync(), movesSent(server)], [1, [to]]);
  const { pos, crouch, vel, grounded } = defined(client.self());
  assert.deepEqual({ pos, crouch, vel, grounded }, { pos: to, crouch: 0.5, vel: ZERO, grounded: true });
});

test("a move from before play starts is dropped", () => {
  const server = new ScriptedServer({ sync });
  server.client.move(vec(1, 2, 3));
  assert.equal(server.client.play("run"), false);
  assert.deepEqual(movesSent(server.join()), []);
});

test("a move that is not finite, an unknown sync and a call in a match that the server moves are errors", () => {
  const { client } = new ScriptedServer({ sync }).join();
  assert.throws(() => client.move(vec(1, NaN, 3)), { name: "RangeError", message: /to 1, NaN, 3 with crouch 0; want finite/ });
  assert.throws(() => client.move(vec(Infinity, 0, 0)), RangeError);
  assert.throws(() => client.move([1, 2, 3] as unknown as Vec3), RangeError);
  assert.throws(() => client.move(ZERO, NaN), RangeError);
  assert.throws(() => new ScriptedServer({ sync: "lockstep" } as unknown as Options), /want "snapshots" or "client-moved"/);
  const other = new ScriptedServer().join().client;
  assert.throws(() => other.move(ZERO), /move\(\) needs .* "client-moved"; this client's is "snapshots"/);
  assert.throws(() => other.play(""), /play\(\) needs .* "client-moved"/);
});

test("a game has what a controller needs: the clips, the volumes and the rules of movement", () => {
  const { map, volumes, movement } = defined(new ScriptedServer({ sync }).join().client.game);
  const { level } = simulation(0).map;
  assert.deepEqual([map.clips.length, map.indices.length], [12 * 3, defined(games[0]?.solid) * 3]);
  assert.deepEqual([...map.indices, ...map.clips], [...level.indices]);
  assert.deepEqual([volumes, movement], [level.volumes, simulation(0).rules.movement]);
});

test("a push is reported once, even if only the first of the snapshots in a long frame has it", () => {
  const server = new ScriptedServer({ sync }).join();
  const { life } = ownPlayer(vectors<{ own: string }>("steps-2")[0]?.own);
  const pushed = vectors<{ own: string }>("placings").find(({ own }) => {
    const player = ownPlayer(own);
    return player.pushIn > 0 && player.health > 0 && player.life === life;
  });
  for (const own of [bytes(pushed?.own), bytes(pushed?.own), undefined]) {
    server.frames(Uint8Array.of(Frame.Datagram), server.snapshot(undefined, 0, own));
  }
  const events = server.play(100).client.events();
  assert.deepEqual(
    events.filter(({ type }) => type === "pushed"),
    [{ type: "pushed", vel: ownPlayer(pushed?.own).push }],
  );
});

const idle = { held: 0, pressed: 0, aim: { yaw: 0, pitch: 0 } };
const standing: PlayerState = { ...ownPlayer(vectors<{ own: string }>("steps-2")[0]?.own), pos: ZERO, grounded: true };

/** Returns a predictor in the bare hall, after a move to each of some places. */
function afterMoves(...places: Vec3[]): Predictor {
  const predictor = new Predictor(solidSimulation(0), 1, standing, 0, sync);
  for (const place of places) {
    predictor.step(idle, undefined, newMove(place, 0, standing));
  }
  return predictor;
}

test("a refused move voids the later ones, and the camera snaps back", () => {
  const predictor = afterMoves(vec(0.25, 0, 0), vec(0.5, 0, 0));
  predictor.reconcile({ ...standing, warp: (standing.warp + 1) & 0xff }, 1);
  assert.deepEqual([predictor.player.pos, predictor.camera(0).x, predictor.corrections], [ZERO, 0, 1]);
  assert.equal(predictor.isMovedBy(newMove(vec(1, 0, 0), 0, standing)), false);
  assert.deepEqual(predictor.takeInterventions(), { pulledBack: true, push: ZERO });
  assert.equal(predictor.takeInterventions(), NO_INTERVENTIONS);
});

test("a teleport that was predicted, a death and a new life are no pull", () => {
  const teleporter = vec(8, 0, 8);
  const teleported = afterMoves(teleporter).player;
  assert.ok(equal(teleported.pos, vec(0, 2, 0)));
  for (const confirmed of [teleported, { ...standing, health: 0 }, { ...standing, life: standing.life + 1 }]) {
    const predictor = afterMoves(teleporter);
    predictor.reconcile(confirmed, 1);
    assert.deepEqual([predictor.takeInterventions(), predictor.corrections], [NO_INTERVENTIONS, 0]);
  }
});

test("a move of a life with one teleport is kept out of the next life, which has the same era", () => {
  const teleported = { ...standing, life: 4, warp: 1 };
  const move = newMove(vec(3, 0, 0), 0, teleported);
  const predictor = new Predictor(solidSimulation(0), 1, teleported, 0, sync);
  predictor.step(idle, undefined, move);
  predictor.reconcile({ ...standing, life: 5, warp: 0 }, 0);
  assert.deepEqual([predictor.player.pos, predictor.isMovedBy(move)], [ZERO, false]);
});
