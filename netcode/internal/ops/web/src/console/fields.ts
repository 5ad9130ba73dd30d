import { byId, el } from "../dom.js";
import type { Control } from "./api.js";

/** The element in which one setting is edited. Its name and its ID are the setting's name. */
export type Field = HTMLInputElement | HTMLSelectElement;

/** Fills the settings form with a label and a field for each control, and returns the fields. */
export function buildFields(controls: readonly Control[]): Field[] {
  const main = byId("main-fields");
  const more = byId("more-fields");
  const curve = byId("curve");
  main.replaceChildren();
  more.replaceChildren();
  return controls.map((control) => {
    const field = newField(control);
    const label = el("label", "", control.label);
    label.htmlFor = field.id;
    label.title = control.help;
    const group = control.main ? main : more;
    group.append(label, field);
    if (control.name === "window") {
      group.append(curve);
    }
    return field;
  });
}

function newField({ name, help, choices, hint }: Control): Field {
  const field = choices.length > 0 ? newSelect(choices) : newTextInput(hint);
  field.id = name;
  field.name = name;
  field.title = help;
  return field;
}

function newSelect(choices: readonly string[]): HTMLSelectElement {
  return el("select", "", ...choices.map((choice) => new Option(choice)));
}

function newTextInput(placeholder: string): HTMLInputElement {
  const input = el("input");
  input.autocomplete = "off";
  input.placeholder = placeholder;
  return input;
}
