// The words over the picture: whose it is, how far it can be trusted, and the shot that it has stopped at.
import { byId, el, ms, playerName, rebuild } from "../dom.js";
import { badges } from "../inspector/inspector.js";
import type { Picture, Shot } from "./api.js";
import type { Playback } from "./playback.js";

interface Basis {
  label: string;
  /** The class that colours the label. */
  tone: string;
  words: string;
}

function basisOf({ basis, ageMs, player, camera }: Picture): Basis {
  const age = ms(ageMs);
  switch (basis) {
    case "claimed":
      return { label: "Exact", tone: "hit", words: `The view that this shot claimed, ${age} behind the server.` };
    case "granted":
      return { label: "As judged", tone: "judged", words: "The file lacks what the shooter drew. This is the view that was judged." };
    case "timings":
      return { label: "Estimated", tone: "claimed", words: `Worked out from the age of their view, ${age}.` };
    case "shots":
      return { label: "Estimated", tone: "claimed", words: `Worked out from the age of their view in their nearest shots, ${age}.` };
    case "unknown":
      return { label: "Server", tone: "present", words: "The file lacks the age of their view, so this is the server's world." };
    case "present":
      if (camera) return { label: "Server", tone: "present", words: "Where the server had everyone. The player did not see this." };
      return { label: "Server", tone: "present", words: player ? "They are not in the match at this moment." : "Where the server had everyone." };
  }
}

function notesOn({ dead, resumes, basis, shot, judged }: Picture, referee: boolean): string[] {
  const notes: string[] = [];
  if (dead) {
    notes.push("They are dead.");
  }
  if (resumes !== undefined) {
    notes.push("The server stood still here.");
  }
  if (basis === "claimed" && shot?.elsewhere) {
    notes.push(judged ? "It was judged in another view, with its target as drawn in amber." : "It was judged in another view.");
  }
  if (basis === "claimed" && shot?.projectile) {
    notes.push("This is the projectile's launch.");
  }
  if (referee && (basis === "shots" || basis === "unknown")) {
    notes.push("A referee records no eye between shots, so the camera is in their highest hitbox.");
  }
  return notes;
}

function shotLine({ summary, outcome }: Shot): (Node | string)[] {
  const weapon = summary.weapon ? ` (${summary.weapon})` : "";
  const [, ...clamp] = badges(summary);
  const title = el("b", "", `Shot ${summary.shot}`);
  return [title, " ", playerName(summary.player), `${weapon} `, el("bdi", "", outcome), " ", ...clamp];
}

export function showCaption(picture: Picture, playback: Playback): void {
  const { label, tone, words } = basisOf(picture);
  const text = [words, ...notesOn(picture, playback.match.referee)].join(" ");
  const title = picture.player ? playback.nameOf(picture.player) : "Free camera";
  rebuild(byId("basis"), [title, label, text], () => [
    el("b", "", playerName(title)),
    " ",
    el("span", `badge ${tone}`, label),
    " ",
    el("span", "dim", text),
  ]);
  const { shot } = picture;
  byId("verdict").hidden = !shot;
  rebuild(byId("verdict-words"), shot?.summary.shot ?? 0, () => (shot ? shotLine(shot) : []));
  byId("crosshair").hidden = !picture.camera || picture.dead === true;
}
