// These tests build the real server, so they need Go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key, weaponKey, type Client, type Entity, type Verdict } from "../src/index.js";
import { length, sub, ZERO } from "../src/world/vec.js";
import { floor, rooms, RealServer, unlessStalled, type TestClient } from "./support/real-server.js";
import { defined } from "./support/vectors.js";

async function verdictOf(server: RealServer, { events }: TestClient, shot: number): Promise<Verdict> {
  return server.until("the verdict comes", () =>
    events.find((e): e is Verdict => e.type === "verdict" && e.shot === shot),
  );
}

const ended = (server: RealServer, client: Client): Promise<string> =>
  server.until("the client ends", () => client.ended && client.reason);

test("a player runs, jumps, crouches and shoots over a slow link without a correction", async (t) => {
  const server = await RealServer.start(t);
  await unlessStalled(async () => {
    const player = await server.join({ link: { rtt: 80, jitter: 10 } });
    const { client } = player;
    const moves = [
      Key.Forward,
      Key.Forward | Key.Jump,
      Key.Left | Key.Crouch,
      Key.Back | weaponKey(1),
      Key.Right | weaponKey(0),
      Key.Forward,
    ];
    const shots: number[] = [];
    let frame = 0;
    let travelled = 0;
    let pos = defined(client.self()).pos;
    await server.until("the player has come 12 m and fired 8 shots", () => {
      const keys = defined(moves[Math.floor(frame / 60) % moves.length]);
      client.release(~keys);
      client.press(keys);
      client.look(frame / 200, 0.1);
      frame++;
      const shot = client.fire();
      if (shot) {
        shots.push(shot.number);
      }
      const before = pos;
      pos = defined(client.self()).pos;
      travelled += length(sub(before, pos));
      return travelled > 12 && shots.length >= 8 && frame > 60 * moves.length;
    });
    for (const shot of shots) {
      const { denial, clamp } = await verdictOf(server, player, shot);
      assert.deepEqual([denial, clamp], ["none", "none"]);
    }
    assert.equal(client.stats().corrections, 0);
  });
});

for (const mode of ["rewind", "fixed-t"]) {
  test(`in mode ${mode}, a moving target is judged where it was drawn, to the bit`, async (t) => {
    const server = await RealServer.start(t, "--map", floor, "--mode", mode, "--health", "10000");
    const shooter = await server.join({ name: "Ann", poses: true, link: { rtt: 60, jitter: 0 } });
    const target = await server.join({ name: "Bo" });
    const { client } = shooter;
    client.press(weaponKey(2)); // the sniper rifle has no spread
    target.client.press(Key.Forward);
    await unlessStalled(async () => {
      const { shot, drawn } = await server.until("a shot is fired", () => {
        target.client.look(performance.now() / 100, 0.2); // a tight circle
        const [drawn] = client.picture();
        if (!drawn || drawn.pitch === 0 || client.self()?.weapon !== 2) return undefined;
        const { x, y, z } = sub(drawn.pos, client.camera().eye);
        client.look(Math.atan2(-x, -z), Math.atan2(y + 1.2, Math.hypot(x, z)));
        const shot = client.fire();
        return shot && { shot, drawn };
      });
      const { result, clamp, poses, impacts } = await verdictOf(server, shooter, shot.number);
      const { id, pos, yaw, pitch, crouch, lean, animation, rig } = drawn;
      assert.deepEqual(
        { result, clamp, poses },
        { result: "hit", clamp: "none", poses: [{ id, pos, yaw, pitch, crouch, lean, animation, rig }] },
      );
      const { hitbox, damage } = defined(impacts[0]);
      await server.until("the target is told", () =>
        target.events.some((e) => e.type === "hurt" && e.hitbox === hitbox && e.damage === damage),
      );
    });
    assert.deepEqual([client.stats().mode, ...client.players().map(({ name }) => name)], [mode, "Ann", "Bo"]);
  });
}

test("with dead reckoning, relevance and adaptive rate, players are judged exactly as drawn", async (t) => {
  const flags = ["--dead-reckoning", "second", "--relevance-sight", "--adaptive-rate"];
  const server = await RealServer.start(t, "--map", rooms, "--health", "10000", ...flags);
  const clients = await Promise.all(Array.from({ length: 6 }, () => server.join({ poses: true })));
  const players = clients.map((player) => ({
    ...player,
    pictures: new Map<number, Entity[]>(),
    hidden: new Set<number>(),
  }));
  let frame = 0;
  let exact = 0;
  let airborne = 0;
  let revealed = 0;
  await server.until("enough poses are compared, some in the air and some of players who had been hidden", () => {
    frame++;
    // Everyone stands still at times, which lowers the rate of snapshots.
    const resting = frame % 400 < 100;
    const jump = frame % 150 === 0 ? Key.Jump : 0;
    const keys = resting ? 0 : Key.Forward | jump;
    for (const { client, events, pictures, hidden } of players) {
      client.release(~keys);
      client.press(keys);
      for (const { id } of client.players().filter((p) => p.hidden)) {
        hidden.add(id);
      }
      const picture = client.picture();
      if (keys !== 0) {
        const { x, y, z } = sub(picture[0]?.pos ?? ZERO, client.camera().eye);
        client.look(picture[0] ? Math.atan2(-x, -z) : frame / 200 + client.id, Math.atan2(y + 1.2, Math.hypot(x, z)));
      }
      const shot = keys !== 0 && picture[0] ? client.fire() : undefined;
      if (shot) {
        pictures.set(shot.number, picture);
      }
      for (const verdict of events.splice(0)) {
        if (verdict.type !== "verdict" || verdict.clamp !== "none") continue;
        for (const judged of verdict.poses) {
          const drawn: Entity = defined(pictures.get(verdict.shot)?.find((e) => e.id === judged.id));
          const { id, pos, yaw, pitch, crouch, lean, animation, rig } = drawn;
          assert.deepEqual(judged, { id, pos, yaw, pitch, crouch, lean, animation, rig });
          exact++;
          if (pos.y > 0.2) {
            airborne++;
          }
          if (hidden.has(id)) {
            revealed++;
          }
        }
      }
    }
    return exact >= 100 && airborne >= 10 && revealed >= 10;
  });
});

test("a player is told the live settings, and an admin's change to one", async (t) => {
  const server = await RealServer.start(t, "--window", "300ms");
  const { client } = await server.join();
  assert.equal(client.settings.window, "300ms");
  await server.admin("settings", { cover_grace: "50ms" }, "PATCH");
  await server.until("the change comes", () => client.settings.cover_grace === "50ms");
});

test("a player goes on to the next map", async (t) => {
  const server = await RealServer.start(t);
  const player = await server.join();
  const { client, events } = player;
  await server.admin("map", { map: floor });
  await server.until(
    "play starts again",
    () => events.some((e) => e.type === "mapChanged") && client.state === "playing",
  );
  assert.equal(client.game?.map.indices.length, 6);
  await unlessStalled(async () => {
    client.look(0, -1.5);
    const shot = await server.until("a shot is fired", () => client.fire());
    assert.equal((await verdictOf(server, player, shot.number)).result, "blocked");
  });
});

for (const limit of [548, 1000, 1200]) {
  test(`a player joins with the longest token and plays, where datagrams have at most ${limit} bytes`, async (t) => {
    const server = await RealServer.startWithTokens(t, "--max-matches", "2");
    const name = "a".repeat(64);
    const token = await server.sign(name, name);
    const player = server.connectByUdp((packet) => packet.length > limit, { name, match: name, token });
    const shot = await server.until("a shot is fired", () => player.client.fire());
    await verdictOf(server, player, shot.number);
    let size = 0;
    for (let tries = 0; tries < 100 && (size > limit || size < limit - 16); tries++) {
      const nextAt = performance.now() + 200;
      await server.until("a moment has passed", () => performance.now() > nextAt);
      size = defined(((await server.admin("players")) as { packet_size: number }[])[0]).packet_size;
    }
    assert.ok(size <= limit && size >= limit - 16, `the server sends packets of ${size} bytes`);
  });
}

test("a player whose kick is lost ends as kicked, on the same connection or the next", async (t) => {
  const server = await RealServer.start(t);
  for (const reconnects of [false, true]) {
    let outage = false;
    const { client, cut } = server.connectByUdp(() => outage);
    await server.until("play starts", () => client.state === "playing");
    outage = true;
    await server.admin("kick", { player: client.id, reason: "be nice" });
    const overAt = performance.now() + 100;
    await server.until("the outage is over", () => performance.now() > overAt);
    outage = false;
    if (reconnects) {
      cut();
    }
    assert.equal(await ended(server, client), "kicked: be nice");
    assert.deepEqual(await server.admin("players"), []);
  }
});

test("a full server refuses a player until another leaves", async (t) => {
  const server = await RealServer.start(t, "--max-players", "2");
  const first = await server.join();
  const second = await server.join();
  const { client } = server.connect();
  assert.deepEqual([await ended(server, client), client.state], ["the server is full (2 players)", "refused"]);
  first.client.close();
  await server.until("the other is told", () =>
    second.events.some((e) => e.type === "left" && e.id === first.client.id),
  );
  await server.join();
});

test("a client says why it could not connect", async (t) => {
  const server = await RealServer.start(t);
  assert.match(
    await ended(server, server.connect({ serverKey: new Uint8Array(32) }).client),
    /^the server's key is [0-9a-f]{64}; want 0{64}$/,
  );
  const { client } = server.connect({}, "/elsewhere");
  assert.match(await ended(server, client), /^cannot open ws:.*check the address/);
  assert.equal(client.state, "unreachable");
});

for (const [signal, reason] of [
  ["SIGINT", /^the server is shutting down/],
  ["SIGKILL", /^the WebSocket was closed/],
] as const) {
  test(`a client says why it tried to reconnect, and ended, when the server got ${signal}`, async (t) => {
    const server = await RealServer.start(t);
    const { client, events } = await server.join({ reconnect: 100 });
    await server.stop(signal);
    assert.match(await ended(server, client), reason);
    assert.equal(client.state, "disconnected");
    assert.match(defined(events.find((e) => e.type === "reconnecting")).reason, reason);
  });
}

test("a player whose WebSocket fails resumes their session, without another token", async (t) => {
  const server = await RealServer.startWithTokens(t, "--max-matches", "2");
  const token = await server.sign("Zoë", "final");
  const other = await server.join({ token: await server.sign("Bo", "final") });
  const player = await server.join({ token });
  const { client, events } = player;
  const { id } = client;
  assert.equal(client.match, "final");
  player.cut();
  await server.until(
    "play starts again",
    () => events.some((e) => e.type === "reconnected" && e.resumed) && client.state === "playing",
  );
  assert.deepEqual([client.id, client.players().map(({ name }) => name)], [id, ["Bo", "Zoë"]]);
  await unlessStalled(async () => {
    const shot = await server.until("a shot is fired", () => client.fire());
    assert.equal((await verdictOf(server, player, shot.number)).denial, "none");
  });
  assert.ok(!other.events.some((e) => e.type === "left"));
  assert.equal(await ended(server, server.connect({ token }).client), "the connect token has been used already");
  assert.equal(await ended(server, server.connect().client), "this server needs a connect token");
});

test("a player joins a match by its name, and is sent away when it closes", async (t) => {
  const server = await RealServer.start(t, "--max-matches", "2");
  assert.equal(await ended(server, server.connect({ match: "final" }).client), 'the server has no match "final"');
  await server.admin("matches", { match: "final" });
  const { client, events } = await server.join({ match: "final" });
  assert.equal(client.match, "final");
  await server.admin("matches/final", undefined, "DELETE");
  await ended(server, client);
  assert.deepEqual([client.state, events.some((e) => e.type === "reconnecting")], ["disconnected", false]);
});

test("a signal reaches its audience, in order", async (t) => {
  const server = await RealServer.start(t);
  const ann = await server.join();
  const bo = await server.join();
  const cy = await server.join();
  const heard = ({ events }: TestClient): number[][] =>
    events.filter((e) => e.type === "signal").map(({ from, data }) => [from, ...data]);
  ann.client.signal(Uint8Array.of(1, 0), { player: bo.client.id });
  ann.client.signal(Uint8Array.of(2), { team: true });
  ann.client.signal(new Uint8Array());
  await server.until("the last has come", () => [bo, cy].every((player) => heard(player).at(-1)?.length === 1));
  const from = ann.client.id;
  assert.deepEqual([ann, bo, cy].map(heard), [[], [[from, 1, 0], [from]], [[from]]]);
});
