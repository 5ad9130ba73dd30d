import assert from "node:assert/strict";
import { test } from "node:test";
import { Body } from "../src/fb/body.js";
import { Key, type Options } from "../src/index.js";
import { REVISION } from "../src/world/rules.js";
import { Frame, mapPart, ScriptedServer, settingsWith, start, welcome, welcomeWith } from "./support/scripted-server.js";
import { defined, levelBytes, message } from "./support/vectors.js";

function assertEnded({ client, closes }: ScriptedServer, state: string, reason: RegExp): void {
  assert.deepEqual([client.state, closes], [state, 1]);
  assert.match(client.reason, reason);
}

test("a client passes from connecting through loading to playing", () => {
  const server = new ScriptedServer().admit();
  const { client } = server;
  const seen = (): unknown[] => [client.state, Math.floor(client.progress * 10), client.id];
  const level = levelBytes();
  const half = Math.ceil(level.length / 2);
  assert.deepEqual(seen(), ["connecting", 0, 0]);
  server.sendMessage(welcome()).sendMessage(mapPart(level.subarray(0, half)));
  assert.deepEqual(seen(), ["loading", 5, 0]);
  assert.equal(client.fire(), undefined);
  server
    .sendMessage(mapPart(level.subarray(half)))
    .sendMessage(message("settings"))
    .sendMessage(message("start"))
    .play(200);
  assert.deepEqual(seen(), ["playing", 10, start.player]);
  assert.deepEqual(server.requests, [Body.Join, Body.MapRequest, Body.Ready]);
  assert.deepEqual([client.match, client.events()], ["eu-1", [{ type: "spawned", yaw: 0 }]]);
});

test("a client announces its revision of the rules, and its features", () => {
  const join = defined(new ScriptedServer().connect().joins[0]);
  assert.equal(join.revision(), REVISION);
  const features = Array.from({ length: join.featuresLength() }, (_, i) => join.features(i));
  assert.deepEqual(features, ["packet-size", "snapshots-2", "game-types", "attacks", "solids", "sprint-lean", "animation"]);
});

test("a server with an older revision of the rules is too old, and its map is not fetched", () => {
  const server = new ScriptedServer().admit().sendMessage(welcomeWith(REVISION - 1));
  assertEnded(
    server,
    "refused",
    /^the server is too old: it has revision \d+ of the rules, and this client needs \d+$/,
  );
  assert.deepEqual(server.requests, [Body.Join]);
});

test("a server without the second form of snapshots is too old", () => {
  const server = new ScriptedServer().admit().sendMessage(welcomeWith(REVISION, ["packet-size"]));
  assertEnded(server, "refused", /^the server is too old: it lacks the feature "snapshots-2"$/);
});

test("a server with the same or a newer revision of the rules is accepted", () => {
  for (const revision of [REVISION, REVISION + 1]) {
    const server = new ScriptedServer().admit().sendMessage(welcomeWith(revision));
    assert.equal(server.client.state, "loading", server.client.reason);
  }
});

test("the settings follow the server's, and are empty if it sends none", () => {
  const server = new ScriptedServer();
  const { client } = server;
  assert.deepEqual(client.settings, {});
  server.join();
  assert.deepEqual(client.settings, {});
  server.sendMessage(settingsWith("cover_grace=50ms\nempty=\nsum=a=b\n"));
  assert.deepEqual(client.settings, { cover_grace: "50ms", empty: "", sum: "a=b" });
  assert.throws(() => Object.assign(client.settings, { sum: "changed" }), TypeError);
  server.sendMessage(settingsWith("mode=off"));
  assert.deepEqual(client.settings, { mode: "off" });
});

test("input is repeated until it is taken, and a tap within a frame counts", () => {
  const server = new ScriptedServer().join();
  server.client.press(Key.Jump);
  server.client.release(Key.Jump);
  const input = defined(server.play(500).inputs.at(-1));
  assert.equal(input.first, start.firstInput);
  assert.equal(input.aims.length, Math.ceil(input.count / 2));
  assert.equal(input.keys.length, 2);
  assert.deepEqual([input.keys[0]?.key, input.keys[0]?.down], [4, true]);
  assert.deepEqual([input.keys[1]?.key, input.keys[1]?.down], [4, false]);
});

test("shots are numbered across the wrap, and wait for the cooldown", () => {
  const server = new ScriptedServer().join();
  assert.equal(server.client.fire()?.number, 2 ** 32 - 1);
  assert.equal(server.client.fire(), undefined);
  server.play(150);
  assert.equal(server.client.fire()?.number, 0);
});

test("a change of map denies unjudged shots, and a map at hand is not fetched again", () => {
  const server = new ScriptedServer().join();
  const shot = defined(server.client.fire());
  server.client.events();
  server.sendMessage(welcome(1));
  assert.deepEqual(
    server.client.events().map((e) => (e.type === "verdict" ? [e.shot, e.result] : e.type)),
    [[shot.number, "denied"], "mapChanged"],
  );
  assert.deepEqual([server.client.state, server.client.game?.tickRate], ["loading", 37]);
  assert.deepEqual(server.requests.slice(3), [Body.Ready]);
});

test("a server that never answers is unreachable after half of the timeout", () => {
  const server = new ScriptedServer({ timeout: 2000 });
  server.answers = false;
  assert.equal(server.run(950).client.state, "connecting");
  assertEnded(server.run(100), "unreachable", /no answer from the server in 1000 ms/);
});

test("without reconnecting, a server that falls silent is given up", () => {
  const server = new ScriptedServer({ timeout: 2000, reconnect: 0 }).join();
  assert.equal(server.run(1900).client.state, "playing");
  assertEnded(server.run(200), "disconnected", /silent for 2000 ms/);
});

test("a server that talks but never lets the player in is given up", () => {
  const server = new ScriptedServer({ timeout: 2000 }).load();
  server.run(2200, () => server.frames());
  assertEnded(server, "refused", /has not let the player in/);
});

test("a server that talks but takes no input is given up", () => {
  assertEnded(new ScriptedServer().join().play(61_000), "disconnected", /taken no input for 60 s/);
});

test("the server's reason for closing is read before the transport's failure, and made printable", () => {
  const server = new ScriptedServer().join();
  server.failure = "the pipe broke";
  server.frames(Uint8Array.of(Frame.Close, 5), new TextEncoder().encode("go\x1baway")).run(1);
  assertEnded(server, "disconnected", /^go\ufffdaway$/);
});

test("signals are held back outside play, and while the server takes none", () => {
  const data = new Uint8Array(256);
  assert.equal(new ScriptedServer().load().client.signal(data), false);
  const server = new ScriptedServer().join();
  const sent = Array.from({ length: 20 }, () => server.client.signal(data)).filter(Boolean).length;
  assert.equal(sent, 12);
  assert.deepEqual(server.play(50).requests.slice(3), Array<Body>(sent).fill(Body.Signal));
  assert.equal(server.client.signal(data), true);
  assert.throws(() => server.client.signal(new Uint8Array(257)), RangeError);
  for (const to of [{ player: 129 }, { player: 1.5 }, { within: NaN }]) {
    assert.throws(() => server.client.signal(data, to), RangeError);
  }
});

test("closing tells the server, once", () => {
  const server = new ScriptedServer().join();
  server.client.close();
  server.client.close();
  assertEnded(server.run(100), "disconnected", /was closed/);
  assert.equal(server.closeCode, 0);
  assert.deepEqual([server.client.fire(), server.client.self(), server.client.picture()], [undefined, undefined, []]);
});

test("a simulated link delays packets by half of its round trip each way", () => {
  const server = new ScriptedServer({ link: { rtt: 400, jitter: 0 } });
  // The cookie and the accept take a round trip each, and the Join half of one.
  assert.deepEqual(server.run(990).requests, []);
  assert.deepEqual(server.run(200).requests, [Body.Join]);
});

test("options out of range are refused", () => {
  const wrong: Options[] = [
    { name: "é".repeat(33) },
    { name: "a\nb" },
    { name: "\ud800" },
    { serverKey: new Uint8Array(31) },
    { interpolation: NaN },
    { timeout: 0 },
    { link: { rtt: -1, jitter: 0 } },
    { reconnect: -1 },
    { match: "a b" },
    { team: 9 },
    { team: 1.5 },
    { token: "AQ" },
    { token: "A".repeat(120) },
    { token: "AQ".padEnd(121, "A") },
    { token: "AQ".padEnd(120, "é") },
  ];
  for (const options of wrong) {
    assert.throws(() => new ScriptedServer(options), RangeError);
  }
  assert.throws(() => new ScriptedServer().client.update(NaN), RangeError);
});
