import { el, ms } from "../dom.js";
import type { Scene } from "./scene.js";

/**
 * Returns bars that compare the age of the shooter's view, split by cause, with how far the
 * server rewound, and how long the victim had been hidden. Time runs left to right, and ends in the present.
 */
export function timeline({ summary: s, reach_ms: reach, limit, mode, hidden }: Scene): HTMLElement {
  const causes = [
    { name: "interpolation", length: s.interpolation_ms },
    { name: "ping", length: s.ping_ms },
    { name: "hold", length: s.hold_ms },
    { name: "queue", length: s.queue_ms },
  ].filter((cause) => cause.length >= 0.5);
  const allCauses = causes.reduce((sum, cause) => sum + cause.length, 0);
  const covers = [
    { name: "Hidden on the server", length: hidden?.server_ms ?? 0 },
    { name: "Hidden on their screen", length: hidden?.screen_ms ?? 0 },
  ].filter((cover) => cover.length > 0);
  const whole = Math.max(s.asked_ms, mode === "off" ? 0 : reach, allCauses, ...covers.map((cover) => cover.length), 1);
  const bar = (kind: string, length: number): HTMLElement => {
    const part = el("span", `bar ${kind}`);
    part.style.width = `${(100 * length) / whole}%`;
    return part;
  };
  const lane = (name: string, length: number, ...bars: HTMLElement[]): HTMLElement[] => [
    el("span", "dim", name),
    el("b", "", ms(length)),
    el("div", "lane", ...bars),
  ];
  return el(
    "div",
    "timeline",
    ...lane("The view's age", s.asked_ms, ...causes.map((cause) => bar(cause.name, cause.length))),
    ...(mode === "off" ? [] : lane(`Allowed by ${limit}`, reach, bar("allowed", reach))),
    ...lane("Rewound", s.rewind_ms, bar("judged", s.rewind_ms)),
    ...covers.flatMap(({ name, length }) => lane(name, length, bar("covered", length))),
    el(
      "div",
      "causes",
      ...causes.map((cause) => el("span", `key ${cause.name}`, `${cause.name} ${ms(cause.length)}`)),
      el("span", "dim", "the present ▲"),
    ),
  );
}
