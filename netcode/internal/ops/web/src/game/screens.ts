import type { Client, Game, Link } from "hindsight-client";
import { byId, capitalized, find, ms, percent, setText } from "../dom.js";

export type State = Client["state"] | "idle" | "no-webgl";

const screens: Record<Exclude<State, "playing">, { title: string; text?: string; button?: string }> = {
  idle: { title: "Join the match", text: "Every shot is judged against the picture that you saw.", button: "Join" },
  connecting: { title: "Connecting…" },
  reconnecting: { title: "Reconnecting…" },
  loading: { title: "Loading the map…" },
  unreachable: { title: "The server does not answer", button: "Try again" },
  refused: { title: "You cannot join", button: "Try again" },
  disconnected: { title: "Disconnected", button: "Join again" },
  "no-webgl": {
    title: "This browser has no WebGL 2",
    text: "The game cannot be drawn without it. Turn on hardware acceleration, or use another browser.",
  },
};

/** Shows the screen for a state. While playing, that is the HUD, under the menu unless the controls are captured. */
export function showState(state: State, captured: boolean, client?: Pick<Client, "reason" | "progress">): void {
  const lobby = byId("lobby");
  const menu = byId("menu");
  const changed = document.body.dataset.state !== state || lobby.hidden;
  const menuWasHidden = menu.hidden;
  document.body.dataset.state = state;
  byId("hud").hidden = state !== "playing";
  lobby.hidden = state === "playing";
  menu.hidden = state !== "playing" || captured;
  if (state === "playing") {
    if (menuWasHidden && !menu.hidden) {
      byId("play").focus();
    }
    return;
  }
  const { title, text, button } = screens[state];
  const reason = capitalized(client?.reason ?? "");
  setText(byId("lobby-title"), title);
  const detail = state === "loading" ? percent(client?.progress ?? 0) : reason;
  setText(byId("lobby-text"), text ?? detail);
  setText(byId("join"), button ?? "");
  byId("lobby-form").hidden = button === undefined;
  const wantsPassword = state === "refused" && /password/i.test(reason);
  if (wantsPassword) {
    byId("password").hidden = false;
  }
  if (changed && button) {
    byId(wantsPassword ? "password" : "name").focus();
  }
}

/** Lists the keys to sprint and to lean in the menu, if a game's rules allow those. */
export function showKeys({ sprintSpeed, leanDistance }: Game): void {
  for (const [name, allowed] of Object.entries({ sprint: sprintSpeed > 0, lean: leanDistance > 0 })) {
    for (const row of byId("menu").querySelectorAll(`.keys .${name}`)) {
      row.toggleAttribute("hidden", !allowed);
    }
  }
}

/** The menu's sliders and its toggle. The page's address can set them, as in ?lag=150&jitter=20&hitboxes. */
export class Preferences {
  private readonly lag = find("lag", HTMLInputElement);
  private readonly jitter = find("jitter", HTMLInputElement);
  private readonly hitboxes = find("hitboxes", HTMLInputElement);

  constructor(query: URLSearchParams, onLink: (link: Link) => void) {
    this.hitboxes.checked = query.has("hitboxes");
    for (const slider of [this.lag, this.jitter]) {
      slider.value = String(parseFloat(query.get(slider.id) ?? "") || 0);
      const sign = slider === this.jitter ? "±" : "";
      const describe = (): void => setText(byId(`${slider.id}-value`), sign + ms(slider.valueAsNumber));
      describe();
      slider.addEventListener("input", () => {
        describe();
        onLink(this.link);
      });
    }
  }

  get link(): Link {
    return { rtt: this.lag.valueAsNumber, jitter: this.jitter.valueAsNumber };
  }

  get showHitboxes(): boolean {
    return this.hitboxes.checked;
  }

  toggleHitboxes(): void {
    this.hitboxes.checked = !this.hitboxes.checked;
  }
}
