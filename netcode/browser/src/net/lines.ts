import { DelayLine, type Link } from "./link.js";
import type { Transport } from "./transport.js";

/** A client's ways to the server, each behind the simulated link: a stream, and perhaps datagrams. */
export class Lines {
  readonly stream: DelayLine;
  readonly datagrams: DelayLine | undefined;
  readonly all: readonly DelayLine[];

  constructor(openStream: () => Transport, openDatagrams: (() => Transport) | undefined, link: Link) {
    this.stream = new DelayLine(openStream, link);
    this.datagrams = openDatagrams && new DelayLine(openDatagrams, link);
    this.all = this.datagrams ? [this.datagrams, this.stream] : [this.stream];
  }

  get bytesSent(): number {
    return this.all.reduce((sum, line) => sum + line.bytesSent, 0);
  }

  get bytesReceived(): number {
    return this.all.reduce((sum, line) => sum + line.bytesReceived, 0);
  }

  /** When a line next has something to send. */
  get wake(): number {
    return Math.min(...this.all.map((line) => line.wake));
  }

  set link(link: Link) {
    for (const line of this.all) {
      line.link = link;
    }
  }

  /** Closes the transports. The next use of a line opens a new one. */
  close(): void {
    for (const line of this.all) {
      line.close();
    }
  }
}
