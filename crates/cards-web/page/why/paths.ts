// Every card's path through the rounds. The drawing is a square that is stretched to fit, and its
// labels are ordinary text, so that they stay readable on a phone.

import type { Calculation, Whole } from "../engine/reports";
import type { Checked } from "../engine/types";
import { element, find, shape } from "../parts/dom";

/** The side of the drawing's `viewBox`. */
const SIZE = 1000;
const COLOURS = 5;
/** With more rounds than this, only the first and the last column have labels. */
const MOST_LABELLED = 4;

export function drawPaths(root: HTMLElement, { verdict, paths }: Checked): void {
  const { cards } = verdict.routine;
  const tops = verdict.ranges.map(({ start }) => start);
  const bottoms = verdict.ranges.map(({ end }) => end);
  find(root, ".outline").setAttribute("d", `${curve(cards, tops)}${curveBack(cards, bottoms)}Z`);

  const lines = paths.map((positions) => {
    const whichEnd = Number(positions.at(-1)) - Number(tops.at(-1));
    return shape("path", { class: `end-${whichEnd % COLOURS}`, d: curve(cards, positions) });
  });
  find(root, "g").classList.toggle("fine", paths.length > 100);
  find(root, "g").replaceChildren(...lines);

  const spans = verdict.ranges.map(({ start, end }) => (start === end ? start : `${start}–${end}`));
  const summary = `The cards start at positions ${spans[0]}, and end at ${spans.at(-1)}.`;
  find(root, "svg").setAttribute("aria-label", summary);
  find(root, "ol").replaceChildren(...labels(spans));
}

/** Draws the followed card's path over the others. */
export function markPath(root: HTMLElement, { cards, start, rounds }: Calculation): void {
  const positions = [start, ...rounds.map((round) => round.position)];
  find(root, ".marked").setAttribute("d", curve(cards, positions));
}

function labels(spans: string[]): HTMLElement[] {
  const last = spans.length - 1;
  const items = spans.map((span, round) =>
    element("li", {}, element("b", {}, round === 0 ? "Start" : `Round ${round}`), span),
  );
  return items.filter((_, round) => last <= MOST_LABELLED || round === 0 || round === last);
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
