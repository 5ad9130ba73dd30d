import { byId, el, find, playerName, rebuild, setText } from "../dom.js";
import type { Match } from "./api.js";
import type { FreeCamera } from "./free-camera.js";
import { type Playback, speeds } from "./playback.js";

/** The keys of each action. An action with a button has that button's ID. */
const keys = {
  play: [" ", "k"],
  "previous-tick": [","],
  "next-tick": ["."],
  "previous-shot": ["["],
  "next-shot": ["]"],
  "previous-kill": ["p"],
  "next-kill": ["n"],
  back: ["j"],
  forward: ["l"],
  slower: ["-"],
  faster: ["=", "+"],
  free: ["f"],
  present: ["v"],
  tags: ["t"],
  zoom: ["z"],
  inspect: ["i"],
} satisfies Record<string, string[]>;

export type Actions = Record<keyof typeof keys, () => void>;

const endings: Record<Match["ending"], string> = {
  whole: "",
  "cut off": "This file has no end: it is still being written, or was cut off. The page plays what is there, and follows it if it grows.",
  damaged: "This file is damaged. The page plays what comes before the damage.",
};

/** Reports whether the element with the focus has its own use for a key. */
function isTaken({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // AltGr, which some keyboards need for brackets, comes as Ctrl and Alt together, and Option as Alt.
  if (metaKey || (ctrlKey && !altKey) || (altKey && !"[]".includes(key))) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog")) return true;
  if (key.startsWith("Arrow")) return target.matches("input, select");
  return key === " " && target.matches("button, summary, select");
}

/** Has the keys and the buttons call their actions. */
export function bindActions(actions: Actions, camera: FreeCamera): void {
  const names = Object.keys(keys) as (keyof Actions)[];
  for (const name of names) {
    document.getElementById(name)?.addEventListener("click", actions[name]);
  }
  // After a click, Space must still play and pause, and not press the same button again.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) {
      target.closest<HTMLElement>("button, summary")?.blur();
    }
  });
  addEventListener("keydown", (event) => {
    if (isTaken(event)) return;
    const name = names.find((action) => keys[action].includes(event.key.toLowerCase()));
    if (name) {
      actions[name]();
    }
    if (name || camera.press(event)) {
      event.preventDefault();
    }
  });
}

/** Returns an option for each player, in the order of their names. Two with one name are told apart by their IDs. */
function playerOptions({ players }: Match): HTMLOptionElement[] {
  const options = players.map(({ id, name }, i) => {
    const isShared = players.some((other, j) => j !== i && other.name === name);
    return new Option(isShared ? `${name} (${id})` : name, String(i + 1));
  });
  return options.sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));
}

/** The page's selectors, buttons and heading, which show the state of a playback. */
export class Controls {
  private readonly selects = {
    speed: find("speed", HTMLSelectElement),
    player: find("view", HTMLSelectElement),
    filter: find("filter", HTMLSelectElement),
  };
  private match: Match | undefined;

  constructor(
    private readonly playback: Playback,
    chooseView: (player: number) => void,
  ) {
    const { speed, player, filter } = this.selects;
    speed.append(...speeds.map((times) => new Option(times < 1 ? `1/${1 / times}×` : `${times}×`, String(times))));
    speed.addEventListener("change", () => {
      playback.speed = Number(speed.value);
    });
    player.addEventListener("change", () => chooseView(Number(player.value)));
    filter.addEventListener("change", () => {
      playback.filter = Number(filter.value);
    });
  }

  show(): void {
    const { playback } = this;
    if (playback.match !== this.match) {
      this.match = playback.match;
      this.showMatch(playback.match);
    }
    for (const name of ["speed", "player", "filter"] as const) {
      // Setting the same value again would disturb a selector that is open.
      if (this.selects[name].value !== String(playback[name])) {
        this.selects[name].value = String(playback[name]);
      }
    }
    setText(byId("play"), playback.playing ? "Pause" : "Play");
    setText(byId("time"), `${playback.timeOf(playback.tick)} / ${playback.timeOf(playback.match.last, 0)}`);
    setText(byId("tick"), `tick ${Math.floor(playback.tick)}`);
    byId("present").ariaPressed = String(playback.present);
    byId("tags").ariaPressed = String(playback.showsTags);
    byId("zoom").ariaPressed = String(playback.zoomed);
  }

  private showMatch(match: Match): void {
    const started = `${match.started.slice(0, 10)} ${match.started.slice(11, 16)} UTC`;
    const facts = [match.name && `match ${match.name}`, match.map, started].filter((fact) => fact !== "");
    document.title = `${match.file} · Hindsight`;
    rebuild(byId("about"), facts, () => [playerName(match.file), el("span", "", facts.join(" · "))]);
    setText(byId("ending"), endings[match.ending]);
    rebuild(this.selects.player, match.players, () => [new Option("Free camera", "0"), ...playerOptions(match)]);
    rebuild(this.selects.filter, match.players, () => [new Option("All players", "0"), ...playerOptions(match)]);
  }
}
