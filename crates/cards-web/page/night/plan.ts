// The night on show: its standings, its fairness, the ways to take it away, and its other rounds.

import type { Night } from "../engine/types";
import { element, find } from "../parts/dom";
import { download, print } from "../parts/output";
import { lines } from "../parts/prose";
import { drawOtherRounds, drawScoreNotes } from "./rounds";
import type { KeptNight } from "./store";

const HEADINGS = { P: "Played", W: "Won", D: "Drawn", L: "Lost", For: "For", Ag: "Against" };

/** Draws all but the current round, whose boxes may be in use. */
export function drawPlan(
  root: HTMLElement,
  night: Night,
  { current, by_points, previous }: KeptNight,
): void {
  const { rounds } = night;
  find(root, "#night-title").replaceChildren(...lines("span", night.prose.summary));
  find(root, ".fairness").replaceChildren(...lines("li", night.prose.notes));
  find(root, ".print").onclick = () => print(night.wall);
  find(root, ".save").onclick = () => download("night.json", "application/json", night.sheet);
  find(root, ".csv").onclick = () => download("night.csv", "text/csv", night.csv);
  find(root, ".undo").hidden = previous === undefined;
  find(root, ".undo").textContent = previous?.is_redo ? "Redo the change" : "Undo the last change";

  const labels = [...rounds.map((_, index) => `Round ${index + 1}`), "All played"];
  const choice = find<HTMLSelectElement>(root, "[name=current]");
  choice.replaceChildren(
    ...labels.map((label, index) => element("option", { value: `${index + 1}` }, label)),
  );
  choice.value = `${current}`;
  find(root, ".previous").ariaDisabled = String(current === 1);
  find(root, ".next").textContent = current < rounds.length ? "Next round" : "Final table";

  find(root, ".standings .grid").replaceChildren(table(night));
  find(root, ".standings p").replaceChildren(...lines("span", night.ranking.notes));
  find<HTMLInputElement>(root, ".by-points").checked = by_points;
  drawScoreNotes(root, night);
  drawOtherRounds(find(root, ".rounds"), night, current);
}

/** Shows the standings, or else the current round. */
export function showStandings(root: HTMLElement, isShown: boolean): void {
  find(root, ".standings").hidden = !isShown;
  find(root, ".courtside").hidden = isShown;
  find(root, ".show-standings").ariaPressed = String(isShown);
  find(root, ".show-round").ariaPressed = String(!isShown);
}

function table({ standings }: Night): HTMLElement {
  const headings = Object.entries({ "#": "Rank", Player: "Player", ...HEADINGS }).map(
    ([short, title]) => element("th", { scope: "col", title, "aria-label": title }, short),
  );
  const rows = standings.map(({ place, name, figures }) =>
    element(
      "tr",
      {},
      element("td", {}, `${place}`),
      element("th", { scope: "row" }, element("bdi", {}, name)),
      ...figures.map((figure) => element("td", {}, figure)),
    ),
  );
  const top = element("thead", {}, element("tr", {}, ...headings));
  return element("table", {}, top, element("tbody", {}, ...rows));
}
