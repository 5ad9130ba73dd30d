import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client, type ClientEvent, type Options, type Transport } from "../../src/index.js";
import { WebSocketTransport } from "../../src/net/websocket.js";
import { UdpTransport } from "./udp.js";
import { defined } from "./vectors.js";

/** How long to wait for what should take a moment. It only keeps a failure from hanging. */
const TIMEOUT_MS = 30_000;
const TOKEN = "a-token-for-the-client-tests";
const TOKEN_KEY = Buffer.alloc(32, 7);

const folder = mkdtempSync(join(tmpdir(), "hindsight-"));
after(() => rmSync(folder, { recursive: true }));

/** This program is hindsight with one more game type. */
const HILL = "./docs/studio/hill";
/** This program is a server with two animated characters and an animated object. */
const ANIMATED = "./netcode/browser/test/testdata/animated";
/** This program is a client-moved server with a wall, a jump pad and a teleporter. */
const CLIENT_MOVED = "./netcode/browser/test/testdata/client-moved";

/** Returns the path of a program's binary, which it builds at the first call. */
function binaryOf(program: string): string {
  const binary = join(folder, `${basename(program)}.exe`);
  if (!existsSync(binary)) {
    execFileSync("go", ["build", "-o", binary, program], { cwd: new URL("../../../..", import.meta.url) });
  }
  return binary;
}

function serveArguments(flags: string[]): string[] {
  const any = "127.0.0.1:0";
  return ["serve", "--listen", any, "--admin", any, "--web", any, "--record", "off", "--seed", "1", ...flags];
}

/** A map file of a bare floor, on which every player can see every other. */
export const floor = join(folder, "floor.obj");
writeFileSync(floor, "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n");

/** A map file of nine rooms, in which most players are out of each other's sight. */
export const rooms = fileURLToPath(new URL("../../../../world/mapfile/testdata/rooms.obj", import.meta.url));

/**
 * Passes if any of three attempts does. A machine that stalls for a quarter of a second
 * earns a rightful correction or clamp, whereas a wrong client earns one every time.
 */
export async function unlessStalled(attempt: () => Promise<void>): Promise<void> {
  await attempt().catch(attempt).catch(attempt);
}

/** A client, and the events that it has had. */
export interface TestClient {
  readonly client: Client;
  readonly events: ClientEvent[];
  /** Makes its WebSocket fail. */
  readonly cut: () => void;
  /** Closes its WebSocket with no word to the server, and stops its updates, as a reload of its page would. */
  readonly unload: () => void;
  /** The client is not updated before `resumeAt`, and its clock is `lost` milliseconds behind the machine's. */
  readonly pause: { resumeAt: number; lost: number };
}

/** The real server on loopback, with clients that connect by WebSocket. All end with the test. */
export class RealServer {
  private readonly clients: TestClient[] = [];

  private constructor(
    private readonly addresses: Record<string, string>,
    readonly stop: (signal: NodeJS.Signals) => Promise<unknown>,
  ) {}

  static start(t: TestContext, ...flags: string[]): Promise<RealServer> {
    return RealServer.launch(t, HILL, {}, serveArguments(flags));
  }

  /** Starts a server that admits only players with a token from `sign`. */
  static startWithTokens(t: TestContext, ...flags: string[]): Promise<RealServer> {
    return RealServer.launch(t, HILL, { HINDSIGHT_TOKEN_KEY: TOKEN_KEY.toString("hex") }, serveArguments(flags));
  }

  /** Starts a server whose players take turns at two animated rigs, and whose game has an animated statue. */
  static startAnimated(t: TestContext, map: string): Promise<RealServer> {
    return RealServer.launch(t, ANIMATED, {}, [map]);
  }

  /** Starts a client-moved server, whose game pushes a player who sends it a signal. */
  static startClientMoved(t: TestContext): Promise<RealServer> {
    return RealServer.launch(t, CLIENT_MOVED, {}, []);
  }

  private static async launch(
    t: TestContext,
    program: string,
    env: Record<string, string>,
    args: string[],
  ): Promise<RealServer> {
    const child = spawn(binaryOf(program), args, {
      env: { HINDSIGHT_GAME_TYPE: "deathmatch", HINDSIGHT_ADMIN_TOKEN: TOKEN, HOME: folder, ...env },
    });
    let log = "";
    child.stderr.on("data", (text: Buffer) => {
      log += text.toString();
    });
    const exited = once(child, "close");
    const stop = (signal: NodeJS.Signals): Promise<unknown> => {
      child.kill(signal);
      return exited;
    };
    t.after(() => stop("SIGKILL"));
    for await (const line of createInterface(child.stdout)) {
      child.stdout.resume();
      const server = new RealServer(Object.fromEntries(new URLSearchParams(line.replaceAll(" ", "&"))), stop);
      t.after(() => {
        for (const { client } of server.clients) {
          client.close();
        }
      });
      return server;
    }
    await exited;
    assert.fail(`the server did not start: ${log}`);
  }

  connect(options: Options = {}, path = "/play"): TestClient {
    return this.connectBy(() => new WebSocketTransport(`ws://${defined(this.addresses.web)}${path}`), options);
  }

  /** Connects over UDP, by a path that drops each packet for which `drops` is true. */
  connectByUdp(drops: (packet: Uint8Array) => boolean, options: Options = {}): TestClient {
    return this.connectBy(() => new UdpTransport(defined(this.addresses.game), drops), options);
  }

  private connectBy(newTransport: () => Transport, options: Options): TestClient {
    let transport: Transport | undefined;
    const open = (): Transport => {
      transport = newTransport();
      return transport;
    };
    const cut = (): void => {
      Object.assign(defined(transport), { failure: "the line was cut" });
    };
    const client = new Client(open, { timeout: 4 * TIMEOUT_MS, ...options });
    const pause = { resumeAt: 0, lost: 0 };
    const unload = (): void => {
      defined(transport).close();
      pause.resumeAt = Infinity;
    };
    const player = { client, events: [], cut, unload, pause };
    this.clients.push(player);
    return player;
  }

  async join(options: Options = {}): Promise<TestClient> {
    const player = this.connect(options);
    await this.until("play starts", () => player.client.state === "playing");
    return player;
  }

  /** Updates every client, frame after frame, until a check gives something. */
  async until<T>(what: string, check: () => T | false | undefined): Promise<T> {
    const deadline = performance.now() + TIMEOUT_MS;
    while (performance.now() < deadline) {
      for (const { client, events, pause } of this.clients) {
        if (performance.now() < pause.resumeAt) continue;
        client.update(performance.now() - pause.lost);
        events.push(...client.events());
      }
      const result = check();
      if (result) return result;
      await sleep(4);
    }
    const states = this.clients.map(({ client }) => `${client.state} ${client.reason}`);
    assert.fail(`gave up waiting until ${what}; the clients are ${states.join(", ")}`);
  }

  /** Makes a connect token, as docs/reference/protocol.md describes it. */
  async sign(player: string, match: string): Promise<string> {
    const { public_key: key } = (await this.admin("status")) as { public_key: string };
    const expiry = Buffer.alloc(8);
    expiry.writeBigInt64LE(BigInt(Math.floor(Date.now() / 1000) + 600));
    const names = [player, match].flatMap((name) => [Buffer.of(Buffer.byteLength(name)), Buffer.from(name)]);
    const data = Buffer.concat([Buffer.of(1), expiry, randomBytes(8), Buffer.from(key, "hex"), ...names]);
    return Buffer.concat([data, createHmac("sha256", TOKEN_KEY).update(data).digest()]).toString("base64url");
  }

  async admin(command: string, body?: object, method = body ? "POST" : "GET"): Promise<unknown> {
    const response = await fetch(`http://${defined(this.addresses.admin)}/api/v1/${command}`, {
      method,
      headers: { Authorization: `Bearer ${TOKEN}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, text);
    return JSON.parse(text);
  }
}
