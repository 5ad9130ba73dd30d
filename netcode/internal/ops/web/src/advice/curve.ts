// The curve of what each window costs shooters, against what it costs their victims.
import { type Pixel, colour, disc, label, line, surfaceOf } from "../canvas.js";
import { el } from "../dom.js";
import { range } from "../point.js";
import type { Counts, WindowCounts } from "./advice.js";

const share = (part: number, whole: number): number => part / Math.max(whole, 1);

const series = [
  { name: "shots clamped", key: "clamped", tone: "clamped", of: (c: Counts) => share(c.clamped, c.shots) },
  { name: "hits lost", key: "lost", tone: "claimed", of: (c: Counts) => share(c.hits_lost, c.hits + c.hits_lost) },
  { name: "hits behind cover", key: "covered", tone: "denied", of: (c: Counts) => share(c.hits_behind_cover, c.hits) },
];

/** A window that the curve points out. */
export interface Mark {
  name: string;
  ms: number;
  tone: string;
}

export function curveKeys(): HTMLElement {
  return el("div", "curve-keys", ...series.map(({ name, key }) => el("span", `key ${key}`, name)));
}

/** Draws shares on a scale of square roots, since the choice is between the first few percent. */
export function drawCurve(canvas: HTMLCanvasElement, counts: readonly WindowCounts[], marks: readonly Mark[]): void {
  const { ctx, width, height } = surfaceOf(canvas);
  const rows = counts.toSorted((a, b) => a.window_ms - b.window_ms);
  const [lowest, highest] = range([...rows.map((row) => row.window_ms), ...marks.map((mark) => mark.ms)]);
  const from = Math.floor(lowest / 50) * 50;
  const to = Math.max(Math.ceil(highest / 50) * 50, from + 50);
  const left = 38;
  const right = width - 22;
  const top = 8;
  const bottom = height - 20;
  const at = (ms: number, part: number): Pixel => [
    left + ((right - left) * (ms - from)) / (to - from),
    bottom - (bottom - top) * Math.sqrt(part),
  ];

  for (const percent of height > 220 ? [0, 1, 5, 10, 25, 50, 100] : [0, 1, 10, 50, 100]) {
    const start = at(from, percent / 100);
    line(ctx, [start, at(to, percent / 100)], colour("line"));
    label(ctx, `${percent}%`, [left - 5, start[1] + 4], "right");
  }
  const step = 50 * Math.ceil((to - from) / (right - left));
  for (let ms = from; ms <= to; ms += step) {
    label(ctx, ms + step > to ? `${ms} ms` : String(ms), [at(ms, 0)[0], height - 4], "center");
  }
  for (const { tone, of } of series) {
    const points = rows.map((row) => at(row.window_ms, of(row)));
    line(ctx, points, colour(tone), 2);
    for (const point of points) {
      disc(ctx, point, 2, colour(tone));
    }
  }
  for (const [i, { name, ms, tone }] of marks.entries()) {
    const [x] = at(ms, 0);
    ctx.setLineDash([4, 4]);
    line(ctx, [at(ms, 0), at(ms, 1)], colour(tone));
    ctx.setLineDash([]);
    const side = x > (left + right) / 2 ? -1 : 1;
    label(ctx, `${name} ${ms}`, [x + 5 * side, top + 13 * (i + 1)], side > 0 ? "left" : "right", colour(tone));
  }
}
