// Opens the built page from file:// in Chromium. Any console error or request fails the test.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { findProgram, PAGE, WORKSPACE } from "./setup.js";

export { PAGE };

export const PHONE = { width: 360, height: 740 };
export const PROJECTOR = { width: 1280, height: 720 };

const ANSWER_DELAY_MS = Number(process.env.ANSWER_DELAY_MS ?? 100);

/** Runs in the page. A test that reads without waiting then fails every time, and not by chance. */
function delayAnswers(milliseconds) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (job) {
    setTimeout(() => post.call(this, job), milliseconds);
  };
}

/**
 * Runs in the page. Presses seem a second apart however quick the machine is, so that only those of
 * `doubleTap` are a double tap.
 */
function pacePresses() {
  let now = 0;
  window.pauseMs = 1000;
  for (const type of ["mousedown", "click"]) {
    const stamp = (event) => {
      now += window.pauseMs;
      Object.defineProperty(event, "timeStamp", { value: now });
    };
    window.addEventListener(type, stamp, { capture: true });
  }
}

// The headless shell is the same engine with no windows to make, so it is much the quickest.
const executablePath =
  process.env.CHROMIUM ??
  findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** A test of the page at `address`. Motion is reduced unless the options say otherwise. */
export function pageTest(name, address, body, options = {}) {
  test(name, async () => {
    const settings = { viewport: PROJECTOR, reducedMotion: "reduce", ...options };
    const context = await browser.newContext(settings);
    const faults = [];
    context.setDefaultTimeout(15_000);
    await context.addInitScript(delayAnswers, ANSWER_DELAY_MS);
    await context.addInitScript(pacePresses);
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("weberror", (thrown) => faults.push(thrown.error().stack));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(PAGE) && !/^(blob|data):/.test(url)) {
        faults.push(`a request for ${url}`);
      }
    });
    try {
      const page = await context.newPage();
      await page.goto(PAGE + address);
      await body(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

/**
 * What the `cards` command prints. It exits with 1 when its answer is no. Cargo builds it, unless
 * CARDS has the path of one that is built already.
 */
export function command(words, input = "") {
  const byCargo = ["cargo", "run", "--quiet", "--package", "cards-cli", "--"];
  const [program, ...rest] = [...(process.env.CARDS ? [process.env.CARDS] : byCargo), ...words];
  const { status, stdout, stderr } = spawnSync(program, rest, { cwd: WORKSPACE, input });
  assert.ok(status === 0 || status === 1, `${stderr}`);
  return `${stdout}`;
}

/** The same as JSON. Its long integers become strings, so that they stay exact. */
export function commandJson(words, input = "") {
  const json = command([...words, "--json"], input)
    .trim()
    .split("\n")
    .at(-1);
  return JSON.parse(json.replace(/([:,[])(\d{16,})(?=[,\]}])/g, '$1"$2"'));
}

export function field(page, label) {
  return page.getByLabel(label).filter({ visible: true }).first();
}

export function press(page, name) {
  return page.getByRole("button", { name }).first().click();
}

/** Taps a button, and taps the same spot again once `settle` has seen the first tap's effect. */
export async function doubleTap(page, name, settle) {
  const button = page.getByRole("button", { name }).first();
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await settle();
  await page.evaluate("pauseMs = 100");
  await tap();
  await page.evaluate("pauseMs = 1000");
}

/** Waits until an element has this text in it. `within` is a page, or a part of one. */
export function expectText(within, selector, text) {
  return within.locator(selector).filter({ visible: true, hasText: text }).first().waitFor();
}

/** Waits until the whole of an element is in the window, and is not covered by the links. */
export async function expectInView(page, selector) {
  const target = await page.locator(selector).filter({ visible: true }).first().elementHandle();
  await page.waitForFunction((target) => {
    const { x, width, top, bottom } = target.getBoundingClientRect();
    const isSeenAt = (y) => target.contains(document.elementFromPoint(x + width / 2, y));
    return isSeenAt(top + 2) && isSeenAt(bottom - 2);
  }, target);
}

export async function texts(page, selector) {
  const found = await page.locator(selector).filter({ visible: true }).allTextContents();
  return found.map((text) => text.trim());
}

/** Types `text`, and expects its refusal beside that field, with the text still there. */
export async function expectRefusal(page, label, text, cause, submit) {
  const control = field(page, label);
  await control.fill(text);
  await submit?.();
  // Only this field counts: another may still show an earlier refusal with the same words.
  const ownField = control.locator("xpath=ancestor::*[contains(@class, 'field')][1]");
  await expectText(ownField, "> .error", cause);
  assert.equal(await control.getAttribute("aria-invalid"), "true");
  assert.equal(await control.inputValue(), text);
}

/** No serious finding by axe, and nothing wider than the window. With SCREENSHOTS set, it takes one. */
export async function inspect(page, name) {
  if (process.env.SCREENSHOTS) {
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  }
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(axe.source);
  }
  const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  assert.deepEqual(findings, [], name);
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(spill <= 0, `${name} is ${spill} px wider than the window`);
}
