import assert from "node:assert/strict";
import { test } from "node:test";
import { Body } from "../src/fb/body.js";
import { Key } from "../src/index.js";
import { CloseCode } from "../src/net/connection.js";
import { Frame, ScriptedServer } from "./support/scripted-server.js";
import { defined } from "./support/vectors.js";

const close = (server: ScriptedServer, code: number): ScriptedServer =>
  server.frames(Uint8Array.of(Frame.Close, code), new TextEncoder().encode("goodbye")).run(1);
const RESET = Uint8Array.of(8, 1, 0, 0, 0);

function cut(server: ScriptedServer): ScriptedServer {
  server.failure = "the pipe broke";
  return server.run(1);
}

/** Returns a server whose client has played for a while, and has no events waiting. */
function playing(reconnect?: number): ScriptedServer {
  const server = new ScriptedServer({ timeout: 2000, reconnect }).join().play(1000);
  server.client.events();
  return server;
}

const losses: Record<string, [act: (server: ScriptedServer) => ScriptedServer, reason: string]> = {
  "a failed transport": [cut, "the pipe broke"],
  silence: [(s) => s.run(2020), "the server has been silent for 2000 ms"],
  "a reset": [(s) => s.run(600).packet(RESET).run(1), "the server no longer knows the connection"],
  "a timeout on the server": [(s) => close(s, CloseCode.TimedOut), "goodbye"],
  "a shutdown": [(s) => close(s, CloseCode.Shutdown), "goodbye"],
};

for (const [name, [act, reason]] of Object.entries(losses)) {
  test(`after ${name}, a client comes back with its ticket and its map`, () => {
    const server = act(playing());
    const { client } = server;
    assert.deepEqual(
      [client.state, client.reason, client.ended, client.fire()],
      ["reconnecting", reason, false, undefined],
    );
    server.rejoin(true);
    assert.deepEqual(client.events(), [
      { type: "reconnecting", reason },
      { type: "reconnected", resumed: true },
      { type: "spawned", yaw: 0 },
    ]);
    assert.deepEqual([client.reason, server.opens, server.closes, server.closeCode], ["", 2, 1, undefined]);
    assert.deepEqual(server.requests, [Body.Join, Body.Ready]);
    const [first, second] = server.joins.map((join) => defined(join.ticketArray()));
    assert.deepEqual([first?.length, first], [16, second]);
  });

  test(`after ${name}, a client that may not reconnect ends`, () => {
    const { client } = act(playing(0));
    assert.deepEqual([client.state, client.reason, client.ended, client.events()], ["disconnected", reason, true, []]);
  });
}

test("two clients have different tickets", () => {
  const [a, b] = [new ScriptedServer(), new ScriptedServer()].map((server) =>
    defined(server.connect().joins[0]).ticketArray(),
  );
  assert.notDeepEqual(a, b);
});

test("a client says when it has joined afresh, and presses a key that is still held", () => {
  const server = playing();
  server.client.press(Key.Forward);
  cut(server).rejoin(false);
  assert.deepEqual(server.client.events()[1], { type: "reconnected", resumed: false });
  const key = defined(server.inputs.at(-1)?.keys[0]);
  assert.deepEqual([key.at, key.key, key.down], [0, 0, true]);
});

test("a refusal, a kick and the end of a match are final", () => {
  const states = [1, 4, 5, 6, 200].map((code) => close(playing(), code).client.state);
  assert.deepEqual(states, ["refused", "disconnected", "disconnected", "disconnected", "disconnected"]);
});

test("a reset is not believed while the server is heard", () => {
  assert.equal(playing().packet(RESET).run(1).client.state, "playing");
});

test("a connection that falls silent while the map loads is lost, not refused", () => {
  const server = new ScriptedServer({ timeout: 2000 }).load();
  assert.equal(server.run(500, () => server.frames()).run(2020).client.state, "reconnecting");
});

test("a client tries once a second, says so once, and gives up in time", () => {
  const server = playing(9500);
  server.answers = false;
  const { client } = cut(server).run(9400);
  assert.deepEqual([client.state, server.opens, client.events().length], ["reconnecting", 11, 1]);
  assert.ok(client.wake > server.now - 10, "it asks to be woken with nothing to do");
  server.run(200);
  assert.deepEqual(
    [client.state, client.reason, server.closes],
    ["disconnected", "the pipe broke; the client could not connect again", 11],
  );
});

test("after a shutdown it tries for only half of the timeout", () => {
  const server = playing();
  server.answers = false;
  assert.equal(close(server, CloseCode.Shutdown).run(900).client.state, "reconnecting");
  assert.equal(server.run(200).client.state, "disconnected");
});
