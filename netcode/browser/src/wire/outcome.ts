import type { Hurt } from "../fb/hurt.js";
import type { Kill } from "../fb/kill.js";
import type { MatchEnd } from "../fb/match-end.js";
import { printable } from "../errors.js";
import { MAX_PLAYERS, MAX_TEAMS } from "../world/rules.js";
import { unit, ZERO, type Vec3 } from "../world/vec.js";
import { list, readObjectId, readVec, within } from "./buffer.js";

// The messages that tell of damage and of a match's result.

/** The index of no hitbox and of no weapon. */
export const NONE = 255;
const MAX_REASON = 256;

/** What a `Hurt` and a `Kill` say about the damage. */
export interface BlowMessage {
  /** A player or an object. */
  readonly attacker: number;
  /** Indexes in the names of the players' hitboxes and in the rules' weapons. Either may be `NONE`. */
  readonly hitbox: number;
  readonly weapon: number;
  readonly dir: Vec3;
  readonly origin?: Vec3;
}

export interface MatchEndMessage {
  readonly type: "matchEnd";
  readonly scores: { id: number; team: number; kills: number; deaths: number; score: number }[];
  readonly teamScores: number[];
  readonly winningTeam: number;
  readonly winner: number;
  readonly reason: string;
}

export function readBlow(t: Hurt | Kill): BlowMessage {
  const dir = t.dir();
  const origin = t.origin();
  return {
    attacker: readObjectId(t.object()) || t.attacker(),
    hitbox: t.hitbox(),
    weapon: t.weapon(),
    dir: dir ? unit(readVec("a direction", dir)) : ZERO,
    ...(origin && { origin: readVec("an origin", origin) }),
  };
}

export function readMatchEnd(t: MatchEnd): MatchEndMessage {
  const scores = list("scores", t.scoresLength(), MAX_PLAYERS, (i) => t.scores(i));
  const points = list("points", t.pointsLength(), scores.length, (i) => t.points(i));
  return {
    type: "matchEnd",
    scores: scores.map((s, i) => ({
      id: s.player(),
      team: s.team(),
      kills: s.kills(),
      deaths: s.deaths(),
      score: points[i] ?? s.kills(),
    })),
    teamScores: list("teams' scores", t.teamScoresLength(), MAX_TEAMS, (i) => t.teamScores(i)),
    winningTeam: within("the winning team", t.winningTeam(), 0, MAX_TEAMS),
    winner: within("the winner", t.winner(), 0, MAX_PLAYERS),
    reason: printable((t.reason() ?? "").slice(0, MAX_REASON)),
  };
}
