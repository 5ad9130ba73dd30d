// What the page says about a verdict.
import type { Clamp, Denial, Verdict } from "hindsight-client";

export const denialWords: Record<Exclude<Denial, "none">, string> = {
  target_gone: "They had died or left before your shot arrived",
  shooter_dead: "You had died before your shot arrived",
  expired: "Your shot reached the server too late",
  cooldown: "Your weapon was not ready to fire",
  empty: "Your weapon was empty",
  cover: "They had been behind cover for too long when your shot arrived",
  frozen: "You were frozen, or the match was paused",
  unknown: "The server refused the shot, for a reason that this page does not know",
};

export const clampWords: Record<Exclude<Clamp, "none">, string> = {
  window: "Your lag is more than the server makes up for, so aim ahead of moving targets",
  history: "Your picture was older than any that the server keeps, so a later one was used",
  future: "Your picture was ahead of the server, so the present was used",
  origin: "The server had your position or your weapon differently, and used its own",
  unsent: "Your picture was not one that the server had sent, so another was used",
  skipped: "You had already received a newer picture, so that one was used",
  backward: "Your picture was older than that of your last shot, so a later one was used",
  drift: "Your clock had drifted from the server's, so a nearby moment was used",
  over_t: "Your ping is above this match's limit, so aim ahead of moving targets",
  forecast: "Your picture was a forecast, so the present was used",
  unknown: "The server used another moment, for a reason that this page does not know",
};

/**
 * Returns the badge and the words for a shot that hit nobody. In a closed level nearly every miss ends on a wall,
 * which the judge calls "blocked". To a player it is a miss.
 */
export function describeFailure(verdict: Pick<Verdict, "result" | "denial" | "impacts">): { badge: string; words: string } {
  if (verdict.result !== "denied") return { badge: "miss", words: "" };
  const reasons = [verdict, ...verdict.impacts].map(({ denial }) => denial);
  const denial = reasons.find((reason) => reason !== "none") ?? "unknown";
  return { badge: "denied", words: denialWords[denial] };
}

/** How long a kill holds its place against later verdicts, in milliseconds. */
const killHoldMs = 2000;

/**
 * Reports whether a verdict should replace the player's latest kill on the screen. With the trigger held, the shots
 * that were on their way are denied, and the next ones miss. Only a hit on someone else is news.
 */
export function replacesKill(now: number, kill: { at: number; victim: number }, hitTargets: readonly number[]): boolean {
  return now - kill.at > killHoldMs || hitTargets.some((target) => target !== kill.victim);
}
