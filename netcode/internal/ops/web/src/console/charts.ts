import { colour, disc, label, line, surfaceOf } from "../canvas.js";
import { Chart } from "../chart.js";
import { byId, find, percent, setText } from "../dom.js";
import type { ConsoleState, Verdict } from "./api.js";

const seconds = 30;

/** The charts of tick time and of rewind. Both run on the server's ticks. */
export class Charts {
  private ticks: { tick: number; mean: number; worst: number }[] = [];
  private shots: Verdict[] = [];

  reset(): void {
    this.ticks = [];
    this.shots = [];
  }

  draw({ status, ticks_ms: latest, shots }: ConsoleState): void {
    const ago = (tick: number): number => (status.tick - tick) / status.tick_rate;
    const recent = ({ tick }: { tick: number }): boolean => ago(tick) >= 0 && ago(tick) <= seconds;
    this.ticks = this.ticks.filter(recent);
    // A verdict may be of a tick after the status's.
    this.shots = [...this.shots, ...shots].filter((shot) => ago(shot.tick) <= seconds);
    const elapsed = status.tick - (this.ticks.at(-1)?.tick ?? 0);
    const fresh = latest.slice(Math.max(latest.length - elapsed, 0));
    if (fresh.length > 0) {
      const mean = fresh.reduce((a, b) => a + b) / fresh.length;
      this.ticks.push({ tick: status.tick, mean, worst: Math.max(...fresh) });
    }
    this.drawTicks(ago, 1000 / status.tick_rate);
    drawRewinds(ago, this.shots.filter(recent), status);
  }

  private drawTicks(ago: (tick: number) => number, budget: number): void {
    const surface = surfaceOf(find("ticks", HTMLCanvasElement));
    const worst = Math.max(0, ...this.ticks.map((t) => t.worst));
    const chart = new Chart(surface, seconds, worst);
    const worstLine = this.ticks.map((t) => chart.at(ago(t.tick), t.worst));
    const meanLine = this.ticks.map((t) => chart.at(ago(t.tick), t.mean));
    line(surface.ctx, worstLine, colour("wall"));
    line(surface.ctx, meanLine, colour("claimed"), 1.5);
    const mean = this.ticks.reduce((sum, t) => sum + t.mean, 0) / Math.max(this.ticks.length, 1);
    setText(byId("tick-note"), `mean ${mean.toFixed(2)}, worst ${worst.toFixed(1)}, of ${budget.toFixed(1)} ms`);
  }
}

function drawRewinds(ago: (tick: number) => number, shots: readonly Verdict[], status: ConsoleState["status"]): void {
  const surface = surfaceOf(find("rewinds", HTMLCanvasElement));
  const highest = Math.max(status.window_ms, 100, ...shots.map((s) => s.asked_ms));
  const chart = new Chart(surface, seconds, Math.min(highest, 600));
  for (const shot of shots) {
    const at = chart.at(ago(shot.tick), Math.max(shot.asked_ms, 0));
    disc(surface.ctx, at, 1.3, colour(shot.clamped ? "clamped" : "judged"));
  }
  if (status.mode !== "off") {
    const from = chart.at(seconds, status.window_ms);
    const [x, y] = from;
    surface.ctx.setLineDash([4, 4]);
    line(surface.ctx, [from, [surface.width, y]], colour("text"));
    surface.ctx.setLineDash([]);
    label(surface.ctx, "window", [x + 4, y < 20 ? y + 12 : y - 4], "left", colour("text"));
  }
  const clampedShare = shots.filter((s) => s.clamped).length / Math.max(shots.length, 1);
  setText(byId("rewind-note"), `${percent(clampedShare)} clamped in ${seconds} s`);
}
