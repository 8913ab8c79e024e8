// A bad setting in the address is named, and its default is offered.

import assert from "node:assert/strict";
import { expectInView, expectText, PAGE, PHONE, pageTest, press, texts } from "./browser.js";
import { heapsOnTable, planNight } from "./visitor.js";

// Each has the address, its bad setting, and what is shown once that has its default.
const BAD_ADDRESSES = [
  ["#trick?seed=abc", "seed=abc", ".prompt", "Pick any one"],
  ["#hand?cards=4&seed=-1", "seed=-1", ".numbers", "1 to 8"],
  ["#hand?cards=200", "cards=200", ".numbers", "1 to 12"],
  ["#hand?cards=3&goal=best", "goal=best", ".numbers", "1 to 6"],
  ["#why?cards=<b>", "cards=<b>", ".verdict", "position 10"],
  ["#why?cards=27&deal=sideways", "deal=sideways", ".verdict", "position 13"],
  ["#why?cards=27&position=27", "position=27", ".whole b", "13"],
  ["#why?cards=27&nth=0", "nth=0", ".crib", "M B M"],
  ["#gibonacci?n=1&y=two", "y=two", ".value", "8"],
];

for (const [address, setting, selector, mended] of BAD_ADDRESSES) {
  pageTest(
    `${address} is refused by name, and its default works`,
    address,
    async (page) => {
      await expectText(page, ".error", `The address has ${setting}`);
      await expectInView(page, ".error");
      assert.deepEqual(await texts(page, ".felt, .baize, [inert]"), []);
      await press(page, "Use the default");
      await expectText(page, selector, mended);
      assert.deepEqual(await texts(page, ".error"), []);
    },
    { viewport: PHONE },
  );
}

pageTest("a night's bad seed is refused, and the names stay", "#night?seed=x", async (page) => {
  await planNight(page, ["8"]);
  await expectText(page, ".error", "The address has seed=x");
  await press(page, "Use the default");
  await press(page, "Plan the night");
  await expectText(page, "#night-title", "8 players");
});

pageTest("a bad address does not end the game in play", "#trick", async (page) => {
  await heapsOnTable(page);
  await press(page, "Heap 1");
  const heaps = await heapsOnTable(page);
  await page.goto(`${PAGE}#trick?seed=abc`);
  await page.reload();
  await press(page, "Use the default");
  await expectText(page, ".prompt", "Round 2");
  assert.deepEqual(await heapsOnTable(page), heaps);
});
