import type { Scene, Summary } from "../inspector/scene.js";
import type { Point } from "../point.js";

/** The answer to `GET /console/watch`. The twin of admin.ConsoleState in Go. */
export interface ConsoleState {
  status: {
    name: string;
    match: string;
    map: string;
    game_type: string;
    mode: string;
    window_ms: number;
    t_ms: number;
    players: number;
    max_players: number;
    tick: number;
    tick_rate: number;
    match_time_s: number;
  };
  settings: Record<string, string | number | boolean>;
  /** How to edit each of the settings, in the order of the form. */
  controls: Control[];
  /** The names of all open matches, or null for none. */
  matches: string[] | null;
  /** It changes when the match or its map does. */
  level: string;
  players: Player[];
  spots: Position[];
  objects: ObjectPosition[];
  /** It starts with team 1. */
  team_scores: number[];
  ticks_ms: number[];
  shots: Verdict[];
}

/** The server's declaration of one live setting. */
export interface Control {
  name: string;
  label: string;
  help: string;
  /** Every value that the setting can have, or none if it is free text. */
  choices: string[];
  /** What free text may be, such as "0 to 500ms". */
  hint: string;
  /** Whether the setting is always in view, and not under "More settings". */
  main: boolean;
}

/** Where a living player is. */
export interface Position {
  id: number;
  pos: Point;
  yaw: number;
}

/** Where an object is. */
export interface ObjectPosition {
  team: number;
  pos: Point;
}

export interface Player {
  /** It is 0 until the player first enters the match. */
  id: number;
  name: string;
  away: boolean;
  spectator: boolean;
  loading: boolean;
  /** The share of the map that a loading player has downloaded. */
  progress: number;
  transport: string;
  packet_size: number;
  team: number;
  score: number;
  kills: number;
  deaths: number;
  ping_ms: number;
  added_delay_ms: number;
  loss: number;
  accuracy: number;
  clamps: Record<string, number>;
}

export interface Verdict extends Summary {
  serial: number;
  tick: number;
}

/** How a player's recent shots would be clamped under some settings. */
export interface ClampPreview {
  id: number;
  name: string;
  clamped: number;
  asked_ms: number;
  reach_ms: number;
}

/** New values for settings, as text, by name. */
export type Changes = Record<string, string>;

/** An answer of the server's that is not a success. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The server's admin API. The token travels in a header, which another site's page cannot make the browser add. */
export class Api {
  /** @param match The match that calls concern. If it is empty, they read the oldest match and change all matches. */
  constructor(
    private readonly token: string,
    readonly match = "",
  ) {}

  forMatch(match: string): Api {
    return new Api(this.token, match);
  }

  private async call(method: string, path: string, body?: Changes): Promise<Response> {
    const url = new URL(path, location.href);
    if (this.match) {
      url.searchParams.set("match", this.match);
    }
    const response = await fetch(url, {
      method,
      headers: { Authorization: `Bearer ${this.token}` },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(15_000),
    });
    if (response.ok) return response;
    const { error } = (await response.json().catch(() => ({}))) as { error?: string };
    throw new ApiError(response.status, error ?? `the server answered ${response.status}`);
  }

  private async json<T>(method: string, path: string, body?: Changes): Promise<T> {
    const response = await this.call(method, path, body);
    return (await response.json()) as T;
  }

  watch(after: number): Promise<ConsoleState> {
    return this.json("GET", `console/watch?after=${after}`);
  }

  scene(serial: number): Promise<Scene> {
    return this.json("GET", `console/shots/${serial}`);
  }

  preview(changes: Changes): Promise<ClampPreview[]> {
    return this.json("POST", "console/preview", changes);
  }

  set(changes: Changes): Promise<ConsoleState["settings"]> {
    return this.json("PATCH", "api/v1/settings", changes);
  }

  async level(): Promise<Uint8Array> {
    const response = await this.call("GET", "console/level");
    return new Uint8Array(await response.arrayBuffer());
  }
}

export function describeError(error: unknown): string {
  return error instanceof ApiError ? error.message : "the server does not answer";
}
