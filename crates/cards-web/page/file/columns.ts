// The picker of sides: each column with some of its cells, and a choice of side for it.

import type { Column } from "../engine/types";
import { element, names } from "../parts/dom";

const MOST_SIDES = 4;

export function drawColumns(root: HTMLElement, columns: Column[]): void {
  const rows = columns.map(({ number, heading, samples, side: suggested }) => {
    const options = [element("option", { value: "" }, "Not players")];
    for (let side = 1; side <= MOST_SIDES; side += 1) {
      options.push(element("option", { value: `${side}` }, `Side ${side}`));
    }
    const title = element("b", {}, `${number}. `, element("bdi", {}, heading));
    const about = element("span", {}, title, element("small", {}, ...names(samples, " · ")));
    const choice = element("select", { "data-column": number }, ...options);
    choice.value = suggested === null || suggested > MOST_SIDES ? "" : `${suggested}`;
    return element("label", {}, about, choice);
  });
  root.replaceChildren(...rows);
}

/** A line for each side that has any columns, with those joined by commas. */
export function chosenSides(root: HTMLElement): string {
  const choices = [...root.querySelectorAll("select")];
  const sides = [];
  for (let side = 1; side <= MOST_SIDES; side += 1) {
    const own = choices.filter((choice) => choice.value === `${side}`);
    sides.push(own.map((choice) => choice.dataset.column).join(","));
  }
  return sides.filter((columns) => columns !== "").join("\n");
}
