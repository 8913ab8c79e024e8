// What earlier pages stored. Each file in stored/ has the records that a page wrote, and what it showed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectText, pageTest, press, texts } from "./browser.js";
import { CLUB, openPanel, planNight, roundsOnShow, standings } from "./visitor.js";

function stored(name) {
  return JSON.parse(readFileSync(new URL(`stored/${name}.json`, import.meta.url), "utf8"));
}

async function reloadWith(page, records) {
  await page.evaluate((records) => Object.assign(localStorage, records), records);
  await page.reload();
}

pageTest("the first page's night opens whole", "#night", async (page) => {
  const { records, rounds } = stored("format-1-first");
  await reloadWith(page, records);
  assert.deepEqual(await roundsOnShow(page), rounds);
  await expectText(page, ".round.now", "Round 3");
  await openPanel(page, "changes");
  await expectText(page, ".changes button", "Replan from round 3");
  assert.equal(await page.inputValue(".changes [name=courts]"), "3");
  assert.equal(await page.inputValue(".new [name=names]"), CLUB.join("\n"));
});

for (const name of ["format-1-scored", "format-2"]) {
  pageTest(
    `the night in ${name} opens whole, and is stored whole again`,
    "#night",
    async (page) => {
      const { records, rounds, table, pending, names, undone } = stored(name);
      await reloadWith(page, records);
      await expectText(page, ".in-play", "Round 3");
      // A step stores the night in today's format.
      await press(page, "Previous round");
      await page.reload();
      assert.deepEqual(await roundsOnShow(page), rounds);
      assert.deepEqual(await texts(page, ".pending p"), [pending]);
      await expectText(page, ".faults", "round 1 on court Centre");
      await expectText(page, ".fairness", "Repeated from 1 earlier night");
      const figures = (rows) => rows.map((row) => row.slice(0, 8));
      assert.deepEqual(figures(await standings(page, 7)), figures(table));
      await expectText(page, ".standings", "Ranked by points");
      const read = page.locator(".new .names input");
      await read.first().waitFor({ state: "attached" });
      assert.deepEqual(await read.evaluateAll((all) => all.map(({ value }) => value)), names);

      // An old undo takes back the ranking too, so the places are not compared.
      const own = ([_place, ...rest]) => rest;
      await press(page, "Undo");
      await page.locator(".in-play:focus").waitFor();
      assert.deepEqual(await roundsOnShow(page), undone);
      assert.deepEqual(
        figures(await standings(page, 7))
          .map(own)
          .sort(),
        figures(table).map(own).sort(),
      );
    },
  );
}

pageTest("an old undo that would replace a played round is not offered", "#night", async (page) => {
  const night = JSON.parse(stored("format-1-scored").records["cards.night"]);
  await reloadWith(page, { "cards.night": JSON.stringify({ ...night, current: 5 }) });
  await expectText(page, ".round.now", "Round 5");
  assert.deepEqual(await texts(page, ".undo"), []);
});

pageTest("a damaged or later night is reported, and left as it is", "#night", async (page) => {
  const whole = stored("format-2").records["cards.night"];
  const later = whole.replace('"format":2', '"format":3');
  for (const record of [later, whole.slice(0, 50), whole.replace("games", "x"), "null"]) {
    await reloadWith(page, { "cards.night": record });
    await expectText(page, ".storage", "was not opened");
    await planNight(page, CLUB);
    await press(page, "Keep it as it is");
    assert.equal(await page.evaluate(() => localStorage.getItem("cards.night")), record);
  }
});
