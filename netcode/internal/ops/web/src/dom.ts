/** Makes an element. A string among its children is always text, never markup. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  element.append(...children);
  return element;
}

/** Shows a player's name, so that its direction of writing cannot reorder the text around it. */
export function playerName(name: string): HTMLElement {
  return el("bdi", "name", name);
}

/** Finds an element that the page must have. */
export function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

export function byId(id: string): HTMLElement {
  return find(id, HTMLElement);
}

/** Sets an element's text if it differs, so that a screen reader is told only of changes. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** What each element's children were last built from. */
const builtFrom = new WeakMap<HTMLElement, string>();

/** Replaces an element's children, if the data that they are built from has changed. */
export function rebuild(element: HTMLElement, from: unknown, build: () => (Node | string)[]): void {
  const key = JSON.stringify(from);
  if (key === builtFrom.get(element)) return;
  builtFrom.set(element, key);
  element.replaceChildren(...build());
}

export function row(...cells: (Node | string)[]): HTMLTableRowElement {
  return el("tr", "", ...cells.map((cell) => el("td", "", cell)));
}

export function table(headings: readonly string[], rows: readonly HTMLElement[]): HTMLTableElement {
  const head = el("tr", "", ...headings.map((heading) => el("th", "", heading)));
  return el("table", "", el("thead", "", head), el("tbody", "", ...rows));
}

export function button(text: Node | string, press: () => void, className = ""): HTMLButtonElement {
  const element = el("button", className, text);
  element.type = "button";
  element.addEventListener("click", press);
  return element;
}

export function ms(milliseconds: number): string {
  return `${Math.round(milliseconds)} ms`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Gives a short distance in the unit that suits it. */
export function formatDistance(metres: number): string {
  if (metres < 0.0095) return `${Math.round(metres * 1000)} mm`;
  return metres < 1 ? `${Math.round(metres * 100)} cm` : `${metres.toFixed(1)} m`;
}

/** Gives a time of day by the browser's clock. */
export function formatTime(iso: string): string {
  return new Date(iso).toLocaleTimeString("en-GB");
}

export function capitalized(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}
