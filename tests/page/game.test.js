// A coach's game day.
import assert from "node:assert/strict";
import { join } from "node:path";
import {
  ADD,
  commandGrid,
  example,
  grid,
  list,
  lock,
  newTeam,
  order,
  PROVEN,
  runs,
  STALE,
  typedTeam,
  YOUTH,
} from "./game.js";
import { EVERYWHERE, LAPTOP, PHONE, root, scene } from "./harness.js";

/** With the mouse, or with a finger on the grip. */
async function drag(user, from, to) {
  const grips = list(user, "Your order").locator(".grip");
  await grips.nth(from).evaluate((grip) => grip.scrollIntoView({ block: "center" }));
  const [start, end] = await Promise.all(
    [from, to].map(async (row) => {
      const { x, y, width, height } = await grips.nth(row).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
  if (!user.device.touch) return grips.nth(from).dragTo(grips.nth(to));
  const session = await user.page.context().newCDPSession(user.page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", { x: start.x, y: (start.y + end.y) / 2 });
  await touch("touchMove", end);
  await touch("touchEnd");
}

for (const device of EVERYWHERE)
  scene("from a file of stats to the printed card", device, async (user) => {
    await user.audit("game-home");
    await user.begin("Game day");
    await user.upload(join(root, `web/page/examples/team-${device.language}.csv`));
    await user.button(ADD, { count: 11 }).click({ trial: true });
    await user.audit("game-read");
    await user.click(ADD, { count: 11 });
    const names = await user.page
      .locator(".team td.name input")
      .evaluateAll((boxes) => boxes.map(({ value }) => value));
    const [late, away] = [names[2], names.pop()];
    await user.press(user.page.getByLabel(user.say("{name} is here today", { name: away })));
    await user.sees("Here today: {here} of {all}", { here: 10, all: 11 });
    await user.audit("game-team");
    const wishes = user.say("Positions and innings of {name}", { name: late });
    await user.press(user.page.getByRole("button", { name: wishes }));
    await user.choose("Arrives for inning", "3");
    const catcher = user.front.getByRole("group", { name: user.say("Catcher") });
    await user.press(catcher.getByLabel(user.say("Cannot")));
    await user.audit("game-player");
    await user.click("Done");
    await user.download("Download for Excel", "team.xlsx");

    await user.step(2);
    await user.field("Most runs in an inning").fill("5");
    await user.click("Find the best order");
    await user.sees(PROVEN);
    const today = ["team.xlsx", `--without=${away}`];
    const own = `--players=${[...names.filter((name) => name !== late), late]}`;
    const rules = [own, "--run-cap=5", `--pin=${late}=last`, ...YOUTH];
    const found = JSON.parse(user.jari("lineup", ...today, ...rules, "--json"));
    assert.deepEqual(await order(user, "The best order"), found.best.order);
    await runs(user, "The best order", found.best.runs);
    await runs(user, "Your order", found.given.runs);
    const gain = { runs: found.likely_gain.toFixed(2) };
    await user.sees("The best order is likely to gain {runs} runs a game.", gain);
    await user.audit("game-order");

    await user.step(3);
    await user.field("Infield innings for each, at least").fill("2");
    await lock(user, 1, 1, "Shortstop");
    await user.click("Another plan");
    const plan = commandGrid(
      user,
      ...today,
      `--players=${found.best.order}`,
      `--lock=${found.best.order[1]}:1=SS`,
      ...["--min-infield=2", "--seed=1"],
    );
    assert.deepEqual(await grid(user), plan);
    assert.equal(plan.find(([name]) => name === late).length, 1 + 4);
    await user.audit("game-field");
    await user.press(user.page.locator(".innings .locked"));
    await user.audit("game-lock");
    await user.click("Close");
    await user.click("Print or download");
    const [sheet, ...others] = await user.printout();
    await user.audit("game-paper");
    assert.equal(others.length, 0);
    for (const word of [...names, "SS"]) assert.ok(sheet.includes(word), word);
    assert.ok(!sheet.includes(away));
    await user.press(user.field("Only the batting order"));
    const [bare] = await user.printout();
    assert.ok(bare.includes(late) && !bare.includes("SS"));
  });

for (const device of [LAPTOP, PHONE])
  scene("the coach tries an order of their own, and uses it", device, async (user) => {
    await user.begin("Game day", "See an example");
    await user.sees(PROVEN);
    const [a, b, c, d, ...rest] = await order(user, "Your order");
    await drag(user, 3, 0);
    await list(user, "Your order").locator("li:first-child", { hasText: d }).waitFor();
    await user.button("Move {name} down", { name: a }).focus();
    await user.page.keyboard.press("Enter");
    await user.page.keyboard.press("Enter");
    const own = [d, b, c, a, ...rest];
    assert.deepEqual(await order(user, "Your order"), own);
    await user.sees(PROVEN);
    const file = join(root, `web/page/examples/team-${device.language}.csv`);
    const rules = [`--players=${own}`, "--without=#27", "--run-cap=5", ...YOUTH];
    const { given } = JSON.parse(user.jari("lineup", file, ...rules, "--evaluate", "--json"));
    await runs(user, "Your order", given.runs);
    await user.click("Print or download");
    await user.front.getByText(user.say("In your batting order.")).waitFor();
    await user.download("Download as CSV", "order.csv");
    await user.click("Close");
    await user.step(3);
    assert.deepEqual(
      await grid(user),
      commandGrid(user, "order.csv", file, "--without=#27", "--min-infield=2", "--max-at=2"),
    );
    await user.step(2);
    await user.click("Copy it to your order");
    await user.sees("Your order is the best one.");
    const last = (await order(user, "Your order")).at(-1);
    await user.click("Move {name} up", { name: last });
    await user.sees("The order hardly matters: the likely gain is under {runs} runs a game.", {
      runs: 0.05,
    });
    await user.choose("Innings", "7");
    await user.sees(STALE);
    assert.equal(await user.page.getByText(user.say(PROVEN)).count(), 0);
  });

scene("names alone make no claim about runs", PHONE, async (user) => {
  await typedTeam(user, "가온\n나래\n<b>다솜</b>\n", 3);
  await user.click("Add a guest");
  await user.step(2);
  await user.click("Move {name} down", { name: "가온" });
  await user.audit("game-names");
  assert.equal(await user.page.locator(".figure, .verdict").count(), 0);
  assert.equal(await user.button("Find the best order").count(), 0);
  await user.click("Print or download");
  const [sheet] = await user.printout();
  assert.match(sheet, /나래.*가온.*<b>다솜<\/b>.*게스트/s);
  await user.download("Download as CSV", "order.csv");
  await user.click("Close");
  await user.step(3);
  assert.deepEqual(await grid(user), commandGrid(user, "order.csv"));
});

scene("a co-ed team takes automatic outs, with a pin and a choice", LAPTOP, async (user) => {
  await newTeam(user, 10, example("coed.csv"));
  await user.step(2);
  await user.choose("Keep a batter in place", "Bram");
  await user.page.getByLabel("Bram", { exact: true }).selectOption("last");
  await user.unfold("Co-ed and other rules");
  await user.choose("A walk is two bases for", "Male batters");
  await user.field("Most male batters in a row").fill("2");
  await user.click("Find the best order");
  await user.button("Take automatic outs").waitFor();
  assert.doesNotMatch(await user.page.getByRole("alert").innerText(), /=/);
  await user.audit("game-coed-error");
  await user.click("Take automatic outs");
  await user.page.locator(".verdict").waitFor();
  const rules = ["--max-in-a-row=Gender=M:2", "--auto-out", "--two-base-walk=Gender=M"];
  const words = ["lineup", example("coed.csv"), ...YOUTH, ...rules, "--pin=Bram=last", "--json"];
  const shown = ({ order }) => order.map((name) => name ?? "Automatic out");
  const { best } = JSON.parse(user.jari(...words, "--batters=all", "--time-limit=0"));
  assert.deepEqual(await order(user, "The best order"), shown(best));
  await user.sees("Your order breaks the rules.");
  await user.audit("game-coed");
  await user.step(3);
  assert.deepEqual(
    (await grid(user)).map(([name]) => name),
    shown(best),
  );
  await user.click("Print or download");
  assert.match((await user.printout())[0], /automatic out/i);
  await user.click("Close");
  await user.step(2);
  await user.choose("How many bat", "6");
  await user.click("Find the best order");
  await user.sees(PROVEN);
  const six = shown(JSON.parse(user.jari(...words, "--choose=6")).best);
  assert.deepEqual((await order(user, "The best order")).slice(0, six.length), six);
});

scene("a clash is cured with one click, or made the best of", LAPTOP, async (user) => {
  await newTeam(user, 12, example("gamechanger.csv"), example("positions.csv"));
  await user.step(3);
  await user.unfold("Co-ed and other rules");
  const caught = user.field("Most innings as catcher");
  await caught.fill("1");
  await user.page.locator("#setting-most-caught").getByRole("alert").waitFor();
  await user.audit("game-clash");
  await user.click("Make the best of it");
  await user.sees("This breaks the rules in {count} place[|s].", { count: 1 });
  await user.audit("game-anyway");
  await caught.fill("");
  await caught.fill("1");
  await user.click("Change to “{setting}”", { setting: "Most innings as catcher: 2" });
  await user.sees("Every rule is met.");
  assert.equal(await caught.inputValue(), "2");

  const name = "Avery Lindqvist";
  await lock(user, 0, 2, "Pitcher");
  await user.click("Unlock {name} in inning {inning}", { name, inning: 2 });
  await user.sees("Every rule is met.");
  await lock(user, 0, 2, "Pitcher");
  await user.button("Let {name} play: {position}", { name, position: "Pitcher" }).waitFor();
  await user.audit("game-lock-clash");
  await user.click("Let {name} play: {position}", { name, position: "Pitcher" });
  assert.equal((await grid(user))[0][2], "P");
});

scene("earlier games, from the page or the command, are made up for", LAPTOP, async (user) => {
  const file = example("team.csv");
  await newTeam(user, 11, file);
  await user.step(3);
  await user.choose("Innings", "4");
  await grid(user);
  await user.click("Print or download");
  await user.download("Download as CSV", "first.csv");
  await user.click("Close");
  await user.click("Keep this game, and begin the next");
  await user.page.getByText(/is kept\. Tick who is here/).waitFor();
  await user.step(3);
  const words = [file, "--innings=4", "--history=first.csv"];
  const second = commandGrid(user, ...words, "--output=second.xlsx");
  assert.notDeepEqual(second, commandGrid(user, file, "--innings=4"));
  assert.deepEqual(await grid(user), second);
  await user.unfold("Co-ed and other rules");
  await user.click("Open an earlier game");
  await user.upload(join(user.folder, "second.xlsx"));
  await user.click("Add this game");
  const third = commandGrid(user, ...words, "--history=second.xlsx");
  assert.deepEqual(await grid(user), third);

  await user.press(user.page.getByRole("button", { name: "Not saved" }));
  const saved = await user.download("Save to a file", "work.jari");
  await user.page.reload();
  await user.click("Save or open");
  await user.upload(saved);
  await user.press(user.page.getByRole("link", { name: "Team 1" }));
  assert.deepEqual(await grid(user), third);
  await user.choose("Innings", "5");
  for (const _ of [1, 2]) {
    await user.press(user.page.getByRole("button", { name: "Not saved" }));
    await user.upload(saved);
    await user.page.getByRole("link", { name: "Team 1, from the file" }).waitFor();
  }
  assert.equal(await user.page.getByRole("link", { name: "Team 1" }).count(), 2);
});

scene("a league's file offers its teams, and a wrong count is named", LAPTOP, async (user) => {
  await user.begin("Game day");
  const rows = ["Mira,Otters,40,12,3,1,2,5", "Dev,Herons,35,9,2,0,1,4", "Sam,Herons,30,9,1,0,0,4"];
  await user.front.locator("textarea").fill(["Name,Tm,AB,H,2B,3B,HR,BB", ...rows].join("\n"));
  await user.front.locator("fieldset.stack").getByLabel("Team").selectOption("Herons");
  await user.button(ADD, { count: 2 }).click({ trial: true });
  await user.audit("game-league");
  await user.click(ADD, { count: 2 });
  await user.page.getByLabel("Hits, row 2").fill("31");
  assert.match(await user.page.getByRole("alert").innerText(), /Sam/);
  await user.page.getByLabel("Dev is here today").click();
  await user.click("Paste or open stats");
  await user.front.locator("textarea").fill("Name,AB,H,2B,3B,HR,BB\nsam,50,20,2,0,1,4\n");
  await user.click("Add or update {count} player[|s]", { count: 1 });
  assert.equal(await user.page.getByLabel("Hits, row 2").inputValue(), "20");
  await user.sees("Here today: {here} of {all}", { here: 1, all: 2 });
});

scene("namesakes, odd names and a guest keep their own places", PHONE, async (user) => {
  const rows = [
    "Sam,7,30,9",
    "Sam,12,30,15",
    '"Roy, Jo ""JJ""",3,30,5',
    "=A:1=P,4,30,20",
    "Sa,5,0,0",
  ];
  await typedTeam(user, ["Name,Jersey,AB,H,2B", ...rows.map((row) => `${row},0`)].join("\n"), 5);
  await user.step(2);
  const own = await order(user, "Your order");
  assert.deepEqual(own, ["Sam #7", "Sam #12", 'Roy, Jo "JJ"', "=A:1=P", "Sa"]);
  await user.choose("Keep a batter in place", "=A:1=P");
  await user.unfold("Co-ed and other rules");
  await user.field("Luck in the stats").selectOption("");
  await user.field("Most male batters in a row").fill("2");
  await user.click("Find the best order");
  await user.sees(PROVEN);
  await user.page.locator(".verdict").waitFor();
  const best = await order(user, "The best order");
  assert.deepEqual([best[0], [...best].sort()], ["=A:1=P", own.sort()]);
  assert.doesNotMatch(await user.front.innerText(), /Gender/);
  await user.audit("game-odd");
  await user.step(3);
  await lock(user, 0, 1, "Catcher");
  assert.deepEqual((await grid(user))[0].slice(0, 2), ["=A:1=P", "C"]);
  await lock(user, 1, 1, "Left field");
  await user.page.getByRole("alert").waitFor();
  await user.audit("game-odd-clash");
});

scene("a long search is stopped with its best order", LAPTOP, async (user) => {
  const rows = Array.from(
    { length: 13 },
    (_, i) => `Kid ${i + 10},300,${60 + 5 * i},${25 - i},1,2,${20 + ((i * 7) % 30)}`,
  );
  await typedTeam(user, ["Name,AB,H,2B,3B,HR,BB", ...rows].join("\n"), 13);
  await user.step(2);
  await user.field("Most runs in an inning").fill("10"); // more than the bound serves
  await user.click("Find the best order");
  await user.button("Search until it is proven").waitFor();
  await user.audit("game-unproven");
  await user.click("Search until it is proven");
  await user.page.locator(".working progress[value]").waitFor();
  await user.click("Stop");
  await user.page.locator(".working").waitFor({ state: "detached" });
  await user.page.getByText(/^Not proven/).waitFor();
  assert.equal((await order(user, "The best order")).length, 13);
});

for (const [zone, size] of [
  ["America/Chicago", [612, 792]],
  ["Asia/Seoul", [595, 842]],
])
  scene(
    `the card is on the paper of ${zone}`,
    { ...PHONE, language: "en-US", zone },
    async (user) => {
      await user.begin("Game day");
      await user.front.locator("textarea").fill("Ada Brook\nBen Ito\nCleo Marsh");
      await user.click(ADD, { count: 3 });
      await user.step(2);
      await user.click("Print or download");
      await user.printout();
      const [width, height] = user
        .read("printout.pdf")
        .match(/MediaBox \[0 0 (\S+) (\S+)\]/)
        .slice(1);
      assert.deepEqual([width, height].map(Math.round), size);
    },
  );
