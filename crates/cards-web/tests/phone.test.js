// On a small screen, buttons stay where they are, and what a press causes comes into view.

import assert from "node:assert/strict";
import { expectInView, expectText, field, PAGE, PROJECTOR, pageTest, press } from "./browser.js";
import { CLUB, chooseFile, heapsOnTable, pickSides, planNight, playAlong } from "./visitor.js";

const SMALL_PHONE = { width: 320, height: 640 };

function phoneTest(name, address, body) {
  pageTest(name, address, body, { viewport: SMALL_PHONE });
}

// To the page, a phone that is zoomed in is a narrower one.
const ZOOMED_PHONES = [
  { width: 160, height: 320 },
  { width: 280, height: 600 },
];

for (const viewport of [...ZOOMED_PHONES, SMALL_PHONE, { width: 390, height: 844 }, PROJECTOR]) {
  pageTest(
    `Undo stays under the finger at a width of ${viewport.width}`,
    "#trick",
    async (page) => {
      const first = await heapsOnTable(page);
      await playAlong(page, first[1][1]);
      const undo = page.getByRole("button", { name: "Undo" });
      await undo.evaluate((button) => button.scrollIntoView({ block: "center" }));
      const place = await undo.boundingBox();
      // One press more than there are answers.
      for (let presses = 0; presses < 4; presses += 1) {
        await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
        await heapsOnTable(page);
        assert.deepEqual(await undo.boundingBox(), place);
      }
      assert.deepEqual(await heapsOnTable(page), first);
    },
    { viewport },
  );
}

for (const cards of [6, 40]) {
  phoneTest(
    `a flip of ${cards} cards shows the best flip`,
    `#hand?cards=${cards}`,
    async (page) => {
      const flip = page.getByRole("button", { name: "Keep them all" });
      await flip.click({ trial: true });
      const { x, y } = await flip.boundingBox();
      await flip.click();
      await expectInView(page, ".figure.yours");
      await expectInView(page, "[data-note=best]");
      const underTheFinger = ([x, y]) =>
        document.elementFromPoint(x + 20, y + 20).closest("button");
      assert.equal(await page.evaluate(underTheFinger, [x, y]), null);

      await field(page, "Best flip").selectOption("sure");
      await expectText(page, ".sums", "best in the worst case");
      await expectInView(page, "[data-note=best]");
    },
  );
}

phoneTest("choosing a file's sides shows the fault, or the report", "#file", async (page) => {
  const headings = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const row = (players) => headings.map((_, column) => players[column] ?? column).join(",");
  const games = ["Ana Bo Cy Di", "Ana Cy Bo Eli", "Eli Di Bo Ana"];
  const rows = games.map((game) => row(game.split(" ")));
  await chooseFile(page, "wide.csv", [headings.join(","), ...rows].join("\n"));
  await expectInView(page, ".fault");

  await pickSides(page, ["1", "1", "1", "1"]);
  await expectText(page, ".fault", "only one is chosen");
  await expectInView(page, ".fault");

  await pickSides(page, ["1", "1", "2", "2"]);
  await expectInView(page, ".findings section:first-child li:first-child");
});

phoneTest(
  "an error far above the button that caused it comes into view",
  "#night",
  async (page) => {
    await planNight(page, [...CLUB, ...CLUB.map((name) => `${name} Z`)], "2", "4");
    await expectInView(page, "#night-title");
    await page.getByText("Late, left or joining").click();
    await field(page, /^Bo/).selectOption("late");
    await field(page, "First round for Bo").fill("9");
    await press(page, "Replan from");
    await expectInView(page, ".error");
  },
);

phoneTest("a routine's verdict comes into view", "#why?cards=27&nth=17", async (page) => {
  await press(page, "Show its paths");
  await expectText(page, ".verdict", "17th from the top");
  await expectInView(page, ".verdict");
});

const WORDS_WHEN_READY = {
  trick: "Pick any one",
  why: "lands in heap",
  hand: "Keep them all",
  gibonacci: "G(11)",
  night: "No night yet",
  file: "No file yet",
};

for (const [width, textSize] of [
  [320, 16],
  [320, 32],
  [390, 19],
  [700, 17],
  [1280, 32],
]) {
  pageTest(
    `every link and screen fits ${width} pixels, with text of ${textSize}`,
    "",
    async (page) => {
      const settings = await page.context().newCDPSession(page);
      await settings.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
      for (const [screen, words] of Object.entries(WORDS_WHEN_READY)) {
        await page.goto(`${PAGE}#${screen}`);
        await expectText(page, `.${screen}`, words);
        const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
        assert.ok(spill <= 0, `${screen} is ${spill} px wider than the window`);
      }
      for (const control of await page.locator(".masthead :is(a, button)").all()) {
        const box = await control.boundingBox();
        assert.ok(box.x >= 0 && box.x + box.width <= width, await control.innerText());
      }
    },
    { viewport: { width, height: 640 } },
  );
}

phoneTest("a field that takes large numbers has a keypad with ^ on it", "", async (page) => {
  const digitsOnly = await page
    .locator("[inputmode]")
    .evaluateAll((all) => all.map((one) => `${one.closest(".screen").classList[1]} ${one.name}`));
  assert.deepEqual(
    new Set(digitsOnly),
    new Set([
      "trick nth",
      "why rounds",
      "hand cards",
      "night rounds",
      "night team_size",
      "file team_size",
    ]),
  );
});
