import type { View } from "../wire/input.js";
import type { Frame } from "../world/frame.js";
import { Picture } from "../world/picture.js";
import { historyTicks, SUBTICKS } from "../world/ticks.js";
import { clamp } from "../world/vec.js";

/** The frames that may yet be drawn, and the view that is being drawn. */
export class Scene {
  view: View;
  private from: Frame;
  private to: Frame;
  /** The frames after `to`. */
  private readonly later: Frame[] = [];

  constructor(
    private readonly tickRate: number,
    public newest: Frame,
  ) {
    this.from = newest;
    this.to = newest;
    this.view = { from: newest.tick, span: 0, offset: 0 };
  }

  add(frame: Frame): void {
    this.newest = frame;
    this.later.push(frame);
    if (this.later.length > historyTicks(this.tickRate)) {
      this.nextFrame();
    }
  }

  /** Sets the view to a moment, in subticks: between the frames on either side of it, or past the last two. */
  show(moment: number): void {
    while (this.later.length > 0 && (this.from === this.to || this.to.tick * SUBTICKS <= moment)) {
      this.nextFrame();
    }
    this.view = {
      from: this.from.tick,
      span: Math.min(this.to.tick - this.from.tick, 0xffff),
      offset: clamp(moment - this.from.tick * SUBTICKS, 0, 0xffff),
    };
  }

  picture(): Picture {
    return new Picture(this.from, this.to, this.view.offset / (this.view.span * SUBTICKS), this.tickRate);
  }

  private nextFrame(): void {
    this.from = this.to;
    this.to = this.later.shift() ?? this.to;
  }
}
