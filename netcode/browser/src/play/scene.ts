import type { View } from "../wire/input.js";
import type { Frame } from "../world/frame.js";
import { Picture, type Entity } from "../world/picture.js";
import { historyTicks, SUBTICKS } from "../world/ticks.js";
import { clamp } from "../world/vec.js";

/** The most by which one snapshot changes the age of a followed view, in subticks. The age is measured, so it jitters. */
const MAX_AGE_CHANGE = SUBTICKS / 16;

/** A view, and the picture that it blends to. */
export interface Sight {
  readonly view: View;
  readonly picture: Picture;
}

/** The frames that may yet be drawn, and the view that is being drawn. */
export class Scene {
  /** The view of the moment that the client's clock has reached. */
  view: View;
  /** The player whom the client watches, or 0. */
  following = 0;
  /** How many subticks before `view` the picture is drawn, which is how the followed player drew it. */
  private viewAge = 0;
  /** The moment that the client's clock has reached, in subticks. */
  moment: number;
  private from: Frame;
  private to: Frame;
  /** The frames before `from` that a followed view or a step may need, and those after `to`. */
  private readonly earlier: Frame[] = [];
  private readonly later: Frame[] = [];

  constructor(
    private readonly tickRate: number,
    public newest: Frame,
  ) {
    this.from = newest;
    this.to = newest;
    this.moment = newest.tick * SUBTICKS;
    this.view = viewOf(newest, newest, this.moment);
  }

  add(frame: Frame): void {
    this.newest = frame;
    this.later.push(frame);
    if (this.later.length > historyTicks(this.tickRate)) {
      this.nextFrame();
    }
  }

  /** Takes in whom a snapshot says that the client follows, and the age of their view. */
  follow(player: number, viewAge: number): void {
    const age = Math.min(viewAge, historyTicks(this.tickRate) * SUBTICKS);
    const isSame = player === this.following;
    this.viewAge = isSame ? clamp(age, this.viewAge - MAX_AGE_CHANGE, this.viewAge + MAX_AGE_CHANGE) : age;
    this.following = player;
  }

  /** Sets the view to a moment, in subticks: between the frames on either side of it, or past the last two. */
  show(moment: number): void {
    while (this.later.length > 0 && (this.from === this.to || this.to.tick * SUBTICKS <= moment)) {
      this.nextFrame();
    }
    this.moment = moment;
    this.view = viewOf(this.from, this.to, moment);
  }

  /** The moment of what is to be drawn, in subticks. */
  get drawnMoment(): number {
    return this.view.from * SUBTICKS + this.view.offset - this.viewAge;
  }

  /** Returns what is to be drawn. */
  picture(): Picture {
    if (this.viewAge === 0) return this.pictureOf(this.from, this.to, this.view);
    return this.sightAt(this.moment - this.viewAge).picture;
  }

  /** Returns the sight of a moment that is no later than the scene's. */
  sightAt(moment: number): Sight {
    const frames = [...this.earlier, this.from];
    const latestBefore = frames.findLastIndex(({ tick }) => tick * SUBTICKS <= moment);
    const index = Math.max(latestBefore, 0);
    const from = frames[index] ?? this.from;
    const to = frames[index + 1] ?? this.to;
    const view = viewOf(from, to, moment);
    return { view, picture: this.pictureOf(from, to, view) };
  }

  /** Returns the player whom the client watches. They are drawn at `view`, or if dead where they are now. */
  followed(): Entity | undefined {
    const { following } = this;
    return this.pictureOf(this.from, this.to, this.view).player(following) ?? this.newest.players.get(following);
  }

  private pictureOf(from: Frame, to: Frame, { offset, span }: View): Picture {
    return new Picture(from, to, offset / (span * SUBTICKS), this.tickRate);
  }

  private nextFrame(): void {
    if (this.from !== this.to) {
      this.earlier.push(this.from);
    }
    this.from = this.to;
    this.to = this.later.shift() ?? this.to;
    const oldest = this.from.tick - historyTicks(this.tickRate);
    while ((this.earlier[1]?.tick ?? Infinity) <= oldest) {
      this.earlier.shift();
    }
  }
}

function viewOf(from: Frame, to: Frame, moment: number): View {
  return {
    from: from.tick,
    span: Math.min(to.tick - from.tick, 0xffff),
    offset: clamp(moment - from.tick * SUBTICKS, 0, 0xffff),
  };
}
