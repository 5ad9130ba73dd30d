// Words for the state of the built-in game types.
import type { Client } from "hindsight-client";

export interface Objective {
  /** The team whose colour the line has, or 0. */
  readonly team: number;
  readonly words: string;
}

type Match = Pick<Client, "id" | "objects" | "field" | "matchField">;

/** The values of a flag's field "state", and of an elimination match's field "phase". */
const flagState = { home: 0, carried: 1, dropped: 2 };
const phase = { warmUp: 0, freeze: 1, fight: 2, pause: 3 };

/** Returns a line for each objective, or none for another game type. */
export function describeObjectives(match: Match, gameType: string, ownTeam: number, nameOf: (id: number) => string): Objective[] {
  if (gameType === "elimination") return [describeRound(match)];
  if (gameType !== "ctf") return [];
  const flags = match.objects().filter(({ kind }) => kind.name === "flag");
  return flags.map(({ id, team }) => {
    const flag = flagName(team, ownTeam);
    const state = match.field(id, "state");
    const carrier = match.field(id, "carrier");
    if (state === flagState.home) return { team, words: `${flag}: at base` };
    if (state === flagState.dropped) return { team, words: `${flag}: dropped` };
    if (carrier === match.id) return { team, words: "You have the flag: take it to yours" };
    return { team, words: `${flag}: taken by ${nameOf(carrier)}` };
  });
}

export function flagName(team: number, ownTeam: number): string {
  if (ownTeam === 0) return `Team ${team}'s flag`;
  return team === ownTeam ? "Your flag" : "Enemy flag";
}

function describeRound(match: Match): Objective {
  const round = `Round ${match.matchField("round")}`;
  const winner = match.matchField("round_winner");
  switch (match.matchField("phase")) {
    case phase.warmUp:
      return { team: 0, words: "Warm-up, until each team has a player" };
    case phase.freeze:
      return { team: 0, words: `${round}: get ready` };
    case phase.fight:
      return { team: 0, words: `${round}: the last team alive wins` };
    default:
      return { team: winner, words: winner ? `${round}: won by Team ${winner}` : `${round}: a draw` };
  }
}
