// One card's story, a round at a time: the simulation on one side and the formula on the other.

import type { Calculation, Whole } from "../engine/reports";
import type { Followed } from "../engine/types";
import { type Child, element, find } from "../parts/dom";

export class Steps {
  readonly #root: HTMLElement;
  #followed: Followed | undefined;
  /** The round on show, from 0. */
  #index = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    find(root, ".earlier").onclick = () => this.#goTo(this.#index - 1);
    find(root, ".later").onclick = () => this.#goTo(this.#index + 1);
  }

  show(followed: Followed): void {
    this.#followed = followed;
    find(this.#root, ".whole").replaceChildren(...wholeFormula(followed.calculation));
    this.#goTo(this.#index);
  }

  rewind(): void {
    this.#index = 0;
  }

  #goTo(wanted: number): void {
    if (this.#followed === undefined) {
      return;
    }
    const root = this.#root;
    const { calculation } = this.#followed;
    const count = calculation.rounds.length;
    const index = Math.max(0, Math.min(wanted, count - 1));
    this.#index = index;

    find(root, ".stepper").hidden = count === 0;
    find(root, ".side-by-side").hidden = count === 0;
    find(root, ".step").textContent = `Round ${index + 1} of ${count}`;
    find(root, ".earlier").setAttribute("aria-disabled", String(index === 0));
    find(root, ".later").setAttribute("aria-disabled", String(index === count - 1));
    find(root, ".dealt").replaceChildren(...dealt(this.#followed, index));
    find(root, ".worked").replaceChildren(...worked(calculation, index));
  }
}

function dealt({ simulation }: Followed, index: number): Child[] {
  const step = simulation?.rounds[index];
  if (simulation === null || step === undefined) {
    return [element("p", {}, "This deck is too large to deal here. The formula does not mind.")];
  }
  const { card } = simulation;
  const heaps = (simulation.heaps?.[index] ?? []).map((heap) => {
    const cards = heap.map((name) => element(name === card ? "mark" : "span", {}, name));
    return element("div", { class: heap.includes(card) ? "chosen" : "" }, ...cards);
  });
  const picture = { class: "scrolls small-heaps", tabindex: "0", role: "img" };
  return [
    heaps.length > 0 ? element("div", { ...picture, "aria-label": "The heaps" }, ...heaps) : "",
    element("p", {}, `${card} lands in heap ${step.heap}, and the heaps are gathered.`),
    result(step.position),
  ];
}

function worked({ cards, rounds }: Calculation, index: number): Child[] {
  const round = rounds[index];
  if (round === undefined) {
    return [];
  }
  const { before, from_bottom, constant, heaps, position } = round;
  const formula = (p: string): Child =>
    division(`${counting(cards, from_bottom, p)} + ${constant}`, heaps);
  return [
    element("p", { class: "formula" }, formula("p"), " = ", formula(before)),
    element(
      "p",
      {},
      `Its position p is ${before}. ${from_bottom ? "Face down, it counts from the bottom." : ""}`,
    ),
    element(
      "p",
      {},
      `The deal divides by ${heaps}, rounding down, and the ${constant} is for the gather.`,
    ),
    result(position),
  ];
}

function wholeFormula({ cards, start, position, formula }: Calculation): Child[] {
  const { from_bottom, base, rest, divisor } = formula;
  const withP = (p: string): Child[] => [
    `${base} + `,
    division(`${counting(cards, from_bottom, p)} + ${rest}`, divisor),
  ];
  const answer = element("b", {}, position);
  return [element("p", { class: "formula" }, ...withP("p"), " = ", ...withP(start), " = ", answer)];
}

/** A face-down deal counts the position from the bottom. */
function counting(cards: Whole, fromBottom: boolean, p: string): string {
  return fromBottom ? `${BigInt(cards) - 1n} − ${p}` : p;
}

/** A fraction between the brackets that mean "round down". */
function division(above: string, below: string): HTMLElement {
  const spoken = `${above}, divided by ${below} and rounded down`;
  const parts = [element("span", {}, above), element("span", {}, below)];
  return element("span", { class: "division", role: "img", "aria-label": spoken }, ...parts);
}

function result(position: Whole): HTMLElement {
  return element(
    "p",
    { class: "result" },
    "Position ",
    element("b", { class: "figure" }, position),
  );
}
