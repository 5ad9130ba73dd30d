// The choice between datagrams and the stream, in virtual time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ProtocolError } from "../src/errors.js";
import { Connection } from "../src/net/connection.js";
import { Lines } from "../src/net/lines.js";
import { decodeProbe, encodeProbe } from "../src/net/probe.js";
import { Routes } from "../src/net/routes.js";
import type { Arrival, Transport } from "../src/net/transport.js";

const up = new Uint8Array(32).fill(1);
const down = new Uint8Array(32).fill(2);

/** One carrier, over all the transports that the client opens on it. */
class Carrier implements Transport {
  failure: string | undefined;
  blocked = false;
  opens = 0;
  isOpen = false;
  readonly sent: Uint8Array[] = [];
  readonly waiting: Arrival[] = [];

  open(): this {
    this.opens++;
    this.isOpen = true;
    return this;
  }

  send(packet: Uint8Array): void {
    if (!this.blocked && this.failure === undefined) {
      this.sent.push(packet);
    }
  }

  receive(): Arrival | undefined {
    return this.waiting.shift();
  }

  close(): void {
    this.isOpen = false;
  }
}

/** A connected client, and a server that answers each packet on the carrier that it came by. */
class Pair {
  now = 0;
  readonly stream = new Carrier();
  readonly datagrams = new Carrier();
  readonly lines = new Lines(
    () => this.stream.open(),
    () => this.datagrams.open(),
    { rtt: 40, jitter: 0 },
  );
  readonly routes = new Routes(this.lines, 1000);
  private readonly client = new Connection({ id: 1, first: 0, sendKey: up, receiveKey: down }, (packet) =>
    this.routes.current.send(packet, this.now),
  );
  private answerBy = this.datagrams;
  private readonly server = new Connection({ id: 1, first: 0, sendKey: down, receiveKey: up }, (packet) =>
    this.answerBy.waiting.push({ packet, at: this.now }),
  );

  get onStream(): boolean {
    return this.routes.current === this.lines.stream;
  }

  /** Runs until something is so, or for a time at most. It returns how long it ran. */
  run(ms: number, until = (): boolean => false): number {
    const start = this.now;
    while (this.now - start < ms && !until()) {
      this.now += 20;
      this.updateClient();
      this.serve(this.datagrams);
      this.serve(this.stream);
    }
    return this.now - start;
  }

  private updateClient(): void {
    const { now, routes, client } = this;
    for (const line of routes.open) {
      for (const { packet, at } of line.receive(now)) {
        const probe = client.receive(packet, at)?.probe;
        if (probe) {
          routes.receive(now, client, line, probe);
        }
      }
    }
    routes.maintain(now, client);
    client.sendDatagram(Uint8Array.of(1), now);
    for (const line of routes.open) {
      line.flush(now);
    }
  }

  private serve(carrier: Carrier): void {
    this.answerBy = carrier;
    for (const packet of carrier.sent.splice(0)) {
      const probe = this.server.receive(packet, this.now)?.probe;
      if (probe) {
        carrier.waiting.push({ packet: this.server.sealProbe({ ask: 0n, answer: probe.ask }), at: this.now });
      } else {
        this.server.sendDatagram(Uint8Array.of(2), this.now);
      }
    }
  }
}

test("while datagrams work, or fail for under a second, no stream is opened", () => {
  const pair = new Pair();
  pair.run(10_000);
  pair.datagrams.blocked = true;
  pair.run(800);
  pair.datagrams.blocked = false;
  pair.run(2000);
  assert.equal(pair.stream.opens, 0);
});

test("a client moves to the stream and back, more slowly each time, and closes the unused stream", () => {
  const pair = new Pair();
  const returns = [0, 1, 2].map(() => {
    pair.run(2000);
    pair.datagrams.blocked = true;
    assert(pair.run(5000, () => pair.onStream) < 1300);
    pair.run(2000);
    pair.datagrams.blocked = false;
    const probeInterval = 260; // 250 ms, in whole updates
    return Math.ceil(pair.run(60_000, () => !pair.onStream) / probeInterval);
  });
  assert.deepEqual(returns, [3, 6, 12]);
  pair.run(5100);
  assert(!pair.stream.isOpen);
});

test("a datagram transport that fails is left at once, and replaced ever less often", () => {
  const pair = new Pair();
  pair.run(1000);
  pair.datagrams.failure = "closed";
  assert(pair.run(1000, () => pair.onStream) <= 60);
  pair.run(30_000);
  assert.equal(pair.datagrams.opens, 5); // the first, and others after 1, 3, 7 and 15 s
  assert.equal(pair.routes.failure, undefined);
  pair.datagrams.failure = undefined;
  pair.run(5000);
  assert(!pair.onStream);
});

test("a stream that fails ends the connection only if the client is on it", () => {
  const pair = new Pair();
  pair.run(1000);
  pair.datagrams.blocked = true;
  pair.stream.failure = "refused";
  pair.run(4000);
  assert.equal(pair.routes.failure, undefined);
  assert.equal(pair.stream.opens, 2);

  pair.stream.failure = undefined;
  pair.run(4000, () => pair.onStream);
  pair.stream.failure = "closed";
  pair.run(100);
  assert.equal(pair.routes.failure, "closed");
});

test("any 16 bytes are a probe, and no other length is", () => {
  for (let i = 0; i < 2000; i++) {
    const body = Uint8Array.from({ length: i % 40 }, (_, k) => Math.imul(i + k, 0x9e3779b1) >>> 24);
    if (body.length === 16) {
      assert.deepEqual(encodeProbe(decodeProbe(body)), body);
    } else {
      assert.throws(() => decodeProbe(body), ProtocolError);
    }
  }
});
