// Chromium and Firefox behind one driver. Playwright, which the other tests use, needs a Firefox of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { type Browser, launch } from "puppeteer-core";

function find(program: string): string {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

function chromium(): Promise<Browser> {
  return launch({
    executablePath: process.env.CHROMIUM ?? find("chromium"),
    args: ["--no-sandbox", "--no-proxy-server", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    timeout: 120_000,
  });
}

/** Firefox has WebGL 2 only with an X display, even when it is headless. */
async function firefox(): Promise<Browser> {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    await once(xvfb, "spawn");
    assert(xvfb.stdout);
    const [display] = (await once(createInterface(xvfb.stdout), "line")) as [string];
    const browser = await launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? find("firefox-esr"),
      env: { ...process.env, DISPLAY: `:${display}` },
      extraPrefsFirefox: { "network.proxy.type": 0, "webgl.force-enabled": true },
      timeout: 120_000,
    });
    browser.process()?.once("exit", () => xvfb.kill());
    return browser;
  } catch (error) {
    xvfb.kill();
    throw error;
  }
}

/** Each starts a headless browser. */
export const browsers = { Chromium: chromium, Firefox: firefox };
