// The night on show: its standings, its fairness, its buttons, and its other rounds.

import type { Night } from "../engine/types";
import { element, find } from "../parts/dom";
import { lines } from "../parts/prose";
import { drawOtherRounds } from "./rounds";
import type { KeptNight } from "./store";

/** A phone has no room for the headings in full. */
const SHORT: Record<string, string> = {
  Rank: "#",
  Played: "P",
  Won: "W",
  Drawn: "D",
  Lost: "L",
  Against: "Ag",
  Average: "Avg",
};

/** Draws all but the round on show, whose boxes may be in use. */
export function drawPlan(root: HTMLElement, night: Night, { shown, undo }: KeptNight): void {
  const { rounds } = night;
  find(root, "#night-title").replaceChildren(...lines("span", night.prose.summary));
  find(root, ".fairness").replaceChildren(...lines("li", night.prose.notes));
  find(root, ".undo").hidden = undo === undefined;
  find(root, ".undo").textContent = undo?.label ?? "";
  find(root, ".unplay").hidden = shown > night.played || shown <= night.last_typed;
  find(root, ".unplay").textContent = `Mark round ${shown} as not played`;

  const labels = [...rounds.map((_, index) => `Round ${index + 1}`), "All played"];
  const options = labels.map((label, index) => new Option(label, `${index + 1}`));
  const choice = find<HTMLSelectElement>(root, "[name=current]");
  choice.replaceChildren(...options);
  choice.value = `${shown}`;
  find(root, ".previous").ariaDisabled = String(shown === 1);
  find(root, ".next").textContent = shown < rounds.length ? "Next round" : "Final table";

  find(root, ".standings .grid").replaceChildren(table(night));
  find(root, ".standings p").replaceChildren(...lines("span", night.ranking.notes));
  find<HTMLInputElement>(root, ".by-points").checked = night.by_points;
  drawOtherRounds(find(root, ".rounds"), night, shown);
}

/** Shows the standings, or else the round. */
export function showStandings(root: HTMLElement, isShown: boolean): void {
  find(root, ".standings").hidden = !isShown;
  find(root, ".courtside").hidden = isShown;
  find(root, ".show-standings").ariaPressed = String(isShown);
  find(root, ".show-round").ariaPressed = String(!isShown);
}

function table({ headings, standings }: Night): HTMLElement {
  const cells = ["Rank", "Player", ...headings].map((title) =>
    element("th", { scope: "col", title, "aria-label": title }, SHORT[title] ?? title),
  );
  const rows = standings.map(([place, name, figures]) =>
    element(
      "tr",
      {},
      element("td", {}, `${place}`),
      element("th", { scope: "row" }, element("bdi", {}, name)),
      ...figures.map((figure) => element("td", {}, figure)),
    ),
  );
  const top = element("thead", {}, element("tr", {}, ...cells));
  return element("table", {}, top, element("tbody", {}, ...rows));
}
