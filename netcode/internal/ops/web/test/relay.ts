// A stand-in for a firewall, on loopback.
import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import type { TestContext } from "node:test";

const host = "127.0.0.1";

export interface Relay {
  /** The link to the server's page, through the relay. */
  readonly url: string;
  /** While it is set, every UDP packet is dropped. */
  blocksUDP: boolean;
  /** While it is set, a request for a WebSocket closes its connection. */
  blocksWebSockets: boolean;
}

/** Passes TCP and UDP on one port to a server's web port, until the test ends. */
export async function relayTo(t: TestContext, web: string): Promise<Relay> {
  const target = Number(new URL(web).port);
  const relay = { url: "", blocksUDP: false, blocksWebSockets: false };
  const tcp = createServer({ noDelay: true }, (client) => {
    const server = connect({ host, port: target, noDelay: true });
    client.on("data", (data) => {
      if (relay.blocksWebSockets && data.includes("Upgrade: websocket")) {
        client.destroy(new Error("blocked"));
      } else {
        server.write(data);
      }
    });
    client.on("error", () => server.destroy());
    client.on("end", () => server.end());
    server.on("error", () => client.destroy()).pipe(client);
  });
  await once(tcp.listen(0, host), "listening");
  const { port } = tcp.address() as AddressInfo;
  const udp = createSocket("udp4");
  const outward = new Map<number, Socket>();
  t.after(() => {
    for (const socket of [tcp, udp, ...outward.values()]) {
      socket.close();
    }
  });
  try {
    await once(udp.bind(port, host), "listening");
  } catch {
    return relayTo(t, web); // the port is taken in UDP
  }

  relay.url = `http://${host}:${port}/`;
  const pass = (by: Socket, packet: Buffer, to: number): void => {
    if (!relay.blocksUDP) {
      by.send(packet, to, host);
    }
  };
  udp.on("message", (packet, from) => {
    let socket = outward.get(from.port);
    if (!socket) {
      socket = createSocket("udp4", (answer) => pass(udp, answer, from.port)).bind(0, host);
      outward.set(from.port, socket);
    }
    pass(socket, packet, target);
  });
  return relay;
}
