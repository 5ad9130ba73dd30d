import { byId, el, find, ms, percent, playerName, row, setText, table } from "../dom.js";
import { type Api, type ClampPreview, type ConsoleState, type Control, type Preview, type Values, describeError } from "./api.js";
import { type Field, buildFields } from "./fields.js";
import { WindowCurve } from "./window-curve.js";

/** The settings form, and the preview of whom it would clamp. A field that has not been edited follows the server. */
export class Settings {
  private readonly form = find("settings", HTMLFormElement);
  private fields: Field[] = [];
  /** The controls that the fields were built from, as JSON. */
  private builtFrom = "";
  private inForce: ConsoleState["settings"] = {};
  /** Counts the requests for a preview, so that only the latest is shown. */
  private previews = 0;
  private previewedAt = -Infinity;
  /** Why the latest Apply was refused. It stays until the admin's next move. */
  private refusal = "";
  private readonly curve: WindowCurve;

  constructor(private readonly api: () => Api) {
    this.curve = new WindowCurve(api);
    this.form.addEventListener("input", () => {
      this.refusal = "";
      void this.preview();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.apply();
    });
    byId("revert").addEventListener("click", () => this.dropEdits());
  }

  /** Starts afresh, for another match. */
  restart(): void {
    this.dropEdits();
    this.curve.reset();
  }

  /** Shows the settings in force, in each field that has not been edited. */
  follow({ controls, settings, status }: ConsoleState): void {
    this.setControls(controls);
    const edited = this.changes();
    for (const field of this.fields) {
      const value = String(settings[field.name]);
      if (!(field.name in edited) && field.value !== value) {
        field.value = value;
      }
    }
    this.inForce = settings;
    this.curve.draw(status.window_ms);
    if (performance.now() - this.previewedAt > 1000) {
      void this.preview();
    }
  }

  /** Builds the fields, unless the controls are unchanged. */
  private setControls(controls: readonly Control[]): void {
    const json = JSON.stringify(controls);
    if (json === this.builtFrom) return;
    this.builtFrom = json;
    this.fields = buildFields(controls);
    this.dropEdits();
  }

  /** Has every field take the next settings to arrive. */
  private dropEdits(): void {
    this.inForce = {};
    this.refusal = "";
    this.previewedAt = -Infinity;
  }

  private changes(): Values {
    const edited = this.fields.filter(
      (field) => field.name in this.inForce && field.value !== String(this.inForce[field.name]),
    );
    return Object.fromEntries(edited.map((field) => [field.name, field.value]));
  }

  private async apply(): Promise<void> {
    const changes = this.changes();
    if (Object.keys(changes).length === 0) return;
    try {
      await this.api().set(changes);
      this.dropEdits();
    } catch (error) {
      this.refusal = `Not applied: ${describeError(error)}`;
      setText(byId("settings-error"), this.refusal);
    }
  }

  private async preview(): Promise<void> {
    this.previews++;
    const request = this.previews;
    const changes = this.changes();
    const edited = Object.keys(changes).length > 0;
    this.previewedAt = performance.now();
    for (const field of this.fields) {
      field.classList.toggle("edited", field.name in changes);
    }
    for (const id of ["apply", "revert"]) {
      byId(id).ariaDisabled = String(!edited);
    }
    const outcome = await this.api().preview(changes).catch(describeError);
    if (request !== this.previews) return;
    const failed = typeof outcome === "string";
    setText(byId("settings-error"), this.refusal || (failed ? outcome : ""));
    const title = edited ? "Who would be clamped" : "Who is clamped now";
    setText(byId("preview-title"), failed ? "" : title);
    byId("replaced").replaceChildren(...(failed ? [] : replacedLines(outcome)));
    byId("preview").replaceChildren(failed ? "" : previewTable(outcome.players ?? []));
  }
}

function replacedLines({ replaced }: Preview): HTMLElement[] {
  return replaced.map(({ match, setting, value }) => el("p", "", `It replaces match ${match}'s own ${setting} of ${value}.`));
}

function previewTable(previews: ClampPreview[]): HTMLElement {
  const clamped = previews.filter((p) => p.clamped > 0).sort((a, b) => b.asked_ms - a.asked_ms);
  if (clamped.length === 0) return el("p", "dim", "Nobody, going by each player's recent shots.");
  const several = new Set(previews.map((p) => p.match)).size > 1;
  const name = (p: ClampPreview): HTMLElement => el("span", "", playerName(p.name), el("span", "dim", several ? ` in ${p.match}` : ""));
  const rows = clamped.map((p) => row(name(p), ms(p.asked_ms), ms(p.reach_ms), percent(p.clamped)));
  return table(["Name", "Needs", "Gets", "Shots"], rows);
}
