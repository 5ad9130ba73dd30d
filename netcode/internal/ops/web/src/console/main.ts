// The admin console: it polls the server's state several times a second, and shows it.
import { byId, el, find, ms, percent, playerName, row, setText } from "../dom.js";
import { showInspector } from "../inspector/inspector.js";
import { Api, type ConsoleState, type Player, ApiError, type Verdict, describeError } from "./api.js";
import { Charts } from "./charts.js";
import { ShotList } from "./shot-list.js";
import { MatchSelector } from "./matches.js";
import { Radar } from "./radar.js";
import { Settings } from "./settings.js";

const watchEveryMs = 100;
const retryEveryMs = 1000;
const fullPacketSize = 1200;

let api = new Api("");
/** The match and the level that are shown. It is undefined until the first answer, and after a failed request. */
let shown: { match: string; level: string } | undefined;
const radar = new Radar();
const charts = new Charts();
const shotList = new ShotList((shot) => void inspect(shot));
// An edit that was meant for one match must not be applied to another, or to all.
const selector = new MatchSelector(() => settings.revert());
const settings = new Settings(() => api.forMatch(selector.chosen));

async function inspect(shot: Verdict): Promise<void> {
  const root = byId("inspector");
  try {
    const scene = await api.forMatch(shown?.match ?? "").scene(shot.serial);
    showInspector(root, scene);
  } catch (error) {
    root.replaceChildren(
      el("h2", "", `Shot ${shot.shot}`),
      el("p", "error", `It cannot be shown: ${describeError(error)}.`),
    );
    if (shot.recording) {
      const command = `hindsight replay explain ${shot.recording} ${shot.shot} --html shot.html`;
      root.append(el("p", "", "Its recording can: ", el("code", "", command)));
    }
  }
  find("shot", HTMLDialogElement).showModal();
}

/** Returns a player's transport, with their packet size if it is reduced, or else why they are not playing. */
function via(p: Player): string {
  if (p.loading) return `loading ${Math.floor(100 * p.progress)}%`;
  if (p.spectator) return "watching";
  if (p.away) return "away";
  return p.packet_size < fullPacketSize ? `${p.transport} ${p.packet_size} B` : p.transport;
}

function playerRow(p: Player): HTMLElement {
  const clamps = Object.values(p.clamps).reduce((a, b) => a + b, 0);
  return row(
    playerName(p.name),
    via(p),
    ms(p.ping_ms),
    ms(p.added_delay_ms),
    percent(p.loss),
    String(p.score),
    String(p.kills),
    String(p.deaths),
    percent(p.accuracy),
    String(clamps),
  );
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
  setText(byId("summary"), summary(state));
  byId("players").replaceChildren(...state.players.map(playerRow));
  const inMatch = state.players.filter((p) => p.id !== 0);
  shotList.add(state.shots, inMatch);
  radar.draw(state, shotList.player);
  charts.draw(state, shotList.shots);
  settings.setControls(state.controls);
  settings.follow(state.settings);
  selector.setMatches(state.matches ?? []);
}

/** Fetches the server's state, and clears the panels if it is of another match or map. */
async function fetchState(): Promise<ConsoleState> {
  const lastSerial = shown ? (shotList.shots.at(-1)?.serial ?? 0) : 0;
  const state = await api.forMatch(selector.chosen).watch(lastSerial);
  if (state.level === shown?.level) return state;
  // Each match numbers its own verdicts, so a new match's are fetched from the start.
  const matchApi = api.forMatch(state.status.match);
  const [whole, level] = await Promise.all([shown ? matchApi.watch(0) : state, matchApi.level()]);
  shotList.reset();
  charts.reset();
  radar.load(level);
  shown = { match: state.status.match, level: state.level };
  return { ...whole, settings: state.settings };
}

function setState(state: "connecting" | "live" | "disconnected" | "locked", text: string): void {
  document.body.dataset.state = state;
  setText(byId("state"), text);
}

function askForToken(problem: string): void {
  sessionStorage.removeItem("token");
  setState("locked", "");
  byId("login").hidden = false;
  byId("board").hidden = true;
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
    try {
      const state = await fetchState();
      byId("board").hidden = false;
      setState("live", "Live");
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
