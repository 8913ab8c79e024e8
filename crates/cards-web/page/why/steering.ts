// The routine that reaches one target, or the crib for all of them.

import type { Routine } from "../engine/reports";
import type { Steered } from "../engine/types";
import { button, type Child, element } from "../parts/dom";
import { type Apply, lines } from "../parts/prose";

export function drawSteering(root: HTMLElement, steered: Steered, apply: Apply): void {
  const { answer, notes } = steered.prose;
  root.replaceChildren(
    ...lines("p", answer, apply),
    "crib" in steered ? crib(steered.crib) : tryButton(steered.routine, apply),
    element("div", { class: "notes muted" }, ...lines("p", notes, apply)),
  );
}

function crib(plans: (string | null)[]): HTMLElement {
  const items = plans.map((initials, position) => {
    const moves = initials === "" ? "already there" : (initials ?? "no way");
    return element("li", {}, element("b", {}, `${position + 1}`), ` ${moves}`);
  });
  return element(
    "ol",
    { class: "crib scrolls", tabindex: "0", "aria-label": "The crib" },
    ...items,
  );
}

function tryButton(routine: Routine | null, apply: Apply): Child {
  if (routine === null || routine.rounds.length === 0) {
    return "";
  }
  const { cards, rounds } = routine;
  const heaps = rounds.map((round) => round.heaps);
  return button("Show its paths", () =>
    apply({
      cards,
      rounds: `${rounds.length}`,
      heaps: new Set(heaps).size === 1 ? `${heaps[0]}` : heaps.join(","),
      gather: rounds.map((round) => round.above).join(","),
    }),
  );
}
