// The hand in play, which survives a reload.

import { markAsUnderWay } from "../parts/address";
import { keep, parseRecord, storedText } from "../parts/storage";

export interface Hand {
  seed: string;
  cards: string;
  goal: string;
  /** The numbers on top of the cards that are to be flipped. */
  chosen: number[];
  flipped: boolean;
}

export function keepHand(hand: Hand): void {
  keep("cards.hand", hand);
  if (hand.flipped || hand.chosen.length > 0) {
    markAsUnderWay("hand");
  }
}

/** The stored hand, or `undefined` if there is none that this page can open. */
export function loadHand(): Hand | undefined {
  const { seed, cards, goal, chosen, flipped } = parseRecord(storedText("cards.hand") ?? "");
  const isDeal = typeof seed === "string" && typeof cards === "string" && typeof goal === "string";
  const isChoice = Array.isArray(chosen) && chosen.every(Number.isInteger);
  if (isDeal && isChoice && typeof flipped === "boolean") {
    return { seed, cards, goal, chosen, flipped };
  }
  return undefined;
}
