// What a reload keeps. The night has its own tests.

import assert from "node:assert/strict";
import { expectText, field, PAGE, pageTest, press, texts } from "./browser.js";
import { heapsOnTable, playAlong, shownCard, stillness } from "./visitor.js";

async function reloadWith(page, key, record) {
  await page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [key, record]);
  await page.reload();
}

pageTest("a game goes on after a reload, with its number and its undo", "", async (page) => {
  const first = await heapsOnTable(page);
  await field(page, "Name a number").fill("9");
  await press(page, "Heap 2");
  const second = await heapsOnTable(page);
  await page.reload();
  assert.deepEqual(await heapsOnTable(page), second);
  await press(page, "Undo");
  assert.deepEqual(await heapsOnTable(page), first);

  await playAlong(page, first[0][3]);
  await page.reload();
  await expectText(page, ".prompt", "Card number 9 is yours");
  assert.equal(await shownCard(page), first[0][3]);
});

pageTest("a new game takes the place of the address's seed", "#trick?seed=1", async (page) => {
  const seeded = await heapsOnTable(page);
  await press(page, "New game");
  const fresh = await heapsOnTable(page);
  await page.reload();
  assert.deepEqual(await heapsOnTable(page), fresh);
  await page.goto(`${PAGE}#trick?seed=1`);
  await page.reload();
  assert.deepEqual(await heapsOnTable(page), seeded);
});

pageTest("a hand keeps its settings, its choice and its outcome", "#hand", async (page) => {
  await expectText(page, ".numbers", "1 to 12");
  await field(page, /^Cards/).fill("9");
  await field(page, "Best flip").selectOption("sure");
  await press(page, "Deal a new hand");
  await expectText(page, ".numbers", "1 to 18");
  const tops = await texts(page, ".tops button");
  await page.locator(".tops button").nth(4).click();

  await page.reload();
  await expectText(page, ".flip", "Flip 1 card");
  assert.deepEqual(await texts(page, ".tops button"), tops);
  assert.deepEqual(await texts(page, ".tops [aria-pressed=true]"), [tops[4]]);
  assert.equal(await field(page, /^Cards/).inputValue(), "9");

  await press(page, "Flip 1 card");
  await expectText(page, ".sums", "best in the worst case");
  const outcome = await texts(page, ".sums");
  await page.getByRole("link", { name: "Gibonacci" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Two-sided" }).click();
  await expectText(page, ".sums", "best in the worst case");
  assert.deepEqual(await texts(page, ".sums"), outcome);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectText(other, ".flip", "Keep them all");
  assert.deepEqual(await texts(other, ".tops button"), tops);
});

// Every later page must open these records as they stand.
const TRICK = '{"format":1,"seed":"5","nth":"","answers":"2,2"}';
const HAND = '{"format":1,"seed":"8","cards":"1","goal":"sure","chosen":[],"flipped":true}';

pageTest("a game and a hand in format 1 open whole", "#gibonacci", async (page) => {
  await page.goto(`${PAGE}#trick?seed=5`);
  await stillness(page);
  await page.evaluate((hand) => sessionStorage.setItem("cards.hand", hand), HAND);
  await reloadWith(page, "cards.trick", TRICK);
  await expectText(page, ".prompt", "Round 3");
  await page.goto(`${PAGE}#hand`);
  await expectText(page, ".sums", "best in the worst case");
  assert.equal(page.url(), `${PAGE}#hand?cards=1&goal=sure&seed=8&`);
});

pageTest("a damaged or later record gives a fresh game", "#trick", async (page) => {
  await stillness(page);
  for (const record of [TRICK.slice(0, 20), TRICK.replace(":1,", ":2,"), "null"]) {
    await reloadWith(page, "cards.trick", record);
    await expectText(page, ".prompt", "Pick any one");
  }
  await reloadWith(page, "cards.hand", HAND.replace("[]", "7"));
  await page.goto(`${PAGE}#hand`);
  await expectText(page, ".numbers", "1 to 12");
});

pageTest("the choice of colours is kept, in a new tab too", "#gibonacci", async (page) => {
  const paper = (tab) =>
    tab.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await paper(page);
  await press(page, "Dark colours");
  const dark = await paper(page);
  assert.notEqual(dark, light);

  const other = await page.context().newPage();
  await other.goto(PAGE);
  assert.equal(await paper(other), dark);
  await press(other, "Dark colours");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  assert.equal(await paper(page), light);
});

pageTest("the colours button follows a device that turns dark", "#gibonacci", async (page) => {
  const paper = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator("#theme[aria-pressed=true]").waitFor();
  assert.notEqual(await paper(), light);
  await press(page, "Dark colours");
  assert.equal(await paper(), light);
});
