// The dialog in which an admin gives a command its arguments, and the line that says what came of it.
import { byId, capitalized, el, find, setText } from "../dom.js";
import { type Values, describeError } from "./api.js";

export interface Question {
  title: (Node | string)[];
  body?: Node | string;
  fields?: { name: string; label: string; hint?: string; value?: string }[];
  /** The text of the button. */
  confirm: string;
  /** Returns what was done. */
  run: (values: Values) => Promise<string>;
}

/** Shows a line until there is another. */
export function notify(text: string): void {
  setText(byId("notice-bar"), capitalized(text));
}

/** Opens the dialog. If the command is refused, it stays open with the reason. */
export function ask({ title, body = "", fields = [], confirm, run }: Question): void {
  const dialog = find("ask", HTMLDialogElement);
  const inputs: HTMLInputElement[] = [];
  byId("ask-fields").replaceChildren();
  for (const { name, label: text, hint = "", value = "" } of fields) {
    const input = Object.assign(el("input"), { id: `ask-${name}`, name, placeholder: hint, value, autocomplete: "off" });
    const label = Object.assign(el("label", "", text), { htmlFor: input.id });
    byId("ask-fields").append(label, input);
    inputs.push(input);
  }
  byId("ask-title").replaceChildren(...title);
  byId("ask-body").replaceChildren(body);
  setText(byId("ask-confirm"), confirm);
  setText(byId("ask-error"), "");
  byId("ask-cancel").onclick = (): void => dialog.close();
  dialog.onsubmit = async (event): Promise<void> => {
    event.preventDefault();
    try {
      notify(await run(Object.fromEntries(inputs.map((input) => [input.name, input.value]))));
      dialog.close();
    } catch (error) {
      setText(byId("ask-error"), capitalized(describeError(error)));
    }
  };
  dialog.showModal();
  // A command that only needs confirming should not run on a second press of Enter.
  (inputs[0] ?? byId("ask-cancel")).focus();
}
