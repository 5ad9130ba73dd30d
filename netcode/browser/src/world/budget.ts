import { Ended } from "../errors.js";
import type { Triangle } from "./triangle.js";

/** Bounds the triangles that steps may meet. Without it, a server could hang the page with a dense map or collider. */
export class Budget {
  left = Infinity;

  /**
   * Counts the result of a search, and returns it. A search that finds nothing counts as one triangle.
   *
   * @throws Ended if nothing is left.
   */
  spend(found: Triangle[]): Triangle[] {
    this.left -= Math.max(found.length, 1);
    if (this.left < 0) throw new Ended("disconnected", "the map is too dense here to predict movement");
    return found;
  }
}
