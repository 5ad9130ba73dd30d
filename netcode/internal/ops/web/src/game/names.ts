import type { Client } from "hindsight-client";
import { el, playerName } from "../dom.js";
import { teamHue } from "../teams.js";

export function teamColour(team: number): string {
  return team ? `hsl(${teamHue(team)} 90% 72%)` : "";
}

/** Returns a team's name, in its colour. */
export function teamName(team: number): HTMLElement {
  const name = el("span", "team", `Team ${team}`);
  name.style.color = teamColour(team);
  return name;
}

/** The names of a match's players and objects. A player's is kept after they leave. */
export class Names {
  private readonly players = new Map<number, string>();

  constructor(private readonly client: Client) {}

  add(id: number, name: string): void {
    this.players.set(id, name);
  }

  /** Returns the name of a player, or that of an object's kind. */
  text(id: number): string {
    const name = this.client.game?.kindOf(id)?.name ?? this.players.get(id) ?? "";
    return name === "" ? `player ${id}` : name;
  }

  /** Returns a name in its team's colour. */
  element(id: number): HTMLElement {
    const name = playerName(this.text(id));
    name.style.color = teamColour(this.client.players().find((player) => player.id === id)?.team ?? 0);
    return name;
  }
}
