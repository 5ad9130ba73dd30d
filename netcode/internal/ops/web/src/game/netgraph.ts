import type { Stats } from "hindsight-client";
import { colour, disc, line, surfaceOf } from "../canvas.js";
import { Chart } from "../chart.js";
import { byId, find, ms, setText } from "../dom.js";
import type { Trouble } from "./trouble.js";

const seconds = 10;
const sampleEveryMs = 100;

/** Raw ping and added delay as lines, and each shot's rewind as a dot. */
export class NetGraph {
  private samples: { at: number; ping: number; hold: number }[] = [];
  private rewinds: { at: number; rewind: number; clamped: boolean }[] = [];

  constructor() {
    setText(byId("net-rewind"), "fire to see");
  }

  addShot(now: number, rewind: number, clamped: boolean): void {
    this.rewinds.push({ at: now, rewind, clamped });
    setText(byId("net-rewind"), ms(rewind) + (clamped ? ", clamped" : ""));
  }

  /** While there is trouble the ping is stale, or measures the page, so it is left out. */
  draw(now: number, stats: Stats, trouble: Trouble | undefined): void {
    setText(byId("trouble"), trouble?.words ?? "");
    setText(byId("net-ping"), trouble?.ping ?? ms(stats.ping));
    if (now - (this.samples.at(-1)?.at ?? -Infinity) < sampleEveryMs) return;
    const ago = ({ at }: { at: number }): number => (now - at) / 1000;
    this.samples = this.samples.filter((s) => ago(s) < seconds);
    if (!trouble) {
      this.samples.push({ at: now, ping: stats.latestPing, hold: stats.hold });
    }
    this.rewinds = this.rewinds.filter((s) => ago(s) < seconds);

    const surface = surfaceOf(find("net-graph", HTMLCanvasElement));
    const values = [...this.samples.flatMap((s) => [s.ping, s.hold]), ...this.rewinds.map((s) => s.rewind)];
    const chart = new Chart(surface, seconds, Math.max(100, ...values));
    for (const kind of ["hold", "ping"] as const) {
      const points = this.samples.map((s) => chart.at(ago(s), s[kind]));
      line(surface.ctx, points, colour(kind), 1.5);
    }
    for (const s of this.rewinds) {
      disc(surface.ctx, chart.at(ago(s), s.rewind), 2, colour(s.clamped ? "clamped" : "judged"));
    }
    setText(byId("net-hold"), ms(stats.hold));
    setText(
      byId("net-rule"),
      stats.mode === "off" ? "The server does not rewind" : `Mode ${stats.mode}, window ${ms(stats.window)}`,
    );
  }
}
