// The two-sided cards on the table. Each is a button, whose value is the number on top.

import type { Flipped } from "../engine/types";
import { element, find } from "../parts/dom";
import { counted } from "../parts/prose";

function cardsIn(root: HTMLElement): HTMLButtonElement[] {
  return [...root.querySelectorAll<HTMLButtonElement>(".tops button")];
}

/** Lays out the cards as they were dealt, with nothing written on their undersides. */
export function drawCards(root: HTMLElement, tops: number[], onTap: (top: number) => void): void {
  const cards = tops.map((top) => {
    const sides = [
      element("span", { class: "top" }, `${top}`),
      element("span", { class: "under" }),
    ];
    const attributes = { type: "button", value: `${top}` };
    const card = element("button", attributes, element("span", {}, ...sides));
    card.onclick = () => onTap(top);
    return card;
  });
  const sum = tops.reduce((total, top) => total + top, 0);
  find(root, ".numbers").textContent = `They are 1 to ${2 * tops.length}, once each.`;
  find(root, ".showing").textContent = `Showing ${sum}`;
  find(root, ".tops").classList.toggle("many", tops.length > 12);
  find(root, ".tops").replaceChildren(...cards);
}

/** Raises the chosen cards, and counts them on the button that flips them. */
export function drawChoice(root: HTMLElement, chosen: number[]): void {
  for (const card of cardsIn(root)) {
    card.ariaPressed = String(chosen.includes(Number(card.value)));
  }
  find(root, ".flip").textContent =
    chosen.length === 0 ? "Keep them all" : `Flip ${counted(chosen.length, "card")}`;
}

/** Turns over the cards that were flipped, and stars those that the advice would flip. */
export function turnCardsOver(root: HTMLElement, { yours, advice }: Flipped): void {
  for (const [index, card] of cardsIn(root).entries()) {
    const top = Number(card.value);
    const [visible, hidden] = yours.cards[index] ?? [];
    const wasFlipped = visible !== top;
    const other = element("small", {}, ` ${wasFlipped ? "was" : "hid"} ${hidden}`);
    find(card, wasFlipped ? ".under" : ".top").replaceChildren(`${visible}`, other);
    find(card, wasFlipped ? ".top" : ".under").ariaHidden = "true";
    card.disabled = true;
    card.classList.toggle("flipped", wasFlipped);
    card.classList.toggle("advised", advice.flip.includes(top));
  }
  find(root, ".showing").textContent = `Showing ${yours.visible}`;
}
