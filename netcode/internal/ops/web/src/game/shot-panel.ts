import type { Kill, Verdict } from "hindsight-client";
import { byId, el, formatDistance, ms } from "../dom.js";
import { flash } from "./flash.js";
import type { Names } from "./names.js";
import { clampWords, describeFailure, replacesKill } from "./verdict-words.js";

/** How long a verdict is shown. */
const verdictMs = 4000;

/** Says what became of the player's latest shot. */
export class ShotPanel {
  private kill = { at: -Infinity, victim: 0 };
  private shownAt = -Infinity;

  constructor(private readonly names: Names) {}

  /** `apart`, if given, is how far the target was judged from where it was seen. */
  showVerdict(now: number, v: Verdict, ownId: number, apart: number | undefined): void {
    const hits = [...v.impacts, ...v.others].filter(({ result, target }) => result === "hit" && target !== ownId);
    const targets = [...new Set(hits.map(({ target }) => target))];
    const [first] = hits;
    if (first) {
      byId("marker").className = hits.some((hit) => hit.hitbox === "head") ? "denied" : "judged";
      flash(byId("marker"), 300);
    }
    if (!replacesKill(now, this.kill, targets)) return;

    const parts: (Node | string)[] = [];
    if (first) {
      const damage = hits.reduce((sum, hit) => sum + hit.damage, 0);
      const where = first.hitbox ? ` in the ${first.hitbox.replaceAll("_", " ")}` : "";
      const more = targets.length > 1 ? ` and ${targets.length - 1} more` : "";
      parts.push(el("span", "badge hit", "hit"), this.names.element(first.target), `${where}${more}, for ${damage}`);
    } else {
      const { badge, words } = describeFailure(v);
      parts.push(el("span", `badge ${badge}`, badge), words);
    }
    if (v.result !== "denied") {
      parts.push(el("span", "dim", `${first ? " · " : ""}rewound ${ms(v.rewind)}`));
    }
    if (v.clamp !== "none") {
      parts.push(el("p", "", el("span", "badge clamped", "clamped"), clampWords[v.clamp]));
    }
    if (apart !== undefined) {
      const where = apart === 0 ? "exactly" : `${formatDistance(apart)} from`;
      parts.push(el("p", "dim", `Judged ${where} where you saw it`));
    }
    this.show(now, parts);
  }

  /** Shows a kill that the player has made. */
  showKill(now: number, { victim, weapon }: Kill): void {
    this.kill = { at: now, victim };
    const how = weapon ? ` with the ${weapon}` : "";
    this.show(now, [el("span", "badge hit", "kill"), "You killed ", this.names.element(victim), how]);
  }

  draw(now: number): void {
    byId("last-shot").hidden = now > this.shownAt + verdictMs;
  }

  private show(now: number, parts: (Node | string)[]): void {
    byId("last-shot").replaceChildren(...parts);
    this.shownAt = now;
  }
}
