import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { expectRefusal, expectText, field, PAGE, pageTest, press, texts } from "./browser.js";
import { CLUB, planNight, replan, roundsOnShow } from "./visitor.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("cards.night"));
const absences = (rounds) => rounds.map((round) => round.absent.join());

pageTest("eight players get a perfect night, by name or by number", "#night", async (page) => {
  await planNight(page, [
    "Tuesday padel:",
    ...CLUB.slice(0, 8).map((name, n) => `${n + 1}. ${name}`),
  ]);
  await expectText(page, ".fairness", "Perfect: everyone partners everyone once");
  await expectText(page, "#night-title", "8 players on 2 courts, 7 rounds");

  await planNight(page, ["12"]);
  await press(page, "Replace it");
  await expectText(page, "#night-title", "12 players on 3 courts, 11 rounds");
});

pageTest(
  "replanning keeps what was played, and follows who comes and goes",
  "#night",
  async (page) => {
    await planNight(page, CLUB, "2", "6");
    const before = await roundsOnShow(page);
    await field(page, "Current round").selectOption("3");
    await page.getByText("Late, left or joining").click();
    await field(page, /^Bo/).selectOption("left");
    await field(page, /^Eli/).selectOption("late");
    await expectRefusal(page, "First round for Eli", "9", "from 3 to 6", () =>
      press(page, "Replan from"),
    );
    await field(page, "First round for Eli").fill("5");
    await field(page, /^Gus/).selectOption("leaving");
    await field(page, "Last round for Gus").fill("5");
    await expectRefusal(page, "Joining now", "bo", "a player already", () =>
      press(page, "Replan from"),
    );
    await field(page, "Joining now").fill("Zoe");
    const after = await replan(page);
    assert.deepEqual(
      after.slice(0, 2).map((round) => round.games),
      before.slice(0, 2).map((round) => round.games),
    );
    assert.deepEqual(absences(after), ["Zoe", "Zoe", "Bo,Eli", "Bo,Eli", "Bo", "Bo,Gus"]);

    // The others' absences stand when Bo comes back, and the night grows.
    await field(page, "Current round").selectOption("4");
    assert.equal(await field(page, "First round for Eli").inputValue(), "5");
    await field(page, /^Eli/).selectOption("leaving");
    await field(page, "Last round for Eli").fill("6");
    await field(page, /^Bo/).selectOption("here");
    await field(page, "Rounds in all").fill("7");
    assert.deepEqual(absences(await replan(page)).slice(2), [
      "Bo,Eli",
      "Eli",
      "",
      "Gus",
      "Eli,Gus",
    ]);
  },
);

pageTest("with enough courts, a newcomer can fill another", "#night", async (page) => {
  await planNight(page, CLUB.slice(0, 7), "", "4");
  await field(page, "Current round").selectOption("3");
  assert.deepEqual(await texts(page, ".round h3"), [
    "Round 3 now",
    "Round 4",
    "Round 1 played",
    "Round 2 played",
  ]);
  await page.getByText("Late, left or joining").click();
  await field(page, "Joining now").fill("Zoe");
  assert.deepEqual(
    (await replan(page)).map((round) => round.games.length),
    [1, 1, 2, 2],
  );
});

pageTest("only some rounds of a very long night are drawn", "#night", async (page) => {
  await planNight(page, ["200"], "1", "50");
  await expectText(page, ".rounds", "These are 20 of the rounds");
  await field(page, "Current round").selectOption("50");
  await expectText(page, ".round.now", "Round 50");
});

pageTest("someone who never comes is still on the list after a reload", "#night", async (page) => {
  await planNight(page, CLUB, "2", "3");
  await page.getByText("Late, left or joining").click();
  await field(page, /^Bo/).selectOption("left");
  const rounds = await replan(page);
  assert.deepEqual(absences(rounds), ["Bo", "Bo", "Bo"]);
  await page.reload();
  assert.deepEqual(await roundsOnShow(page), rounds);
});

pageTest(
  "the night survives a reload, and is never replaced without asking",
  "#night",
  async (page) => {
    await planNight(page, CLUB, "2", "4");
    const rounds = await roundsOnShow(page);
    const fairness = await texts(page, ".fairness li");
    await field(page, "Current round").selectOption("3");
    await page.waitForFunction(() => !localStorage["cards.night"].includes('"played":2'));
    const kept = await stored(page);

    await planNight(page, ["16"]);
    await press(page, "Keep it as it is");
    await press(page, "Plan the night");
    await page.locator("dialog[open]").press("Escape");
    await page.reload();
    assert.deepEqual(await roundsOnShow(page), rounds);
    assert.deepEqual(await texts(page, ".fairness li"), fairness);
    await expectText(page, ".round.now", "Round 3");
    assert.equal(await stored(page), kept);
    assert.equal(await page.locator(".new [name=names]").inputValue(), "16");
  },
);

pageTest("a second tab follows the first, and so cannot write over it", "#night", async (page) => {
  const other = await page.context().newPage();
  await other.goto(`${PAGE}#night`);
  await planNight(page, CLUB, "2", "4");
  assert.deepEqual(await roundsOnShow(other), await roundsOnShow(page));
});

pageTest("a browser that will not keep the night says so", "#night", async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await planNight(page, CLUB, "2", "4");
  await expectText(page, ".storage", "will not keep this night");
  assert.equal((await roundsOnShow(page)).length, 4);
});

pageTest(
  "names are text on the page, on the wall, in CSV and after a reload",
  "#night",
  async (page) => {
    const odd = [
      "<img src=x onerror=alert(1)>",
      "=1+1",
      "Bo & Di",
      "Bye",
      "vs",
      "__proto__",
      "سارة",
      "Wu, J",
      "7",
      "#N/A",
      "TBD",
    ];
    await planNight(page, [JSON.stringify(odd)], "2", "4");
    const rounds = await roundsOnShow(page);
    assert.deepEqual([...rounds[0].games.flat(2), ...rounds[0].resting].sort(), odd.toSorted());
    await page.reload();
    assert.deepEqual(await roundsOnShow(page), rounds);

    const nextNight = page.locator(".new .names input");
    await nextNight.first().waitFor({ state: "attached" });
    assert.deepEqual(await nextNight.evaluateAll((all) => all.map(({ value }) => value)), odd);

    await press(page, "Print the wall sheet");
    const wall = page.frameLocator("iframe");
    await wall.getByText("Round 4").waitFor({ state: "attached" });
    assert.deepEqual(new Set(await wall.locator("bdi").allTextContents()), new Set(odd));
    assert.equal((await page.locator("img").count()) + (await wall.locator("img").count()), 0);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download CSV"),
    ]);
    assert.doesNotMatch(await readFile(await download.path(), "utf8"), /(^|,)"?=/m);
  },
);

pageTest("bad input gets its cause beside the field", "#night", async (page) => {
  const plan = () => press(page, "Plan the night");
  await expectRefusal(page, /^Players\s*$/, "", "No names found", plan);
  await expectRefusal(page, /^Players\s*$/, "Ana\nBo\nana", "on the list twice", plan);
  await expectRefusal(page, /^Players\s*$/, "Ana\nBo\nCy", "need 4 players, not 3", plan);
  await expectRefusal(page, /^Players\s*$/, "99999999999", "limit", plan);
  await field(page, /^Players\s*$/).fill("9");
  await expectRefusal(page, "Rounds", "1001", "from 1 to 1000", plan);
  await field(page, "Rounds").fill("");
  await expectRefusal(page, "Courts", "0", "at least one court", plan);
  assert.equal(await stored(page), null);
});

pageTest("long work leaves the page alive, and can be cancelled", "#night", async (page) => {
  await planNight(page, ["200"], "7", "1000");
  await expectText(page, "#busy", "Working");
  await field(page, "Rounds").fill("2");
  await press(page, "Cancel");
  await expectText(page, ".error", "Cancelled");
  assert.equal(await stored(page), null);

  await press(page, "Plan the night");
  await expectText(page, "#night-title", "200 players on 7 courts, 2 rounds");
});
