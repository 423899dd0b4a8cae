// An exam officer's plan.
import assert from "node:assert/strict";
import { join } from "node:path";
import { EVERYWHERE, LAPTOP, PHONE, root, scene } from "./harness.js";
import { bySeat, chart, drag, paste, replan, seat } from "./seating.js";

const example = (name) => join(root, "examples", name);
const students = (count) =>
  Array.from({ length: count }, (_, i) => `Student ${i + 1}\t${4001 + i}`);
const seatThem = (user) => replan(user, () => user.click("Seat the students"));

for (const device of EVERYWHERE)
  scene("from a roster and a hall to all the papers", device, async (user) => {
    await user.begin("Seat an exam");
    await user.upload(example("roster.csv"));
    await user.click("Add {count} [person|people]", { count: 24 });
    await user.audit("students");
    await user.step(2);
    await user.click("Open rooms from a file");
    await user.upload(example("hall.txt"));
    await user.click("Use this");
    const [{ capacity }] = JSON.parse(user.jari("exam", example("hall.txt"), "--json")).rooms;
    await user.sees("holds {capacity}, and it is proven that no more fit", { capacity });
    await user.audit("rooms");
    await user.step(3);
    await user.choose("Versions of the paper", "Two");
    await user.unfold("More rules");
    await user.field("Draw number").fill("5");
    const seats = await seatThem(user);
    const words = [
      "exam",
      example("hall.txt"),
      `--roster=${example("roster.csv")}`,
      "--versions=2",
      "--seed=5",
    ];
    assert.deepEqual(seats, bySeat(JSON.parse(user.jari(...words, "--json")).plan));
    await user.field("Find a student").fill("chloe");
    await user.press(user.front.locator(".chip button", { hasText: "Chloé Marchand" }).first());
    await user.front.locator(".tile[aria-pressed=true]", { hasText: "Chloé Marchand" }).waitFor();
    await user.audit("exam");
    await user.click("Print or download");
    await user.field("Desk cards").check();
    const sheets = await user.printout();
    await user.audit("exam-paper");
    user.jari(
      ...words,
      "--pages=chart,door,attendance,cards",
      `--lang=${device.language}`,
      "-o",
      "theirs.html",
    );
    assert.equal(sheets.length, user.read("theirs.html").match(/<svg/g).length);
    assert.ok(sheets.filter((sheet) => sheet.includes("Marchand")).length >= 4);
    await user.download("Download notices for a mail merge", "notices.xlsx");
    assert.deepEqual(
      bySeat(JSON.parse(user.jari("read", "people", "notices.xlsx", "--json")).people),
      seats,
    );
  });

scene("the example seats two papers side by side, in two rooms", LAPTOP, async (user) => {
  await user.begin("Seat an exam", "See an example");
  assert.equal(Object.keys(await chart(user)).length, 48);
  await user.sees("Seated in order.");
  const before = await chart(user);
  await seat(user, "C1").click();
  await user.field("Room").selectOption("Library");
  await user.front.getByRole("group", { name: "Library" }).waitFor();
  const library = await chart(user);
  const [there] = Object.keys(library);
  assert.equal((await replan(user, () => seat(user, there).click()))[there], before.C1);
});

scene("a room that is renamed keeps its students and its fixed seats", LAPTOP, async (user) => {
  await user.begin("Seat an exam", "See an example");
  const before = await chart(user);
  await seat(user, "C1").click();
  await user.field("Always here").check();
  await user.step(2);
  await user.field("Name of the room").fill("");
  await user.field("Name of the room").pressSequentially("Library annex");
  await user.step(3);
  await user.click("Fit the changes in, moving as few as possible");
  await user.sees("Nobody had to move.");
  await user.front.getByRole("group", { name: "Library annex" }).waitFor();
  assert.deepEqual(await chart(user), before);
  assert.match(await seat(user, "C1").getAttribute("aria-label"), /Fixed seat/);
});

for (const device of [LAPTOP, PHONE])
  scene("a large hall can be seen whole", device, async (user) => {
    await user.begin("Seat an exam");
    await user.field("Or, with no list, how many students").fill("200");
    await user.step(2);
    await user.click("Open rooms from a file");
    await user.upload(user.write("hall.txt", `${"..x.........._".repeat(3)}\n`.repeat(16)));
    await user.click("Use this");
    await user.step(3);
    await seatThem(user);
    await user.field("Show the whole room").check();
    await user.audit("whole-hall");
    const hidden = (floor) =>
      floor.scrollWidth - floor.clientWidth + floor.scrollHeight - floor.clientHeight;
    assert.equal(await user.page.locator(".floor").evaluate(hidden), 0);
  });

scene("a file for each paper fills the benches", LAPTOP, async (user) => {
  await user.begin("Seat an exam");
  for (const paper of ["CS301", "EC301"]) {
    if (paper === "EC301") await user.click("Paste or open a list");
    await user.upload(example(`exams/${paper}.csv`));
    await user.click("Add them as those who write “{paper}”", { paper });
  }
  await user.step(2);
  await user.click("Open rooms from a file");
  await user.upload(example("exams/benches.txt"));
  await user.click("Use this");
  await user.step(3);
  await user.choose("Free seats round each student", "The bench, front and back");
  await user.choose("Who sits where", "In order of number");
  const rosters = ["CS301", "EC301"].map((paper) => `--roster=${example(`exams/${paper}.csv`)}`);
  const words = [
    "exam",
    example("exams/benches.txt"),
    ...rosters,
    "--course=file",
    "--rule=bench",
    "--order=id",
    "--json",
  ];
  assert.deepEqual(await seatThem(user), bySeat(JSON.parse(user.jari(...words)).plan));
});

scene(
  "too many students get a looser rule in one click, and a broken seat moves one",
  LAPTOP,
  async (user) => {
    await user.begin("Seat an exam");
    await paste(user, `name\tid\n${students(30).join("\n")}`, 30);
    await user.step(3);
    await user.choose("Free seats round each student", "All eight");
    await user.click("Seat the students");
    const cure = user.page
      .locator("#setting-rule [role=alert]")
      .getByRole("button", { name: "Change to" });
    await cure.waitFor();
    await user.sees("That did not work. For the reason, see:");
    await user.audit("too-many");
    await cure.click();
    const before = await chart(user);
    assert.notEqual(await user.field("Free seats round each student").inputValue(), "around");
    const [broken] = Object.keys(before);
    await user.step(2);
    await user.field("✕ Broken").check();
    await seat(user, broken).click();
    await user.step(3);
    await user.click("Print or download");
    await user.sees("These pages do not have the changes yet.");
    await user.click("Close");
    const after = await replan(user, () =>
      user.click("Fit the changes in, moving as few as possible"),
    );
    await user.sees("{count} [person|people] had to move.", { count: 1 });
    assert.deepEqual(
      Object.keys(before).filter((label) => after[label] !== before[label]),
      [broken],
    );
  },
);

scene("a number that is being typed outlasts a redraw", LAPTOP, async (user) => {
  await user.begin("Seat an exam");
  await user.step(2);
  await user.field("Plain rows").check();
  const rows = user.front.getByRole("spinbutton", { name: "Rows", exact: true });
  await rows.fill("3");
  // Redraws the editor and leaves the focus alone, as an answer from the worker does.
  await user.field("★ Another mark").dispatchEvent("click");
  await user.field("What the mark stands for").waitFor();
  assert.equal(await rows.inputValue(), "3");
  await rows.press("Enter");
  await user.front.getByRole("group", { name: "Rows", exact: true }).getByLabel("More").click();
  assert.equal(await rows.inputValue(), "4");
});

scene("the editor adds, removes, breaks and marks rectangles of seats", LAPTOP, async (user) => {
  await user.begin("Seat an exam");
  await user.step(2);
  await user.field("Plain rows").check();
  for (const [label, count] of [
    ["Rows", "3"],
    ["Seats in a row", "4"],
  ]) {
    await user.front.getByRole("spinbutton", { name: label, exact: true }).fill(count);
    await user.page.keyboard.press("Enter");
  }
  const cell = (x, y) => user.front.locator(".tile").nth((y - 1) * 5 + x - 1);
  await drag(user, cell(2, 1), cell(2, 3));
  await drag(user, cell(3, 4), cell(4, 4));
  await user.field("✕ Broken").check();
  await cell(1, 2).click();
  await user.field("L Left-handed").check();
  await drag(user, cell(4, 1), cell(3, 2));
  await user.unfold("More for this room");
  await user.download("Download the room", "room.txt");
  assert.equal(user.read("room.txt"), "\uFEFF._LL\nx_LL\n._..\n__..\n");
  const rows = user.front.getByRole("group", { name: "Rows", exact: true });
  await rows.getByRole("button", { name: "More" }).click();
  await user.download("Download the room", "room.txt");
  assert.equal(user.read("room.txt"), "\uFEFF._LL\nx_LL\n._..\n....\n");
  await user.page.keyboard.press("Control+z");
  await user.field("★ Another mark").check();
  await user.field("What the mark stands for").fill("power");
  await cell(1, 1).click();
  await user.download("Download the room", "room.csv");
  const [{ seats }] = JSON.parse(user.jari("read", "rooms", "room.csv", "--json")).rooms;
  assert.deepEqual([seats.length, seats[0].tags, seats[3].broken], [11, ["power"], true]);
});

scene("a curved hall is shown as it is, and seated by distance", LAPTOP, async (user) => {
  await user.begin("Seat an exam");
  await user.field("Or, with no list, how many students").fill("20");
  await user.step(2);
  await user.click("Open rooms from a file");
  await user.upload(example("auditorium.csv"));
  await user.click("Use this");
  await user.page.locator(".setting [role=alert]").waitFor();
  await user.field("Or else: at least this far apart").fill("1.2");
  const [{ capacity }] = JSON.parse(
    user.jari("exam", example("auditorium.csv"), "--distance=1.2", "--json"),
  ).rooms;
  await user.sees("holds {capacity}, and it is proven that no more fit", { capacity });
  await user.audit("curved");
  const [end, next] = [await seat(user, "A1").boundingBox(), await seat(user, "A3").boundingBox()];
  assert.ok(next.y > end.y + 10 && next.x > end.x);
  await user.step(3);
  assert.equal(Object.keys(await seatThem(user)).length, 20);
  await user.audit("curved-plan");
});

scene("a school's own words for needs are turned into seats with a click", LAPTOP, async (user) => {
  await user.begin("Seat an exam");
  const needs = ["25% extra time", "Reader, 25% extra time", "", ""];
  const rows = students(4).map((row, i) => `${row}\t${needs[i]}`);
  await paste(user, ["name\tid\tneeds", ...rows].join("\n"), 4);
  await user.step(2);
  await user.click("Add a room");
  await user.step(3);
  await user.click("Seat the students");
  await user.button("Change to “{setting}”", { setting: "Room 2" }).waitFor();
  await user.audit("unknown-need");
  await user.click("Change to “{setting}”", { setting: "Room 2" });
  await user.click("Go on without “{setting}”", { setting: "Reader" });
  await user.choose("Room", "Room 2 · 2 students");
  await user.page.locator(".tile", { hasText: "Student 1" }).waitFor();
  assert.deepEqual(Object.values(await chart(user)).sort(), ["Student 1", "Student 2"]);
});

scene("rooms that hold too few say so, and the error leads back to them", PHONE, async (user) => {
  const SHORT = "{count} more must fit. Add a room, enlarge one, or leave fewer seats free.";
  await user.begin("Seat an exam");
  await paste(user, ["name\tid", ...students(75)].join("\n"), 75);
  await user.step(3);
  await user.click("Seat the students");
  await user.click("Go to the rooms");
  await user.sees(SHORT, { count: 35 });
  await user.audit("rooms-short");
  await user.click("Add a room");
  await user.sees("Together they hold {total}.", { total: 80 });
  assert.equal(await user.page.locator(".notice.warning").count(), 0);
});

scene("a seat shows the whole of a long name, and the number", LAPTOP, async (user) => {
  await user.begin("Seat an exam");
  await paste(user, "name\tid\nMohammed Featherstonehaugh-Jones\t0040", 1);
  await user.step(3);
  await seatThem(user);
  const tile = user.page.locator(".tile.taken");
  const [box, name, number] = await Promise.all(
    [tile, tile.locator("b"), tile.getByText("0040")].map((one) => one.boundingBox()),
  );
  assert.ok(name.y >= box.y && name.y + name.height <= box.y + box.height);
  assert.ok(number.height > 8, "the number is not squeezed out");
});
