import { type Cursor, type Events, type List, api, compare } from "./api.js";
import type { Playback } from "./playback.js";
import { Latest } from "./requests.js";

interface Question {
  list: List;
  player: number;
  around: Cursor;
  /** It changes as a file grows. */
  last: number;
}

/** The shots or the kills around a cursor. It loads others as the cursor nears either end of those that it has. */
export class EventWindow {
  readonly request: Latest<Question, Events & { list: List }>;
  private around: Cursor | undefined;

  /** `reach` is how many events it loads on either side. */
  constructor(private readonly reach: number) {
    this.request = new Latest(async ({ list, player, around }) => ({ list, ...(await api.events(list, player, around, reach)) }));
  }

  follow(list: List, { filter, match }: Playback, cursor: Cursor): void {
    if (!this.around || (this.request.current && this.isNearAnEnd(cursor))) {
      this.around = cursor;
    }
    this.request.ask({ list, player: filter, around: this.around, last: match.last });
  }

  private isNearAnEnd(cursor: Cursor): boolean {
    if (!this.request.answer) return false;
    const { total, skipped, events } = this.request.answer;
    const before = events.filter((event) => compare(event, cursor) < 0).length;
    const after = events.length - before;
    return (skipped > 0 && before < this.reach / 2) || (skipped + events.length < total && after < this.reach / 2);
  }
}
