import { byId, el, playerName, setText } from "../dom.js";
import { type Cursor, type Events, type List, type MatchEvent, compare } from "./api.js";
import { EventWindow } from "./event-window.js";
import type { Playback } from "./playback.js";

/** How many rows are loaded on either side of the playhead. */
const reach = 60;

/** The list of kills or shots beside the picture. It follows the playhead. */
export class EventList {
  readonly window = new EventWindow(reach);
  private list: List;
  private readonly root = byId("events");
  private shown: Events | undefined;
  private rows: HTMLElement[] = [];
  private marked: HTMLElement | undefined;
  /** Where the reader has paged to, and where the playhead was then. */
  private paged: { to: Cursor; playhead: Cursor } | undefined;

  constructor(
    private readonly playback: Playback,
    private readonly choose: (list: List, event: MatchEvent) => void,
  ) {
    this.list = playback.match.referee ? "shots" : "kills";
    for (const list of ["kills", "shots"] as const) {
      byId(`list-${list}`).addEventListener("click", () => {
        this.list = list;
        this.paged = undefined;
      });
    }
  }

  show(): void {
    const { cursor } = this.playback;
    if (this.paged && compare(this.paged.playhead, cursor) !== 0) {
      this.paged = undefined;
    }
    const focus = this.paged?.to ?? cursor;
    this.window.follow(this.list, this.playback, focus);
    for (const list of ["kills", "shots"]) {
      byId(`list-${list}`).ariaPressed = String(list === this.list);
    }
    const answer = this.window.request.answer;
    if (!answer) return;
    if (answer !== this.shown) {
      this.shown = answer;
      this.fill(answer.list, answer);
    }
    const latest = answer.events.filter((event) => compare(event, focus) <= 0).length - 1;
    this.mark(this.rows[latest]);
  }

  private fill(list: List, { total, skipped, events }: Events): void {
    const later = total - skipped - events.length;
    const hadFocus = this.root.contains(document.activeElement);
    this.rows = events.map((event) => this.row(list, event));
    this.root.replaceChildren(
      ...this.pager(skipped, "earlier", events[0]),
      ...this.rows,
      ...this.pager(later, "later", events.at(-1)),
    );
    if (total === 0) {
      const lacksKills = list === "kills" && this.playback.match.referee;
      this.root.append(el("p", "dim", lacksKills ? "A referee's file does not record kills." : `No ${list}.`));
    }
    if (hadFocus) {
      this.root.focus({ preventScroll: true });
    }
    setText(byId("event-count"), total.toLocaleString("en"));
  }

  private pager(count: number, which: string, to: Cursor | undefined): HTMLElement[] {
    if (count === 0 || !to) return [];
    const button = el("button", "pager", `${count.toLocaleString("en")} ${which}`);
    button.addEventListener("click", () => {
      this.paged = { to, playhead: this.playback.cursor };
    });
    return [button];
  }

  private row(list: List, event: MatchEvent): HTMLElement {
    const { playback } = this;
    const who = el("span", "who");
    if (event.by) {
      who.append(playerName(playback.nameOf(event.by)));
    }
    if (event.target && event.target === event.by) {
      who.append(el("span", "dim", list === "kills" ? " killed themselves" : ""));
    } else if (event.target && event.by) {
      who.append(el("span", "dim", list === "kills" ? " killed " : " at "), playerName(playback.nameOf(event.target)));
    } else if (event.target) {
      who.append(playerName(playback.nameOf(event.target)), el("span", "dim", " died"));
    }
    const row = el("button", "event", el("span", "dim", playback.timeOf(event.tick, 1)), who);
    if (list === "shots") {
      row.append(el("span", `badge ${event.result}`, event.result));
    }
    row.dataset.shot = String(event.shot);
    row.addEventListener("click", () => this.choose(list, event));
    return row;
  }

  /** Marks the row of the latest event, and scrolls the list to it if it is out of sight. */
  private mark(row: HTMLElement | undefined): void {
    if (row === this.marked) return;
    this.marked?.removeAttribute("aria-current");
    this.marked = row;
    if (!row) return;
    row.ariaCurrent = "true";
    const { scrollTop, clientHeight } = this.root;
    if (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight) {
      this.root.scrollTop = row.offsetTop - clientHeight / 2;
    }
  }
}
