import { byId, find, setText } from "../dom.js";
import type { Character, Clip } from "./character.js";

/** The controls that pick a clip, pause it and scrub through it. */
export class Transport {
  /** In seconds. */
  time = 0;
  private paused = false;
  private readonly picker = find("clip", HTMLSelectElement);
  private readonly slider = find("time", HTMLInputElement);

  constructor(private readonly clips: Character["clips"]) {
    this.picker.append(...clips.map(({ name }) => new Option(name)));
    this.picker.addEventListener("change", () => {
      this.time = 0;
    });
    this.slider.addEventListener("input", () => {
      this.time = this.slider.valueAsNumber;
      this.pause(true);
    });
    byId("pause").addEventListener("click", () => this.pause(!this.paused));
    this.pause(matchMedia("(prefers-reduced-motion)").matches);
  }

  get clip(): Clip {
    return this.clips[this.picker.selectedIndex] ?? this.clips[0];
  }

  /** Plays on for some seconds, unless it is paused. Every clip starts again at its end. */
  advance(seconds: number): void {
    const { duration } = this.clip;
    if (!this.paused && duration > 0) {
      this.time = (this.time + seconds) % duration;
    }
    this.slider.max = String(duration);
    this.slider.valueAsNumber = this.time;
    setText(byId("time-value"), `${this.time.toFixed(2)} of ${duration.toFixed(2)} s`);
  }

  private pause(paused: boolean): void {
    this.paused = paused;
    setText(byId("pause"), paused ? "Play" : "Pause");
  }
}
