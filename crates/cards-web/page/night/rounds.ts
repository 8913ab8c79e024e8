// The rounds of a night, each on a card.

import type { Night, Round } from "../engine/types";
import { type Child, element, names } from "../parts/dom";

/** A night may list 200,000 names. Drawing more than so many at once would freeze the page. */
const MOST_NAMES_DRAWN = 4000;

/** The current round comes first, and those that were played last. */
export function drawRounds(root: HTMLElement, { rounds, players }: Night, current: number): void {
  const numbered = rounds.map((round, index) => ({ round, number: index + 1 }));
  const inOrder = [...numbered.slice(current - 1), ...numbered.slice(0, current - 1)];
  const shown = inOrder.slice(0, MOST_NAMES_DRAWN / players.length);

  root.replaceChildren(...shown.map(({ round, number }) => roundCard(round, number, current)));
  if (shown.length < inOrder.length) {
    const others = "Change the current round to see the others. The wall sheet has them all.";
    root.append(
      element("p", { class: "muted" }, `These are ${shown.length} of the rounds. ${others}`),
    );
  }
}

function roundCard(
  { games, resting, absent }: Round,
  number: number,
  current: number,
): HTMLElement {
  const stage = number < current ? "played" : number === current ? "now" : "";
  const rows = games.map(([first, second], court) =>
    element(
      "li",
      {},
      element(
        "span",
        { class: "court" },
        element("span", { class: "for-screen-readers" }, "Court "),
        `${court + 1}`,
      ),
      element("span", {}, ...names(first, " & ")),
      element("small", {}, " vs "),
      element("span", {}, ...names(second, " & ")),
    ),
  );
  return element(
    "article",
    { class: `panel round ${stage}` },
    element("h3", {}, `Round ${number} `, element("small", {}, stage)),
    element("ol", {}, ...rows),
    offCourt("Resting", resting),
    offCourt("Not here", absent),
  );
}

function offCourt(label: string, people: string[]): Child {
  return people.length === 0
    ? ""
    : element("p", {}, element("b", {}, `${label}: `), ...names(people, ", "));
}
