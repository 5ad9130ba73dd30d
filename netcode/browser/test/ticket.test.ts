// The last tests build the real server, so they need Go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newTicket, type Options } from "../src/index.js";
import { sub } from "../src/world/vec.js";
import { floor, RealServer, type TestClient } from "./support/real-server.js";
import { ScriptedServer } from "./support/scripted-server.js";
import { defined } from "./support/vectors.js";

const ticketSent = (server: ScriptedServer): string => Buffer.from(defined(server.joins[0]?.ticketArray())).toString("hex");

test("a client sends the ticket that it is given, or else a random one, and says which", () => {
  const ticket = newTicket();
  const servers = [ticket, ticket.toUpperCase(), null, undefined].map((given) => new ScriptedServer({ ticket: given }).connect());
  const tickets = servers.map(({ client }) => client.ticket);
  assert.deepEqual(servers.map(ticketSent), tickets);
  assert.deepEqual([tickets[0], tickets[1], new Set(tickets).size], [ticket, ticket, 3]);
});

test("a client keeps its instance when it reconnects, and another with its ticket has a new one", () => {
  const server = new ScriptedServer().join();
  server.failure = "the pipe broke";
  server.run(1000).rejoin(true);
  const other = new ScriptedServer({ ticket: server.client.ticket }).connect();
  const [first, second, third] = [...server.joins, ...other.joins].map((join) => join.instance());
  assert.equal(first, second);
  assert.ok(first !== 0 && third !== undefined && third !== first);
});

test("a wrong ticket gets an error that does not quote it", () => {
  const want = "; want 32 hexadecimal digits, as from newTicket() or Client.ticket";
  for (const [ticket, problem] of [
    ["", "has 0 characters"],
    [newTicket() + "\n", "has 33 characters"],
    ["g".repeat(32), "has a character that is not a digit"],
    ["0".repeat(32), "is all zeros, for which a server keeps no session"],
    [new Uint8Array(16), "is not a string"],
  ] as const) {
    const error = { name: "RangeError", message: `the ticket ${problem}${want}` };
    assert.throws(() => new ScriptedServer({ ticket } as Options), error);
  }
});

const scoreOf = ({ client }: TestClient): number | undefined => client.players().find(({ id }) => id === client.id)?.score;

test("a new client with a saved ticket resumes the session with its ID and score, on a used token", async (t) => {
  const server = await RealServer.startWithTokens(t, "--map", floor, "--health", "1", "--max-matches", "2");
  await server.join({ token: await server.sign("Bo", "final") });
  const token = await server.sign("Ann", "final");
  const first = await server.join({ token });
  const { client } = first;
  const { id, ticket } = client;
  await server.until("the player has scored", () => {
    const [target] = client.picture();
    if (target) {
      const { x, y, z } = sub(target.pos, client.camera().eye);
      client.look(Math.atan2(-x, -z), Math.atan2(y + 1.2, Math.hypot(x, z)));
      client.fire();
    }
    return scoreOf(first) === 1;
  });
  first.unload();

  const second = await server.join({ token, ticket });
  assert.deepEqual([second.client.id, scoreOf(second)], [id, 1]);
  const { client: stranger } = server.connect({ token, ticket: newTicket() });
  await server.until("the stranger is refused", () => stranger.ended);
  assert.equal(stranger.reason, "the connect token has been used already");
});

test("a second client with a ticket takes the session from the first, and may come back after a kick", async (t) => {
  const server = await RealServer.start(t);
  const ticket = newTicket();
  const { client: first } = await server.join({ ticket });
  const { id } = first;
  let outage = false;
  const { client: second } = server.connectByUdp(() => outage, { ticket });
  await server.until("the second has taken over", () => first.ended && second.state === "playing");
  assert.deepEqual([first.state, second.id], ["disconnected", id]);

  // The server remembers a kick that the client has missed, but only for that client.
  outage = true;
  await server.admin("kick", { player: id, reason: "be nice" });
  const { client: third } = server.connect({ ticket });
  await server.until("the third is answered", () => third.ended || third.state === "playing");
  assert.equal(third.state, "playing", third.reason);
});
