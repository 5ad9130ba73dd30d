import type { Client, MatchEnded, Player } from "hindsight-client";
import { byId, el, playerName, rebuild, row, setText } from "../dom.js";
import { type Names, teamColour, teamName } from "./names.js";

/** How long the final scores are shown. */
const finalScoresMs = 8000;

/** The table of scores, and the result of a match that has just ended. */
export class Scoreboard {
  private final: { result: MatchEnded; until: number } | undefined;

  constructor(
    private readonly client: Client,
    private readonly names: Names,
  ) {}

  showResult(now: number, result: MatchEnded): void {
    this.final = { result, until: now + finalScoresMs };
  }

  draw(now: number, isWanted: boolean): void {
    // They are also shown through an intermission, and make way as it ends.
    const paused = this.client.self()?.paused ?? 0;
    if (this.final && now < this.final.until && paused > 0 && paused < Infinity) {
      this.final.until = now + paused;
    }
    const result = this.final && now < this.final.until ? this.final.result : undefined;
    byId("scores").hidden = !isWanted && !result;
    if (byId("scores").hidden) return;
    const { client } = this;
    byId("scores").classList.toggle("final", result !== undefined);
    setText(byId("scores-title"), result ? "Final scores" : "Scores");
    rebuild(byId("result"), result ?? null, () => (result ? this.outcome(result) : []));
    const players = (result?.scores ?? client.players()).toSorted(byRank);
    const teamScores = result?.teamScores ?? Array.from({ length: client.game?.teams ?? 0 }, (_, i) => client.teamScore(i + 1));
    const shown = players.map((p) => [p.name, p.team, p.score, p.kills, p.deaths, p.id === client.id]);
    rebuild(byId("score-rows"), [shown, teamScores], () => {
      const rowsOf = (team: number): HTMLElement[] => players.filter((p) => p.team === team).map((p) => this.playerRow(p));
      return [...rowsOf(0), ...teamScores.flatMap((score, i) => [teamRow(i + 1, score), ...rowsOf(i + 1)])];
    });
  }

  private outcome({ winningTeam, winner, teamScores, reason, scores }: MatchEnded): Node[] {
    let words: (Node | string)[] = ["A draw"];
    if (winningTeam !== 0) {
      const ownTeam = scores.find(({ id }) => id === this.client.id)?.team;
      words = [teamName(winningTeam), winningTeam === ownTeam ? ", your team, wins" : " wins"];
    } else if (winner !== 0) {
      words = [this.names.element(winner), " wins"];
    }
    const details = [teamScores.join(" : "), reason].filter((text) => text !== "");
    return [el("b", "", ...words), el("span", "dim", details.join(" · "))];
  }

  private playerRow({ id, name, score, kills, deaths }: Player): HTMLElement {
    const line = row(playerName(name || `player ${id}`), String(score), String(kills), String(deaths));
    line.classList.toggle("mine", id === this.client.id);
    return line;
  }
}

function byRank(a: Player, b: Player): number {
  return b.score - a.score || b.kills - a.kills || a.deaths - b.deaths;
}

function teamRow(team: number, score: number): HTMLElement {
  const line = row(teamName(team), String(score), "", "");
  line.className = "total";
  line.style.color = teamColour(team);
  return line;
}
