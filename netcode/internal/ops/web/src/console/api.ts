import type { Advice } from "../advice/advice.js";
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
    paused: boolean;
    draining: boolean;
    password: boolean;
  };
  settings: Record<string, string | number | boolean>;
  /** How to edit each of the settings, in the order of the form. */
  controls: Control[];
  /** The names of all open matches, or null for none. */
  matches: string[] | null;
  /** Those that have run no tick for a second. */
  stalled: string[];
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
  bot: boolean;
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
  flags: { flag: string; shots: ShotPlace[] | null }[] | null;
}

/** Where to find a shot. */
export interface ShotPlace {
  shot: number;
  recording?: string;
  serial?: number;
}

export interface Verdict extends Summary {
  /** It counts the match's verdicts, from 1. It is 0 for one that was read from a recording. */
  serial: number;
  tick: number;
}

export interface Ban {
  who: string;
  player?: string;
  until?: string;
  reason?: string;
}

/** How a player's recent shots would be clamped under some settings. */
export interface ClampPreview {
  match: string;
  id: number;
  name: string;
  clamped: number;
  asked_ms: number;
  reach_ms: number;
}

/** What a change of settings would do. */
export interface Preview {
  players: ClampPreview[] | null;
  /** The values of their own that matches would lose. */
  replaced: { match: string; setting: string; value: string }[];
}

/** Settings, or the arguments of a command, as text, by name. */
export type Values = Record<string, string>;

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

  private async call(method: string, path: string, body?: Values): Promise<Response> {
    const url = new URL(path, location.href);
    if (this.match) {
      url.searchParams.set("match", this.match);
    }
    const response = await fetch(url, {
      method,
      headers: { Authorization: `Bearer ${this.token}` },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    if (response.ok) return response;
    const { error } = (await response.json().catch(() => ({}))) as { error?: string };
    throw new ApiError(response.status, error ?? `the server answered ${response.status}`);
  }

  private async json<T>(method: string, path: string, body?: Values): Promise<T> {
    const response = await this.call(method, path, body);
    return (await response.json()) as T;
  }

  watch(after: number): Promise<ConsoleState> {
    return this.json("GET", `console/watch?after=${after}`);
  }

  shots(search: Values): Promise<Verdict[]> {
    return this.json("GET", `console/shots?${new URLSearchParams(search)}`);
  }

  scene({ shot, recording = "", serial = 0 }: ShotPlace): Promise<Scene> {
    const query = new URLSearchParams({ shot: String(shot), recording, serial: String(serial) });
    return this.json("GET", `console/scene?${query}`);
  }

  advice(): Promise<Advice> {
    return this.json("GET", "console/advice");
  }

  preview(changes: Values): Promise<Preview> {
    return this.json("POST", "console/preview", changes);
  }

  async set(changes: Values): Promise<void> {
    await this.call("PATCH", "console/settings", changes);
  }

  bans(): Promise<{ bans: Ban[] | null; damage?: string }> {
    return this.json("GET", "api/v1/bans");
  }

  /** Runs a command of the admin API, and returns what it did, if it says. */
  async command(method: string, name: string, values: Values = {}): Promise<string> {
    const { done = "" } = await this.json<{ done?: string }>(method, `api/v1/${name}`, values);
    return done;
  }

  async level(): Promise<Uint8Array> {
    const response = await this.call("GET", "console/level");
    return new Uint8Array(await response.arrayBuffer());
  }
}

export function describeError(error: unknown): string {
  return error instanceof ApiError ? error.message : "the server does not answer";
}
