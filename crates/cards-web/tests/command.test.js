// The page's answers are the command's. The page runs with 32-bit addresses, so this also shows that
// a seed gives the same result on such a target.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { command, commandJson, expectText, field, pageTest, press, texts } from "./browser.js";
import { CLUB, heapsOnTable, planNight, playAlong, replan, roundsOnShow } from "./visitor.js";

const words = (line) => line.split(" ");

function roundsOf(night) {
  return night.rounds.map(({ games, resting, absent }) => ({
    games,
    resting: resting.sort(),
    absent: absent.sort(),
  }));
}

for (const seed of ["1", "18446744073709551615"]) {
  pageTest(`the trick with seed ${seed} is the command's`, `#trick?seed=${seed}`, async (page) => {
    const deck = `--pack full --cards 21 --shuffle --seed ${seed}`;
    const heaps = await heapsOnTable(page);
    assert.deepEqual(heaps, commandJson(words(`heap deal ${deck}`)).heaps);

    await field(page, "Name a number").fill("6");
    const answers = await playAlong(page, heaps[2][4]);
    const ending = commandJson(words(`heap play ${deck} --nth 6`), answers.join("\n"));
    assert.equal(ending.card, heaps[2][4]);
    const last = await page.locator("[data-count='5']").getAttribute("data-name");
    assert.equal(last, ending.counted_off[4]);
  });

  pageTest(
    `a hand with seed ${seed} is the command's`,
    `#hand?cards=70&seed=${seed}`,
    async (page) => {
      const { cards } = commandJson(words(`hand generate 70 --seed ${seed}`));
      const tops = cards.map(([top]) => `${top}`);
      await expectText(page, ".numbers", "1 to 140");
      assert.deepEqual(await texts(page, ".tops button"), tops);

      await press(page, "Keep them all");
      await expectText(page, ".outcome", "Your sum");
      const { flip, odds } = commandJson(["hand", "advise", "--goal", "mean", ...tops]);
      await expectText(page, "[data-note=best]", `Flip ${flip.join(", ")}.`);
      const exact = await page.locator(".odds td").allTextContents();
      assert.deepEqual(
        exact,
        odds.flatMap(({ sum, chance }) => [`${sum}`, chance]),
      );
    },
  );

  for (const [players, side, courts, rounds] of [
    [13, 2, 3, 7],
    [22, 3, 3, 5],
    [175, 1, 80, 3],
  ]) {
    const size = `${players} --team-size ${side} --courts ${courts} --rounds ${rounds}`;
    pageTest(
      `rounds ${size} --seed ${seed} is the command's`,
      `#night?seed=${seed}`,
      async (page) => {
        await field(page, "Players on a side").fill(`${side}`);
        await planNight(page, [`${players}`], `${courts}`, `${rounds}`);
        const night = commandJson(words(`pairs rounds ${size} --seed ${seed}`));
        assert.deepEqual(await roundsOnShow(page), roundsOf(night));
      },
    );
  }
}

pageTest(
  "a night's CSV, fairness and replanning are the command's",
  "#night?seed=4",
  async (page) => {
    await planNight(page, CLUB, "2", "6");
    const request = ["pairs", "rounds", ...CLUB, ...words("--courts 2 --rounds 6 --seed 4")];
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download CSV"),
    ]);
    assert.equal(
      await readFile(await download.path(), "utf8"),
      `\ufeff${command([...request, "--csv"])}`,
    );
    const fairness = (await texts(page, ".fairness li")).map((line) => `#: ${line}\n`);
    assert.ok(command(request).endsWith(`\n\n${fairness.join("")}`));

    await field(page, "Current round").selectOption("3");
    await page.getByText("Late, left or joining").click();
    await field(page, /^Bo/).selectOption("left");
    const again = words("pairs rounds --after - --keep 2 --rounds 6 --away Bo:3- --seed 4");
    assert.deepEqual(
      await replan(page),
      roundsOf(commandJson(again, command([...request, "--json"]))),
    );
  },
);

const HUGE = {
  cards: "999999999999999989",
  heaps: "7,4294967311",
  gather: "2,9",
  rounds: "2",
  deal: "face-down",
};

pageTest(
  "numbers past 2^53 are the command's",
  `#why?${new URLSearchParams(HUGE)}`,
  async (page) => {
    const flags = Object.entries(HUGE).flatMap(([name, value]) => [`--${name}`, value]);
    const start = `${2n ** 53n + 1n}`;
    await field(page, "Its position").fill(start);
    await expectText(page, ".worked", start);
    const { rounds, position } = commandJson([
      "heap",
      "mrun",
      ...flags,
      "--position",
      start,
      "--explain",
    ]);
    assert.deepEqual(await texts(page, ".worked .result b"), [rounds[0].position]);
    assert.deepEqual(await texts(page, ".whole b"), [`${position}`]);

    const { ranges } = commandJson(["heap", "check", ...flags]);
    await expectText(page, ".paths li", `${ranges[1].start}–${ranges[1].end}`);
  },
);

for (const courts of ["", "1", "enough"]) {
  pageTest(
    `with courts "${courts}", replanning around someone who never came is the command's`,
    "#night?seed=4",
    async (page) => {
      await planNight(page, CLUB.slice(0, 8), "", "4");
      await page.getByText("Late, left or joining").click();
      await field(page, /^Bo/).selectOption("left");
      await replan(page);
      const { sheet } = JSON.parse(await page.evaluate(() => localStorage.getItem("cards.night")));

      await field(page, "Current round").selectOption("3");
      await field(page, "Joining now").fill("Zoe");
      await page.locator(".changes [name=courts]").fill(courts);
      const rounds = await replan(page);
      const flags = courts === "" ? [] : ["--courts", courts];
      const again = words("pairs rounds Zoe --after - --keep 2 --rounds 4 --seed 4");
      assert.deepEqual(rounds, roundsOf(commandJson([...again, ...flags], sheet)));
      assert.equal(rounds[3].games.length, courts === "1" ? 1 : 2);
      assert.deepEqual(rounds[3].absent, ["Bo"]);
    },
  );
}
