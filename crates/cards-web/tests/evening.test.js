import assert from "node:assert/strict";
import {
  commandJson,
  expectInView,
  expectRefusal,
  expectText,
  field,
  inspect,
  PHONE,
  pageTest,
  press,
  texts,
} from "./browser.js";
import {
  chooseFile,
  downloaded,
  openPanel,
  planNight,
  replan,
  scoreRound,
  standings,
} from "./visitor.js";

const FOURTEEN = "Ana Bo Cy Di Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia".split(" ");
const SAVED =
  "Round 1\nCourt 5: Ana & Bo vs Cy & Di 21-15\nRound 2\nCourt 5: Ana & Cy vs Bo & Di\n";

function phoneTest(name, body) {
  pageTest(name, "#night?seed=1", body, { viewport: PHONE });
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

phoneTest("an evening of 14 goes from the names to the final table, with mishaps", async (page) => {
  await planNight(page, FOURTEEN, "5, 6, Centre", "6");
  await expectInView(page, ".in-play input");
  await scoreRound(page);
  await inspect(page, "evening-round");
  await press(page, "Next round");
  await scoreRound(page);

  // A name was wrong, someone goes home, someone comes, and a court is lost.
  await openPanel(page, "changes");
  await press(page, "Rename Ana");
  await expectRefusal(page, "New name for Ana", "bo", "another player's name", () =>
    press(page, "Replan from"),
  );
  await field(page, "New name for Ana").fill("Anna");
  await field(page, /^Gus/).selectOption("left");
  await field(page, "Joining now").fill("Lee, K");
  await page.locator(".in-use [value='6']").uncheck();
  await page.reload();
  await expectText(
    page,
    ".pending",
    "Ana becomes Anna. Gus has left. Joining: Lee, K. Courts: 5, Centre.",
  );
  await openPanel(page, "changes");
  await inspect(page, "evening-changes");
  await press(page, "Apply them");
  await expectText(
    page,
    "dialog",
    "Gus has left. Joining: Lee, K. Courts: 5, Centre. This keeps 2 rounds",
  );
  await page.locator("dialog [value=yes]").click();
  await expectText(page, "#night-title", "15 players");
  assert.deepEqual(await texts(page, ".pending"), []);

  await press(page, "Next round");
  assert.deepEqual(await texts(page, ".in-play .court"), ["Court 5", "Court Centre"]);
  await expectText(page, ".in-play ol", "Lee, K");
  await scoreRound(page);
  const table = await standings(page, 6);
  await openPanel(page, "changes");
  await press(page, "End after round 3");
  await page.locator("dialog [value=yes]").click();
  await expectText(page, "#night-title", "3 rounds");
  await press(page, "Final table");
  await inspect(page, "evening-table");

  const { standings: rows, unscored } = commandJson(
    ["pairs", "standings"],
    (await downloaded(page, "Save the night")).text,
  );
  assert.deepEqual(
    table,
    rows.map((row) => Object.values(row).map(String)),
  );
  assert.deepEqual([unscored, rows.reduce((sum, row) => sum + row.played, 0)], [0, 4 * 8]);
});

phoneTest("someone who has not played is removed, and a new name changes no game", async (page) => {
  await planNight(page, FOURTEEN.slice(0, 9), "2", "3");
  await openPanel(page, "changes");
  await field(page, /^Ivy/).selectOption("removed");
  const rounds = await replan(page);
  await expectText(page, "#night-title", "8 players");
  await press(page, "Rename Bo");
  await field(page, "New name for Bo").fill("Bob");
  assert.equal(
    JSON.stringify(await replan(page)),
    JSON.stringify(rounds).replaceAll('"Bo"', '"Bob"'),
  );
});

phoneTest("a dropped file is a night or names, and the screen stays", async (page) => {
  await drop(page, "night.txt", SAVED);
  await expectText(page, ".in-play", "Round 2");
  await expectText(page, ".rounds .score", "21-15");
  await drop(page, "names.txt", "Eli\nFay\nGus\nHal\n");
  await expectText(page, ".names-read", "Read 4 names from names.txt");
  await drop(page, "bad.txt", "Round 1\nAna vs Bo\nAna vs Cy\n");
  await expectText(page, ".error", /Ana.* twice/);
  assert.match(page.url(), /#night/);
});

pageTest("the missing games of a file are those of the command", "#file?seed=1", async (page) => {
  await chooseFile(page, "night.txt", "Ana vs Bo\nCy vs Di\n");
  await press(page, "Plan the missing games");
  await expectText(page, ".planned", "4 more games, the fewest possible");
  const { games } = commandJson(["pairs", "complete", "--seed", "1"], "Ana vs Bo\nCy vs Di\n");
  assert.deepEqual(
    await texts(page, ".planned li"),
    games.map((game) => game.join(" vs ")),
  );
  await inspect(page, "missing-games");
  assert.equal((await downloaded(page, "Download CSV")).text.trim().split("\n").length, 5);
});
