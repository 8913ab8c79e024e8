import assert from "node:assert/strict";
import { expectText, field, inspect, pageTest, press, texts } from "./browser.js";
import { roundsOnShow } from "./visitor.js";

const MESSAGE = "Tuesday padel 7pm\nAna\nBo ✅\nCy +1\nDi\nEli\nBring water\n\nReserves\nFay";

async function namesOnShow(page, count) {
  await expectText(page, ".names-read h3", `Read ${count} names`);
  const inputs = page.locator(".new .names input");
  return inputs.evaluateAll((all) => all.map((input) => input.value));
}

async function planned(page) {
  await press(page, "Plan the night");
  const [first] = await roundsOnShow(page);
  return [...first.games.flat(2), ...first.resting].sort();
}

function chooseList(page, name, buffer) {
  const file = { name, mimeType: "application/octet-stream", buffer };
  return page.locator(".new [type=file]").setInputFiles(file);
}

pageTest("the names are shown with their doubts, and can be mended", "#night", async (page) => {
  await field(page, /^Players\s*$/).fill(MESSAGE);
  assert.deepEqual(await namesOnShow(page, 6), ["Ana", "Bo", "Cy", "Di", "Eli", "Bring water"]);
  assert.equal((await texts(page, ".names-read .doubts li")).length, 4);
  await field(page, "Correct Cy").fill("Cyd");
  await press(page, "Remove Bring water");
  await press(page, "Remove Di");
  await press(page, "Put back Di");
  await inspect(page, "names");

  await page.reload();
  assert.deepEqual(await namesOnShow(page, 6), ["Ana", "Bo", "Cyd", "Di", "Eli", ""]);
  assert.deepEqual(await planned(page), ["Ana", "Bo", "Cyd", "Di", "Eli"]);
});

pageTest("no night is planned before its doubts were on show", "#night", async (page) => {
  await page.locator(".new form").evaluate((form, text) => {
    form.names.value = text;
    form.names.dispatchEvent(new Event("input", { bubbles: true }));
    form.requestSubmit();
  }, MESSAGE);
  await expectText(page, ".error", "Look over the names");
  assert.equal((await planned(page)).length, 6);
});

pageTest("another column can be chosen, though the reader is sure", "#night", async (page) => {
  await field(page, /^Players\s*$/).fill("Name\tChild\nAl\tAna\nBea\tBo\nCal\tCy\nDot\tDi");
  assert.deepEqual(await namesOnShow(page, 4), ["Al", "Bea", "Cal", "Dot"]);
  await field(page, "Column").selectOption("2");
  await field(page, "Correct Ana").waitFor();
  assert.deepEqual(await planned(page), ["Ana", "Bo", "Cy", "Di"]);
});

pageTest("a couple on the list is two players, if that is chosen", "#night", async (page) => {
  await field(page, /^Players\s*$/).fill("Ana & Bo\nCy\nDi");
  await expectText(page, ".names-read .fault", "may be one name");
  await page.locator(".new .couples").selectOption("split");
  assert.deepEqual(await namesOnShow(page, 4), ["Ana", "Bo", "Cy", "Di"]);
});

pageTest("a file of names is read, in the encoding that is chosen", "#night", async (page) => {
  await chooseList(page, "names.csv", Buffer.from("Name\nPawe\xb3\nBo\nCy\nDi\n", "latin1"));
  await expectText(page, ".names-read .doubts", "Read the text as");
  await field(page, "Encoding").selectOption("windows-1250");
  await expectText(page, ".names-read .doubts", "windows-1250");
  assert.deepEqual(await planned(page), ["Bo", "Cy", "Di", "Paweł"]);
});
