import type { Client, Field, Game } from "hindsight-client";
import { byId, el, rebuild, setText } from "../dom.js";
import { teamHue } from "../teams.js";

type Entry = readonly [name: string, value: number];

/** Returns a team's name, in its colour. */
export function teamName(team: number): HTMLElement {
  const name = el("span", "team", `Team ${team}`);
  name.style.color = `hsl(${teamHue(team)} 90% 72%)`;
  return name;
}

function formatClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function entries(fields: readonly Field[], valueOf: (name: string) => number): Entry[] {
  return fields.map(({ name }) => [name, valueOf(name)]);
}

function showEntries(element: HTMLElement, list: readonly Entry[]): void {
  element.hidden = list.length === 0;
  rebuild(element, list, () => list.flatMap(([name, value]) => [el("dt", "dim", name), el("dd", "", String(value))]));
}

/** Shows the clock, the teams' scores, and the fields of the match and of the viewer's team. */
export function drawMatch(client: Client, game: Game, ownTeam: number): void {
  setText(byId("clock"), formatClock(client.clock()));
  const scores = Array.from({ length: game.teams }, (_, i) => client.teamScore(i + 1));
  rebuild(byId("team-scores"), [scores, ownTeam], () =>
    scores.map((score, i) => el("p", i + 1 === ownTeam ? "mine" : "", teamName(i + 1), " ", el("b", "", String(score)))),
  );
  const { matchFields, teamFields } = game.schema;
  showEntries(byId("match-fields"), [
    ...entries(matchFields, (name) => client.matchField(name)),
    ...entries(ownTeam === 0 ? [] : teamFields, (name) => client.teamField(ownTeam, name)),
  ]);
}

/** Shows the player's score and fields. A spectator has none. */
export function drawPlayerFields(client: Client, game: Game): void {
  const player = client.players().find(({ id }) => id === client.id);
  const fields = entries(game.schema.playerFields, (name) => client.field(client.id, name));
  showEntries(byId("player-fields"), player ? [["Score", player.score], ...fields] : []);
}
