// What a tab remembers across a reload. A browser may forbid storage, and the page then works without it.

/** Saves a value, which holds only for as long as the link says what `link` does. */
export function save(key: string, link: unknown, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify({ link: JSON.stringify(link), value }));
  } catch {
    // The value lasts until the page is reloaded.
  }
}

/** Returns the value that was saved for the same link, if any. */
export function load(key: string, link: unknown): unknown {
  try {
    const saved = JSON.parse(sessionStorage.getItem(key) ?? "{}") as { link?: string; value?: unknown };
    return saved.link === JSON.stringify(link) ? saved.value : undefined;
  } catch {
    return undefined;
  }
}
