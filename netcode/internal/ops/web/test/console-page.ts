// What the tests of the console share.
import type { Page } from "playwright-core";

export const phone = { width: 390, height: 800 };

/** Fills in fields of the search by their labels, and waits until the page has its answer. */
export async function search(page: Page, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByRole("search").getByLabel(label);
    const answered = page.waitForResponse((response) => /console\/shots\?(?!.*after=)/.test(response.url()));
    await (label === "Result" ? field.selectOption(value) : field.fill(value));
    await answered;
  }
  await page.locator("#feed").getByText("Searching…").waitFor({ state: "detached" });
}

/** Presses a button that opens the dialog of a command, fills in its fields by their labels, and confirms. */
export async function command(page: Page, button: string, values: Record<string, string> = {}): Promise<void> {
  await page.getByRole("button", { name: button, exact: true }).click();
  for (const [label, value] of Object.entries(values)) {
    await page.locator("#ask").getByLabel(label, { exact: true }).fill(value);
  }
  await page.locator("#ask-confirm").click();
}
