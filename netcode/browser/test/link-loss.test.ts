import assert from "node:assert/strict";
import { test } from "node:test";
import { checkLink, DelayLine } from "../src/net/link.js";
import type { Arrival, Transport } from "../src/net/transport.js";

test("a link loses its share of the packets in each direction", () => {
  const echoes: Arrival[] = [];
  const echo: Transport = {
    failure: undefined,
    send: (packet) => void echoes.push({ packet, at: 0 }),
    receive: () => echoes.shift(),
    close: () => undefined,
  };
  const line = new DelayLine(() => echo, checkLink({ rtt: 0, jitter: 0, loss: 0.2 }));
  for (let i = 0; i < 2000; i++) {
    line.send(Uint8Array.of(1), 0);
  }
  line.flush(0);
  assert(Math.abs(echoes.length - 1600) < 80);
  assert(Math.abs(line.receive(0).length - 1280) < 80);
  assert.throws(() => checkLink({ rtt: 0, jitter: 0, loss: 5 }), RangeError);
});
