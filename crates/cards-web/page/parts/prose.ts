// The libraries' own sentences, as elements.

import type { Fields } from "../engine/questions";
import type { Line, Piece } from "../engine/types";
import { button, type Child, element } from "./dom";

/** Fills in the fields that a report suggests. */
export type Apply = (fields: Fields) => void;

/** An element with this tag for each line. */
export function lines(tag: "p" | "li" | "span", text: Line[], apply?: Apply): HTMLElement[] {
  return text.map((line) => element(tag, {}, ...pieces(line, apply)));
}

/** What goes inside the element for one line. */
export function pieces(line: Line, apply?: Apply): Child[] {
  return line.map((piece) => drawn(piece, apply));
}

function drawn(piece: Piece, apply?: Apply): Child {
  if ("text" in piece) {
    return piece.style === "plain" ? piece.text : element("b", { class: piece.style }, piece.text);
  }
  if ("quote" in piece) {
    return element("q", { dir: "auto" }, piece.quote);
  }
  const label = piece.fill.map(inWords).join(", ");
  const suggestion = button(label, () => apply?.(Object.fromEntries(piece.fill)));
  suggestion.className = "suggestion";
  return suggestion;
}

/** `27 cards`, or `gather top`. */
function inWords([field, value]: [string, string]): string {
  const isCount = field === "cards" || field === "rounds";
  return isCount
    ? `${value} ${value === "1" ? field.slice(0, -1) : field}`
    : `${field} ${value}`.trim();
}

/** `1 card`, `21 cards`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
