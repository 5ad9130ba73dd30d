// Runs in the browser: a player who draws nothing, and fires at the floor as fast as the gun allows.
import { connect } from "hindsight-client";

export interface Timings {
  /** From each trigger to its verdict, in milliseconds. */
  times: number[];
  /** How many packets the client sent by WebSocket meanwhile. It shows which carrier was measured. */
  socketPackets: number;
}

declare global {
  interface Window {
    timeShots(url: string, name: string, shots: number): Promise<Timings>;
  }
}

/** Shots in the first moments of play do not count, since the clocks and the route are still settling. */
const WARM_UP_SHOTS = 50;

let socketPackets = 0;
window.WebSocket = class extends WebSocket {
  override send(packet: BufferSource): void {
    super.send(packet);
    socketPackets++;
  }
};

window.timeShots = async (url, name, shots) => {
  const client = connect(url, { name });
  client.look(0, -1.5);
  const firedAt = new Map<number, number>();
  const times: number[] = [];
  let fired = 0;
  while (times.length < shots) {
    const now = performance.now();
    client.update(now);
    if (client.ended) throw new Error(client.reason);
    for (const event of client.events()) {
      if (event.type === "reconnecting") throw new Error(event.reason);
      const since = event.type === "verdict" ? firedAt.get(event.shot) : undefined;
      if (since !== undefined) {
        times.push(now - since);
      }
    }
    const shot = fired < WARM_UP_SHOTS + shots ? client.fire() : undefined;
    if (shot) {
      fired++;
      if (fired > WARM_UP_SHOTS) {
        firedAt.set(shot.number, now);
      } else {
        socketPackets = 0;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  client.close();
  return { times, socketPackets };
};
