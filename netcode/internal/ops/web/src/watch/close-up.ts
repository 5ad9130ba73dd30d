import { colour, surfaceOf } from "../canvas.js";
import { find } from "../dom.js";
import type { List, MatchEvent } from "./api.js";
import { EventWindow } from "./event-window.js";
import type { Playback } from "./playback.js";

const pixelsPerSecond = 240;
/** How near to a mark a click must be, and how far a pointer must move to drag, in pixels. */
const clickRadius = 6;
/** The kills are above this height, in pixels, and the shots below it. */
const laneLine = 14;

/** The seconds around the playhead, with a mark for each shot and kill. Dragging scrubs, and a click chooses a mark. */
export class CloseUp {
  readonly windows: Record<List, EventWindow> = { shots: new EventWindow(1000), kills: new EventWindow(100) };
  private readonly canvas = find("close-up", HTMLCanvasElement);
  private drag: { x: number; tick: number; moved: boolean } | undefined;
  /** What the canvas was last drawn from. */
  private drawn: unknown[] = [];

  constructor(
    private readonly playback: Playback,
    choose: (list: List, event: MatchEvent) => void,
  ) {
    const { canvas } = this;
    canvas.addEventListener("pointerdown", ({ pointerId, clientX }) => {
      canvas.setPointerCapture(pointerId);
      playback.playing = false;
      this.drag = { x: clientX, tick: playback.tick, moved: false };
    });
    canvas.addEventListener("pointermove", (pointer) => this.move(pointer));
    canvas.addEventListener("click", (pointer) => {
      const mark = this.markAt(pointer);
      if (mark && !this.drag?.moved) {
        choose(mark.list, mark.event);
      }
    });
  }

  private get pixelsPerTick(): number {
    return pixelsPerSecond / this.playback.match.tickRate;
  }

  private move(pointer: PointerEvent): void {
    const { drag, playback } = this;
    if (drag && this.canvas.hasPointerCapture(pointer.pointerId)) {
      drag.moved ||= Math.abs(pointer.clientX - drag.x) > clickRadius;
      if (drag.moved) {
        playback.seek(drag.tick - (pointer.clientX - drag.x) / this.pixelsPerTick);
      }
      return;
    }
    const mark = this.markAt(pointer);
    this.canvas.classList.toggle("on-mark", mark !== undefined);
    this.canvas.title = mark ? this.describe(mark.list, mark.event) : "";
  }

  private describe(list: List, { shot, by, target, result }: MatchEvent): string {
    const { playback } = this;
    return list === "kills" ? `${playback.nameOf(target)} is killed` : `Shot ${shot} by ${playback.nameOf(by)}: ${result}`;
  }

  private eventsOf(list: List): MatchEvent[] {
    return this.windows[list].request.answer?.events ?? [];
  }

  private xOf(tick: number, width: number): number {
    return width / 2 + (tick - this.playback.tick) * this.pixelsPerTick;
  }

  private markAt({ offsetX, offsetY }: MouseEvent): { list: List; event: MatchEvent } | undefined {
    const list = offsetY < laneLine ? "kills" : "shots";
    const width = this.canvas.clientWidth;
    // Of the shots in one tick, a hit is the one that shows.
    const gap = ({ tick, result }: MatchEvent): number => Math.abs(this.xOf(tick, width) - offsetX) - (result === "hit" ? 0.5 : 0);
    const [event] = this.eventsOf(list)
      .filter((near) => gap(near) <= clickRadius)
      .sort((a, b) => gap(a) - gap(b));
    return event && { list, event };
  }

  show(): void {
    const { playback, windows } = this;
    windows.shots.follow("shots", playback, playback.cursor);
    windows.kills.follow("kills", playback, playback.cursor);
    const from = [playback.tick, this.canvas.clientWidth, windows.shots.request.answer, windows.kills.request.answer];
    if (from.some((value, i) => value !== this.drawn[i])) {
      this.drawn = from;
      this.draw();
    }
  }

  private draw(): void {
    const { ctx, width, height } = surfaceOf(this.canvas);
    const { match, tick } = this.playback;
    const shots = this.eventsOf("shots");
    const isStrike = ({ result }: MatchEvent): boolean => result === "hit" || result === "denied";
    ctx.fillStyle = colour("wall");
    for (const shot of shots.filter((event) => !isStrike(event))) {
      ctx.fillRect(this.xOf(shot.tick, width) - 1, height - 11, 2, 11);
    }
    for (const shot of shots.filter(isStrike)) {
      ctx.fillStyle = colour(shot.result);
      ctx.fillRect(this.xOf(shot.tick, width) - 1, laneLine + 2, 2, height);
    }

    ctx.fillStyle = colour("dim");
    const now = Math.round((tick - match.matchTick) / match.tickRate);
    const reach = Math.ceil(width / 2 / pixelsPerSecond) + 1;
    for (let second = now - reach; second <= now + reach; second++) {
      const at = match.matchTick + second * match.tickRate;
      if (at < match.first || at > match.last) continue;
      ctx.fillRect(this.xOf(at, width), 0, 1, laneLine);
      ctx.fillText(this.playback.timeOf(at, 0), this.xOf(at, width) + 4, 11);
    }

    ctx.fillStyle = colour("denied");
    for (const kill of this.eventsOf("kills")) {
      ctx.beginPath();
      ctx.arc(this.xOf(kill.tick, width), laneLine / 2, 5, 0, 2 * Math.PI);
      ctx.fill();
    }
    ctx.fillStyle = colour("judged");
    ctx.fillRect(width / 2 - 1, 0, 2, height);
  }
}
