// The client's reasons for not playing are written for developers. This file puts them in a player's words.
import { capitalized } from "../dom.js";

const rewordings: readonly (readonly [RegExp, string])[] = [
  [/could not connect again/, "The connection was lost, and did not come back. Check your network, and join again."],
  [/^the (WebSocket|WebTransport)/, "The connection to the server was lost."],
  [/^the server has been silent/, "The server has stopped answering."],
  [/^the server no longer knows/, "The server has restarted, or has dropped the connection."],
  [/^(cannot open|no answer from)/, "It may have stopped, or your network may be down."],
];

export function plainReason(reason: string): string {
  if (reason.includes("shutting down")) return "The server is shutting down.";
  return rewordings.find(([pattern]) => pattern.test(reason))?.[1] ?? capitalized(reason);
}

/** Reports whether a refusal is of the match that the link names, so that trying it again would fail alike. */
export function isAboutMatch(reason: string): boolean {
  return /^(the server has no match|a match's name)/i.test(reason);
}
