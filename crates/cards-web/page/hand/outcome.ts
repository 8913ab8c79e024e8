// How the player did: their sum, beside the sure sum and the sum of the best flip.

import type { Flipped } from "../engine/types";
import { find } from "../parts/dom";
import { counted } from "../parts/prose";
import { approximately, drawOdds } from "./odds";

export function drawOutcome(root: HTMLElement, { cards, sums, advice }: Flipped): void {
  const show = (name: string, sum: string, note: string): void => {
    find(root, `.figure.${name}`).textContent = sum;
    find(root, `[data-note=${name}]`).textContent = note;
  };
  show("yours", sums.yours, `With every larger side up it would be ${sums.maximum}.`);

  const cardCount = counted(cards.length, "card");
  show("sure", sums.sure, `Any hand of ${cardCount} has a flip that guarantees this much.`);

  const flip = advice.flip.length === 0 ? "Flip nothing" : `Flip ${advice.flip.join(", ")}`;
  const average = `That averages ${approximately(advice.mean)}.`;
  show("best", sums.advised, `${flip}. ${average} ${advice.explanation}`);

  drawOdds(find(root, ".odds"), advice.odds, sums.yours);
}
