import { byId, find, setText } from "../dom.js";
import { notify } from "./ask.js";

/** The choice of a match, which is offered only while there are several. */
export class MatchSelector {
  private readonly select = find("match", HTMLSelectElement);
  private offered = "";

  constructor(private readonly onChange: () => void) {
    this.select.addEventListener("change", onChange);
  }

  /** The name of the chosen match, or "" for none. */
  get chosen(): string {
    return this.select.value;
  }

  /** Lists the open matches. The choice is dropped if its match has closed, or is the only match left. */
  setMatches(names: readonly string[]): void {
    const several = names.length > 1;
    const chosen = this.chosen;
    if (names.join() !== this.offered) {
      this.offered = names.join();
      const options = names.map((name) => new Option(`Match ${name}`, name, false, several && name === chosen));
      this.select.replaceChildren(new Option("All matches", ""), ...options);
      this.select.hidden = !several;
    }
    const scope = this.chosen ? `of match ${this.chosen}` : "of all matches";
    setText(byId("settings-scope"), several ? scope : "");
    if (this.chosen !== chosen) {
      notify(names.includes(chosen) ? `Match ${chosen} is the only one left.` : `Match ${chosen} has closed, so the console has left it.`);
      this.onChange();
    }
  }
}
