import { printable, ProtocolError } from "../errors.js";
import { Admitted as AdmittedTable } from "../fb/admitted.js";
import { Announcement } from "../fb/announcement.js";
import { Body } from "../fb/body.js";
import { Hurt } from "../fb/hurt.js";
import { Kill } from "../fb/kill.js";
import { Killcam } from "../fb/killcam.js";
import { MapPart } from "../fb/map-part.js";
import { MatchEnd } from "../fb/match-end.js";
import { Message } from "../fb/message.js";
import { PlayerJoined } from "../fb/player-joined.js";
import { PlayerLeft } from "../fb/player-left.js";
import { Settings as SettingsTable } from "../fb/settings.js";
import { Signal } from "../fb/signal.js";
import { Start as StartTable } from "../fb/start.js";
import { Verdict } from "../fb/verdict.js";
import { Welcome as WelcomeTable } from "../fb/welcome.js";
import { MAX_PLAYERS, type Rules } from "../world/rules.js";
import { CheckedBuffer, list, named, present, within } from "./buffer.js";
import { readKillcam, type KillcamMessage } from "./killcam.js";
import { MAX_LEVEL_SIZE } from "./level.js";
import { readBlow, readMatchEnd, type BlowMessage, type MatchEndMessage } from "./outcome.js";
import { milliseconds, readRules } from "./rules.js";
import { readVerdict, type VerdictMessage } from "./verdict.js";

// The server's reliable messages, as the schema describes them, with times in milliseconds.

const MAX_WINDOW_MS = 500;
const MAX_FEATURES = 64;
const MODES = ["rewind", "off", "fixed-t"] as const;

/** How the server compensates for lag. */
export type Mode = (typeof MODES)[number];

export interface Admitted {
  readonly type: "admitted";
  readonly match: string;
  readonly resumed: boolean;
}

export interface Welcome {
  readonly type: "welcome";
  readonly tickRate: number;
  readonly aimRate: number;
  readonly snapshotRate: number;
  readonly seed: bigint;
  readonly rules: Rules;
  readonly mapHash: Uint8Array;
  /** The size of the whole download. Its last `rigsSize` bytes are the animated rigs, which `rules` lack. */
  readonly mapSize: number;
  readonly rigsSize: number;
  readonly generation: number;
  /** The names of the features that the match uses. */
  readonly features: readonly string[];
  /** The newest revision of the rules that the server has. */
  readonly revision: number;
}

export interface Start {
  readonly type: "start";
  /** It is 0 for a spectator. */
  readonly player: number;
  readonly firstInput: number;
  readonly firstShot: number;
  readonly tick: number;
}

export interface Settings {
  readonly type: "settings";
  readonly mode: Mode;
  readonly window: number;
  readonly minInterpolation: number;
  readonly maxInterpolation: number;
  /** Every live setting of the match as text, by its name. */
  readonly values: Readonly<Record<string, string>>;
}

/** A message that belongs to a match. */
export type MatchMessage =
  | VerdictMessage
  | { readonly type: "joined"; readonly id: number; readonly name: string }
  | { readonly type: "left"; readonly id: number }
  | (BlowMessage & { readonly type: "hurt"; readonly damage: number })
  | (BlowMessage & { readonly type: "kill"; readonly victim: number })
  | { readonly type: "signal"; readonly from: number; readonly data: Uint8Array }
  | MatchEndMessage;

export type ServerMessage =
  | Admitted
  | Welcome
  | { readonly type: "mapPart"; readonly data: Uint8Array }
  | Start
  | Settings
  | { readonly type: "announcement"; readonly text: string }
  | KillcamMessage
  | MatchMessage;

/** Returns undefined for a kind that is lockstep's, or that a later version has added. */
export function decodeMessage(bytes: Uint8Array): ServerMessage | undefined {
  const message = Message.getRootAsMessage(new CheckedBuffer(bytes));
  const body = <T>(table: T): T => present("a message's body", message.body(table) as T | null);
  switch (message.bodyType()) {
    case Body.Admitted: {
      const t = body(new AdmittedTable());
      return { type: "admitted", match: printable((t.match() ?? "").slice(0, 64)), resumed: t.resumed() };
    }
    case Body.Welcome:
      return readWelcome(body(new WelcomeTable()));
    case Body.MapPart:
      return { type: "mapPart", data: present("a map part's data", body(new MapPart()).dataArray()) };
    case Body.Start: {
      const t = body(new StartTable());
      return {
        type: "start",
        player: within("the player's ID", t.player(), 0, MAX_PLAYERS),
        firstInput: t.firstInput(),
        firstShot: t.firstShot(),
        tick: t.tick(),
      };
    }
    case Body.Settings:
      return readSettings(body(new SettingsTable()));
    case Body.PlayerJoined: {
      const t = body(new PlayerJoined());
      return { type: "joined", id: id(t.player()), name: printable((t.name() ?? "").slice(0, 64)) };
    }
    case Body.PlayerLeft:
      return { type: "left", id: id(body(new PlayerLeft()).player()) };
    case Body.Verdict:
      return readVerdict(body(new Verdict()));
    case Body.Hurt: {
      const t = body(new Hurt());
      return { type: "hurt", ...readBlow(t), damage: t.damage() };
    }
    case Body.Kill: {
      const t = body(new Kill());
      return { type: "kill", ...readBlow(t), victim: t.victim() };
    }
    case Body.Killcam:
      return readKillcam(body(new Killcam()));
    case Body.Signal: {
      const t = body(new Signal());
      return { type: "signal", from: t.player(), data: t.dataArray()?.slice() ?? new Uint8Array() };
    }
    case Body.Announcement:
      return { type: "announcement", text: printable(body(new Announcement()).text() ?? "") };
    case Body.MatchEnd:
      return readMatchEnd(body(new MatchEnd()));
    case Body.Join:
    case Body.MapRequest:
    case Body.Ready:
    case Body.Follow:
    case Body.PlayClip:
      throw new ProtocolError("it sent a message that only a client may");
    default:
      return undefined;
  }
}

const id = (player: number): number => within("a player's ID", player, 1, MAX_PLAYERS);

function readWelcome(t: WelcomeTable): Welcome {
  const tickRate = within("the tick rate", t.tickRate(), 20, 128);
  return {
    type: "welcome",
    tickRate,
    aimRate: within("the aim rate", t.aimRate(), 1, tickRate),
    snapshotRate: within("the snapshot rate", t.snapshotRate(), 1, tickRate),
    seed: t.seed(),
    rules: readRules(present("the table of rules", t.rules())),
    mapHash: present("the map's hash", t.mapHashArray()),
    mapSize: within("the map's size", t.mapSize(), 1, MAX_LEVEL_SIZE),
    rigsSize: within("the size of the rigs", t.rigsSize(), 0, t.mapSize()),
    generation: t.generation(),
    features: list("features", t.featuresLength(), MAX_FEATURES, (i) => t.features(i)),
    revision: t.revision(),
  };
}

function readSettings(t: SettingsTable): Settings {
  const minInterpolation = within("the least interpolation", milliseconds(t.minInterpolation()), 0, MAX_WINDOW_MS);
  return {
    type: "settings",
    mode: named("the mode", t.mode(), MODES),
    window: within("the window", milliseconds(t.window()), 0, MAX_WINDOW_MS),
    minInterpolation,
    maxInterpolation: within(
      "the most interpolation",
      milliseconds(t.maxInterpolation()),
      minInterpolation,
      MAX_WINDOW_MS,
    ),
    values: readValues(t.values() ?? ""),
  };
}

/** Reads lines of NAME=VALUE. The result is frozen, because `Client.settings` hands it to the game. */
function readValues(text: string): Readonly<Record<string, string>> {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const entries = lines.map((line): [string, string] => {
    const equals = line.indexOf("=");
    if (equals < 0) throw new ProtocolError("a setting has no value");
    return [line.slice(0, equals), line.slice(equals + 1)];
  });
  return Object.freeze(Object.fromEntries(entries));
}
