// "Show me why": for each round, a strip of the deck with the cards that it could still be.

import type { Table } from "../engine/types";
import { element } from "../parts/dom";
import { lines } from "../parts/prose";

/** An item for each of the first so many rounds. */
export function story({ replay, prose }: Table, rounds: number): HTMLElement[] {
  const captions = lines("p", prose.answer);
  return replay.rounds.slice(0, rounds).map(({ deck, candidates }, index) => {
    const cells = deck.map((card) =>
      element("i", candidates.includes(card) ? { class: "lit" } : {}),
    );
    const strip = element("div", { class: "strip", "aria-hidden": "true" }, ...cells);
    return element("li", {}, strip, captions[index] ?? "");
  });
}
