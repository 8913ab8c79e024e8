// The chance of each final sum: bars to look at, and a table of the exact fractions.

import type { Advised, Fraction, Outcome, Whole } from "../engine/reports";
import { element } from "../parts/dom";

/** The room that a label needs for each of its digits, with a share of the gap to the next. */
const DIGIT_PX = 12;
const WIDEST_PX = 1200;
const MARGINS_PX = 80;
/** Where there are more sums than this, a bar stands for several. */
const MOST_BARS = 100;

function asNumber(fraction: Fraction): number {
  const [above, below = "1"] = fraction.split("/");
  return Number(above) / Number(below);
}

export function approximately(fraction: Fraction): string {
  return asNumber(fraction).toLocaleString("en", { maximumFractionDigits: 2, useGrouping: false });
}

function percent(chance: number): string {
  return chance < 0.01 ? "<1%" : `${Math.round(100 * chance)}%`;
}

export function drawOdds(root: HTMLElement, advice: Advised, yours: Whole): void {
  const { sure, best_sure } = advice;
  const odds = advice.odds ?? [];
  const safer = sure === best_sure ? "" : ` The safest flip gives at least ${best_sure}.`;
  const caption = `It gives ${sure} at worst, and ${odds.at(-1)?.sum} at best.${safer}`;
  root.replaceChildren(element("p", {}, caption), ...chart(odds, Number(yours)), exactTable(odds));
}

function chart(odds: Outcome[], yours: number): HTMLElement[] {
  const sums = odds.map(({ sum }) => Number(sum));
  const lowest = Math.min(...sums, yours);
  const highest = Math.max(...sums, yours);
  const sumsPerBar = Math.ceil((highest - lowest + 1) / MOST_BARS);
  const barOf = (sum: number): number => Math.floor((sum - lowest) / sumsPerBar);

  const chances: number[] = new Array(barOf(highest) + 1).fill(0);
  for (const { sum, chance } of odds) {
    const index = barOf(Number(sum));
    chances[index] = (chances[index] ?? 0) + asNumber(chance);
  }
  const tallest = Math.max(...chances);
  const room = Math.min(innerWidth, WIDEST_PX) - MARGINS_PX;
  const labelWidth = DIGIT_PX * Math.max(`${highest}`.length, "99%".length);
  const barsPerLabel = Math.ceil((chances.length * labelWidth) / room);

  const bars = chances.map((chance, index) => {
    const hasLabel = index % barsPerLabel === 0;
    const label = element("span", {}, hasLabel ? `${lowest + index * sumsPerBar}` : "");
    const share = element("small", {}, hasLabel && chance > 0 ? percent(chance) : "");
    const attributes = {
      class: index === barOf(yours) ? "yours" : "",
      style: `--height: ${chance / tallest}`,
    };
    return element("div", attributes, element("i"), label, share);
  });
  const attributes = { class: barsPerLabel > 3 ? "bars crowded" : "bars", "aria-hidden": "true" };
  const grouping = sumsPerBar > 1 ? [element("small", {}, `Each bar is ${sumsPerBar} sums.`)] : [];
  return [element("div", attributes, ...bars), ...grouping];
}

function exactTable(odds: Outcome[]): HTMLElement {
  const row = (tag: "th" | "td", ...cells: string[]): HTMLElement =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const rows = odds.map(({ sum, chance }) => row("td", sum, chance));
  const table = element(
    "table",
    {},
    element("thead", {}, row("th", "Sum", "Chance")),
    element("tbody", {}, ...rows),
  );
  const region = { class: "scrolls", tabindex: "0", role: "region", "aria-label": "Exact chances" };
  return element(
    "details",
    {},
    element("summary", {}, "Exact chances"),
    element("div", region, table),
  );
}
