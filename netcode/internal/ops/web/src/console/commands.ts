import { button, byId, el, playerName, setText } from "../dom.js";
import { type Api, type Ban, type ConsoleState, type Values, describeError } from "./api.js";
import { ask, notify } from "./ask.js";

/** The row of commands. Those for a match act on the chosen one, or on all. */
export class Commands {
  private readonly pause = button("Pause", () => void this.run("pause"));
  private readonly resume = button("Resume", () => void this.run("resume"));
  private hasPassword = false;
  private scope = "the match";

  constructor(private readonly api: () => Api) {
    byId("commands").append(
      this.pause,
      this.resume,
      button("Restart…", () => this.restart()),
      button("Say…", () => this.say()),
      button("Map…", () => this.changeMap()),
      button("Password…", () => this.setPassword()),
      button("Bans…", () => this.showBans()),
      button("Drain…", () => this.drain()),
    );
  }

  follow({ status, matches }: ConsoleState): void {
    const several = (matches?.length ?? 0) > 1;
    const all = several && this.api().match === "";
    this.hasPassword = status.password;
    this.scope = all ? "all matches" : `match ${status.match}`;
    setText(this.pause, all ? "Pause all" : "Pause");
    setText(this.resume, all ? "Resume all" : "Resume");
    this.pause.ariaDisabled = String(!all && status.paused);
    this.resume.ariaDisabled = String(!all && !status.paused);
  }

  private async run(name: string): Promise<void> {
    notify(await this.api().command("POST", name).catch(describeError));
  }

  /** Returns what runs a command in the matches that are chosen now, whatever is chosen by then. */
  private post(name: string): (values: Values) => Promise<string> {
    const api = this.api();
    return (values) => api.command("POST", name, values);
  }

  private restart(): void {
    const body = "The scores are cleared, and nobody wins.";
    ask({ title: [`Restart ${this.scope}`], body, confirm: "Restart", run: this.post("restart") });
  }

  private say(): void {
    ask({ title: [`Say to ${this.scope}`], fields: [{ name: "text", label: "Text" }], confirm: "Say", run: this.post("say") });
  }

  private changeMap(): void {
    const post = this.post("map");
    ask({
      title: [`Change the map of ${this.scope}`],
      fields: [{ name: "map", label: "Map", hint: "a file on the server's machine, or arena" }],
      confirm: "Change",
      run: async (values) => {
        await post(values);
        return "the map has changed";
      },
    });
  }

  private setPassword(): void {
    ask({
      title: ["The server's password"],
      body: `${this.hasPassword ? "There is one now." : "There is none now."} Leave it empty for none. Players who are here stay.`,
      fields: [{ name: "password", label: "Password" }],
      confirm: "Set",
      run: (values) => this.api().forMatch("").command("PUT", "password", values),
    });
  }

  private drain(): void {
    ask({
      title: ["Drain the server"],
      body: "It refuses new players, and stops once the last has left. This cannot be undone.",
      confirm: "Drain",
      run: () => this.api().forMatch("").command("POST", "drain"),
    });
  }

  private showBans(): void {
    const api = this.api().forMatch("");
    const body = el("div");
    void listBans(api, body);
    askForBan(api, ["Bans"], body, undefined);
  }
}

/** Asks for the length of a ban and its reason, and for whom it is unless that is given. */
export function askForBan(api: Api, title: (Node | string)[], body: Node | string, player: string | undefined): void {
  const who = player === undefined ? [{ name: "player", label: "Who", hint: "a player, an address or token:NAME" }] : [];
  ask({
    title,
    body,
    fields: [...who, { name: "for", label: "For", hint: "30m, 12h, 7d or forever", value: "1d" }, { name: "reason", label: "Reason" }],
    confirm: "Ban",
    run: async (values) => {
      await api.command("POST", "bans", { player: player ?? "", ...values });
      return "the ban is in force";
    },
  });
}

async function listBans(api: Api, root: HTMLElement): Promise<void> {
  const fail = (error: unknown): void => setText(byId("ask-error"), describeError(error));
  const item = ({ who, player = "", until, reason }: Ban): HTMLElement => {
    const lift = button("Lift", () => void api.command("DELETE", "bans", { player: who }).then(() => listBans(api, root), fail));
    lift.ariaLabel = `Lift the ban on ${who}`;
    const length = until ? `until ${new Date(until).toLocaleString("en-GB", { timeZoneName: "short" })}` : "forever";
    return el("li", "", playerName(who), " ", playerName(player), el("span", "dim", ` ${length} `), playerName(reason ?? ""), " ", lift);
  };
  try {
    const { bans, damage = "" } = await api.bans();
    root.replaceChildren(bans?.length ? el("ul", "", ...bans.map(item)) : "Nobody is banned.", el("p", "error", damage));
  } catch (error) {
    fail(error);
  }
}
