import { colour, surfaceOf } from "../canvas.js";
import { find } from "../dom.js";
import { api } from "./api.js";
import type { Playback } from "./playback.js";
import { Latest } from "./requests.js";

/** The width of a bar, in pixels. */
const barWidth = 3;
const maxBars = 1000;
/** The height of the row of kills, in pixels. */
const killHeight = 8;

interface Question {
  player: number;
  bars: number;
  /** It changes as a file grows. */
  last: number;
}

interface Counts {
  shots: number[];
  kills: number[];
}

/** The timeline of the whole file: a slider over bars that count its shots and its kills. */
export class Overview {
  readonly request = new Latest(async ({ player, bars }: Question): Promise<Counts> => {
    const [shots, kills] = await Promise.all([api.density("shots", player, bars), api.density("kills", player, bars)]);
    return { shots, kills };
  });
  private readonly canvas = find("density", HTMLCanvasElement);
  private readonly slider = find("scrub", HTMLInputElement);
  private drawn: Counts | undefined;

  constructor(private readonly playback: Playback) {
    this.slider.addEventListener("input", () => playback.seek(playback.match.first + this.slider.valueAsNumber));
  }

  show(): void {
    const { match, filter, tick } = this.playback;
    this.slider.max = String(match.last - match.first);
    this.slider.value = String(Math.round(tick - match.first));
    this.slider.ariaValueText = this.playback.timeOf(tick, 0);
    const bars = Math.min(Math.ceil(this.canvas.clientWidth / barWidth), maxBars);
    this.request.ask({ player: filter, bars, last: match.last });
    const counts = this.request.answer;
    if (counts && counts !== this.drawn) {
      this.drawn = counts;
      this.draw(counts);
    }
  }

  private draw({ shots, kills }: Counts): void {
    const { ctx, width, height } = surfaceOf(this.canvas);
    const step = width / shots.length;
    const mostShots = Math.max(...shots, 1);
    const mostKills = Math.max(...kills, 1);
    ctx.fillStyle = colour("wall");
    shots.forEach((count, i) => {
      const bar = Math.ceil(((height - killHeight - 3) * count) / mostShots);
      ctx.fillRect(i * step, height - bar, step - 1, bar);
    });
    ctx.fillStyle = colour("denied");
    kills.forEach((count, i) => {
      ctx.globalAlpha = count === 0 ? 0 : 0.3 + (0.7 * count) / mostKills;
      ctx.fillRect(i * step, 0, step - 1, killHeight);
    });
  }
}
