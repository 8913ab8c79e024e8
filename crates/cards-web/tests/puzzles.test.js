// Two-sided cards and Gibonacci.

import assert from "node:assert/strict";
import {
  expectRefusal,
  expectText,
  field,
  PAGE,
  PHONE,
  pageTest,
  press,
  texts,
} from "./browser.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

pageTest(
  "only the chosen cards are flipped, and their new tops are your sum",
  "#hand",
  async (page) => {
    await expectText(page, ".flip", "Keep them all");
    const tops = (await texts(page, ".tops button")).map(Number);
    assert.deepEqual(await page.locator(".under").allTextContents(), Array(6).fill(""));
    for (const index of [0, 3, 4, 3]) {
      await page.locator(".tops button").nth(index).press("Space");
    }
    await press(page, "Flip 2 cards");
    await expectText(page, ".figure.sure", "39");

    const cards = await texts(page, ".tops span:has(> small)");
    const sides = cards.map((card) => card.match(/\d+/g).map(Number));
    assert.deepEqual(
      sides.map(([top, under], index) => (index % 4 === 0 ? under : top)),
      tops,
    );
    assert.equal(new Set(sides.flat()).size, 12);
    await expectText(page, ".figure.yours", `${sum(sides.map(([top]) => top))}`);

    await press(page, "Play again");
    await expectText(page, ".flip", "Keep them all");
  },
);

pageTest("a hand may have up to 128 cards", "#hand", async (page) => {
  const deal = () => press(page, "Deal a new hand");
  await expectRefusal(page, /^Cards/, "129", "from 1 to 128", deal);
  await expectRefusal(page, /^Cards/, "0", "from 1 to 128", deal);
  await field(page, /^Cards/).fill("128");
  await deal();
  await expectText(page, ".numbers", "1 to 256");
  await press(page, "Keep them all");
  await expectText(page, ".figure.sure", `${(128 * 257) / 2}`);
});

pageTest(
  "the best flip says what it is best at, and what it risks",
  "#hand?seed=1",
  async (page) => {
    await press(page, "Keep them all");
    await expectText(page, "[data-note=best]", "is the best on average");
    const sums = await page.locator(".odds td:first-child").allTextContents();
    await expectText(page, ".odds", `It gives ${sums[0]} at worst, and ${sums.at(-1)} at best.`);
    const [, safest] = (await texts(page, ".odds p"))[0].match(/safest flip gives at least (\d+)/);
    assert.deepEqual((await texts(page, ".sums"))[0].match(/sure/g), ["sure"]);

    await field(page, "Best flip").selectOption("sure");
    await expectText(page, "[data-note=best]", `is the best in the worst case, with ${safest}.`);
  },
);

pageTest("beating the best flip is called luck", "#hand?seed=9", async (page) => {
  await press(page, "Keep them all");
  await expectText(page, "[data-note=yours]", "You beat the best flip by luck.");
  const [yours, best] = (await texts(page, ".figure")).map(Number);
  assert.ok(yours > best);

  await page.goto(`${PAGE}#hand?seed=1`);
  await press(page, "Keep them all");
  await expectText(page, "[data-note=yours]", /^With every larger side up/);
});

pageTest(
  "the chart of odds is labelled all along, with no overlap",
  "",
  async (page) => {
    for (const cards of [8, 40, 128]) {
      await page.goto(`${PAGE}#hand?cards=${cards}&seed=1`);
      await expectText(page, ".numbers", `1 to ${2 * cards},`);
      await press(page, "Keep them all");
      await expectText(page, ".odds", "at worst");
      const labels = await page
        .locator(".bars span:not(:empty)")
        .evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
      assert.ok(labels.length >= 4, `${labels.length} labels for ${cards} cards`);
      assert.ok(labels.slice(1).every((label, index) => label.left > labels[index].right + 8));
    }
  },
  { viewport: PHONE },
);

pageTest("a number may be typed in many ways, and is shown as read", "#gibonacci", async (page) => {
  const inFull = `1${",000".repeat(10)}`;
  for (const typed of ["10^30", "10**30", "10³⁰", "1e30", "1×10^30", inFull.replaceAll(",", " ")]) {
    await field(page, "Which term").fill("0");
    await expectText(page, ".understood", "N is 0;");
    await field(page, "Which term").fill(typed);
    await expectText(page, ".understood", `N is ${inFull};`);
    assert.deepEqual(await texts(page, ".value"), ["-8"]);
  }
  await field(page, "G(1)").fill("−2.5e3");
  await expectText(page, ".value", "2500");
});

pageTest("Gibonacci is exact for numbers of any size", "#gibonacci", async (page) => {
  await expectText(page, ".value", "-8");
  const cycle = ["3", "8", "5", "-3", "-8", "-5"];
  assert.deepEqual(await texts(page, ".terms b"), [...cycle, ...cycle]);

  const x = 2n ** 53n + 1n;
  const y = -(10n ** 200n);
  await field(page, "G(0)").fill(`${x}`);
  await field(page, "G(1)").fill(`${y}`);
  await field(page, "Which term").fill(`${6n * 10n ** 5000n + 2n}`);
  await expectText(page, ".value", `${y - x}`);
  assert.deepEqual(await texts(page, ".same small"), ["G(2)", "G(8)"]);

  await expectRefusal(page, "Which term", "-1", "0 or more");
  await expectRefusal(page, "G(1)", "1.5", "1.5 cannot be read");
  await expectRefusal(page, "G(1)", "10^(30)", "10^(30) cannot be read");
  await expectRefusal(page, "G(1)", "10^30+1", "10^30+1 cannot be read");
  await expectRefusal(page, "G(0)", "9".repeat(100_001), "limit of 100000");
});
