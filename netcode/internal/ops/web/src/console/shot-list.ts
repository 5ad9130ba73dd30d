import { button, byId, capitalized, el, find, formatDistance, formatTime, ms, playerName, rebuild, setText } from "../dom.js";
import { badges } from "../inspector/inspector.js";
import { type Api, type Player, type Values, type Verdict, describeError } from "./api.js";

/** How many shots are listed at first, and how many more for each press of "Older shots". */
const page = 100;
const maxListed = 10_000;
const typingMs = 300;

/** The browser's offset from UTC, as "+01:00". */
function zone(): string {
  return /[+-]\d\d:\d\d/.exec(new Date().toLocaleString("en", { timeZoneName: "longOffset" }))?.[0] ?? "+00:00";
}

/** Has the server take a time of day by the browser's clock, as the list shows them, unless it has a zone of its own. */
function withZone(time: string): string {
  return /(^|[\sT])\d\d?:\d\d(:[\d.]+)?( ?[ap]m)?$/i.test(time) ? time + zone() : time;
}

/** The search of a match's shots, and the list of what it finds. The list holds still while it is in use. */
export class ShotList {
  private readonly form = find("search", HTMLFormElement);
  private readonly list = byId("feed");
  /** What has been found, the oldest first, and how many of those are not drawn yet. */
  private found: Verdict[] = [];
  private undrawn = 0;
  private limit = page;
  /** The serial numbers of the match's latest verdict, and of the latest that has been searched. */
  private latest = 0;
  private searched = 0;
  /** The search in force. It is undefined while a new one is on its way, and if that is refused. */
  private search: Values | undefined;
  /** Counts the searches, so that only the latest is shown. */
  private searches = 0;
  private polling = false;
  private typing = 0;

  constructor(
    private readonly api: () => Api,
    private readonly open: (shot: Verdict) => void,
  ) {
    setText(byId("zone"), `at UTC${zone()}`);
    this.form.addEventListener("input", () => {
      clearTimeout(this.typing);
      this.typing = window.setTimeout(() => this.searchAfresh(), typingMs);
    });
    byId("newer").addEventListener("click", () => {
      this.draw();
      this.list.scrollTop = 0;
    });
    // The list is one stop for Tab, and the arrows move within it.
    this.list.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      const buttons = [...this.list.querySelectorAll("button")];
      buttons[buttons.findIndex((b) => b === document.activeElement) + step]?.focus();
    });
  }

  get shooter(): string {
    return this.search?.player ?? "";
  }

  /** Fills the form with some values alone, and searches. */
  searchFor(values: Values): void {
    for (const field of this.fields()) {
      field.value = values[field.name] ?? "";
    }
    this.searchAfresh();
  }

  /** Starts afresh, for another match. The form stays as it is. */
  reset(): void {
    this.latest = 0;
    this.searchAfresh();
  }

  /** Brings the list up to the verdict with a serial number. */
  follow(serial: number, players: readonly Player[]): void {
    const names = players.map((p) => p.name);
    rebuild(byId("names"), names, () => names.map((name) => new Option(name)));
    this.latest = serial;
    if (this.search && !this.polling && serial > this.searched) {
      void this.searchNew(this.search);
    }
    const inUse = this.list.matches(":hover, :focus-within") || this.list.scrollTop > 0 || document.querySelector("dialog[open]");
    if (this.undrawn > 0 && (!inUse || !this.list.querySelector("button"))) {
      this.draw();
    }
    setText(byId("newer"), this.undrawn > 0 ? `Show ${this.undrawn} newer` : "Live");
    byId("newer").ariaDisabled = String(this.undrawn === 0);
  }

  private fields(): (HTMLInputElement | HTMLSelectElement)[] {
    return [...this.form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
  }

  private searchAfresh(): void {
    this.limit = page;
    this.list.replaceChildren(el("p", "dim", "Searching…"));
    void this.searchAll();
  }

  private async searchAll(): Promise<void> {
    this.searches++;
    const request = this.searches;
    const upTo = this.latest;
    const search = Object.fromEntries(this.fields().map((field) => [field.name, field.value.trim()]));
    search.since = withZone(search.since ?? "");
    search.until = withZone(search.until ?? "");
    search.limit = String(this.limit);
    this.search = undefined;
    this.undrawn = 0;
    const outcome = await this.api().shots(search).catch(describeError);
    if (request !== this.searches) return;
    const failed = typeof outcome === "string";
    setText(byId("search-error"), failed ? capitalized(outcome) : "");
    if (failed) {
      this.list.replaceChildren();
      return;
    }
    this.search = search;
    this.found = outcome;
    this.searched = upTo;
    this.draw();
  }

  private async searchNew(search: Values): Promise<void> {
    const upTo = this.latest;
    this.polling = true;
    // After a failure, the next state to arrive has it tried again.
    const shots = await this.api()
      .shots({ ...search, after: String(this.searched) })
      .catch(() => undefined);
    this.polling = false;
    if (!shots || search !== this.search) return;
    const newest = this.found.at(-1)?.serial ?? 0;
    const added = shots.filter((shot) => shot.serial > newest);
    this.found = [...this.found, ...added].slice(-this.limit);
    this.undrawn += added.length;
    this.searched = upTo;
  }

  private draw(): void {
    this.undrawn = 0;
    const shots = this.found.toReversed();
    const rows = shots.flatMap((shot, i) => {
      const file = shot.recording?.split(/[/\\]/).at(-1);
      const heading = file && shot.recording !== shots[i - 1]?.recording ? [el("p", "dim file", `in ${file}`)] : [];
      return [...heading, this.row(shot, i === 0)];
    });
    if (shots.length === 0) {
      const filtered = this.fields().some((field) => field.value !== "");
      rows.push(el("p", "dim", filtered ? "No shot matches." : "Nobody has fired yet."));
    } else if (shots.length === this.limit && this.limit < maxListed) {
      rows.push(button("Older shots", () => void this.showOlder()));
    }
    this.list.replaceChildren(...rows);
  }

  private async showOlder(): Promise<void> {
    const last = this.list.querySelector<HTMLElement>(".shot:nth-last-child(2)")?.dataset.key;
    this.limit = Math.min(2 * this.limit + this.undrawn, maxListed);
    await this.searchAll();
    [...this.list.querySelectorAll<HTMLElement>(".shot")].find((row) => row.dataset.key === last)?.focus();
  }

  private row(s: Verdict, first: boolean): HTMLElement {
    const row = button(el("time", "dim", formatTime(s.time ?? "")), () => this.open(s), "shot");
    row.append(
      el("span", "dim", String(s.shot)),
      playerName(s.player),
      el("span", "dim", s.weapon),
      el("span", "", ms(s.rewind_ms)),
      el("span", "outcome", ...badges(s), ...detail(s)),
    );
    row.dataset.key = `${s.recording ?? ""} ${s.shot}`;
    row.tabIndex = first ? 0 : -1;
    return row;
  }
}

function detail(s: Verdict): (Node | string)[] {
  const [first, ...others] = s.victims ?? [];
  if (s.reason) return [s.reason];
  if (first && others.length > 0) return [playerName(first.name), ...others.flatMap(({ name }) => [", ", playerName(name)])];
  if (s.hitbox) return [`${s.hitbox} of `, playerName(s.target_name ?? "")];
  return s.nearest ? [`${formatDistance(s.nearest.by)} from `, playerName(s.nearest.name)] : [];
}
