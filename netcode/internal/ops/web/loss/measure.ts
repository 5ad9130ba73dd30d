// Times shots in Chromium on both carriers at once, and prints a table. The script "run" sets up its network.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { build } from "esbuild";
import { browsers } from "../test/browsers.js";
import type { Timings } from "./player.js";

const [url = "", shots = ""] = process.argv.slice(2);
/** No gun is this slow, so a run that takes longer has stalled. */
const MAX_MS_A_SHOT = 1000;

const bundle = await build({ entryPoints: ["loss/player.ts"], bundle: true, conditions: ["source"], write: false });
// The page comes from loopback, since only a secure context has WebTransport.
const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<!doctype html>"));
await once(site.listen(0, "127.0.0.1"), "listening");

async function measure(carrier: string): Promise<object> {
  const browser = await browsers.Chromium();
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
    await page.evaluate(bundle.outputFiles[0]?.text ?? "");
    if (carrier === "websocket") {
      await page.evaluate("delete window.WebTransport");
    }
    await page.evaluate(`void timeShots(${JSON.stringify(url)}, "${carrier}", ${Number(shots)}).then(
      (timings) => (window.outcome = timings), (error) => (window.outcome = String(error)))`);
    const done = await page.waitForFunction("window.outcome", { polling: 1000, timeout: Number(shots) * MAX_MS_A_SHOT });
    const outcome = (await done.jsonValue()) as Timings | string;
    if (typeof outcome === "string") throw new Error(`${carrier}: ${outcome}`);
    const { times, socketPackets } = outcome;
    const sorted = times.toSorted((a, b) => a - b);
    const at = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
    return { carrier, shots: sorted.length, p50: at(0.5), p90: at(0.9), p99: at(0.99), max: at(1), socketPackets };
  } finally {
    await browser.close();
  }
}

try {
  console.table(await Promise.all(["webtransport", "websocket"].map(measure)));
} finally {
  site.close();
}
