import { button, byId, el, find, ms, percent, playerName, rebuild, row, setText } from "../dom.js";
import type { Api, ConsoleState, Player, ShotPlace } from "./api.js";
import { ask } from "./ask.js";
import { askForBan } from "./commands.js";
import type { ShotList } from "./shot-list.js";

const fullPacketSize = 1200;

/** The table of players, and the dialog about one of them. A row stays while its player does, so it keeps the focus. */
export class PlayerList {
  private readonly body = byId("players");
  private readonly dialog = find("player", HTMLDialogElement);
  private readonly presence = el("p", "error");
  private rows = new Map<string, HTMLTableRowElement>();
  private players: readonly Player[] = [];
  private teams = 0;
  /** The name of the player whom the dialog is about. */
  private opened = "";

  constructor(
    private readonly api: () => Api,
    private readonly shots: ShotList,
    private readonly inspect: (shot: ShotPlace) => void,
  ) {}

  show({ players, team_scores: scores }: ConsoleState): void {
    this.players = players;
    this.teams = scores.length;
    const rows = new Map(players.map((p) => [p.name, this.rows.get(p.name) ?? this.newRow(p)]));
    for (const [name, old] of this.rows) {
      if (rows.has(name)) continue;
      if (old.matches(":focus-within")) {
        this.body.closest<HTMLElement>(".scroll")?.focus();
      }
      old.remove();
    }
    this.rows = rows;
    for (const p of players) {
      this.update(p);
    }
    setText(this.presence, rows.has(this.opened) ? "" : "They have left.");
  }

  private newRow(p: Player): HTMLTableRowElement {
    const name = button(playerName(p.name), () => this.open(p.name), "link");
    name.title = p.name;
    const line = row(el("span", "", name, el("span")), ...figures(p));
    this.body.append(line);
    return line;
  }

  private update(p: Player): void {
    const [first, ...cells] = this.rows.get(p.name)?.cells ?? [];
    const texts = figures(p);
    for (const [i, cell] of cells.entries()) {
      setText(cell, texts[i] ?? "");
    }
    const marks = first?.querySelector<HTMLElement>("button + span");
    const flagged = Boolean(p.flags?.length);
    if (marks) {
      rebuild(marks, flagged, () => (flagged ? [" ", el("span", "badge denied", "flagged")] : []));
    }
  }

  private open(name: string): void {
    const p = this.players.find((player) => player.name === name);
    if (!p) return;
    this.opened = name;
    setText(this.presence, "");
    const leaveTo = (text: string, next: () => void): HTMLElement =>
      button(text, () => {
        this.dialog.close();
        next();
      });
    const searches = [
      leaveTo("Their shots", () => this.shots.searchFor({ player: name })),
      leaveTo("Shots at them", () => this.shots.searchFor({ target: name })),
    ];
    const actions = this.actionsOn(p).map(([text, next]) => leaveTo(text, next));
    this.dialog.replaceChildren(
      el(
        "div",
        "",
        el("h2", "", playerName(name), el("span", "dim", p.team > 0 ? ` on team ${p.team}` : "")),
        this.presence,
        ...this.flagsOf(p),
        el("div", "tools", ...searches, ...actions, button("Close", () => this.dialog.close())),
      ),
    );
    this.dialog.showModal();
  }

  private flagsOf(p: Player): HTMLElement[] {
    if (!p.flags?.length) return [el("p", "dim", "Nothing stands out about their shots.")];
    return p.flags.map(({ flag, shots }) => {
      const links = (shots ?? []).flatMap((place) => [" · ", button(`shot ${place.shot}`, () => this.inspect(place), "link")]);
      return el("p", "", el("span", "badge denied", flag.replaceAll("_", " ")), ...links);
    });
  }

  private actionsOn(p: Player): [text: string, run: () => void][] {
    const api = this.api();
    // An ID may have passed to someone else by the time that the command is given.
    const player = `name:${p.name}`;
    const titled = (verb: string): (Node | string)[] => [`${verb} `, playerName(p.name)];
    const command = (verb: string, name: string, field: { name: string; label: string; hint?: string }) => (): void =>
      ask({ title: titled(verb), fields: [field], confirm: verb, run: (values) => api.command("POST", name, { player, ...values }) });
    const actions: [string, () => void][] = [["Kick…", command("Kick", "kick", { name: "reason", label: "Reason" })]];
    if (!p.bot) {
      actions.push(["Ban…", (): void => askForBan(api, titled("Ban"), "", player)]);
    }
    if (this.teams > 0 && p.id !== 0) {
      actions.push(["Team…", command("Move", "team", { name: "team", label: "To team", hint: `1 to ${this.teams}` })]);
    }
    return actions;
  }
}

/** Returns a player's transport, with their packet size if it is reduced, or else why they are not playing. */
function via(p: Player): string {
  if (p.loading) return `loading ${Math.floor(100 * p.progress)}%`;
  if (p.spectator) return "watching";
  if (p.away) return "away";
  if (p.bot) return "bot";
  return p.packet_size < fullPacketSize ? `${p.transport} ${p.packet_size} B` : p.transport;
}

/** Returns the cells that follow a player's name. */
function figures(p: Player): string[] {
  const clamps = Object.values(p.clamps).reduce((a, b) => a + b, 0);
  const scores = [p.score, p.kills, p.deaths].map(String);
  return [via(p), ms(p.ping_ms), ms(p.added_delay_ms), percent(p.loss), ...scores, percent(p.accuracy), String(clamps)];
}
