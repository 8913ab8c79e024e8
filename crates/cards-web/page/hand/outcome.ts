// How the player did: their sum, beside the sure sum and the sum of the best flip.

import type { Flipped } from "../engine/questions";
import { find } from "../parts/dom";
import { counted } from "../parts/prose";
import { approximately, drawOdds } from "./odds";

export function drawOutcome(root: HTMLElement, flipped: Flipped): void {
  const { before, yours, advice, advised, explanation } = flipped;
  const show = (name: string, sum: string, note: string): void => {
    find(root, `.figure.${name}`).textContent = sum;
    find(root, `[data-note=${name}]`).textContent = note;
  };
  show("yours", yours.visible, `With every larger side up it would be ${before.maximum}.`);

  const cardCount = counted(yours.cards.length, "card");
  show("sure", before.sure_sum, `Any hand of ${cardCount} has a flip that guarantees this much.`);

  const flip = advice.flip.length === 0 ? "Flip nothing" : `Flip ${advice.flip.join(", ")}`;
  const average = `That averages ${approximately(advice.mean)}.`;
  show("best", advised.visible, `${flip}. ${average} ${explanation}`);

  drawOdds(find(root, ".odds"), advice.odds, yours.visible);
}
