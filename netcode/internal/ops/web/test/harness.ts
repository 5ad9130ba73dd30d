// A real server, real bots and headless Chromium, all on loopback.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { type Page, chromium } from "playwright-core";

export const token = "test-token";

const scratch = mkdtempSync(join(tmpdir(), "hindsight-pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
/** It outlasts the run, so that Go links it once and not for each file of tests. */
export const binary = resolve("node_modules/.cache/hindsight");
execFileSync("go", ["build", "-o", binary, "../../../../cmd/hindsight"]);

/** Writes a file in a folder of its own, which is removed when the tests end, and returns its path. */
export function scratchFile(name: string, data: string | Uint8Array): string {
  const path = join(mkdtempSync(join(scratch, "file-")), name);
  writeFileSync(path, data);
  return path;
}

function run(t: TestContext, args: string[], env: Record<string, string> = {}): ChildProcess {
  const child = spawn(binary, args, {
    env: { HINDSIGHT_ADMIN_TOKEN: token, XDG_STATE_HOME: mkdtempSync(join(scratch, "state-")), ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => stop(child));
  return child;
}

async function stop(child: ChildProcess): Promise<void> {
  const signalled = child.kill("SIGINT");
  if (signalled) {
    child.kill("SIGCONT"); // in case a test has frozen it
    await once(child, "exit");
  }
}

export interface Server {
  /** The address for UDP. */
  game: string;
  /** The links to the two pages. */
  web: string;
  admin: string;
  rcon: string;
  recordings: string;
  addBots(count: number, ...flags: string[]): void;
  /** Calls a route of the admin API, which must succeed. */
  api(method: string, path: string, body?: object): Promise<Record<string, unknown>>;
  signal(name: NodeJS.Signals): void;
  stop(): Promise<void>;
}

export function serve(t: TestContext, ...flags: string[]): Promise<Server> {
  return serveWith(t, {}, ...flags);
}

export async function serveWith(t: TestContext, env: Record<string, string>, ...flags: string[]): Promise<Server> {
  const any = "127.0.0.1:0";
  const recordings = mkdtempSync(join(scratch, "recordings-"));
  const child = run(t, ["serve", "--listen", any, "--admin", any, "--web", any, "--record", recordings, ...flags], env);
  assert(child.stdout);
  const [line] = (await once(createInterface(child.stdout), "line")) as [string];
  const ready = /^ready game=(\S+) admin=(\S+) web=(\S+)(?: rcon=(\S+))?$/;
  const [, game = "", admin, web, rcon = "off"] = ready.exec(line) ?? assert.fail(line);
  return {
    game,
    web: `http://${web}/`,
    admin: `http://${admin}/`,
    rcon,
    recordings,
    addBots: (count, ...more) =>
      void run(t, ["bots", "--server", game, "--count", String(count), "--duration", "10m", ...more]),
    api: async (method, path, body) => {
      const response = await fetch(`http://${admin}/api/v1/${path}`, {
        method,
        headers: { Authorization: `Bearer ${token}` },
        body: body && JSON.stringify(body),
      });
      const text = await response.text();
      assert(response.ok, text);
      return JSON.parse(text) as Record<string, unknown>;
    },
    signal: (name) => void child.kill(name),
    stop: () => stop(child),
  };
}

/** Without a graphics card a large picture is slow to draw, so the game is played in a small one. */
export const small = { width: 320, height: 200 };
export const full = { width: 1280, height: 720 };
const softwareWebGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/**
 * Opens a page. The test fails if the page shows a dialog, throws, has a shader that does not compile, breaks its
 * content policy or calls another host.
 */
export async function open(t: TestContext, url: string, viewport = full, args = softwareWebGL): Promise<Page> {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: [...args, "--no-proxy-server"] });
  const page = await browser.newPage({ viewport });
  const faults: string[] = [];
  page.on("dialog", (dialog) => faults.push(`a dialog said ${dialog.message()}`));
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => {
    if (/Content Security Policy|Shader Error/.test(message.text())) {
      faults.push(message.text());
    }
  });
  page.on("request", (request) => {
    const { host, protocol } = new URL(request.url());
    if (protocol !== "blob:" && host !== new URL(url).host) {
      faults.push(`it loaded ${request.url()}`);
    }
  });
  t.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  // three.js shows each scene to its developer tools.
  // tsx wraps the functions that tests send to a page in __name.
  await page.addInitScript(`
    __name = (f) => f;
    __THREE_DEVTOOLS__ = new EventTarget();
    __THREE_DEVTOOLS__.addEventListener("observe", (e) => { if (e.detail.isScene) window.scene = e.detail; });`);
  await page.goto(url);
  return page;
}
