// The playable page.
import { newTicket } from "hindsight-client";
import { WebGLRenderer } from "three";
import { byId, find } from "../dom.js";
import { Controls } from "./controls.js";
import { type Entry, forgetEntry, linkedEntry, saveEntry, savedEntry } from "./entry.js";
import { GameLoop } from "./loop.js";
import { Preferences } from "./preferences.js";
import { isAboutMatch } from "./reasons.js";
import { showState } from "./screens.js";

function removeFromAddress(parameter: string): void {
  const url = new URL(location.href);
  if (url.searchParams.has(parameter)) {
    url.searchParams.delete(parameter);
    history.replaceState(null, "", url);
  }
}

/** Joins and leaves matches, as the link and the menus ask. */
class GamePage {
  private readonly name = find("name", HTMLInputElement);
  private readonly preferences: Preferences;
  private readonly controls: Controls;
  private entry: Entry;
  private loop: GameLoop | undefined;
  /** Why the latest entry could not be sent to the server. */
  private mistake = "";
  /** Set from a press of Join until play starts, so that no menu comes between the two. */
  private playsAtOnce = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly query: URLSearchParams,
  ) {
    this.preferences = new Preferences(query, (link) => this.loop?.client.setLink(link));
    this.controls = new Controls(renderer.domElement, {
      captured: (on) => showState(this.loop?.client.state ?? "idle", on, this.loop?.client),
      toggleHitboxes: () => this.preferences.toggleHitboxes(),
      pressed: (action) => this.loop?.changeFollowing(action),
      scrollScores: (pixels) => byId("scores").scrollBy(0, pixels),
    });
    this.entry = savedEntry(query) ?? linkedEntry(query);
    this.name.value = this.entry.name;
  }

  start(): void {
    byId("lobby").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit(event.submitter === byId("spectate"));
    });
    byId("play").addEventListener("click", () => {
      byId("new-session").hidden = true;
      this.controls.capture();
    });
    byId("leave").addEventListener("click", () => this.leave());
    byId("cancel").addEventListener("click", () => this.leave());
    this.renderer.setAnimationLoop(() => this.frame());
    if (this.query.has("name") || this.entry.token || savedEntry(this.query)) {
      this.join();
    } else {
      showState("idle", false);
    }
  }

  private submit(spectate: boolean): void {
    if (isAboutMatch(this.loop?.client.reason ?? this.mistake)) {
      this.dropMatch();
    }
    this.entry.name = this.name.value;
    this.entry.spectate ||= spectate;
    this.playsAtOnce = true;
    this.join();
  }

  /** Takes the match out of the entry and the address bar, so that the server chooses one. */
  private dropMatch(): void {
    this.entry.match = "";
    this.query.delete("match");
    removeFromAddress("match");
  }

  private join(): void {
    // A player who was put out, or whose place another tab has taken, starts afresh.
    if (this.loop?.client.state === "disconnected") {
      this.entry.ticket = newTicket();
    }
    this.close();
    try {
      const password = find("password", HTMLInputElement).value;
      this.loop = new GameLoop({ ...this.entry, password }, this.renderer, this.controls, this.preferences);
      saveEntry(this.query, this.entry);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.mistake = error.message;
      showState("refused", false, { reason: error.message, progress: 0 });
    }
  }

  private leave(): void {
    this.close();
    forgetEntry();
    this.entry = linkedEntry(this.query);
    showState("idle", false);
  }

  private close(): void {
    this.loop?.close();
    this.loop = undefined;
    this.mistake = "";
  }

  private frame(): void {
    this.loop?.frame();
    if (this.playsAtOnce && this.loop?.client.state === "playing") {
      this.playsAtOnce = false;
      this.controls.capture();
    }
  }
}

const linked = new URLSearchParams(location.search);
removeFromAddress("token"); // to keep it out of history and screenshots
const canvas = find("world", HTMLCanvasElement);
const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
if (context) {
  new GamePage(new WebGLRenderer({ canvas, context }), linked).start();
} else {
  showState("no-webgl", false);
}
