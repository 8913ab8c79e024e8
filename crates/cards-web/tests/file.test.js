import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expectText, field, pageTest, press, texts } from "./browser.js";
import { sample } from "./setup.js";
import { chooseFile, pickSides } from "./visitor.js";

pageTest("a file dropped on any screen is read", "#trick", async (page) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Ana vs "<i>Bo</i>"\n"<i>Bo</i>" vs Cy\n'], "<b>.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectText(page, ".account", "<b>.txt");
  await expectText(page, ".account", "Read 3 players and 2 games");
  await expectText(page, ".findings", "Ana has not met Cy");
  assert.deepEqual(await texts(page, ".grid tbody th"), ["Ana", "<i>Bo</i>", "Cy"]);
  assert.equal(await page.locator(".grid .unmet").count(), 2);
});

pageTest("a doubt is shown, and its control settles it", "#file", async (page) => {
  await chooseFile(page, "night.txt", "Ana & Bo vs Cy & Di\nAna & Bo vs Eli & Farah\n");
  await expectText(page, ".doubts", "never have other partners");
  await field(page, "A & B means").selectOption("whole");
  await expectText(page, ".account", "Read 3 players");
  assert.deepEqual(await texts(page, ".doubts"), []);

  await chooseFile(page, "next.txt", "Ana & Bo vs Cy & Di\nAna & Cy vs Bo & Di\nAna vs ana\n");
  await expectText(page, ".fault", "Line 3");
  await press(page, "Pass over bad games");
  await expectText(page, ".account", "Read 4 players and 2 games");
  await expectText(page, ".findings", "Complete");
});

pageTest("unclear sides are picked by their columns", "#file", async (page) => {
  await chooseFile(page, "odd.csv", "P,Q,R,S\nAna,Bo,Cy,Di\nAna,Cy,Bo,Eli\nEli,Di,Bo,Ana\n");
  await expectText(page, ".fault", "sides are not clear");
  await pickSides(page, ["1", "1", "1", "1"]);
  await expectText(page, ".fault", "only one is chosen");
  await pickSides(page, ["1", "2", "1", "2"]);
  await expectText(page, ".account", "Columns taken as sides: [P, R] [Q, S]");
});

pageTest(
  "a question about the sides opens with those that were detected",
  "#file",
  async (page) => {
    await chooseFile(page, "three.csv", "Home,Away,Extra\nAna,Bo,Cy\nBo,Di,Ana\nCy,Di,Bo\n");
    await expectText(page, ".fault", "sides are not clear");
    const pickers = page.locator(".columns select");
    assert.deepEqual(await pickers.evaluateAll((all) => all.map((one) => one.value)), [
      "1",
      "2",
      "",
    ]);
    await pickSides(page, ["1", "2", "3"]);
    await expectText(page, ".account", "[Home] [Away] [Extra]");

    await chooseFile(page, "finnish.csv", "Kierros,Koti,Vieras\n1,Ana,Bo\n2,Bo,Cy\n3,Cy,Ana\n");
    await press(page, "Read with these sides");
    await expectText(page, ".account", "[Koti] [Vieras]");
  },
);

pageTest("a question has buttons, and the next file is asked afresh", "#file", async (page) => {
  const league = "Fox & Hound vs Owls 2-1\nOwls vs Reds 1-1\n";
  await chooseFile(page, "league.txt", league);
  await press(page, "Each side is one name");
  await expectText(page, ".findings", "Fox & Hound has not met Reds");
  await field(page, "Players on a side").fill("2");

  await chooseFile(page, "next.txt", league);
  await press(page, "They are partners");
  await expectText(page, ".account", "Read 4 players");
  assert.equal(await field(page, "Players on a side").inputValue(), "");
});

pageTest("a row that may be the header or a game is asked about", "#file", async (page) => {
  await chooseFile(page, "short.csv", "Koti,Vieras\nAna,Bo\nCy,Di\n");
  await pickSides(page, ["1", "2"]);
  await press(page, "It is the header");
  await expectText(page, ".account", "Read 4 players and 2 games");
});

pageTest("a workbook is read, and a broken one refused", "#file", async (page) => {
  const bytes = readFileSync(sample("night.xls"));
  await chooseFile(page, "night.xls", bytes);
  await expectText(page, ".account", "Read 4 players and 1 game (sheet Games of a workbook)");
  await chooseFile(page, "cut.xls", bytes.subarray(0, 700));
  await expectText(page, ".fault", "not a readable");
  assert.deepEqual(await texts(page, ".findings section"), []);
});

pageTest(
  "a workbook that stops the work is refused, and the next is read",
  "#file",
  async (page) => {
    await page.locator(".drop [type=file]").setInputFiles(sample("damaged.xls"));
    await expectText(page, ".error", "is damaged");
    await chooseFile(page, "night.xls", readFileSync(sample("night.xls")));
    await expectText(page, ".account", "Read 4 players");
  },
);

pageTest("games that are still to play count only if that is chosen", "#file", async (page) => {
  await chooseFile(page, "half.csv", "Home,Away,Score\nAna,Bo,3-1\nBo,Cy,2-3\nAna,Cy,\n");
  await expectText(page, ".findings", "Ana has not met Cy");
  await page.getByText("How to read it").click();
  await field(page, "Games that count").selectOption("planned");
  await expectText(page, ".findings", "Complete");
});

pageTest("columns, sheets and encodings are on offer with no doubt", "#file", async (page) => {
  await chooseFile(page, "sure.csv", Buffer.from("Home,Away\nPawe\xb3,Bo\n", "latin1"));
  await page.getByText("How to read it").click();
  await field(page, "Encoding").selectOption("windows-1250");
  await expectText(page, ".grid", "Paweł");
  await page.locator(".sides-picker summary").click();
  await pickSides(page, ["2", "1"]);
  await expectText(page, ".account", "[Away] [Home]");

  await chooseFile(page, "night.xls", readFileSync(sample("night.xls")));
  await field(page, "Sheet").selectOption("Games");
  await expectText(page, ".account", "sheet Games");
});
