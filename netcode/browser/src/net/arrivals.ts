import { MAX_PACKET } from "./packet.js";
import type { Arrival } from "./transport.js";

/** The most packets that wait for a game that does not update. Beyond it the oldest are lost. */
export const MAX_WAITING = 4096;

/** The packets that a transport has received, until the client takes them. */
export class ArrivalQueue {
  private readonly waiting: Arrival[] = [];

  /** Adds a packet that has just come. It drops one that is too large, and then returns false. */
  add(packet: Uint8Array): boolean {
    if (packet.length > MAX_PACKET) return false;
    this.waiting.push({ packet, at: performance.now() });
    if (this.waiting.length > MAX_WAITING) {
      this.waiting.shift();
    }
    return true;
  }

  /** Removes and returns the oldest packet, if there is one. */
  take(): Arrival | undefined {
    return this.waiting.shift();
  }
}
