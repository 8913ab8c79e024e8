// An address gives everyone the same screen. A bad setting is named, and its default is offered.

import assert from "node:assert/strict";
import { expectInView, expectText, field, PAGE, PHONE, pageTest, press, texts } from "./browser.js";
import { heapsOnTable, planNight, playAlong } from "./visitor.js";

// Each has the address, its bad setting, and what is shown once that has its default.
const BAD_ADDRESSES = [
  ["#trick?seed=abc", "seed=abc", ".prompt", "Pick any one"],
  ["#hand?cards=4&seed=-1", "seed=-1", ".numbers", "1 to 8"],
  ["#hand?cards=200", "cards=200", ".numbers", "1 to 12"],
  ["#hand?cards=3&goal=best", "goal=best", ".numbers", "1 to 6"],
  ["#why?cards=<b>", "cards=<b>", ".verdict", "position 10"],
  ["#why?cards=27&deal=sideways", "deal=sideways", ".verdict", "position 13"],
  ["#why?cards=27&gather=3", "gather=3", ".verdict", "position 13"],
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
  await field(page, "Name a number").fill("9");
  await press(page, "Heap 1");
  const heaps = await heapsOnTable(page);
  await page.goto(`${PAGE}#trick?seed=abc`);
  await expectText(page, ".error", "seed=abc");
  assert.equal(await field(page, "Name a number").inputValue(), "9");
  await page.reload();
  await press(page, "Use the default");
  await expectText(page, ".prompt", "Round 2");
  assert.deepEqual(await heapsOnTable(page), heaps);
});

function follow(page, address) {
  return page.goto(PAGE + address);
}

function valuesIn(page, screen) {
  const read = (all) => Object.fromEntries(all.map((one) => [one.name, one.value]));
  return page.locator(`.${screen} [name]`).evaluateAll(read);
}

pageTest("a setting that a link leaves out has its default", "#gibonacci", async (page) => {
  for (const [address, n] of [
    ["#gibonacci?n=10^30", "10^30"],
    ["#gibonacci", "10^21"],
  ]) {
    await field(page, "G(0)").fill("1");
    await field(page, "Which term").fill("0");
    await expectText(page, ".understood", "N is 0; X is 1;");
    await follow(page, address);
    await expectText(page, ".understood", "000; X is 3;");
    assert.deepEqual(await valuesIn(page, "gibonacci"), { n, x: "3", y: "8" });
  }

  const usual = {
    cards: "21",
    rounds: "3",
    heaps: "3",
    deal: "face-up",
    gather: "middle",
    position: "0",
    nth: "",
  };
  for (const [address, summary, others] of [
    [
      "#why?heaps=3,5,3,5&nth=2",
      "4 rounds",
      { cards: "21", rounds: "4", heaps: "3,5,3,5", nth: "2" },
    ],
    ["#why?cards=36", "36 cards, 3 rounds", { cards: "36" }],
    ["#why?heaps=5&position=9", "35 cards", { cards: "35", heaps: "5", position: "9" }],
    ["#why", "21 cards", {}],
  ]) {
    await follow(page, address);
    await expectText(page, "figcaption", summary);
    assert.deepEqual(await valuesIn(page, "why"), { ...usual, ...others });
  }
});

pageTest("a screen's tab leads back to what was typed there", "#gibonacci", async (page) => {
  await field(page, "G(0)").fill("1 000");
  await page.getByRole("link", { name: "Two-sided" }).click();
  await page.getByRole("link", { name: "Gibonacci" }).click();
  await expectText(page, ".understood", "X is 1,000;");
});

pageTest("what an address plainly means is taken, and the rest is named", "", async (page) => {
  for (const [address, selector, shown, note] of [
    ["#why?card=36", ".verdict", "It fails", ""],
    ["#hands?Card=4", ".numbers", "1 to 8", ""],
    ["#Why&cards=27&gather=Top", "figcaption", "gathered on top", ""],
    ["#/gibonacci/?N=1e+30&x=1+000", ".understood", `N is 1${",000".repeat(10)}; X is 1,000;`, ""],
    ["#gibonacci?n=10^3+100", ".error", "10^3+100 cannot be read", ""],
    ["#why?size=36", "figcaption", "21 cards", "“size” is not known here. The settings are cards,"],
    ["#why?cards=9&cards=36", "figcaption", "9 cards", "“cards” more than once"],
    ["#poker", ".prompt", "Pick any one", "no screen called “poker”. The screens are trick,"],
  ]) {
    await follow(page, address);
    await expectText(page, selector, shown);
    const said = await page.locator("#left-out").textContent();
    assert.ok(note === "" ? said === "" : said.includes(note), `${address}: ${said}`);
  }
  await expectInView(page, "#left-out");
});

pageTest(
  "a link plays its deck from the start, with its number",
  "#trick?seed=5&nth=9",
  async (page) => {
    const first = await heapsOnTable(page);
    await playAlong(page, first[0][0]);
    await expectText(page, ".prompt", "Card number 9 is yours");

    await follow(page, "#trick?seed=5&nth=9");
    await expectText(page, ".prompt", "Pick any one");
    assert.deepEqual(await heapsOnTable(page), first);

    await press(page, "Heap 1");
    await expectText(page, ".prompt", "Round 2");
    await page.goto("about:blank");
    await follow(page, "#trick?seed=5");
    assert.deepEqual(await heapsOnTable(page), first);
    assert.deepEqual(await valuesIn(page, "trick"), { nth: "" });

    await follow(page, "#trick?nth=22");
    await expectText(page, ".error", "The address has nth=22");
    await press(page, "Use the default");
    assert.equal((await playAlong(page, (await heapsOnTable(page))[0][0])).length, 3);
  },
);

const HAND = "#hand?cards=6&goal=mean&seed=8";

pageTest("a link deals its hand afresh, and Back goes on with it", HAND, async (page) => {
  await press(page, "Keep them all");
  await expectText(page, ".outcome", "Your sum");
  await follow(page, "#gibonacci");
  await page.goBack();
  await expectText(page, ".outcome", "Your sum");
  await follow(page, HAND);
  await expectText(page, ".flip", "Keep them all");
});

pageTest(
  "a default that would be refused too is not offered",
  "",
  async (page) => {
    for (const [settings, cause] of [
      ["cards=52&heaps=4&gather=middle", "no middle"],
      ["cards=2&heaps=3", "more heaps"],
      ["cards=52&heaps=4&gather=m", "no middle"],
    ]) {
      await follow(page, `#why?${settings}`);
      await expectText(page, ".error", cause);
      await expectInView(page, ".error");
      assert.deepEqual(await texts(page, ".error button"), []);
    }
  },
  { viewport: PHONE },
);
