import assert from "node:assert/strict";
import { expectRefusal, expectText, field, PAGE, pageTest, press, texts } from "./browser.js";

pageTest(
  "the verdict and the paths follow the settings, and a remedy mends them",
  "#why",
  async (page) => {
    await expectText(page, ".verdict", "It works: every card ends at position 10");
    assert.equal(await page.locator(".paths g path").count(), 21);

    for (const remedy of ["27 cards", "gather top"]) {
      await field(page, "Cards").fill("36");
      await expectText(page, ".verdict", "It fails");
      assert.equal(await page.locator(".paths .end-1").count(), 18);
      await page.locator(".remedies").getByText(remedy).click();
      await expectText(page, ".verdict", "It works");
    }
  },
);

pageTest(
  "the simulation and the formula agree at every step",
  "#why?cards=27&gather=m,b,m&deal=face-down&position=5",
  async (page) => {
    // By hand: 5 is second from the foot of heap 3, which is turned over and put under 9 cards.
    const byHand = ["16", "21", "10"];
    for (const [index, position] of byHand.entries()) {
      await expectText(page, ".step", `Round ${index + 1} of 3`);
      assert.deepEqual(await texts(page, ".result b"), [position, position]);
      if (index < 2) {
        await press(page, "Next");
      }
    }
    await expectText(page, ".verdict", "11th from the top");
  },
);

pageTest(
  "a target gives a routine that works, and no target gives the crib",
  "#why?cards=27",
  async (page) => {
    await expectText(page, ".steered", "The rule, to do it in your head");
    assert.equal((await texts(page, ".crib li"))[16], "17 M B M");

    await field(page, "Target").fill("17");
    await expectText(
      page,
      ".steered",
      "2. Deal face up into 3 heaps; put their heap on the bottom.",
    );
    await press(page, "Show its paths");
    await expectText(page, ".verdict", "every card ends at position 16 (17th from the top)");
  },
);

pageTest("the address keeps the settings", "#why", async (page) => {
  const settings = {
    Cards: "32",
    Rounds: "",
    Heaps: "4,2,2,2",
    Gather: "top,1,bottom",
    Target: "9",
  };
  for (const [label, value] of Object.entries(settings)) {
    await field(page, new RegExp(`^${label}`)).fill(value);
  }
  await field(page, "Deal").selectOption("face-down");
  await page.waitForURL(/face-down/);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectText(other, "figcaption", "32 cards, 4 rounds: dealt face down; heaps 4, 2, 2, 2");
  await page.locator(".why [name=rounds][placeholder='4']").waitFor();
  for (const [label, value] of Object.entries({ ...settings, Rounds: "4" })) {
    assert.equal(await field(other, new RegExp(`^${label}`)).inputValue(), value);
  }
});

pageTest("each bad setting gets its cause beside its own field", "#why", async (page) => {
  await expectText(page, ".verdict", "It works");
  const faults = [
    ["Cards", "2.5", "cannot be read"],
    ["Cards", "0", "too small"],
    ["Cards", "1000000000000000001", "limit"],
    ["Rounds", "4294967299", "from 0 to 1000"],
    ["Heaps", "0", "heap"],
    ["Heaps", "23", "more heaps (23) than cards (21)"],
    ["Heaps", "3,3,3,3", "lists 4 rounds"],
    ["Gather", "<b>", "<b>"],
    ["Gather", "3", "3 heaps"],
    ["Its position", "21", "21"],
    ["Target", "0", "runs from 1 to 21"],
  ];
  for (const [label, text, cause] of faults) {
    const name = new RegExp(`^${label}`);
    const before = await field(page, name).inputValue();
    await expectRefusal(page, name, text, cause);
    assert.equal(await page.getByRole("alert").count(), 1);
    await field(page, name).fill(before);
    await page.locator(".error").first().waitFor({ state: "detached" });
  }
});

for (const settings of ["cards=36&rounds=3", "cards=52&rounds=2&deal=face-down&position=51"]) {
  pageTest(`every remedy for ${settings} works`, `#why?${settings}`, async (page) => {
    await expectText(page, ".verdict", "It fails");
    const remedies = await texts(page, ".remedies button");
    assert.ok(remedies.length > 1);
    for (const remedy of remedies) {
      await page.goto(`${PAGE}#why?${settings}`);
      await expectText(page, ".verdict", "It fails");
      await page.locator(".remedies").getByText(remedy, { exact: true }).click();
      await expectText(page, ".verdict", "It works");
      await page.waitForURL((url) => !url.hash.endsWith(settings));
      await page.locator(".why:not(:has(.error, [inert]))").waitFor();
    }
  });
}

pageTest(
  "a suggested list of heaps brings its own rounds and gather",
  "#why?cards=36&rounds=3&gather=middle",
  async (page) => {
    await press(page, "heaps 4,3,3");
    await expectText(page, "figcaption", "heaps 4, 3, 3");
    await expectText(page, ".verdict", "It works");
    assert.deepEqual(await texts(page, ".error"), []);
  },
);

pageTest(
  "a suggested deck clears only the places that it lacks",
  "#why?cards=36&rounds=3&position=35&nth=17",
  async (page) => {
    await page.locator(".remedies").getByText("27 cards").click();
    await page.waitForURL((url) => url.hash.includes("cards=27") && !url.hash.includes("position"));
    await expectText(page, ".steered", "To bring any of 27");
    assert.equal(await field(page, "Target").inputValue(), "17");
  },
);

pageTest("Why takes a power, and shows the number in full", "#why?cards=10^9", async (page) => {
  await expectText(page, "figcaption", /1,?000,?000,?000 cards/);
});

pageTest("a deck that is not found is given as a range", "#why?cards=1000", async (page) => {
  await expectText(page, ".remedies", "none found from 900 to 1100 cards");
});

pageTest(
  "no path is bold while the position is refused",
  "#why?cards=36&position=30",
  async (page) => {
    await page.locator(".marked").waitFor();
    await field(page, "Cards").fill("21");
    await expectText(page, ".follow .error", "30");
    assert.equal(await page.locator(".marked").isVisible(), false);
    await field(page, "Its position").fill("3");
    await page.locator(".marked").waitFor();
  },
);
