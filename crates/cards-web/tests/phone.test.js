// On a small screen, buttons stay where they are, and what a press causes comes into view.

import assert from "node:assert/strict";
import {
  doubleTap,
  expectInView,
  expectText,
  field,
  PAGE,
  PROJECTOR,
  pageTest,
  press,
  texts,
} from "./browser.js";
import {
  CLUB,
  chooseFile,
  heapsOnTable,
  pickSides,
  planNight,
  playAlong,
  stillness,
} from "./visitor.js";

const SMALL_PHONE = { width: 320, height: 640 };

function phoneTest(name, address, body) {
  pageTest(name, address, body, { viewport: SMALL_PHONE, hasTouch: true });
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

pageTest(
  "the number is in view with the table, and stays after an answer",
  "",
  async (page) => {
    await stillness(page);
    await expectInView(page, ".number input");
    await expectInView(page, ".felt");
    await field(page, "Name a number").fill("9");
    await press(page, "Heap 1");
    await expectText(page, ".prompt", "Round 2");
    await expectInView(page, ".number input");
    assert.equal(await field(page, "Name a number").isEditable(), false);
  },
  { viewport: { width: 360, height: 600 } },
);

phoneTest("a double tap on the trick's buttons counts once", "#trick?seed=1", async (page) => {
  const settle = () => stillness(page);
  async function expectPrompt(words) {
    await settle();
    assert.match(await page.locator(".prompt").textContent(), words);
  }
  const card = (await heapsOnTable(page))[0][0];
  await doubleTap(page, "Heap 1", settle);
  await expectPrompt(/^Round 2/);
  await playAlong(page, card);
  await doubleTap(page, "Undo", settle);
  await expectPrompt(/^Round 3/);
  await playAlong(page, card);
  await doubleTap(page, "Show me why", settle);
  await expectPrompt(/^In round 1/);
});

phoneTest("a double tap on Play again deals once, and chooses nothing", "#hand", async (page) => {
  await press(page, "Keep them all");
  await page.evaluate(() =>
    document.addEventListener("click", () => {
      window.clicks = (window.clicks ?? 0) + 1;
    }),
  );
  await doubleTap(page, "Play again", () => page.locator(".tops button:focus").waitFor());
  assert.equal(await page.evaluate(() => window.clicks), 1);
  assert.deepEqual(await texts(page, ".flip"), ["Keep them all"]);
});

phoneTest("a quick second tap on Next goes on another round", "#why", async (page) => {
  await expectText(page, ".verdict", "It works");
  await expectText(page, ".step", "Round 1");
  await doubleTap(page, "Next", () => expectText(page, ".step", "Round 2"));
  await expectText(page, ".step", "Round 3");
});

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

phoneTest(
  "every control is 44 pixels high, and the tabs have 12-pixel labels",
  "",
  async (page) => {
    for (const [screen, words] of Object.entries(WORDS_WHEN_READY)) {
      await page.goto(`${PAGE}#${screen}${screen === "why" ? "?cards=36" : ""}`);
      await expectText(page, `.${screen}`, words);
      const low = await page
        .locator("a, button, select, summary")
        .filter({ visible: true })
        .evaluateAll((all) =>
          all.filter((one) => one.offsetHeight < 44).map((one) => one.textContent),
        );
      assert.deepEqual(low, [], screen);
    }
    const tabs = await page
      .locator(".masthead a")
      .evaluateAll((all) =>
        all.map((tab) => `${getComputedStyle(tab).fontSize} at ${tab.offsetTop}`),
      );
    assert.deepEqual(new Set(tabs), new Set(["12px at 0"]));
  },
);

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
