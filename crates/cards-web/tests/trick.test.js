import assert from "node:assert/strict";
import { expectRefusal, expectText, field, PAGE, pageTest, press, texts } from "./browser.js";
import { heapsOnTable, playAlong, shownCard, stillness } from "./visitor.js";

pageTest("the first screen is the trick, and it finds any card", "", async (page) => {
  assert.equal(new Set((await heapsOnTable(page)).flat()).size, 21);
  for (const index of [0, 6, 10, 20]) {
    await press(page, "New game");
    const card = (await heapsOnTable(page)).flat()[index];
    assert.equal((await playAlong(page, card)).length, 3);
    assert.equal(await shownCard(page), card);
  }
});

pageTest(
  "the card is turned over at the number that was named, in the rounds that were announced",
  "#trick?seed=5",
  async (page) => {
    await expectRefusal(page, "Name a number", "22", "from 1 to 21");
    await press(page, "Heap 1");
    await stillness(page);
    await expectText(page, "h1", "Think of a card");

    for (const [nth, rounds] of [
      [1, 3],
      [13, 4],
      [21, 3],
    ]) {
      await press(page, "New game");
      await field(page, "Name a number").fill(`${nth}`);
      const card = (await heapsOnTable(page))[1][2];
      await expectText(page, ".number", `takes ${rounds} rounds`);
      await press(page, "Heap 2");
      await expectText(page, ".prompt", `Round 2 of ${rounds}.`);
      assert.equal((await playAlong(page, card)).length, rounds - 1);
      assert.equal(await shownCard(page), card);
      assert.equal(await page.locator(".card[data-count]").count(), nth - 1);
      await expectText(page, ".prompt", `Card number ${nth} is yours`);
    }
  },
);

pageTest("an impossible answer is explained, and undo brings back the heaps", "", async (page) => {
  const tables = [];
  // These answers leave two cards, so one of the next three heaps has neither.
  for (const heap of [1, 1]) {
    tables.push(await heapsOnTable(page));
    await press(page, `Heap ${heap}`);
  }
  const third = await heapsOnTable(page);
  const fits = (card) => tables.every((heaps) => heaps[0].includes(card));
  const impossible = third.findIndex((heap) => !heap.some(fits)) + 1;
  await press(page, `Heap ${impossible}`);
  await expectText(page, ".error", `no card in heap ${impossible} fits your earlier answers`);
  assert.deepEqual(await heapsOnTable(page), third);

  for (const earlier of tables.toReversed()) {
    await press(page, "Undo");
    assert.deepEqual(await heapsOnTable(page), earlier);
  }
  assert.deepEqual(await texts(page, ".error"), []);
});

pageTest("show me why lights the cards that fit the answers so far", "", async (page) => {
  const card = (await heapsOnTable(page))[0][0];
  const answers = await playAlong(page, card);
  let fitting;
  for (const [round, answer] of answers.entries()) {
    await press(page, round === 0 ? "Show me why" : "Next round");
    const heap = (await heapsOnTable(page))[answer - 1];
    fitting = heap.filter((name) => fitting?.includes(name) ?? true);
    const lit = await page
      .locator(".card:not(.dim)")
      .evaluateAll((all) => all.map((one) => one.dataset.name));
    assert.deepEqual(lit.sort(), fitting.toSorted());
  }
  assert.deepEqual(fitting, [card]);
  assert.deepEqual(await texts(page, ".story p"), [
    "Heap 1 went in the middle. That left 7 cards, 8th to 14th from the top.",
    "Heap 2 went in the middle. That left 3 cards, 10th to 12th from the top.",
    "Heap 1 went in the middle. That left 1 card, 11th from the top.",
  ]);
});

pageTest(
  "the trick can be played by keyboard, from what a screen reader says",
  "",
  async (page) => {
    await stillness(page);
    const heaps = page.getByRole("button", { name: /^Heap/ });
    const [, card] = (await heaps.first().getAttribute("aria-label")).match(/: (.+?),/);
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? "");
    for (let round = 0; round < 3; round += 1) {
      await page.locator("#theme").focus();
      while (!(await focused()).includes(` ${card}`)) {
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
      await stillness(page);
    }
    await expectText(page, ".prompt[aria-live]", `Your card is the ${card}.`);
    await expectText(page, ":focus", "Show me why");
  },
);

pageTest("coming back keeps the game", "#trick?seed=1", async (page) => {
  await stillness(page);
  await press(page, "Heap 1");
  await page.getByRole("link", { name: "Why it works" }).click();
  await page.goBack();
  await stillness(page);
  await expectText(page, ".prompt", "Round 2");
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [844, 390],
  [768, 1024],
  [1920, 1080],
]) {
  pageTest(
    `the whole table is in view at ${width} by ${height}`,
    "",
    async (page) => {
      await stillness(page);
      const felt = await page.locator(".felt").boundingBox();
      const links = await page.getByRole("navigation").boundingBox();
      assert.ok(felt.y + felt.height <= (links.y > felt.y ? links.y : height));
      assert.ok(felt.x + felt.width <= width);
    },
    { viewport: { width, height } },
  );
}

async function movesInANewGame(page) {
  await stillness(page);
  await page.evaluate(() => {
    window.moves = 0;
    document.addEventListener("transitionrun", () => {
      window.moves += 1;
    });
  });
  await press(page, "New game");
  await stillness(page);
  return page.evaluate(() => window.moves);
}

pageTest("with reduced motion nothing moves", "", async (page) => {
  assert.equal(await movesInANewGame(page), 0);
});

pageTest(
  "otherwise every card moves, and the trick survives leaving in mid-deal",
  "",
  async (page) => {
    assert.ok((await movesInANewGame(page)) >= 21);
    await press(page, "New game");
    await page.goto(`${PAGE}#gibonacci`);
    await page.goBack();
    const card = (await heapsOnTable(page))[2][3];
    await playAlong(page, card);
    assert.equal(await shownCard(page), card);
  },
  { reducedMotion: "no-preference" },
);
