import { newTicket } from "hindsight-client";
import { load, save } from "./storage.js";

/** Who joins which match. The tab keeps it, so that a reload resumes the session. */
export interface Entry {
  name: string;
  match: string;
  token: string;
  team: number;
  spectate: boolean;
  ticket: string;
}

const key = "hindsight-entry";

/** Returns the parts of a link that say who joins. The token is not among them, since it leaves the address bar. */
function identity(query: URLSearchParams): unknown {
  return ["name", "match", "team", "spectate"].map((parameter) => query.get(parameter));
}

/** Returns the entry of a new player. */
export function linkedEntry(query: URLSearchParams): Entry {
  return {
    name: query.get("name") ?? "",
    match: query.get("match") ?? "",
    token: query.get("token") ?? "",
    team: Number(query.get("team")),
    spectate: query.has("spectate"),
    ticket: newTicket(),
  };
}

/** Returns the entry with which this tab last joined, unless the link is now for another player or match. */
export function savedEntry(query: URLSearchParams): Entry | undefined {
  const entry = load(key, identity(query)) as Entry | undefined;
  const hasNewToken = query.has("token") && query.get("token") !== entry?.token;
  return hasNewToken ? undefined : entry;
}

export function saveEntry(query: URLSearchParams, entry: Entry): void {
  save(key, identity(query), entry);
}

export function forgetEntry(): void {
  save(key, null, undefined);
}
