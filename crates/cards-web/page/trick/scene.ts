// The words and buttons around the cards, at each stage of a game.

import type { Table } from "../engine/types";
import { find } from "../parts/dom";
import { spoken } from "./playing-card";
import { story } from "./story";

/** `retold` is how many rounds "Show me why" has replayed. */
export function drawScene(root: HTMLElement, table: Table, retold: number): void {
  const { heaps, rounds } = table.replay;
  const isOver = heaps === null;
  const isAllRetold = isOver && retold === rounds.length;
  const hadFocus = root.contains(document.activeElement) ? document.activeElement : null;

  find(root, "h1").textContent = retold > 0 ? "How it was done" : title(table);
  find(root, ".prompt").textContent = retold > 0 ? lesson(table, retold) : patter(table);
  const number = find<HTMLInputElement>(root, ".number input");
  number.readOnly = rounds.length > 0;
  find(root, ".number small").textContent = promise(table, number.value.trim() !== "");
  find(root, ".undo").ariaDisabled = String(rounds.length === 0 || retold > 0);
  find(root, ".explain").hidden = !isOver || isAllRetold;
  find(root, ".explain").textContent = retold === 0 ? "Show me why" : "Next round";
  find(root, ".further").hidden = !isAllRetold;
  find(root, ".story").hidden = retold === 0;
  find(root, ".story").replaceChildren(...story(table, retold));

  find(root, ".heaps").hidden = isOver;
  for (const [index, heap] of (heaps ?? []).entries()) {
    const label = `Heap ${index + 1}: ${heap.map(spoken).join(", ")}`;
    find(root, `.heaps [value="${index + 1}"]`).setAttribute("aria-label", label);
  }

  // A button that has just been hidden must pass the focus on.
  if (hadFocus?.closest("[hidden]")) {
    const next = isAllRetold ? ".further" : isOver ? ".explain" : ".heaps button";
    find(root, next).focus({ preventScroll: true });
  }
}

function title({ replay }: Table): string {
  if (replay.heaps === null) {
    return "Here it is";
  }
  return replay.rounds.length === 0 ? "Think of a card" : "Where is it now?";
}

function patter({ replay, ending, rounds }: Table): string {
  if (ending.card !== null && ending.counted_off !== null) {
    return `Card number ${ending.counted_off.length + 1} is yours: the ${spoken(ending.card)}.`;
  }
  if (ending.card !== null) {
    return `Your card is the ${spoken(ending.card)}.`;
  }
  if (replay.rounds.length === 0) {
    return "Pick any one, and keep it to yourself. Then tap the heap that it is in.";
  }
  return `Round ${replay.rounds.length + 1} of ${rounds}. Find your card again, and tap its heap.`;
}

/** What naming a number does. */
function promise({ replay, rounds }: Table, isNamed: boolean): string {
  if (isNamed) {
    return `That number takes ${rounds} rounds.`;
  }
  return replay.rounds.length === 0
    ? "I will count down to your card."
    : "It must come before any answer.";
}

function lesson({ replay }: Table, retold: number): string {
  const round = replay.rounds[retold - 1];
  const left = round?.candidates ?? [];
  const choice = `In round ${retold} you chose heap ${round?.answer}`;
  if (left.length === 1) {
    return `${choice}. Only the ${left.map(spoken)} fits all your answers.`;
  }
  return `${choice}, so only these ${left.length} cards could be yours.`;
}
