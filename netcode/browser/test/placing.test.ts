// Holds placing, moves and the messages of client-moved play to Go's vectors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ByteBuffer } from "flatbuffers";
import { Join } from "../src/fb/join.js";
import { Message } from "../src/fb/message.js";
import { PlayClip } from "../src/fb/play-clip.js";
import { MAX_DATAGRAM } from "../src/net/connection.js";
import type { InputTick } from "../src/wire/input.js";
import { newMove } from "../src/wire/move.js";
import { encodeInput } from "../src/wire/packed-input.js";
import { encodePlayClip, SYNCS } from "../src/wire/requests.js";
import { add, vec, type Vec3 } from "../src/world/vec.js";
import { decodeInput } from "./support/input.js";
import { rideFields, surroundingsAt, type Tracks } from "./support/solids.js";
import {
  bytes,
  defined,
  digest,
  editedFields,
  ownPlayer,
  playerFields,
  simulation,
  solidSimulation,
  vectors,
} from "./support/vectors.js";

type Stride = [x: number, y: number, z: number];

interface Run extends Tracks {
  game: number;
  own: string;
  legs: [held: number, pressed: number, yaw: number, stride: Stride, crouch: number, ticks: number, digest: string][];
}

const SUBTICK = 100;

for (const [file, simulationOf] of [["placings", simulation] as const, ["placings-solid", solidSimulation] as const]) {
  test(`the runs of ${file} match Go's at every tick`, () => {
    const games = [simulationOf(0), simulationOf(1)];
    for (const [line, run] of vectors<Run>(file).entries()) {
      const game = defined(games[run.game]);
      const player = ownPlayer(run.own);
      let tick = 0;
      for (const [leg, [held, pressed, yaw, stride, crouch, ticks, want]] of run.legs.entries()) {
        const seen = [];
        for (let i = 0; i < ticks; i++) {
          const fired = game.fire(player, SUBTICK);
          const input = { held, pressed: i === 0 ? pressed : 0, aim: { yaw, pitch: 0 } };
          game.place(player, input, { pos: add(player.pos, vec(...stride)), crouch }, surroundingsAt(game, run, tick));
          seen.push(fired, ...playerFields(player), ...editedFields(player), ...rideFields(player), game.eye(player, SUBTICK));
          tick++;
        }
        assert.equal(digest(seen), want, `line ${line + 1}, leg ${leg + 1}, ends as ${JSON.stringify(player)}`);
      }
    }
  });
}

/** A tick has what the game gave for its move, and the digest of the move that Go made of that. */
interface GivenTick extends Omit<InputTick, "claim" | "move"> {
  given?: { feet: Vec3; crouch: number; life: number; warp: number; move: string };
}

const inputs = vectors<{ first: number; ticks: GivenTick[]; datagram: string }>("inputs-moves");
const view = { from: 0, span: 0, offset: 0 };

function inputTick({ given, ...tick }: GivenTick): InputTick {
  const move = given && newMove(given.feet, given.crouch, given);
  return { ...tick, move, claim: { view, subtick: 0, snapshotAck: 0, recoveries: 0 } };
}

test("moves round and encode as Go's do", () => {
  for (const { first, ticks, datagram } of inputs) {
    const pending = ticks.map(inputTick);
    assert.deepEqual(
      pending.map(({ move }) => move && digest([move.pos, move.crouch, move.era])),
      ticks.map(({ given }) => given?.move),
    );
    assert.deepEqual(encodeInput(first, pending, MAX_DATAGRAM), bytes(datagram));
  }
});

test("input with moves is cut to fit, with views and without", () => {
  const claim = { view, subtick: 1, snapshotAck: 1, recoveries: 1 };
  for (const stepView of [undefined, view]) {
    const pending = inputs.flatMap(({ ticks }) => ticks.map((tick) => ({ ...inputTick(tick), claim, view: stepView })));
    for (let room = 300; room <= MAX_DATAGRAM; room++) {
      const datagram = encodeInput(7, pending, room);
      const input = decodeInput(datagram);
      assert.ok(datagram.length <= room, `${datagram.length} bytes do not fit in ${room}`);
      assert.equal(input.moves.length, pending.slice(0, input.count).filter(({ move }) => move).length);
    }
  }
});

test("the sync of a Join and the naming of a clip say what Go's do", () => {
  type Says = { type: "join"; sync: string } | { type: "playClip"; clip: number; life: number };
  for (const { message, says } of vectors<{ message: string; says: Says }>("messages-client-moved")) {
    const theirs = Message.getRootAsMessage(new ByteBuffer(bytes(message)));
    if (says.type === "join") {
      assert.equal(SYNCS[(theirs.body(new Join()) as Join).sync()], says.sync);
    } else {
      assert.deepEqual(readPlayClip(encodePlayClip(says.clip, says.life)), readPlayClip(bytes(message)));
    }
  }
});

function readPlayClip(buffer: Uint8Array): number[] {
  const message = Message.getRootAsMessage(new ByteBuffer(buffer));
  const body = message.body(new PlayClip()) as PlayClip;
  return [message.bodyType(), body.clip(), body.life()];
}
