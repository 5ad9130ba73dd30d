import assert from "node:assert/strict";
import { test } from "node:test";
import { concat, u16 } from "../src/net/bytes.js";
import { Connection, MAX_DATAGRAM, type Delivery } from "../src/net/connection.js";
import { Dialer } from "../src/net/dialer.js";
import { Kind, MIN_PACKET } from "../src/net/packet.js";
import { Sealer, type ConnectionKeys } from "../src/net/seal.js";
import { bytes, defined, vectors } from "./support/vectors.js";

interface Traffic {
  datagram: string;
  message: string;
  packets: string[];
}
type Exchange = {
  secret: string;
  serverKey: string;
  handshake: string[];
  up: Traffic;
  down: Traffic & { reason: string };
};

const exchanges = vectors<Exchange>("connection");
const wrapping = defined(exchanges[1]);

const dial = (v: Exchange): Dialer => new Dialer(bytes(v.serverKey), bytes(v.secret));
const keysOf = (v: Exchange): ConnectionKeys => defined(dial(v).receive(bytes(v.handshake[3])));
const reversed = (s: ConnectionKeys): ConnectionKeys => ({ ...s, sendKey: s.receiveKey, receiveKey: s.sendKey });

function flipped(packet: Uint8Array, at: number): Uint8Array {
  return packet.map((byte, i) => (i === at ? byte ^ 1 : byte));
}

/** Returns the body of a packet with one segment of ones. */
function segmentBody(number: number, size: number): Uint8Array {
  // It acknowledges nothing, since the first segment of the exchange `wrapping` is 0xfffe.
  const acknowledgement = [u16(0), u16(0xffff), u16(0xfffe), Uint8Array.of(0)];
  return concat([...acknowledgement, Uint8Array.of(1), u16(number), u16(size), new Uint8Array(size).fill(1)]);
}

function assertDelivered(deliveries: (Delivery | undefined)[], want: Traffic): void {
  assert.deepEqual(
    deliveries.flatMap((d) => d?.messages ?? []),
    [bytes(want.message)],
  );
  assert.deepEqual(
    deliveries.flatMap((d) => d?.datagram ?? []),
    [bytes(want.datagram)],
  );
}

test("the handshake and sealed packets match Go's", () => {
  for (const v of exchanges) {
    const dialer = dial(v);
    assert.deepEqual(dialer.poll(0), bytes(v.handshake[0]));
    dialer.receive(bytes(v.handshake[1]));
    assert.deepEqual(dialer.poll(0), bytes(v.handshake[2]));

    const sent: Uint8Array[] = [];
    const connection = new Connection(defined(dialer.receive(bytes(v.handshake[3]))), (packet) => sent.push(packet));
    connection.sendDatagram(bytes(v.up.datagram), 0);
    connection.sendMessage(bytes(v.up.message));
    connection.flush(0);
    assert.deepEqual(sent, v.up.packets.map(bytes));

    const deliveries = v.down.packets.map((packet) => connection.receive(bytes(packet), 0));
    assertDelivered(deliveries, v.down);
    assert.equal(deliveries.at(-1)?.ended?.message, v.down.reason);
  }
});

test("even fragments, size reports and probes match Go's", () => {
  for (const v of vectors<Exchange & { report: string; later: Exchange["down"] }>("packet-size")) {
    const sent: Uint8Array[] = [];
    const connection = new Connection(keysOf(v), (packet) => sent.push(packet));
    connection.sendDatagram(bytes(v.up.datagram), 0);
    connection.sendMessage(bytes(v.up.message));
    connection.flush(0);
    assertDelivered(
      v.down.packets.map((packet) => connection.receive(bytes(packet), 0)),
      v.down,
    );
    connection.startSizeReports();
    connection.sendDatagram(bytes(v.up.datagram), 0);
    assert.deepEqual(sent, [...v.up.packets, v.report].map(bytes));

    const later = v.later.packets.map((packet) => connection.receive(bytes(packet), 0));
    assert.equal(later.at(-1)?.ended?.message, v.later.reason);
  }
});

test("no packet is larger than every route carries", () => {
  const keys = keysOf(wrapping);
  const sent: Uint8Array[] = [];
  const connection = new Connection(keys, (packet) => sent.push(packet));
  const server = new Sealer(reversed(keys));
  connection.startSizeReports();
  const message = new Uint8Array(1000).fill(1);
  for (const send of [
    () => connection.sendDatagram(new Uint8Array(MAX_DATAGRAM), 0),
    () => connection.sendMessage(message),
    () => connection.close(0, "€".repeat(1000), 0),
  ]) {
    // A large segment far past a gap calls for the longest bitmap, and for a report.
    connection.receive(server.seal(segmentBody(keys.first + 1000, 900)), 0);
    send();
    connection.flush(0);
  }
  assert.ok(Math.max(...sent.map((packet) => packet.length)) <= MIN_PACKET);
  const peer = new Connection(reversed(keys), () => undefined);
  assert.deepEqual(
    sent.flatMap((packet) => peer.receive(packet, 0)?.messages),
    [message],
  );
});

test("a fast download is acknowledged 200 times a second at most", () => {
  const keys = keysOf(wrapping);
  const sent: Uint8Array[] = [];
  const connection = new Connection(keys, (packet) => sent.push(packet));
  const server = new Sealer(reversed(keys));
  for (let i = 0; i < 2000; i++) {
    connection.receive(server.seal(segmentBody(keys.first + i, 1)), i / 20);
    connection.flush(i / 20);
  }
  assert.ok(sent.length >= 19 && sent.length <= 20, `${sent.length} were sent in 100 ms`);
});

test("a hello is repeated every 200 ms", () => {
  const dialer = dial(wrapping);
  assert.deepEqual(
    [0, 199, 200, 399, 400].map((now) => dialer.poll(now)?.[0]),
    [1, undefined, 1, undefined, 1],
  );
});

test("a damaged accept is ignored, and the true one still works", () => {
  const dialer = dial(wrapping);
  const accept = bytes(wrapping.handshake[3]);
  for (let at = 0; at < accept.length; at += 4) {
    assert.equal(dialer.receive(flipped(accept, at)), undefined);
    assert.equal(dialer.receive(accept.subarray(0, at)), undefined);
  }
  assert.equal(dialer.receive(accept.slice().fill(0, 9, 41)), undefined, "a key of low order");
  assert.deepEqual(dialer.receive(accept), keysOf(wrapping));
});

test("another key, or another version, is a refusal", () => {
  const accept = bytes(wrapping.handshake[3]);
  assert.throws(() => new Dialer(new Uint8Array(32), bytes(wrapping.secret)).receive(accept), {
    state: "refused",
    message: /the server's key is/,
  });
  const refuse = concat([Uint8Array.of(3), accept.subarray(1, 9), u16(2), u16(5)]);
  assert.throws(() => dial(wrapping).receive(refuse), { state: "refused", message: /versions 2 to 5/ });
  assert.equal(dial(wrapping).receive(flipped(refuse, 1)), undefined, "it lacks the echo");
});

test("packets may come backward, twice, and among forgeries", () => {
  const connection = new Connection(keysOf(wrapping), () => undefined);
  const deliveries = wrapping.down.packets
    .map(bytes)
    .toReversed()
    .map((packet) => {
      for (const at of [0, 1, 5, 9, packet.length - 1]) {
        assert.equal(connection.receive(flipped(packet, at), 0), undefined);
      }
      const delivery = connection.receive(packet, 0);
      assert.equal(connection.receive(packet, 0), undefined);
      return delivery;
    });
  assertDelivered(deliveries, wrapping.down);
});

test("a packet from before the replay window is dropped", () => {
  const keys = keysOf(wrapping);
  const server = new Sealer(reversed(keys));
  const client = new Sealer(keys);
  const packets = Array.from({ length: 1026 }, () => server.seal(new Uint8Array()));
  assert.deepEqual(
    [1025, 0, 2].map((i) => client.open(defined(packets[i])) !== undefined),
    [true, false, true],
  );
});

test("messages cross a lossy link once and in order, and the round trip is measured", () => {
  const keys = keysOf(wrapping);
  const inFlight: { to: Connection; packet: Uint8Array; at: number }[] = [];
  let now = 0;
  let count = 0;
  const send = (to: Connection, packet: Uint8Array): void => {
    count++;
    if (count % 3 !== 0) {
      inFlight.push({ to, packet, at: now + 30 });
    }
  };
  const a: Connection = new Connection(keys, (packet) => send(b, packet));
  const b: Connection = new Connection(reversed(keys), (packet) => send(a, packet));
  const sent = Array.from({ length: 40 }, (_, i) => new Uint8Array(1 + i * 7).fill(i));
  const received = [];
  for (; now < 8000; now++) {
    const next = sent[now / 100];
    if (next) {
      a.sendMessage(next);
    }
    while (inFlight[0] && inFlight[0].at <= now) {
      const { to, packet } = defined(inFlight.shift());
      received.push(...defined(to.receive(packet, now)).messages);
    }
    a.flush(now);
    b.flush(now);
  }
  assert.deepEqual(received, sent);
  assert.ok(Math.abs(a.ping.smoothed - 60) < 0.1, `the ping is ${a.ping.smoothed}`);
});

test("short packets, short segments and patches match Go's", () => {
  for (const v of vectors<Exchange & { events: { messages: string[]; packets: string[] } }>("packet-size")) {
    const connection = new Connection(keysOf(v), () => undefined);
    for (const packet of v.down.packets) {
      connection.receive(bytes(packet), 0);
    }
    const packets = v.events.packets.map(bytes);
    assert.ok(packets.some((packet) => packet[0] === Kind.Short));
    const messages = packets.flatMap((packet) => defined(connection.receive(packet, 0)).messages);
    assert.deepEqual(messages, v.events.messages.map(bytes));
  }
});
