// The admin console: it polls the server's state several times a second, and shows it.
import { byId, el, find, ms, setText } from "../dom.js";
import { showInspector } from "../inspector/inspector.js";
import { Api, type ConsoleState, ApiError, type ShotPlace, describeError } from "./api.js";
import { Charts } from "./charts.js";
import { Commands } from "./commands.js";
import { MatchSelector } from "./matches.js";
import { PlayerList } from "./player-list.js";
import { Radar } from "./radar.js";
import { Settings } from "./settings.js";
import { ShotList } from "./shot-list.js";

const watchEveryMs = 100;
const retryEveryMs = 1000;
/** How long an answer may take before the page stops saying that it is live. */
const patienceMs = 800;

let api = new Api("");
/** What is shown, with the serial number of its latest verdict. It is undefined until the first answer, and after a failed request. */
let shown: { match: string; level: string; serial: number } | undefined;
const chosenMatch = (): Api => api.forMatch(selector.chosen);
const shownMatch = (): Api => api.forMatch(shown?.match ?? "");
const radar = new Radar();
const charts = new Charts();
const shotList = new ShotList(shownMatch, (shot) => void inspect(shot));
const playerList = new PlayerList(shownMatch, shotList, (shot) => void inspect(shot));
// An edit that was meant for one match must not be applied to another, or to all.
const selector = new MatchSelector(() => settings.restart());
const settings = new Settings(chosenMatch);
const commands = new Commands(chosenMatch);

async function inspect(place: ShotPlace): Promise<void> {
  const root = byId("inspector");
  root.replaceChildren(el("h2", "", `Shot ${place.shot}`), el("p", "dim", "Reading it…"));
  find("shot", HTMLDialogElement).showModal();
  try {
    showInspector(root, await shownMatch().scene(place));
  } catch (error) {
    root.lastChild?.replaceWith(el("p", "error", `It cannot be shown: ${describeError(error)}.`));
  }
  if (place.recording) {
    root.append(el("code", "dim source", `hindsight replay explain ${place.recording} ${place.shot}`));
  }
}

/** Returns the line of text in the header. */
function summary({ status, matches, team_scores: scores }: ConsoleState): string {
  const minutes = Math.floor(status.match_time_s / 60);
  const seconds = String(status.match_time_s % 60).padStart(2, "0");
  const fixedT = status.t_ms > 0 ? ` at ${ms(status.t_ms)}` : "";
  const rule = status.mode === "off" ? "no rewinding" : `${status.mode}${fixedT}, window ${ms(status.window_ms)}`;
  const match = matches && matches.length > 1 ? [`match ${status.match}`] : [];
  const players = `${status.players} of ${status.max_players} players`;
  const game = `${status.game_type} ${scores.join(":")}`.trim();
  return [status.name, ...match, status.map, game, players, rule, `${minutes}:${seconds}`].join("  ·  ");
}

function show(state: ConsoleState): void {
  showHealth(state);
  setText(byId("summary"), summary(state));
  playerList.show(state);
  shotList.follow(shown?.serial ?? 0, state.players);
  radar.draw(state, shotList.shooter);
  charts.draw(state);
  selector.setMatches(state.matches ?? []);
  settings.follow(state);
  commands.follow(state);
}

function showHealth({ status, stalled, matches }: ConsoleState): void {
  const held = [status.draining ? "Draining" : "", status.paused ? "Paused" : ""].filter((word) => word !== "");
  if (stalled.length > 0) {
    setState("stalled", matches?.length === 1 ? "Stalled" : `Stalled: match ${stalled.join(", ")}`);
  } else if (held.length > 0) {
    setState("held", held.join(", "));
  } else {
    setState("live", "Live");
  }
}

/** Fetches the server's state, and clears the panels if it is of another match or map. */
async function fetchState(): Promise<ConsoleState> {
  let state = await chosenMatch().watch(shown?.serial ?? 0);
  const { match } = state.status;
  // A stalled match does not say which level it has.
  if (match !== shown?.match || (state.level !== shown.level && !state.stalled.includes(match))) {
    const matchApi = api.forMatch(match);
    // Each match numbers its own verdicts, so they are fetched from the start.
    const [whole, level] = await Promise.all([shown ? matchApi.watch(0) : state, matchApi.level()]);
    state = { ...whole, settings: state.settings };
    const isOtherMatch = state.level.split("/")[0] !== shown?.level.split("/")[0];
    shown = { match, level: state.level, serial: 0 };
    charts.reset();
    radar.load(level);
    if (isOtherMatch) {
      shotList.reset();
    }
  }
  shown.serial = state.shots.at(-1)?.serial ?? shown.serial;
  return state;
}

function setState(state: "connecting" | "live" | "held" | "stalled" | "disconnected" | "locked", text: string): void {
  document.body.dataset.state = state;
  setText(byId("state"), text);
}

function askForToken(problem: string): void {
  sessionStorage.removeItem("token");
  setState("locked", "");
  byId("login").hidden = false;
  byId("board").hidden = true;
  byId("commands").hidden = true;
  setText(byId("login-error"), problem);
  byId("token").focus();
}

/** Follows the server until it refuses the token. */
async function watch(token: string): Promise<void> {
  if (!/^[ -~]+$/.test(token)) {
    askForToken(token && "That is not a token.");
    return;
  }
  sessionStorage.setItem("token", token);
  // A later call replaces `api`, which ends this call's loop.
  const mine = new Api(token);
  api = mine;
  byId("login").hidden = true;
  setState("connecting", "Connecting…");
  shown = undefined;
  while (api === mine) {
    let wait = document.hidden ? retryEveryMs : watchEveryMs;
    const overdue = setTimeout(() => setState("stalled", "No answer from the server"), patienceMs);
    try {
      const state = await fetchState().finally(() => clearTimeout(overdue));
      byId("board").hidden = false;
      byId("commands").hidden = false;
      show(state);
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) {
        askForToken("The server does not take that token.");
        return;
      }
      if (error instanceof ApiError && error.status === 410) {
        selector.setMatches([]); // the match has gone, and the next answer lists the open matches
      } else {
        setState("disconnected", `Disconnected: ${describeError(error)}. Trying again…`);
        shown = undefined;
        wait = retryEveryMs;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** Takes the token out of a link, so that it stays out of the history and of screenshots. */
function start(): void {
  const linked = /^#token=(.*)/.exec(location.hash)?.[1];
  history.replaceState(null, "", location.pathname);
  if (linked === undefined) {
    void watch(sessionStorage.getItem("token") ?? "");
    return;
  }
  // URLSearchParams undoes percent-encoding without throwing, but would turn a plus into a space.
  const query = new URLSearchParams(`t=${linked.replaceAll("+", "%2B")}`);
  void watch(query.get("t") ?? "");
}

byId("login").addEventListener("submit", (event) => {
  event.preventDefault();
  void watch(find("token", HTMLInputElement).value.trim());
});
addEventListener("hashchange", start);
start();
