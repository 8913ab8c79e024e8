// What the user does during work is applied in full or not at all.

import assert from "node:assert/strict";
import { expectText, field, pageTest, press, texts } from "./browser.js";
import { CLUB, heapsOnTable, planNight, playAlong, roundsOnShow } from "./visitor.js";

/** Starts some work, and holds back its answer until the user has done something else. */
async function interrupt(page, startWork, meanwhile) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const released = new Promise((resolve) => {
      window.release = resolve;
    });
    Worker.prototype.postMessage = function (job) {
      released.then(() => post.call(this, job));
    };
  });
  await startWork();
  await expectText(page, "#busy", "Working");
  await meanwhile();
  await page.evaluate(() => window.release());
}

pageTest("a card that is tapped during the flip stays as it was", "#hand", async (page) => {
  const cards = page.locator(".tops button");
  await cards.nth(0).click();
  await interrupt(
    page,
    () => press(page, "Flip 1 card"),
    async () => {
      await cards.nth(0).click();
      await cards.nth(1).click();
      await field(page, "Best flip").selectOption("sure");
    },
  );
  await expectText(page, ".sums", "best in the worst case");
  const states = await cards.evaluateAll((all) =>
    all.map((card) => [card.ariaPressed, card.classList.contains("flipped")]),
  );
  assert.deepEqual(states, [["true", true], ...Array(5).fill(["false", false])]);
});

pageTest("after a cancelled flip the cards can be chosen again", "#hand", async (page) => {
  await expectText(page, ".flip", "Keep them all");
  await interrupt(
    page,
    () => press(page, "Keep them all"),
    () => press(page, "Cancel"),
  );
  await page.locator(".tops button").first().click();
  await press(page, "Flip 1 card");
  await expectText(page, ".tops .flipped", "was");
});

pageTest("a number that is named during the first answer counts", "#trick", async (page) => {
  const [[card]] = await heapsOnTable(page);
  await interrupt(
    page,
    () => press(page, "Heap 1"),
    () => field(page, "Name a number").fill("1"),
  );
  await playAlong(page, card);
  await expectText(page, ".prompt", "Card number 1 is yours");
  assert.deepEqual(await texts(page, ".error"), []);
});

pageTest("a change that is marked during replanning is planned too", "#night", async (page) => {
  await planNight(page, CLUB, "2", "3");
  await page.getByText("Late, left or joining").click();
  await interrupt(
    page,
    () => press(page, "Replan from round 1"),
    async () => {
      await field(page, "Current round").selectOption("2");
      await field(page, /^Bo/).selectOption("left");
    },
  );
  await expectText(page, "dialog", "Bo has left. This keeps 1 round");
  await page.locator("dialog [value=yes]").click();
  await page.locator(".in-play:focus").waitFor();
  const absent = (await roundsOnShow(page)).map((round) => round.absent);
  assert.deepEqual(absent, [[], ["Bo"], ["Bo"]]);
});
