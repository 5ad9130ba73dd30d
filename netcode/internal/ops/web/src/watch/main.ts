// The page that plays a recording. Its server blends and poses every picture, so the page only draws.
import { byId, setText } from "../dom.js";
import { api } from "./api.js";
import { messageOf } from "./requests.js";
import { Viewer } from "./viewer.js";

/** The most time that one frame plays, in seconds, so that a hidden tab comes back where it was. */
const longestFrame = 0.25;

function run(viewer: Viewer): void {
  let last = performance.now();
  const frame = (now: number): void => {
    viewer.frame(now, Math.min(Math.max(now - last, 0) / 1000, longestFrame));
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

try {
  const [match, level] = await Promise.all([api.match(), api.level()]);
  run(new Viewer(match, level));
} catch (error) {
  setText(byId("fault"), `The recording cannot be shown. ${messageOf(error)}`);
}
