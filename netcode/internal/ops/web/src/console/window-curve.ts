import type { Advice } from "../advice/advice.js";
import { curveKeys, drawCurve } from "../advice/curve.js";
import { byId, capitalized, el } from "../dom.js";
import { type Api, describeError } from "./api.js";

const minWaitMs = 5000;
/** The server judges the match's shots again for each answer. So the page waits this many times as long as one took. */
const waitFactor = 50;

/** The curve beside the control for the window: what each would have done in the match so far. */
export class WindowCurve {
  private readonly canvas = byId("curve").querySelector("canvas") ?? el("canvas");
  private readonly caption = byId("curve").querySelector("figcaption") ?? el("figcaption");
  private advice: Advice | undefined;
  private dueAt = 0;
  /** Counts the requests, so that only the latest is shown. */
  private requests = 0;

  constructor(private readonly api: () => Api) {}

  /** Has the curve fetched afresh, as for another match. */
  reset(): void {
    this.dueAt = 0;
  }

  draw(windowMs: number): void {
    if (performance.now() >= this.dueAt && !document.hidden) {
      void this.fetch();
    }
    this.canvas.hidden = !this.advice?.shots;
    if (!this.advice?.shots) return;
    drawCurve(this.canvas, this.advice.windows, [
      { name: "now", ms: windowMs, tone: "text" },
      { name: "recommended", ms: this.advice.recommended_ms, tone: "hit" },
    ]);
  }

  private async fetch(): Promise<void> {
    this.requests++;
    const request = this.requests;
    const began = performance.now();
    this.dueAt = Infinity;
    const outcome = await this.api().advice().catch(describeError);
    if (request !== this.requests) return;
    this.dueAt = performance.now() + Math.max(minWaitMs, waitFactor * (performance.now() - began));
    this.advice = typeof outcome === "string" ? undefined : outcome;
    if (typeof outcome === "string") {
      this.caption.replaceChildren(`${capitalized(outcome)}.`);
    } else if (outcome.shots === 0) {
      this.caption.replaceChildren("A curve of what each window would do comes with the first shots.");
    } else {
      this.caption.replaceChildren(curveKeys(), `By this match's ${outcome.shots.toLocaleString("en")} shots.`);
      this.caption.title = outcome.reason;
    }
  }
}
