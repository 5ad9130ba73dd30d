import type { Link } from "hindsight-client";
import { byId, find, ms, setText } from "../dom.js";
import { load, save } from "./storage.js";

const key = "hindsight-preferences";

/**
 * The menu's sliders and its toggle. The page's address can set them, as in ?lag=150&jitter=20&loss=5&hitboxes. A
 * change outlasts a reload.
 */
export class Preferences {
  private readonly lag = find("lag", HTMLInputElement);
  private readonly jitter = find("jitter", HTMLInputElement);
  private readonly loss = find("loss", HTMLInputElement);
  private readonly hitboxes = find("hitboxes", HTMLInputElement);
  private readonly sliders = [this.lag, this.jitter, this.loss];
  /** What the page's address says about them. */
  private readonly linked: unknown;

  constructor(query: URLSearchParams, onLink: (link: Link) => void) {
    this.linked = [...this.sliders, this.hitboxes].map(({ id }) => query.get(id));
    const saved = load(key, this.linked);
    const values = typeof saved === "string" ? new URLSearchParams(saved) : query;
    this.hitboxes.checked = values.has("hitboxes");
    this.hitboxes.addEventListener("input", () => this.save());
    for (const slider of this.sliders) {
      slider.value = String(parseFloat(values.get(slider.id) ?? "") || 0);
      slider.addEventListener("input", () => {
        this.describe();
        this.save();
        onLink(this.link);
      });
    }
    this.describe();
  }

  get link(): Link {
    return { rtt: this.lag.valueAsNumber, jitter: this.jitter.valueAsNumber, loss: this.loss.valueAsNumber / 100 };
  }

  get showHitboxes(): boolean {
    return this.hitboxes.checked;
  }

  toggleHitboxes(): void {
    this.hitboxes.checked = !this.hitboxes.checked;
    this.save();
  }

  private describe(): void {
    setText(byId("lag-value"), ms(this.lag.valueAsNumber));
    setText(byId("jitter-value"), `±${ms(this.jitter.valueAsNumber)}`);
    setText(byId("loss-value"), `${this.loss.value}%`);
  }

  private save(): void {
    const values = new URLSearchParams(this.sliders.map(({ id, value }) => [id, value]));
    if (this.hitboxes.checked) {
      values.set("hitboxes", "");
    }
    save(key, this.linked, values.toString());
  }
}
