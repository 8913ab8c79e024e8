// Every screen, on a phone and on a projector. Set SCREENSHOTS to a folder to see them.

import { expectText, field, inspect, PHONE, PROJECTOR, pageTest, press } from "./browser.js";
import { CLUB, chooseFile, heapsOnTable, planNight, playAlong, stillness } from "./visitor.js";

const SCREENS = {
  "#trick?seed=11": async (page, look) => {
    const [[card]] = await heapsOnTable(page);
    await look("trick-1-dealt");
    await field(page, "Name a number").fill("9");
    await playAlong(page, card);
    await look("trick-2-turned-over");
    await press(page, "Show me why");
    await stillness(page);
    await press(page, "Next round");
    await stillness(page);
    await look("trick-3-why");
  },
  "#why": async (page, look) => {
    await expectText(page, ".crib", "M M M");
    await expectText(page, ".dealt", "lands in");
    await look("why-1-works");
    await field(page, "Cards").fill("36");
    await field(page, "Target").fill("17");
    await expectText(page, ".verdict", "It fails");
    await expectText(page, ".steered", "To bring any of 36");
    await look("why-2-fails");
    await field(page, "Cards").fill("999999999999999999");
    await expectText(page, ".dealt", "too large");
    await look("why-3-huge");
    await field(page, "Heaps").fill("4");
    await expectText(page, ".settings .error", "no middle");
    await look("why-4-refused");
  },
  "#hand?seed=8": async (page, look) => {
    await page.locator(".tops button").nth(1).click();
    await look("hand-1-choosing");
    await press(page, "Flip 1 card");
    await expectText(page, ".outcome", "Your sum");
    await look("hand-2-flipped");
  },
  "#gibonacci": async (page, look) => {
    await expectText(page, ".reason", "G(4)");
    await look("gibonacci");
  },
  "#night?seed=1": async (page, look) => {
    await look("night-1-empty");
    await planNight(page, CLUB, "2", "5");
    await field(page, "Current round").selectOption("2");
    await page.getByText("Late, left or joining").click();
    await field(page, /^Eli/).selectOption("late");
    await look("night-2-planned");
    await press(page, "Replan from round 2");
    await expectText(page, "dialog", "keeps 1 round");
    await look("night-3-asking");
  },
  "#file": async (page, look) => {
    await look("file-1-empty");
    await chooseFile(page, "odd.csv", "P,Q,R,S\nAna,Bo,Cy,Di\nAna,Cy,Bo,Eli\nEli,Di,Bo,Ana\n");
    await look("file-2-unclear");
    await chooseFile(page, "night.txt", "Ana & Bo vs Cy & Di\nAna & Bo vs Eli & Farah\n");
    await look("file-3-read");
  },
};

const DEVICES = {
  "phone-light": { viewport: PHONE, colorScheme: "light" },
  "phone-dark": { viewport: PHONE, colorScheme: "dark" },
  // A phone that is 320 pixels wide, with everything at twice its size.
  "phone-zoomed": { viewport: { width: 160, height: 320 }, deviceScaleFactor: 2 },
  "projector-light": { viewport: PROJECTOR, colorScheme: "light" },
  "projector-dark": { viewport: PROJECTOR, colorScheme: "dark" },
};

for (const [device, options] of Object.entries(DEVICES)) {
  for (const [address, visit] of Object.entries(SCREENS)) {
    pageTest(
      `${address} fits and is accessible on ${device}`,
      address,
      (page) => visit(page, (name) => inspect(page, `${device}-${name}`)),
      options,
    );
  }
}
