// Every card's path through the rounds. The drawing is a square that is stretched to fit, and its
// labels are ordinary text, so that they stay readable on a phone.

import type { Calculation, Checked, Whole } from "../engine/types";
import { element, shape } from "../parts/dom";

const SIZE = 1000;
const COLOURS = 5;
/** With more rounds than this, only the first and the last column have labels. */
const MOST_LABELLED = 4;

export function drawPaths(root: HTMLElement, { cards, ranges, paths }: Checked): void {
  const tops = ranges.map(([first]) => first);
  const bottoms = ranges.map(([, last]) => last);
  const outline = curve(cards, tops) + curveBack(cards, bottoms);

  const lines = paths.map((positions) => {
    const whichEnd = Number(positions.at(-1)) - Number(tops.at(-1));
    return shape("path", { class: `end-${whichEnd % COLOURS}`, d: curve(cards, positions) });
  });
  const spans = ranges.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  const drawing = shape(
    "svg",
    {
      viewBox: `0 0 ${SIZE} ${SIZE}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `The cards start at positions ${spans[0]}, and end at ${spans.at(-1)}.`,
    },
    shape("path", { class: "outline", d: `${outline}Z` }),
    shape("g", { class: paths.length > 100 ? "fine" : "" }, ...lines),
    // The marked path comes from another answer, which may have arrived first.
    root.querySelector(".marked") ?? shape("path", { class: "marked" }),
  );
  root.replaceChildren(drawing, labels(spans));
}

/** Draws the followed card's path over the others. */
export function markPath(root: HTMLElement, { cards, start, rounds }: Calculation): void {
  const marked =
    root.querySelector(".marked") ?? root.appendChild(shape("path", { class: "marked" }));
  marked.setAttribute("d", curve(cards, [start, ...rounds.map((round) => round.position)]));
}

function labels(spans: string[]): HTMLElement {
  const last = spans.length - 1;
  const items = spans.map((span, round) =>
    element("li", {}, element("b", {}, round === 0 ? "Start" : `Round ${round}`), span),
  );
  const isShown = (round: number): boolean =>
    last <= MOST_LABELLED || round === 0 || round === last;
  const shown = items.filter((_, round) => isShown(round));
  return element("ol", { "aria-label": "The positions where the card can be" }, ...shown);
}

type Point = [x: number, y: number];

function points(cards: Whole, positions: Whole[]): Point[] {
  // With no rounds, a card stays where it is from one side to the other.
  const columns = positions.length === 1 ? [...positions, ...positions] : positions;
  return columns.map((position, round) => [
    (round / (columns.length - 1)) * SIZE,
    ((Number(position) + 0.5) / Number(cards)) * SIZE,
  ]);
}

function curve(cards: Whole, positions: Whole[]): string {
  return `M${through(points(cards, positions))}`;
}

function curveBack(cards: Whole, positions: Whole[]): string {
  return `L${through(points(cards, positions).reverse())}`;
}

/** A line that leaves each point, and reaches the next, on the level. */
function through(all: Point[]): string {
  const parts = all.map(([x, y], index) => {
    const before = all[index - 1];
    if (before === undefined) {
      return `${x} ${y}`;
    }
    const halfway = (before[0] + x) / 2;
    return `C${halfway} ${before[1]} ${halfway} ${y} ${x} ${y}`;
  });
  return parts.join("");
}
