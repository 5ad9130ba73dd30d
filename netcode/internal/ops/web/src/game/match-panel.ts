import type { Client, Field, Game } from "hindsight-client";
import { byId, el, rebuild, setText } from "../dom.js";
import { type Names, teamColour, teamName } from "./names.js";
import { describeObjectives } from "./objectives.js";

type Entry = readonly [name: string, value: number];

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

function teamScore(team: number, score: number, ownTeam: number): HTMLElement {
  const isOwn = team === ownTeam;
  const label = el("small", "", teamName(team), isOwn ? " · you" : "");
  return el("p", isOwn ? "mine" : "", el("b", "", String(score)), label);
}

/** Shows the clock, the teams' scores, and the objectives. A game type without words for those shows its fields. */
export function drawMatch(client: Client, game: Game, ownTeam: number, names: Names): void {
  setText(byId("clock"), formatClock(client.clock()));
  setText(byId("game-type"), game.schema.name === "ctf" ? "capture the flag" : game.schema.name);
  const scores = Array.from({ length: game.teams }, (_, i) => client.teamScore(i + 1));
  rebuild(byId("team-scores"), [scores, ownTeam], () => scores.map((score, i) => teamScore(i + 1, score, ownTeam)));
  const objectives = describeObjectives(client, game.schema.name, ownTeam, (id) => names.text(id));
  rebuild(byId("objectives"), objectives, () =>
    objectives.map(({ team, words }) => {
      const line = el("p", "glass name", words);
      line.style.color = teamColour(team);
      return line;
    }),
  );
  if (objectives.length > 0) return showEntries(byId("match-fields"), []);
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
