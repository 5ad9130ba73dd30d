import type { Arrival, Transport } from "./transport.js";

/** Delay and loss that a client adds to its own packets, to try a game as a distant player has it. */
export interface Link {
  /** The round trip to add, in milliseconds: half each way. */
  readonly rtt: number;
  /** The most by which a round trip varies, either way, in milliseconds. Packets keep their order. */
  readonly jitter: number;
  /** The share of packets to lose in each direction, from 0 to 1. It is 0 by default. */
  readonly loss?: number | undefined;
}

const MAX_DELAY_MS = 10_000;

export function checkLink({ rtt, jitter, loss = 0 }: Link): Link {
  if (!(loss >= 0 && loss <= 1)) throw new RangeError(`the link's loss is ${loss}; want 0 to 1`);
  if ([rtt, jitter].every((ms) => ms >= 0 && ms <= MAX_DELAY_MS)) return { rtt, jitter, loss };
  throw new RangeError(`the link's rtt is ${rtt} and its jitter ${jitter}; want 0 to ${MAX_DELAY_MS} ms for each`);
}

/** Puts a simulated link in front of the transport, which it opens on demand. It counts the bytes that pass. */
export class DelayLine {
  bytesSent = 0;
  bytesReceived = 0;
  // In both queues, `at` is when the packet is due at the far end.
  private readonly up: Arrival[] = [];
  private readonly down: Arrival[] = [];
  private random = 1;
  private opened: Transport | undefined;

  constructor(
    private readonly open: () => Transport,
    public link: Link,
  ) {}

  /** When `flush` next has something to send. */
  get wake(): number {
    return this.up[0]?.at ?? Infinity;
  }

  /** The transport's failure, once all that came before it has been received. */
  get failure(): string | undefined {
    return this.down.length === 0 ? this.opened?.failure : undefined;
  }

  send(packet: Uint8Array, now: number): void {
    this.bytesSent += packet.length;
    this.delay(this.up, packet, now);
  }

  /** Passes on to the transport what is due. */
  flush(now: number): void {
    for (const { packet } of takeDue(this.up, now)) {
      this.transport.send(packet);
    }
  }

  receive(now: number): Arrival[] {
    for (;;) {
      const arrival = this.transport.receive();
      if (!arrival) break;
      this.bytesReceived += arrival.packet.length;
      this.delay(this.down, arrival.packet, Math.min(arrival.at, now));
    }
    return takeDue(this.down, now);
  }

  /** Sends every delayed packet at once, and closes the transport. The next use opens a new transport. */
  close(): void {
    this.flush(Infinity);
    this.opened?.close();
    this.opened = undefined;
    this.down.length = 0;
  }

  private get transport(): Transport {
    this.opened ??= this.open();
    return this.opened;
  }

  private delay(queue: Arrival[], packet: Uint8Array, from: number): void {
    if (this.link.loss && this.nextRandom() < this.link.loss) return;
    const roundTrip = this.link.rtt + this.link.jitter * (2 * this.nextRandom() - 1);
    const previous = queue.at(-1)?.at ?? from;
    queue.push({ packet, at: Math.max(from + roundTrip / 2, from, previous) });
  }

  /** Returns a number between 0 and 1. */
  private nextRandom(): number {
    this.random = (this.random * 48271) % 0x7fffffff; // Lehmer's generator, so that a run can be repeated
    return this.random / 0x7fffffff;
  }
}

function takeDue(queue: Arrival[], now: number): Arrival[] {
  const late = queue.findIndex(({ at }) => at > now);
  return queue.splice(0, late < 0 ? queue.length : late);
}
