// What a visitor does on the page, for the tests that share it.

import { readFile } from "node:fs/promises";
import { expectText, press } from "./browser.js";

export const CLUB = ["Ana María", "Bo", "Chloé", "Dev", "Eli", "Farah", "Gus", "Hana", "李明"];

export function stillness(page) {
  return page.locator(".trick:not(.moving) .card").first().waitFor({ state: "attached" });
}

/** The cards of each heap, from the places where they are drawn. */
export async function heapsOnTable(page) {
  await stillness(page);
  const cards = await page
    .locator(".card")
    .evaluateAll((all) =>
      all.map((card) => ({ name: card.dataset.name, ...card.getBoundingClientRect().toJSON() })),
    );
  cards.sort((a, b) => a.y - b.y);
  const columns = [...new Set(cards.map((card) => card.x))].sort((a, b) => a - b);
  return columns.map((x) => cards.filter((card) => card.x === x).map((card) => card.name));
}

export function shownCard(page) {
  return page.locator(".card.face-up[data-at=shown]").getAttribute("data-name");
}

/** Taps this card's heap until the game is over, and returns the answers. */
export async function playAlong(page, card) {
  const answers = [];
  await stillness(page);
  while (await page.locator(".heaps").isVisible()) {
    const heap = (await heapsOnTable(page)).findIndex((cards) => cards.includes(card)) + 1;
    answers.push(heap);
    await press(page, `Heap ${heap}`);
    await stillness(page);
  }
  return answers;
}

export async function planNight(page, names, courts = "", rounds = "") {
  await openPanel(page, "new");
  await page.locator(".new [name=names]").fill(names.join("\n"));
  await page.locator(".new [name=courts]").fill(courts);
  await page.locator(".new [name=rounds]").fill(rounds);
  await press(page, "Plan the night");
}

/** The rounds as they are drawn, in the form of the command's JSON. */
export async function roundsOnShow(page) {
  await page.locator(".round").first().waitFor();
  return page.locator(".round").evaluateAll((cards) =>
    cards
      .sort((a, b) => a.textContent.localeCompare(b.textContent, "en", { numeric: true }))
      .map((card) => {
        const names = (within) =>
          [...(within?.querySelectorAll("bdi") ?? [])].map((name) => name.textContent);
        const note = (label) =>
          [...card.querySelectorAll("p")].find((p) => p.textContent.startsWith(label));
        const games = [...card.querySelectorAll("li")].map((game) => [
          names(game.children[1]),
          names(game.children[3]),
        ]);
        return {
          games,
          resting: names(note("Resting")).sort(),
          absent: names(note("Not here")).sort(),
        };
      }),
  );
}

export async function chooseFile(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.locator(".drop [type=file]").setInputFiles(file);
  await expectText(page, ".account", name);
}

export async function pickSides(page, sides) {
  for (const [index, side] of sides.entries()) {
    await page.locator(".columns select").nth(index).selectOption(side);
  }
  await press(page, "Read with these sides");
}

/** Confirms the changes that have been marked, and returns the new rounds. */
export async function replan(page) {
  await press(page, "Replan from round");
  await agree(page);
  return roundsOnShow(page);
}

/** Says yes to the question on show, and waits for the night that takes the place of this one. */
export async function agree(page) {
  await page.locator("dialog [value=yes]").click();
  await page.locator(":is(.in-play, .standings .grid):focus").waitFor();
}

export function openPanel(page, name) {
  return page.locator(`details.${name}`).evaluate((panel) => panel.setAttribute("open", ""));
}

/** Every first side wins. */
export async function scoreRound(page) {
  const boxes = await page.locator(".in-play input").all();
  for (const [index, box] of boxes.entries()) {
    await box.fill(index % 2 === 0 ? "21" : `${10 + index}`);
  }
}

/** The cells of the table, once it leaves out so many games. */
export async function standings(page, unscored) {
  await press(page, "Standings");
  await expectText(page, ".standings p", `Left out: ${unscored} game`);
  const rows = page.locator(".standings tbody tr");
  return rows.evaluateAll((all) =>
    all.map((row) => [...row.children].map((cell) => cell.textContent)),
  );
}

/** The name and the text of the file that a button saves. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const text = await readFile(await download.path(), "utf8");
  return { name: download.suggestedFilename(), text };
}

export function giveFile(page, picker, { name, text }) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator(picker).setInputFiles(file);
}
