// The playable page.
import { WebGLRenderer } from "three";
import { byId, find } from "../dom.js";
import { Controls } from "./controls.js";
import { Preferences, showState } from "./screens.js";
import { GameLoop } from "./loop.js";

/** Returns the link's query. It removes the token from the address bar, to keep it out of history and screenshots. */
function takeQuery(): URLSearchParams {
  const url = new URL(location.href);
  const query = new URLSearchParams(url.search);
  if (query.has("token")) {
    url.searchParams.delete("token");
    history.replaceState(null, "", url);
  }
  return query;
}

function start(renderer: WebGLRenderer, query: URLSearchParams): void {
  const match = query.get("match") ?? "";
  const token = query.get("token") ?? "";
  const team = Number(query.get("team"));
  const spectate = query.has("spectate");
  const name = find("name", HTMLInputElement);
  const password = find("password", HTMLInputElement);
  let loop: GameLoop | undefined;
  const preferences = new Preferences(query, (link) => loop?.client.setLink(link));
  const controls = new Controls(renderer.domElement, {
    captured: (on) => showState(loop?.client.state ?? "idle", on, loop?.client),
    toggleHitboxes: () => preferences.toggleHitboxes(),
    pressed: (action) => loop?.changeFollowing(action),
  });
  const join = (): void => {
    loop?.close();
    loop = undefined;
    try {
      const entry = { name: name.value, password: password.value, match, token, team, spectate };
      loop = new GameLoop(entry, renderer, controls, preferences);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      showState("refused", false, { reason: error.message, progress: 0 });
    }
  };

  byId("lobby").addEventListener("submit", (event) => {
    event.preventDefault();
    join();
  });
  byId("play").addEventListener("click", () => {
    byId("new-session").hidden = true;
    controls.capture();
  });
  addEventListener("pagehide", () => loop?.close());
  renderer.setAnimationLoop(() => loop?.frame());
  name.value = query.get("name") ?? "";
  if (query.has("name") || token) {
    join();
  } else {
    showState("idle", false);
  }
}

const linked = takeQuery();
const canvas = find("world", HTMLCanvasElement);
const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
if (context) {
  start(new WebGLRenderer({ canvas, context }), linked);
} else {
  showState("no-webgl", false);
}
