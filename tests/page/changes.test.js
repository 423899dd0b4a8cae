// A game day on which things change after the plan is made.
import assert from "node:assert/strict";
import { example, grid, lock, newTeam, order, PROVEN, STALE, typedTeam } from "./game.js";
import { LAPTOP, PHONE, scene } from "./harness.js";

const NAMES = "Avery Bo Carmen Dev Eli Farah Gus Hana Ivo Jo Kit Lu".split(" ");
const byName = (rows) => Object.fromEntries(rows.map(([name, ...cells]) => [name, cells]));
const changes = (before, after) =>
  before.flatMap(([name, ...cells]) => cells.filter((cell, i) => cell !== byName(after)[name][i]))
    .length;

scene("a lock moves few, and played innings stay when children leave", PHONE, async (user) => {
  await typedTeam(user, NAMES.join("\n"), 12);
  await user.step(3);
  const first = await grid(user);
  const row = first.findIndex((cells) => cells[6] === "LF");
  await lock(user, row, 6, "Right field");
  const locked = await grid(user);
  assert.equal(locked[row][6], "RF");
  assert.ok(changes(first, locked) <= 4, locked.join("\n"));
  await user.step(2);
  await user.click("Move {name} down", { name: "Avery" });
  await user.step(3);
  assert.equal(changes(locked, await grid(user)), 0);

  await user.choose("Innings played so far", "3");
  await grid(user);
  await user.press(user.page.getByRole("button", { name: /^Bo, 4/ }));
  await user.click("Arrives late or leaves early");
  await user.choose("Leaves after inning", "3");
  await user.click("Done");
  await user.step(1);
  await user.press(user.page.getByLabel(user.say("{name} is here today", { name: "Lu" })));
  await user.step(3);
  const last = await grid(user);
  await user.audit("game-played");
  const played = locked.map((cells) => cells.slice(0, 4));
  assert.equal(changes(played, last), 0);
  assert.deepEqual([byName(last).Bo.length, byName(last).Lu.length], [3, 3]);

  await user.click("Keep this game, and begin the next");
  await user.step(3);
  assert.equal(byName(await grid(user)).Bo.length, 6);
  await user.press(user.page.locator(".side .chip button").first());
  const kept = user.page.locator("dialog tbody tr", { hasText: "Avery" });
  assert.deepEqual((await kept.innerText()).split("\t").slice(1), byName(last).Avery);
  await user.audit("game-kept");
});

/** From now on, notes where the grid starts, and whether an unseen progress bar takes taps. */
const watch = (user) =>
  user.page.evaluateHandle(() => {
    const seen = { tops: [], traps: 0 };
    new MutationObserver(() => {
      const [table, bar] = [".innings", ".working"].map((name) => document.querySelector(name));
      const top = table && Math.round(table.getBoundingClientRect().top + scrollY);
      if (table && top !== seen.tops.at(-1)) seen.tops.push(top);
      if (!bar || getComputedStyle(bar).opacity !== "0") return;
      const { x, y, width, height } = bar.getBoundingClientRect();
      seen.traps += bar.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });

scene("the grid stays under the finger while the first plan is made", PHONE, async (user) => {
  await typedTeam(user, NAMES.join("\n"), 12);
  const seen = await watch(user);
  await user.step(3);
  await grid(user);
  const { tops, traps } = await seen.jsonValue();
  assert.deepEqual({ places: tops.length, traps }, { places: 1, traps: 0 });
});

scene("a note above the grid stays while a lock is planned", PHONE, async (user) => {
  await typedTeam(user, NAMES.join("\n"), 12);
  await user.step(3);
  await grid(user);
  await user.click("Keep this game, and begin the next");
  await user.click("Remove {name}", { name: "Lu" });
  await user.step(3);
  await grid(user);
  await user.page.locator(".notice .sentence").waitFor();
  const seen = await watch(user);
  await lock(user, 0, 1, "Pitcher");
  assert.equal((await grid(user))[0][1], "P");
  assert.equal((await seen.jsonValue()).tops.length, 1);
});

scene("a child comes, a pitcher is hurt, and the game ends early", LAPTOP, async (user) => {
  await typedTeam(user, NAMES.join("\n"), 12);
  await user.page.getByLabel("Bo is here today").click();
  await user.step(3);
  await lock(user, 0, 2, "Pitcher");
  await grid(user);
  await user.choose("Innings played so far", "2");
  const played = (await grid(user)).map((cells) => cells.slice(0, 3));
  await user.step(1);
  await user.page.getByLabel("Bo is here today").click();
  await user.page.getByRole("button", { name: "Positions and innings of Avery" }).click();
  await user.front.getByRole("group", { name: "Pitcher" }).getByLabel("Cannot").click();
  await user.click("Done");
  const name = user.page.getByLabel("Name, row 3");
  await name.fill("");
  await name.blur();
  await name.fill("Cam");
  played[1][0] = "Cam";
  await user.step(3);
  await user.sees("Every rule is met.");
  const now = await grid(user);
  assert.equal(changes(played, now), 0);
  assert.deepEqual([now.at(-1)[0], now.at(-1).length], ["Bo", 1 + 4]);

  await user.field("Infield innings for each, at least").fill("4");
  await user.button("Make the best of it").waitFor();
  await user.page.getByRole("button", { name: /^Avery, inning 1, / }).waitFor();
  await user.audit("game-played-clash");
  await user.click("Make the best of it");
  await grid(user);
  await user.choose("Innings played so far", "3");
  await grid(user);
  await user.click("It ended early: keep only {count} inning[|s]", { count: 3 });
  await user.page.getByText(/is kept\./).waitFor();
  await user.step(3);
  await user.page.locator(".side .chip button").first().click();
  const kept = user.page.locator("dialog tbody tr", { hasText: "Avery" });
  assert.equal((await kept.innerText()).split("\t").length, 1 + 3);
});

scene("a new name keeps its place and its season, and a guest goes home", LAPTOP, async (user) => {
  await typedTeam(user, NAMES.slice(0, 9).join("\n"), 9);
  await user.click("Paste or open stats");
  await user.upload(example("team.csv"));
  await user.sees("New to the team: {names}", { names: "Jo Whitfield and Kit Moreau" });
  await user.click("Add or update {count} player[|s]", { count: 11 });
  await user.click("Add a guest");
  await user.step(3);
  await grid(user);
  await user.click("Keep this game, and begin the next");
  await user.sees("Here today: {here} of {all}", { here: 11, all: 12 });
  await user.step(2);
  await user.click("Find the best order");
  await user.sees(PROVEN);
  await user.step(3);
  const before = await grid(user);
  await user.step(1);
  await user.page.getByLabel("Name, row 2").fill("Robert");
  await user.page.getByLabel("Name, row 3").fill("Cam");
  await user.step(3);
  const renamed = { Bo: "Robert", Carmen: "Cam" };
  await user.sees("In the best batting order.");
  assert.deepEqual(
    await grid(user),
    before.map(([name, ...cells]) => [renamed[name] ?? name, ...cells]),
  );
  assert.doesNotMatch(await user.front.innerText(), /not on the roster/);
});

const longestRun = (names, men) =>
  Math.max(
    ...[...names, ...names]
      .map((name) => (men.includes(name) ? "M" : " "))
      .join("")
      .split(" ")
      .map(({ length }) => length),
  );

scene("an order that has become illegal says so, or pays its outs", LAPTOP, async (user) => {
  await newTeam(user, 10, example("coed.csv"));
  await user.step(2);
  await user.unfold("Co-ed and other rules");
  await user.field("Most male batters in a row").fill("2");
  await user.step(3);
  await user.sees("This batting order breaks the rules.");
  await grid(user);
  assert.doesNotMatch(await user.front.innerText(), /Every rule is met/);
  await user.audit("game-illegal");
  await user.click("Go to the batting order");
  await user.click("Find the best order");
  await user.click("Take automatic outs");
  await user.page.locator(".verdict").waitFor();
  await user.step(1);
  await user.page.getByLabel("Hope is here today").click();
  await user.step(3);
  await user.sees(STALE);
  const names = (await grid(user)).map(([name]) => name);
  assert.equal(longestRun(names, ["Abe", "Bram", "Cole", "Dov", "Enzo", "Finn", "Gray"]), 2);
  await user.step(2);
  await user.button("Print or download").click({ trial: true });
  assert.deepEqual(await order(user, "The best order"), names);
});

scene("a co-ed team without stats fits its order to the rule", PHONE, async (user) => {
  const men = NAMES.slice(0, 8);
  const rows = NAMES.map((name) => `${name},${men.includes(name) ? "M" : "F"},9,3`);
  await user.begin("Game day");
  await user.front.locator("textarea").fill(["Name,Gender,AB,H", ...rows].join("\n"));
  await user.click("Go on without the stats");
  await user.click("Add {count} player[|s]", { count: 12 });
  await user.step(2);
  await user.unfold("Co-ed and other rules");
  await user.field("Most male batters in a row").fill("2");
  await user.sees("Your order breaks the rules.");
  await user.audit("game-names-coed");
  await user.click("Fit the order to the rules");
  await user.page.locator(".notice.warning").waitFor({ state: "detached" });
  const names = await order(user, "Your order");
  assert.equal(longestRun(names, men), 2);
  assert.deepEqual(
    names.filter((name) => men.includes(name)),
    men,
  );
  assert.equal(names[0], "Avery");
  assert.equal(await user.page.locator(".figure, .verdict").count(), 0);
});

scene("advice raises the limit at one position, which then has a control", LAPTOP, async (user) => {
  await typedTeam(user, NAMES.slice(0, 9).join("\n"), 9);
  await user.step(3);
  await user.field("Most innings at one position").fill("1");
  await lock(user, 0, 1, "Shortstop");
  await lock(user, 0, 2, "Shortstop");
  await user.click("Change to “{setting}”", { setting: "Most innings at shortstop: 2" });
  await user.sees("Every rule is met.");
  assert.equal(await user.field("Most innings at shortstop").inputValue(), "2");
  assert.equal(await user.field("Most innings at one position").inputValue(), "1");
});
