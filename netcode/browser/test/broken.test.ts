// A broken server must end a client with a clear reason. It must never make one throw or hang.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ProtocolError } from "../src/errors.js";
import { CloseCode } from "../src/net/connection.js";
import { decodeRigs, withRigs } from "../src/wire/animated-rigs.js";
import { Codec } from "../src/wire/codec.js";
import { decodeLevel } from "../src/wire/level.js";
import { decodeMessage } from "../src/wire/messages.js";
import { decodeOwn, unpackOwn } from "../src/wire/own.js";
import { decodeSnapshot } from "../src/wire/snapshot.js";
import { Key } from "../src/world/input.js";
import { CollisionMap } from "../src/world/map.js";
import { surroundingsIn } from "../src/world/nearby.js";
import { Picture } from "../src/world/picture.js";
import { hitboxesOf } from "../src/world/rig.js";
import { Simulation } from "../src/world/simulation.js";
import { animatedSimulation, rigsBytes, rigsOf } from "./support/animated.js";
import { mapPart, ScriptedServer, settingsWith, unknownMessage, welcome, welcomeWith } from "./support/scripted-server.js";
import {
  bytes,
  levelBytes,
  message,
  messages,
  ownPlayer,
  requestTypes,
  simulation,
  simulationOf,
  solidLevelBytes,
  solidSimulation,
  solidWelcomeBytes,
  typedSimulation,
  typedWelcomeBytes,
  vectors,
  welcomeBytes,
} from "./support/vectors.js";

const of = (...values: number[]): Uint8Array => Uint8Array.from(values);
const tooManyFeatures = welcomeWith(1, Array<string>(65).fill("x"));
const oversizedMap = mapPart(of(...levelBytes(), 0));

function welcomeWithoutListening(server: ScriptedServer): ScriptedServer {
  server.connect().answers = false;
  for (let i = 0; i < 20; i++) {
    server.sendMessage(welcome());
  }
  return server;
}

const faults: Record<string, [act: (server: ScriptedServer) => ScriptedServer, reason: RegExp]> = {
  "a cut acknowledgement": [(s) => s.connect().body(of(0, 0, 0)), /cut short/],
  "an unknown frame": [(s) => s.connect().frames(of(9)), /unknown type 9/],
  "an empty segment": [(s) => s.connect().segment(of()), /segment is empty/],
  "a segment longer than its packet": [(s) => s.connect().frames(of(1, 0, 0, 200, 0, 1)), /cut short/],
  "a fragment past its count": [(s) => s.connect().frames(of(3, 2, 2, 0)), /number 2 of 2/],
  "too many fragments": [(s) => s.connect().frames(of(3, 0, 20, 0)), /number 0 of 20/],
  "a huge message": [(s) => s.connect().segment(of(255, 255, 127)), /longer than 65536/],
  "an endless length": [(s) => s.connect().segment(of(128, 128, 128, 128, 128)), /longer than 65536/],
  "an empty message": [(s) => s.connect().sendMessage(of()), /cut short or damaged/],
  "a patch of an odd size": [(s) => s.connect().segment(of(0, 7, 0)), /patch is for a message of 7 bytes/],
  "an empty short segment": [(s) => s.connect().frames(of(128, 0, 0)), /segment is empty/],
  "a client's message": [(s) => s.connect().sendMessage(message("join")), /only a client may/],
  "a setting without a value": [(s) => s.connect().sendMessage(settingsWith("mode\n")), /a setting has no value/],
  "too many features": [(s) => s.connect().sendMessage(tooManyFeatures), /number of features is 65/],
  "a map before the welcome": [(s) => s.connect().sendMessage(mapPart(of(1))), /"mapPart" message came out of turn/],
  "a start before the map": [
    (s) => s.connect().sendMessage(welcome()).sendMessage(message("settings")).sendMessage(message("start")),
    /"start" message came out of turn/,
  ],
  "a start without settings": [(s) => s.load().sendMessage(message("start")), /"start" message came out of turn/],
  "a second admission": [(s) => s.admit().sendMessage(message("admitted")), /"admitted" message came out of turn/],
  "a second start": [(s) => s.join().sendMessage(message("start")), /"start" message came out of turn/],
  "a verdict before the start": [(s) => s.load().sendMessage(message("verdict")), /"verdict" message came out of turn/],
  "another map than was announced": [
    (s) => s.connect().sendMessage(welcome()).sendMessage(mapPart(levelBytes().reverse())),
    /does not match its hash/,
  ],
  "too much map": [(s) => s.connect().sendMessage(welcome()).sendMessage(oversizedMap), /do not add up/],
  "a snapshot that is none": [(s) => s.join().frames(of(2, 255, 255, 255, 127)), /cut short/],
  "a cut delta": [(s) => s.join().frames(of(2), s.snapshot(of(2))), /bits is cut short/],
  "an endless number": [(s) => s.join().frames(of(2), s.snapshot(new Uint8Array(9))), /over 32 bits/],
  "a 129th player": [(s) => s.join().frames(of(2), s.snapshot(of(0, 0b1110, 0))), /has 129 rows of players/],
  "a 129th reckoned player": [(s) => s.join().frames(of(2), s.snapshot(of(1, 6, 0))), /over 128 rows of players/],
  "an unknown part of a player": [(s) => s.join().frames(of(2), s.snapshot(of(0b1100, 0b110, 0))), /parts of a player is 32/],
  "fewer than no players": [(s) => s.join().frames(of(2), s.snapshot(of(0b100))), /has -1 rows of players/],
  "a flood of welcomes": [welcomeWithoutListening, /unacknowledged/],
};

for (const [name, [act, reason]] of Object.entries(faults)) {
  test(`${name} ends the connection`, () => {
    const { client, closes, closeCode, answers } = act(new ScriptedServer()).run(1);
    assert.deepEqual([client.state, closes, closeCode], ["disconnected", 1, answers ? CloseCode.Broken : undefined]);
    assert.match(client.reason, /^the server broke the protocol: /);
    assert.match(client.reason, reason);
  });
}

test("stray packets, an unknown message and a snapshot without its baseline are passed over", () => {
  const server = new ScriptedServer().join();
  for (const size of [0, 1, 5, 18, 19, 24, 25, 1201]) {
    for (let kind = 0; kind <= 9; kind++) {
      server.packet(new Uint8Array(size).fill(kind));
    }
  }
  server.sendMessage(unknownMessage()).frames(of(2), server.snapshot(of(), 200)).sendMessage(message("kill"));
  assert.equal(server.client.state, "playing");
  assert.equal(server.client.events().at(-1)?.type, "kill");
});

/** Reads damaged copies of a buffer. Some must be refused, and only ever by a `ProtocolError`. */
function damage(buffer: Uint8Array, rounds: number, read: (damaged: Uint8Array) => void): void {
  let state = 1;
  const random = (below: number): number => {
    state = (state * 48271) % 0x7fffffff;
    return state % below;
  };
  let refused = 0;
  for (let round = 0; round < rounds; round++) {
    const copy = buffer.slice(0, round % 8 === 0 ? random(buffer.length) : buffer.length);
    // Tables come first in a buffer, so damage leans towards its start.
    const changes = 1 + random(3);
    for (let i = 0; i < changes; i++) {
      const at = random(1 + random(buffer.length));
      copy[at] = [0, 127, 255][random(6)] ?? random(256);
    }
    try {
      read(copy);
    } catch (error) {
      assert.ok(error instanceof ProtocolError, `round ${round}: ${String(error)}`);
      refused++;
    }
  }
  assert.ok(refused > 0 && refused < rounds, `${refused} of ${rounds} were refused`);
}

const own = vectors<{ own: string }>("steps-2")[0]?.own;
const forward = { held: Key.Forward, pressed: 0, aim: { yaw: 1, pitch: 0 } };

function walk(game: Simulation, player = ownPlayer(own)): void {
  for (let tick = 0; tick < 5; tick++) {
    game.step(player, forward);
  }
}

test("damaged messages are refused, or can be used", () => {
  const { map } = simulation(0);
  const fromServer = messages.filter((v) => !requestTypes.includes(v.says.type)).map((v) => bytes(v.message));
  for (const buffer of [welcomeBytes(0), welcomeBytes(1), typedWelcomeBytes(), solidWelcomeBytes(0), ...fromServer]) {
    damage(buffer, 500, (damaged) => {
      const decoded = decodeMessage(damaged);
      if (decoded?.type !== "welcome") return;
      decoded.rules.rigs[0].pose(1, 0.5, 0.2);
      decoded.rules.schema.objects.forEach((kind) => kind.pose(1, 0.5));
      walk(new Simulation(map, decoded.rules, decoded.tickRate));
    });
  }
});

test("damaged levels are refused, or can be played on", () => {
  const { rules } = simulation(0);
  damage(levelBytes(), 1000, (damaged) => walk(new Simulation(new CollisionMap(decodeLevel(damaged)), rules, 60)));
});

test("damaged snapshots are refused, or can be predicted from", () => {
  const game = simulation(0);
  const codec = new Codec(typedSimulation());
  damage(bytes(vectors<{ datagram: string }>("snapshots-2")[0]?.datagram), 2000, (damaged) => {
    const snapshot = decodeSnapshot(damaged, 0, 0);
    codec.decode(snapshot.entities, snapshot.tick);
    walk(game, unpackOwn(decodeOwn(snapshot.own)));
  });
});

test("damaged movers are refused, or can be walked among", () => {
  damage(solidLevelBytes(), 500, (damaged) => {
    const game = simulationOf(solidWelcomeBytes(0), damaged);
    const player = ownPlayer(own);
    const placed = { pos: player.pos, rot: { x: 0, y: 1, z: 0, w: 1 }, vel: player.vel };
    const solids = game.map.level.movers.map(({ id, collider }) => ({ id, collider, ...placed }));
    game.step(player, forward, { solids, neighbours: [] });
  });
});

test("damaged snapshots of solids are refused, or can be predicted in", () => {
  const game = solidSimulation(0);
  const codec = new Codec(game);
  damage(bytes(vectors<{ datagram: string }>("snapshots-solid")[0]?.datagram), 500, (damaged) => {
    const snapshot = decodeSnapshot(damaged, 0, 0);
    const frame = codec.decode(snapshot.entities, snapshot.tick);
    const player = unpackOwn(decodeOwn(snapshot.own));
    game.step(player, forward, surroundingsIn(new Picture(frame, frame, 0, game.tickRate), game, 1, player));
  });
});

test("damaged rigs are refused, or can be posed", () => {
  const { rules } = animatedSimulation(0);
  damage(rigsBytes(0), 1000, (damaged) => {
    for (const rig of rigsOf(withRigs(rules, decodeRigs(damaged)))) {
      for (const clip of rig?.skeleton?.clips.keys() ?? []) {
        rig?.pose(1, 0, 0.2, { clip, previous: 0, time: 0.3, previousTime: 9, weight: 1 });
        rig?.pose(1, 0, 0.2, { clip, previous: 0, time: 0.3, previousTime: 9, weight: 0.5 });
      }
    }
  });
});

test("damaged snapshots of animated rigs are refused, or can be posed", () => {
  const game = animatedSimulation(0);
  const codec = new Codec(game);
  damage(bytes(vectors<{ datagram: string }>("snapshots-animated-0")[0]?.datagram), 500, (damaged) => {
    const snapshot = decodeSnapshot(damaged, 0, 0);
    const frame = codec.decode(snapshot.entities, snapshot.tick);
    const picture = new Picture(frame, frame, 0, game.tickRate);
    [...picture.players(), ...picture.objects()].forEach(hitboxesOf);
  });
});
