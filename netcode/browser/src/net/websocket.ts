import { printable } from "../errors.js";
import { ArrivalQueue } from "./arrivals.js";
import type { Arrival, Transport } from "./transport.js";

/** While this many bytes wait for a stalled socket, further packets are lost. */
const MAX_BUFFERED = 16 << 10;

/** Carries each packet as one binary message. It opens its socket when the first is sent. */
export class WebSocketTransport implements Transport {
  failure: string | undefined;
  private socket: WebSocket | undefined;
  private readonly arrivals = new ArrivalQueue();
  /** The latest packet that was sent before the socket opened. */
  private first: Uint8Array | undefined;

  constructor(
    private readonly url: string,
    private readonly notify?: () => void,
  ) {}

  send(packet: Uint8Array): void {
    this.socket ??= this.open();
    const { socket } = this;
    if (!socket) return;
    if (socket.readyState === socket.CONNECTING) {
      this.first = packet;
    } else if (socket.readyState === socket.OPEN && socket.bufferedAmount < MAX_BUFFERED) {
      socket.send(packet.slice());
    }
  }

  receive(): Arrival | undefined {
    return this.arrivals.take();
  }

  close(): void {
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onerror = null;
    this.socket.onclose = null;
    this.socket.close();
  }

  private open(): WebSocket | undefined {
    let socket: WebSocket;
    try {
      socket = new WebSocket(this.url);
    } catch (error) {
      this.failure = `cannot open ${this.url}: ${error instanceof Error ? error.message : String(error)}`;
      return undefined;
    }
    let opened = false;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      opened = true;
      if (this.first) {
        this.send(this.first);
      }
    };
    socket.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (data instanceof ArrayBuffer) {
        this.arrivals.add(new Uint8Array(data));
      } else {
        this.failure ??= "the server sent text, so it is no Hindsight server";
      }
      this.notify?.();
    };
    const fail = (why: string): void => {
      this.failure ??= opened
        ? `the WebSocket was closed: ${why}`
        : `cannot open ${this.url}: check the address, and the server's --web and --web-origins`;
      this.notify?.();
    };
    // Node's WebSocket reports a failure to open by an error alone.
    socket.onerror = () => fail("the connection failed");
    socket.onclose = ({ code, reason }) => fail(printable(reason) || `code ${code}`);
    return socket;
  }
}
