// These tests build the real server, so they need Go.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Key, type Client, type Vec3, type Verdict } from "../src/index.js";
import { flat, length, sub, vec } from "../src/world/vec.js";
import { floor, RealServer, unlessStalled, type TestClient } from "./support/real-server.js";
import { defined } from "./support/vectors.js";

const link = { rtt: 80, jitter: 0 };

const feetOf = (client: Client): Vec3 => defined(client.self()).pos;

/** Turns the player towards a point, and returns how far across it is. */
function face(client: Client, to: Vec3): number {
  const way = flat(sub(to, feetOf(client)));
  client.look(Math.atan2(-way.x, -way.z), 0);
  return length(way);
}

/** Walks straight to a place in the arena, and jumps over the trench, which lies along z = 0. */
async function walkTo(server: RealServer, client: Client, x: number, z: number): Promise<void> {
  await server.until(`the player is at ${x}, ${z}`, () => {
    const distance = face(client, vec(x, 0, z));
    client.press(Key.Forward | (Math.abs(feetOf(client).z) < 1.8 ? Key.Jump : 0));
    client.release(Key.Jump);
    return distance < 0.5;
  });
  client.release(Key.Forward);
}

async function wait(server: RealServer, ms: number): Promise<void> {
  const end = performance.now() + ms;
  await server.until(`${ms} ms have passed`, () => performance.now() > end);
}

async function shoot(server: RealServer, { client, events }: TestClient): Promise<Verdict> {
  const { number } = await server.until("the gun fires", () => client.fire());
  return server.until("a verdict", () => events.find((e): e is Verdict => e.type === "verdict" && e.shot === number));
}

/** Runs a check with a new player, whose clocks have settled and who leaves afterwards. */
function withPlayer(server: RealServer, check: (player: TestClient) => Promise<void>): Promise<void> {
  return unlessStalled(async () => {
    const player = await server.join({ link });
    await wait(server, 1000);
    await check(player).finally(() => player.client.close());
  });
}

test("a shut door blocks a shot, and going through it and riding a lift need no correction", async (t) => {
  const server = await RealServer.start(t, "--movers", "--player-collision", "all");
  await withPlayer(server, async (player) => {
    const { client } = player;
    const [door, lift] = defined(client.game).movers;
    assert.ok(door?.name === "door" && lift?.name === "lift");
    await walkTo(server, client, feetOf(client).x, -3.5);
    await walkTo(server, client, 0, -3.5);

    const shut = defined(client.objects().find(({ id }) => id === door.id));
    assert.deepEqual([shut.pos, shut.collider], [vec(0, 1.25, -8), door.collider]);
    face(client, shut.pos);
    const { result, clamp, impacts } = await shoot(server, player);
    assert.deepEqual([result, clamp, impacts[0]?.target, impacts[0]?.hitbox], ["blocked", "none", door.id, "func_door"]);

    await walkTo(server, client, 0, -10);
    await walkTo(server, client, 0, 14.2);
    await server.until("the lift is at the top", () => feetOf(client).y > 3.99);
    assert.equal(client.self()?.ride?.platform, lift.id);
    await wait(server, 400);
    assert.equal(client.stats().corrections, 0);
  });
});

test("a sprint into another player and a shot from a lean need no correction", async (t) => {
  const config = `${floor}.toml`;
  writeFileSync(config, `[movement]\nsprint_speed = 10\nlean_distance = 0.5\nlean_time = "150ms"\n`);
  const server = await RealServer.start(t, "--map", floor, "--player-collision", "all", "--config", config);
  const { client: other } = await server.join();
  const { client: spectator } = await server.join({ spectate: true });
  await withPlayer(server, async (player) => {
    const { client } = player;
    client.press(Key.Forward | Key.Sprint);
    await server.until("the two meet", () => face(client, feetOf(other)) < 0.9);
    await wait(server, 100);
    assert.ok(face(client, feetOf(other)) > 0.8, "the other player blocks the way");
    client.release(Key.Forward);

    client.look(0, 0);
    client.press(Key.LeanRight);
    spectator.follow(client.id);
    await server.until("the other sees the lean", () => other.picture().find(({ id }) => id === client.id)?.lean === 0.5);
    assert.equal(client.camera().eye.x, feetOf(client).x + 0.5);
    await server.until("the spectator leans too", () => length(sub(spectator.camera().eye, client.camera().eye)) < 0.01);
    assert.equal((await shoot(server, player)).clamp, "none");
    assert.equal(client.stats().corrections, 0);
  });
});
