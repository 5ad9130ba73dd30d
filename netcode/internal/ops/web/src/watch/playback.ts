import type { Cursor, Match, MatchEvent, PictureQuery } from "./api.js";

export const speeds = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8];

/** Where in the recording the page is, and whose picture it shows. */
export class Playback implements Cursor {
  tick: number;
  /** The shot that it has stopped at, or 0. */
  shot = 0;
  playing = false;
  speed = 1;
  /** The player whose picture is shown, or 0 for the free camera. */
  player = 0;
  /** Shows the server's world from the player's eye, in place of what they drew. */
  present = false;
  zoomed = false;
  showsTags = true;
  /** The player whose shots and kills are listed, or 0 for everyone's. */
  filter = 0;

  constructor(public match: Match) {
    this.tick = match.opening;
  }

  get query(): PictureQuery {
    return { tick: this.tick, shot: this.shot, player: this.player, shooter: false, present: this.present };
  }

  get cursor(): Cursor {
    return { tick: this.tick, shot: this.shot };
  }

  seek(tick: number): void {
    this.tick = Math.min(Math.max(tick, this.match.first), this.match.last);
    this.shot = 0;
  }

  /** Plays on for some seconds of real time. At the end of a file that may still grow, it waits for more. */
  advance(seconds: number): void {
    if (!this.playing) return;
    this.skip(seconds * this.speed);
    if (this.tick === this.match.last && this.match.ending !== "cut off") {
      this.playing = false;
    }
  }

  skip(seconds: number): void {
    this.seek(this.tick + seconds * this.match.tickRate);
  }

  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.tick >= this.match.last && this.match.ending !== "cut off") {
      this.seek(this.match.first);
    }
  }

  /** Stops at the next whole tick in a direction. */
  step(direction: 1 | -1): void {
    this.playing = false;
    this.seek(direction > 0 ? Math.floor(this.tick) + 1 : Math.ceil(this.tick) - 1);
  }

  changeSpeed(direction: 1 | -1): void {
    this.speed = speeds[speeds.indexOf(this.speed) + direction] ?? this.speed;
  }

  /** Stops at a shot or a kill, in the view of whoever made it. */
  stopAt({ tick, shot, by, target }: Omit<MatchEvent, "result">): void {
    this.playing = false;
    this.tick = tick;
    this.shot = shot;
    this.player = by || target;
  }

  /** Returns the time of a tick in the match, as "1:07.25". */
  timeOf(tick: number, decimals = 2): string {
    const scale = 10 ** decimals;
    const seconds = Math.max(Math.round(((tick - this.match.matchTick) / this.match.tickRate) * scale), 0) / scale;
    const inMinute = (seconds % 60).toFixed(decimals);
    return `${Math.floor(seconds / 60)}:${seconds % 60 < 10 ? "0" : ""}${inMinute}`;
  }

  nameOf(player: number): string {
    return this.match.players[player - 1]?.name ?? "";
  }
}
