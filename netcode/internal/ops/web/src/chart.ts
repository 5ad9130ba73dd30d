import { type Pixel, type Surface, colour, label, line, roundUp } from "./canvas.js";

/** Axes for milliseconds over the last few seconds. */
export class Chart {
  private readonly top: number;
  private static readonly left = 56;

  /** Draws the axes, up to a round number that holds the highest value. */
  constructor(
    private readonly surface: Surface,
    private readonly seconds: number,
    highest: number,
  ) {
    const step = roundUp(Math.max(highest, 0.01) / 3);
    const steps = Math.max(Math.ceil(highest / step), 1);
    this.top = step * steps;
    for (let i = 0; i <= steps; i++) {
      const [, y] = this.at(0, i * step);
      const from: Pixel = [Chart.left, y];
      line(surface.ctx, [from, [surface.width, y]], colour("line"));
      label(surface.ctx, `${Number((i * step).toPrecision(3))} ms`, [Chart.left - 5, y + 4], "right");
    }
  }

  /** Returns the pixel of a value that is `ago` seconds old. */
  at(ago: number, value: number): Pixel {
    const { width, height } = this.surface;
    const x = width - ((width - Chart.left) * Math.min(ago, this.seconds)) / this.seconds;
    const y = height - 6 - ((height - 14) * Math.min(value, this.top)) / this.top;
    return [x, y];
  }
}
