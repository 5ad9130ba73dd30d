import { utf8ToBytes } from "@noble/hashes/utils.js";
import { printable } from "./errors.js";
import type { Link } from "./net/link.js";
import { newTicket, parseTicket } from "./ticket.js";
import { SYNCS, type Sync } from "./wire/requests.js";
import { readToken } from "./wire/token.js";
import { MAX_TEAMS } from "./world/rules.js";

/** Configures a client. Times are in milliseconds. */
export interface Options {
  /** Shown to other players: up to 64 bytes of UTF-8, with no control characters. */
  readonly name?: string | undefined;
  /**
   * The public key, of 32 bytes, that the server must prove it has. Without it, traffic is
   * encrypted but the server could be anyone.
   */
  readonly serverKey?: Uint8Array | undefined;
  /** The name of the match to join. By default it is the first with room. */
  readonly match?: string | undefined;
  /** A connect token, for a server that wants one. It gives the name, the match and the server's key. */
  readonly token?: string | undefined;
  /** For a server that wants one. */
  readonly password?: string | undefined;
  /**
   * The secret by which the server knows a returning player, from `newTicket` or `Client.ticket`. A page that saves it
   * resumes its session after a reload. It is random by default, and for the null of an empty `sessionStorage`.
   */
  readonly ticket?: string | null | undefined;
  /** It must be the match's, unless the client only watches. The default is "snapshots". */
  readonly sync?: Sync | undefined;
  /** The team that the player would like, from 1. The server may choose another, and a connect token overrides it. */
  readonly team?: number | undefined;
  /** Joins without a body, only to watch. A token for a spectator sets it. */
  readonly spectate?: boolean | undefined;
  /** Asks for a killcam of each of the player's deaths: see `Client.killcam`. */
  readonly killcam?: boolean | undefined;
  /** How far the picture trails the snapshots, within the server's bounds. By default it follows the link. */
  readonly interpolation?: number | undefined;
  /** How long the server may be silent: 10,000 by default. A server that has never answered gets half as long. */
  readonly timeout?: number | undefined;
  /** For how long to try to connect again once a connection is lost: 60,000 by default, and 0 for not at all. */
  readonly reconnect?: number | undefined;
  readonly link?: Link | undefined;
  /** Asks for the `poses` of each verdict. */
  readonly poses?: boolean | undefined;
  /**
   * With `connect`, it is called after each packet arrives and when the socket closes. A hidden
   * tab, whose timers are throttled, can update from here.
   */
  readonly onPacket?: (() => void) | undefined;
}

/** Options that have been checked, with their defaults. */
export interface CheckedOptions {
  readonly name: string;
  readonly match: string;
  readonly token: string;
  readonly password: string;
  readonly ticket: Uint8Array;
  readonly sync: Sync;
  readonly team: number;
  readonly spectate: boolean;
  readonly killcam: boolean;
  readonly serverKey: Uint8Array | undefined;
  readonly interpolation: number | undefined;
  readonly timeout: number;
  readonly reconnect: number;
  readonly poses: boolean;
}

const MATCH_NAME = /^([A-Za-z0-9][\w.:-]{0,63})?$/;
const MAX_TEXT = 64;
const KEY_SIZE = 32;

function checkText(what: string, text: string): void {
  const size = utf8ToBytes(text).length;
  if (size > MAX_TEXT) throw new RangeError(`${what} has ${size} bytes; the limit is ${MAX_TEXT}`);
  if (printable(text) !== text || /\p{Surrogate}/u.test(text)) {
    throw new RangeError(`${what} has a control character or half of a surrogate pair`);
  }
}

export function checkOptions(options: Options): CheckedOptions {
  const { name = "", match = "", token = "", password = "", sync = "snapshots", team = 0, poses = false } = options;
  const { interpolation, timeout = 10_000, reconnect = 60_000, killcam = false } = options;
  const signed = token ? readToken(token) : undefined;
  const serverKey = signed?.serverKey ?? options.serverKey?.slice();
  const spectate = Boolean(options.spectate) || Boolean(signed?.spectator);
  const ticket = parseTicket(options.ticket ?? newTicket());
  checkText("the name", name);
  checkText("the password", password);
  if (!MATCH_NAME.test(match)) {
    throw new RangeError("a match's name has up to 64 letters, digits and _.:-, and starts with a letter or a digit");
  }
  if (!SYNCS.includes(sync)) throw new RangeError(`the sync is "${sync}"; want "${SYNCS.join('" or "')}"`);
  if (!Number.isInteger(team) || team < 0 || team > MAX_TEAMS) {
    throw new RangeError(`the team is ${team}; want 1 to ${MAX_TEAMS}, or 0 for any`);
  }
  if (serverKey && serverKey.length !== KEY_SIZE) {
    throw new RangeError(`the server's key has ${serverKey.length} bytes; want ${KEY_SIZE}`);
  }
  if (interpolation !== undefined && !(interpolation >= 0)) {
    throw new RangeError(`the interpolation is ${interpolation}; want 0 ms or more`);
  }
  if (!(timeout > 0)) throw new RangeError(`the timeout is ${timeout}; want more than 0 ms`);
  if (!(reconnect >= 0)) throw new RangeError(`the time to reconnect is ${reconnect}; want 0 ms or more`);
  return { name, match, token, password, ticket, sync, team, spectate, killcam, serverKey, interpolation, timeout, reconnect, poses };
}
