// What was played stays played: through looking back, undoing, saving and starting the next night.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { expectText, field, inspect, PHONE, pageTest, press, texts } from "./browser.js";
import { findProgram } from "./setup.js";
import {
  agree,
  CLUB,
  downloaded,
  giveFile,
  openPanel,
  planNight,
  replan,
  roundsOnShow,
  scoreRound,
  standings,
} from "./visitor.js";

const gamesOf = (rounds) => rounds.map((round) => round.games);
const goTo = (page, round) => field(page, "Current round").selectOption(`${round}`);

/** A test that starts with a night on a phone, and the panel of changes open. */
function nightTest(name, [players, courts, rounds], body) {
  const start = async (page) => {
    await planNight(page, players, courts, rounds);
    await expectText(page, ".round.now", "Round 1");
    await openPanel(page, "changes");
    await body(page);
  };
  pageTest(name, "#night?seed=1", start, { viewport: PHONE });
}

async function onAnotherDevice(page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

nightTest(
  "a saved night knows what was played, and its ranking",
  [CLUB, "2", "6"],
  async (page) => {
    const before = await roundsOnShow(page);
    await goTo(page, 4);
    await press(page, "Previous round");
    await expectText(page, ".in-play .played", "Round 3");
    await press(page, "Standings");
    await field(page, "Rank by points").check();
    const file = await downloaded(page, "Save the night");
    assert.match(file.name, /^night-\d{4}-\d\d-\d\d\.json$/);

    await onAnotherDevice(page);
    await giveFile(page, "[name=night]", file);
    await expectText(page, ".round.now", "Round 4");
    await goTo(page, 1);
    await openPanel(page, "changes");
    await field(page, /^Bo/).selectOption("left");
    const after = await replan(page);
    assert.deepEqual(gamesOf(after.slice(0, 3)), gamesOf(before.slice(0, 3)));
    assert.deepEqual(after[3].absent, ["Bo"]);

    await scoreRound(page);
    const [[, , played, , , , points, , average]] = await standings(page, 10);
    assert.deepEqual([played, points, Number(average)], ["1", "21", 21]);
    assert.equal((await texts(page, ".standings thead th")).at(-1), "Avg");
    await inspect(page, "ranked-by-points");
  },
);

nightTest(
  "a double click moves one round, which can be taken back",
  [CLUB, "2", "6"],
  async (page) => {
    await page.evaluate("pauseMs = 50");
    await page.getByRole("button", { name: "Next round" }).dblclick();
    await page.evaluate("pauseMs = 1000");
    await expectText(page, ".round.now", "Round 2");
    await press(page, "Previous round");
    await expectText(page, ".changes button", "Replan from round 2");
    await inspect(page, "looking-back");
    await press(page, "Mark round 1 as not played");
    await page.locator("dialog [value=yes]").click();
    await expectText(page, ".round.now", "Round 1");
    await expectText(page, ".changes button", "Replan from round 1");
  },
);

nightTest(
  "an undo says what it undoes, and ends when play goes on",
  [CLUB, "2", "6"],
  async (page) => {
    await scoreRound(page);
    await goTo(page, 2);
    const before = await roundsOnShow(page);
    await field(page, /^Bo/).selectOption("left");
    await replan(page);
    await planNight(page, ["8"]);
    await expectText(page, "dialog", "It replaces the one with 9 players");
    await agree(page);
    await page.reload();
    await press(page, "Undo the new night");
    await expectText(page, ".round.now", "Not here: Bo");

    await openPanel(page, "changes");
    await field(page, /^Bo/).selectOption("here");
    await replan(page);
    await press(page, "Undo: Bo is here.");
    await expectText(page, ".round.now", "Not here: Bo");
    assert.deepEqual((await roundsOnShow(page))[0], before[0]);
    assert.deepEqual(await texts(page, ".rounds .score"), ["21-11", "21-13"]);

    for (const goOn of [() => goTo(page, 5), () => scoreRound(page)]) {
      await replan(page);
      await expectText(page, ".undo", "Undo the replan from round");
      await goOn();
      await page.locator(".night .undo").waitFor({ state: "hidden" });
    }
  },
);

nightTest(
  "a lost court comes back, by its tick or by the count",
  [["12"], "3", "4"],
  async (page) => {
    const first = page.locator(".in-use [value='1']");
    await goTo(page, 2);
    for (const bringBack of [() => first.check(), () => page.fill(".changes [name=courts]", "3")]) {
      await first.uncheck();
      await replan(page);
      await expectText(page, "#night-title", "on 2 courts");
      assert.deepEqual(await texts(page, ".in-play .court"), ["Court 2", "Court 3"]);
      await bringBack();
      await replan(page);
      assert.deepEqual(await texts(page, ".in-play .court"), ["Court 1", "Court 2", "Court 3"]);
    }
  },
);

nightTest(
  "the round just played can be the last, unless cancelled",
  [CLUB, "2", "6"],
  async (page) => {
    await goTo(page, 4);
    await press(page, "End after round 3");
    await press(page, "Keep it as it is");
    assert.deepEqual(await texts(page, ".pending"), []);
    assert.equal((await replan(page)).length, 6);
    await press(page, "End after round 3");
    await agree(page);
    await expectText(page, "#night-title", "3 rounds");
    await expectText(page, ".standings", "Left out: 6 games");
  },
);

nightTest("joiners from a file wait as typed ones do", [CLUB, "2", "4"], async (page) => {
  const text = "Name,Phone\nZoe,555 0101\nYan,555 0102\n";
  await giveFile(page, ".changes [type=file]", { name: "late.csv", text });
  await expectText(page, ".pending", "Joining: Zoe; Yan.");
  await press(page, "Next round");
  await page.reload();
  await press(page, "Apply them");
  await agree(page);
  assert.deepEqual((await roundsOnShow(page))[0].absent, ["Yan", "Zoe"]);
});

nightTest(
  "the history has the played games once, and can be saved",
  [CLUB, "2", "9"],
  async (page) => {
    await goTo(page, 3);
    const played = gamesOf(await roundsOnShow(page))
      .slice(0, 2)
      .flat();
    await openPanel(page, "files");
    await giveFile(page, "[name=history]", { name: "bad.txt", text: "nothing" });
    await expectText(page, ".error", "No games found");
    await giveFile(page, "[name=history]", await downloaded(page, "Save the night"));
    await expectText(page, ".history", "night-");
    await openPanel(page, "new");
    await field(page, "Add the night on show").check();
    await planNight(page, CLUB, "2", "3");
    await agree(page);
    await expectText(page, ".fairness", "Repeated from 1 earlier night: 0 partnerships");

    const file = await downloaded(page, "Save the history");
    const { nights } = JSON.parse(file.text);
    assert.deepEqual(
      nights.map(({ games }) => JSON.parse(games).games),
      [played],
    );
    await onAnotherDevice(page);
    await openPanel(page, "files");
    await giveFile(page, "[name=history]", file);
    await expectText(page, ".history", nights[0].name);
    assert.equal((await downloaded(page, "Save the history")).text, file.text);
  },
);

const PASTE = ["Tuesday padel:", "1. Ana", "2. Bo", "3. Cy", "4. Di"];

nightTest("the next night starts from tonight's players", [["4"], "", "2"], async (page) => {
  const list = page.locator(".new [name=names]");
  assert.equal(await list.inputValue(), "4");
  await openPanel(page, "new");
  await list.fill(PASTE.join("\n"));
  await field(page, "Correct Cy").fill("Cyd");
  await press(page, "Plan the night");
  await agree(page);
  await press(page, "Rename Ana");
  await field(page, "New name for Ana").fill("Anna");
  await field(page, "Joining now").fill("Eli");
  await replan(page);
  await page.reload();
  assert.equal(await list.inputValue(), "Anna\nBo\nCyd\nDi\nEli");
});

nightTest("text that is no score is flagged until it is mended", [CLUB, "2", "4"], async (page) => {
  const boxes = page.locator(".in-play input");
  const [before] = await roundsOnShow(page);
  await scoreRound(page);
  await expectText(page, ".changes button", "Replan from round 2");
  await boxes.nth(1).fill("1x");
  await expectText(page, ".in-play .boxes", "is no score");
  await boxes.nth(3).fill("");
  await expectText(page, ".in-play .boxes", "once both are in");
  await inspect(page, "no-score");
  // The old scores do not count, and yet the round is under way.
  await standings(page, 8);
  assert.deepEqual((await replan(page))[0], before);

  await press(page, "Next round");
  await page.reload();
  await expectText(page, ".faults", "round 1 on court 1 does not count");
  await expectText(page, ".faults", "round 1 on court 2 does not count");
  await inspect(page, "flagged");
  await press(page, "Mend it");
  assert.equal(await boxes.nth(1).inputValue(), "1x");
  await scoreRound(page);
  await standings(page, 6);
  assert.deepEqual(await texts(page, ".faults"), []);
});

pageTest("the browser's own Print gives every round once", "#night?seed=1", async (page) => {
  await planNight(page, ["24"], "6", "14");
  await expectText(page, "#night-title", "14 rounds");
  const rounds = Array.from({ length: 14 }, (_, index) => `Round ${index + 1}`);
  for (const format of ["A4", "Letter"]) {
    const input = await page.pdf({ format });
    const text = `${execFileSync(findProgram("pdftotext"), ["-", "-"], { input })}`;
    assert.deepEqual(text.match(/Round \d+/g).sort(), rounds.toSorted());
    const blank = text
      .split("\f")
      .slice(0, -1)
      .filter((sheet) => sheet.trim() === "");
    assert.deepEqual(blank, []);
  }
  assert.deepEqual(await texts(page, ".wall h1"), []);
});
