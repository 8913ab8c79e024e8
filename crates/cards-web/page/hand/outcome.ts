// How the player did: their sum, beside the sum of the best flip and the sure sum.

import type { Advised } from "../engine/reports";
import type { Flipped } from "../engine/types";
import { find } from "../parts/dom";
import { counted } from "../parts/prose";
import { approximately, drawOdds } from "./odds";

export function drawOutcome(root: HTMLElement, flipped: Flipped): void {
  const { yours, advised_sum: best, sums, advice } = flipped;
  const show = (name: string, sum: string, note: string): void => {
    find(root, `.figure.${name}`).textContent = sum;
    find(root, `[data-note=${name}]`).textContent = note;
  };
  // The simple rule is not the best at anything, so it can be beaten by skill.
  const wasLucky = Number(yours.visible) > Number(best) && advice.goal !== "simple";
  const luck = wasLucky ? "You beat the best flip by luck. " : "";
  show("yours", yours.visible, `${luck}With every larger side up it would be ${sums.maximum}.`);

  const flip = advice.flip.length === 0 ? "Flip nothing" : `Flip ${advice.flip.join(", ")}`;
  show("best", best, `${flip}. That ${merit(advice)}.`);

  const cardCount = counted(yours.cards.length, "card");
  show("sure", sums.sure_sum, `Any hand of ${cardCount} has a flip that guarantees this much.`);

  drawOdds(find(root, ".odds"), advice, yours.visible);
}

function merit({ goal, mean, sure }: Advised): string {
  switch (goal) {
    case "mean":
      return `is the best on average, with ${approximately(mean)}`;
    case "sure":
      return `is the best in the worst case, with ${sure}`;
    case "simple":
      return "follows the simple rule, to keep all or flip all";
  }
}
