// These tests build the real server, so they need Go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key, type Client, type GameObject } from "../src/index.js";
import { floor, RealServer } from "./support/real-server.js";
import { defined } from "./support/vectors.js";

const ofKind = (client: Client, name: string): GameObject[] => client.objects().filter(({ kind }) => kind.name === name);

test("a field reaches only those for whom it is meant", async (t) => {
  const server = await RealServer.start(t, "--game-type", "hill", "--map", floor);
  const { client: buyer, events } = await server.join({ team: 1 });
  const { client: teammate } = await server.join({ team: 1 });
  const { client: enemy } = await server.join({ team: 2 });
  const { client: spectator } = await server.join({ spectate: true });
  await server.until("the buyer has spawned", () => buyer.field(buyer.id, "armour") === 25);

  assert.ok(buyer.signal(new TextEncoder().encode("armour"), { server: true }));
  const reply = await server.until("the shop replies", () => events.find((e) => e.type === "signal"));
  assert.equal(new TextDecoder().decode(reply.data), "bought armour");
  await server.until("the team sees it", () => [buyer, teammate].every((c) => c.field(buyer.id, "armour") === 100));
  spectator.follow(buyer.id);
  const clock = buyer.clock();
  await server.until("the others are further on", () => enemy.clock() < clock && spectator.following() === buyer.id);

  const seen = (name: string): number[] => [buyer, teammate, enemy, spectator].map((c) => c.field(buyer.id, name));
  assert.deepEqual(seen("armour"), [100, 100, 0, 0]);
  assert.deepEqual(seen("money"), [200, 0, 0, 0]);
  assert.equal(ofKind(spectator, "hill").length, 1);
});

test("objects come with their kinds, teams and fields", async (t) => {
  const server = await RealServer.start(t, "--game-type", "ctf");
  const { client } = await server.join();
  await server.until("the pickups are there", () => ofKind(client, "health").length === 4);
  assert.ok(ofKind(client, "health").every(({ id }) => client.field(id, "amount") > 0));
  assert.deepEqual(
    ofKind(client, "flag").map(({ team, pos }) => [team, pos.x]),
    [
      [1, -20.5],
      [2, 20.5],
    ],
  );
});

test("a freeze is predicted, and ends with the round's start", async (t) => {
  const server = await RealServer.start(t, "--game-type", "elimination");
  const { client } = await server.join({ team: 1 });
  await server.join({ team: 2 });
  await server.until("the round begins", () => client.matchField("round") === 1 && defined(client.self()).frozen);
  const start = defined(client.self()).pos;
  client.press(Key.Forward);
  assert.equal(client.fire(), undefined);
  await server.until("the freeze ends", () => {
    const { frozen, pos } = defined(client.self());
    assert.ok(!frozen || (pos.x === start.x && pos.z === start.z));
    return !frozen;
  });
  await server.until("the player walks", () => defined(client.self()).pos.z !== start.z);
});

test("a password admits, a pause holds the player, and an admin's words arrive", async (t) => {
  const server = await RealServer.start(t, "--map", floor);
  await server.admin("password", { password: "sésame" }, "PUT");
  const { client: stranger } = server.connect({ password: "sesame" });
  await server.until("the stranger is refused", () => stranger.state === "refused");
  assert.match(stranger.reason, /password is wrong/);
  const { client, events } = await server.join({ password: "sésame" });
  await server.until("the player has spawned", () => defined(client.self()).health > 0);

  await server.admin("pause", {});
  await server.until("the pause arrives", () => defined(client.self()).paused === Infinity);
  const start = defined(client.self()).pos;
  client.press(Key.Forward);
  assert.equal(client.fire(), undefined);
  await server.admin("say", { text: "Zoë wins" });
  await server.admin("resume", {});
  await server.until("the countdown ends", () => {
    const { paused, pos } = defined(client.self());
    assert.ok(paused === 0 || (pos.x === start.x && pos.z === start.z));
    return paused === 0;
  });
  await server.until("the player walks", () => defined(client.self()).pos.z !== start.z);
  const said = events.flatMap((event) => (event.type === "announcement" ? [event.text] : []));
  assert.deepEqual(said, ["The match is paused.", "Zoë wins", "The match resumes in 3 seconds."]);
});
