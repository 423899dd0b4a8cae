// What a coach does on the page, and what they see there.
import { join } from "node:path";
import { root } from "./harness.js";

export const ADD = "Add {count} player[|s]";
export const PROVEN = "Proven: by these stats, no order that meets the rules scores more.";
export const STALE = "The players or the rules have changed since the best order was found.";
export const YOUTH = ["--innings=6", "--model=amateur", "--regress=auto"];
export const example = (name) => join(root, "examples", name);

export const list = (user, title) =>
  user.page.getByRole("list", { name: user.say(title), exact: true });
export const order = (user, title) => list(user, title).locator(".batter").allInnerTexts();
export const runs = (user, title, value) =>
  user.page
    .getByRole("region", { name: user.say(title) })
    .getByText(value.toFixed(2))
    .waitFor();

export async function newTeam(user, count, ...files) {
  await user.begin("Game day");
  for (const file of files) await user.upload(file);
  await user.click(ADD, { count });
}

export async function typedTeam(user, text, count) {
  await user.begin("Game day");
  await user.front.locator("textarea").fill(text);
  await user.click(ADD, { count });
}

/** Each row's name, and then its cells, once the plan has caught up. */
export async function grid(user) {
  await user.page.locator('.innings[aria-busy="false"]').waitFor();
  await user.button("Print or download").click({ trial: true });
  return user.page
    .locator(".innings tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll(".batter, button")].map((one) => one.textContent)),
    );
}

export function commandGrid(user, ...words) {
  const { players } = JSON.parse(user.jari("field", ...words, "--json"));
  return players.map(({ name, positions }) => [
    name,
    ...positions.filter(Boolean).map((spot) => (spot === "bench" ? "–" : spot)),
  ]);
}

export async function lock(user, row, inning, spot) {
  const cells = user.page.locator(".innings tbody tr").nth(row).getByRole("button");
  await user.press(cells.nth(inning - 1));
  await user.press(user.page.locator(".spots").getByRole("button", { name: user.say(spot) }));
}
