import { ArrivalQueue, MAX_WAITING } from "./arrivals.js";
import type { Arrival, Transport } from "./transport.js";

/** While this many packets wait for a stalled session, further ones are lost. */
const MAX_UNSENT = 64;
/** Closing a session discards what it has yet to send, and the last packets say that the player has left. */
const LINGER_MS = 250;

/** Returns a function that opens WebTransport to the server at a WebSocket's URL, unless this environment has none. */
export function webTransportFor(url: string, notify?: () => void): (() => Transport) | undefined {
  if (typeof WebTransport === "undefined") return undefined;
  return () => new DatagramTransport(url, notify);
}

/** Asks the server for the hashes of its own certificates. There are none if a browser can verify it as any site. */
async function fetchHashes(socketURL: URL, signal: AbortSignal): Promise<WebTransportHash[]> {
  const url = new URL(socketURL);
  url.protocol = url.protocol.replace("ws", "http");
  url.pathname += "/webtransport";
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url.href} has the status ${response.status}`);
  const { hashes } = (await response.json()) as { hashes: string[] };
  return hashes.map((hash) => ({ algorithm: "sha-256", value: Uint8Array.from(atob(hash), (c) => c.charCodeAt(0)) }));
}

/** Returns the same host, port and path under https, which is the only scheme that WebTransport has. */
function sessionURL({ protocol, hostname, port, pathname }: URL): string {
  const usualPort = protocol === "ws:" || protocol === "http:" ? "80" : "443";
  return `https://${hostname}:${port || usualPort}${pathname}`;
}

/** Lets datagrams queue while the page is busy, and returns their writer. Browsers know these by different names. */
function prepare(datagrams: WebTransportDatagramDuplexStream): WritableStreamDefaultWriter {
  Object.assign(datagrams, {
    incomingHighWaterMark: MAX_WAITING,
    incomingMaxBufferedDatagrams: MAX_WAITING,
    outgoingHighWaterMark: MAX_UNSENT,
    outgoingMaxBufferedDatagrams: MAX_UNSENT,
  });
  const { createWritable } = datagrams as { createWritable?: () => WritableStream };
  return (createWritable?.call(datagrams) ?? datagrams.writable).getWriter();
}

/** Carries each packet as one datagram. It opens its session when the first is sent. */
class DatagramTransport implements Transport {
  failure: string | undefined;
  private started = false;
  private readonly closing = new AbortController();
  private session: WebTransport | undefined;
  private writer: WritableStreamDefaultWriter | undefined;
  private unsent = 0;
  private readonly arrivals = new ArrivalQueue();
  /** The latest packet that was sent before the session opened. */
  private first: Uint8Array | undefined;

  constructor(
    private readonly url: string,
    private readonly notify?: () => void,
  ) {}

  send(packet: Uint8Array): void {
    if (!this.started) {
      this.started = true;
      this.run().catch((error: unknown) => this.fail(error));
    }
    if (!this.writer) {
      this.first = packet;
    } else if (this.unsent < MAX_UNSENT) {
      this.unsent++;
      this.writer.write(packet.slice()).then(
        () => {
          this.unsent--;
        },
        (error: unknown) => this.fail(error),
      );
    }
  }

  receive(): Arrival | undefined {
    return this.arrivals.take();
  }

  close(): void {
    this.closing.abort();
    const { session } = this;
    if (session) {
      setTimeout(() => session.close(), LINGER_MS);
    }
  }

  /** Opens the session and reads from it, until it fails or is closed. */
  private async run(): Promise<void> {
    const { signal } = this.closing;
    const url = new URL(this.url, typeof location === "undefined" ? undefined : location.href);
    const hashes = await fetchHashes(url, signal);
    signal.throwIfAborted();
    const session = new WebTransport(sessionURL(url), hashes.length > 0 ? { serverCertificateHashes: hashes } : {});
    this.session = session;
    session.closed.then(
      () => this.fail("the server closed it"),
      (error: unknown) => this.fail(error),
    );
    await session.ready;
    signal.throwIfAborted();
    this.writer = prepare(session.datagrams);
    if (this.first) {
      this.send(this.first);
    }
    const reader = (session.datagrams.readable as ReadableStream<Uint8Array>).getReader();
    for (;;) {
      const { value } = await reader.read();
      if (!value || signal.aborted) return;
      if (this.arrivals.add(value)) {
        this.wakeGame();
      }
    }
  }

  private fail(why: unknown): void {
    if (this.closing.signal.aborted) return;
    this.failure ??= `WebTransport failed: ${why instanceof Error ? why.message : String(why)}`;
    this.wakeGame();
  }

  /** Calls the game apart from the loop that reads, so that an exception of the game's does not end the session. */
  private wakeGame(): void {
    if (this.notify) {
      queueMicrotask(this.notify);
    }
  }
}
