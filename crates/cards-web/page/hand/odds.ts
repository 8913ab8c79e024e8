// The chance of each final sum: bars to look at, and a table of the exact fractions.

import type { Odds, Whole } from "../engine/types";
import { element } from "../parts/dom";

/** Where the bars would be too narrow for their labels, only the first and the last have one. */
const LABEL_WIDTH_PX = 40;
const WIDEST_PX = 1200;
/** Where there are more sums than this, a bar stands for several. */
const MOST_BARS = 100;

/** A fraction is exact, as `38/3` or `2`. */
function asNumber(fraction: string): number {
  const [above, below = "1"] = fraction.split("/");
  return Number(above) / Number(below);
}

export function approximately(fraction: string): string {
  return asNumber(fraction).toLocaleString("en", { maximumFractionDigits: 2, useGrouping: false });
}

function percent(chance: number): string {
  return chance < 0.01 ? "<1%" : `${Math.round(100 * chance)}%`;
}

export function drawOdds(root: HTMLElement, odds: Odds[], yours: Whole): void {
  root.replaceChildren(chart(odds, Number(yours)), exactTable(odds));
}

function chart(odds: Odds[], yours: number): HTMLElement {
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
  const isCrowded = chances.length * LABEL_WIDTH_PX > Math.min(innerWidth, WIDEST_PX);

  const bars = chances.map((chance, index) => {
    const isLast = index === chances.length - 1;
    const hasLabel = !isCrowded || index === 0 || isLast;
    const label = element("span", {}, hasLabel ? `${isLast ? highest : lowest + index}` : "");
    const share = element("small", {}, isCrowded || chance === 0 ? "" : percent(chance));
    const attributes = {
      class: index === barOf(yours) ? "yours" : "",
      style: `--height: ${chance / tallest}`,
    };
    return element("div", attributes, element("i"), label, share);
  });
  return element(
    "div",
    { class: isCrowded ? "bars crowded" : "bars", "aria-hidden": "true" },
    ...bars,
  );
}

function exactTable(odds: Odds[]): HTMLElement {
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
