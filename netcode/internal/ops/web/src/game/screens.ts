import type { Client, Game } from "hindsight-client";
import { byId, percent, setText } from "../dom.js";
import { isAboutMatch, plainReason } from "./reasons.js";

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
  byId("card").hidden = lobby.hidden && menu.hidden;
  byId("options").hidden = state !== "idle" && state !== "playing";
  byId("keys").hidden = byId("options").hidden;
  if (state === "playing") {
    if (menuWasHidden && !menu.hidden) {
      byId("play").focus();
    }
    return;
  }
  byId("scores").hidden = true;
  const { title, text, button } = screens[state];
  const reason = plainReason(client?.reason ?? "");
  setText(byId("lobby-title"), title);
  const detail = state === "loading" ? percent(client?.progress ?? 0) : reason;
  setText(byId("lobby-text"), text ?? detail);
  const lacksMatch = state === "refused" && isAboutMatch(reason);
  setText(byId("join"), lacksMatch ? "Join any match" : (button ?? ""));
  byId("spectate").hidden = state !== "idle";
  byId("cancel").hidden = button !== undefined || state === "no-webgl";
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
    for (const row of byId("keys").querySelectorAll(`.${name}`)) {
      row.toggleAttribute("hidden", !allowed);
    }
  }
}
