// The advice on a window as a page of its own, which has its figures inside it.
import { byId, el, ms, row, table } from "../dom.js";
import type { Advice, PingCounts, WindowCounts } from "./advice.js";
import { curveKeys, drawCurve } from "./curve.js";

const advice = JSON.parse(byId("data").textContent) as Advice;
const count = (n: number): string => n.toLocaleString("en");

function recommendation(setting: string, value: number, reason: string): HTMLElement {
  return el("section", "", el("h2", "dim", setting), el("b", "", ms(value)), el("p", "", reason));
}

function plot(title: string, rows: WindowCounts[]): HTMLElement {
  const canvas = el("canvas");
  canvas.role = "img";
  canvas.ariaLabel = `${title}: shots clamped, hits lost and hits behind cover, for each window`;
  const marks = [{ name: "recommended", ms: advice.recommended_ms, tone: "hit" }];
  new ResizeObserver(() => drawCurve(canvas, rows, marks)).observe(canvas);
  const caption = el("figcaption", "", el("b", "", title), el("span", "dim", ` ${count(rows[0]?.shots ?? 0)} shots`));
  return el("figure", "", caption, canvas);
}

function bandPlot({ from_ms: from, to_ms: to }: PingCounts, index: number): HTMLElement {
  const rows = advice.windows.flatMap(({ window_ms, by_ping: bands }) =>
    bands.slice(index, index + 1).map((band) => ({ ...band, window_ms })),
  );
  return plot(to === undefined ? `Pings of ${from} ms and more` : `Pings of ${from} to ${to} ms`, rows);
}

function countsTable(): HTMLElement {
  const rows = advice.windows.map((w) =>
    row(`${w.window_ms} ms`, ...[w.clamped, w.changed, w.hits, w.hits_lost, w.hits_behind_cover].map(count)),
  );
  return table(["Window", "Clamped", "Changed", "Hits", "Hits lost", "Behind cover"], rows);
}

function sections(): HTMLElement[] {
  if (advice.shots === 0) return [el("p", "", "The recordings have no shots to go by.")];
  return [
    el(
      "div",
      "recommendations",
      recommendation("window", advice.recommended_ms, advice.reason),
      recommendation("cover_grace", advice.recommended_cover_grace_ms, advice.cover_grace_reason),
      recommendation("t", advice.recommended_t_ms, advice.t_reason),
    ),
    el("p", "dim", "Each shot was judged again under each window. A short one costs shooters hits, and a long one costs victims their cover."),
    curveKeys(),
    plot("All pings", advice.windows),
    el("div", "bands", ...(advice.windows[0]?.by_ping ?? []).map(bandPlot)),
    el("section", "counts", countsTable()),
  ];
}

byId("advice").append(...sections());
