// What came of a file: how it was read, and who has met whom.

import type { Player, Read, Reply } from "../engine/types";
import { button, type Child, element } from "../parts/dom";
import { type Apply, lines, pieces } from "../parts/prose";

export type OnReply = (reply: Reply) => void;

/** It opens with whatever is wrong or in doubt. A question has a button for each answer. */
export function account(fileName: string, read: Read, onReply: OnReply): Child[] {
  const { fault, replies, prose, skipped } = read;
  const parts: Child[] = [element("h2", {}, element("bdi", {}, fileName))];
  if (fault !== null) {
    parts.push(element("p", { class: "fault" }, ...pieces(fault)));
  }
  if (replies.length > 0) {
    const buttons = replies.map((reply) => button(reply.label, () => onReply(reply)));
    parts.push(element("div", { class: "buttons" }, ...buttons));
  }
  if (prose.doubts.length > 0) {
    parts.push(element("ul", { class: "plain-list warning doubts" }, ...lines("li", prose.doubts)));
  }
  const skips = skipped.map((reason) => element("li", { class: "muted" }, ...pieces(reason)));
  parts.push(element("ul", { class: "plain-list" }, ...lines("li", prose.reading), ...skips));
  return parts;
}

export function findings({ prose, players }: Read, apply: Apply): HTMLElement[] {
  const panels = [];
  if (prose.answer.length > 0) {
    const list = element(
      "ul",
      { class: "plain-list scrolls", tabindex: "0" },
      ...lines("li", prose.answer, apply),
    );
    panels.push(panel("Who has still to meet", list, players === null ? "" : grid(players)));
  }
  if (prose.notes.length > 0) {
    panels.push(
      panel("How fair it is", element("ul", { class: "plain-list" }, ...lines("li", prose.notes))),
    );
  }
  return panels;
}

function panel(title: string, ...content: Child[]): HTMLElement {
  return element("section", { class: "panel" }, element("h2", {}, title), ...content);
}

function grid(players: Player[]): HTMLElement {
  const heading = (scope: string, ...content: Child[]): HTMLElement =>
    element("th", { scope }, ...content);
  const columns = players.map(({ name }) => heading("col", element("bdi", {}, name)));
  const top = element("tr", {}, heading("col", "Player"), heading("col", "Games"), ...columns);
  const rows = players.map(({ name, played, met }, own) =>
    element(
      "tr",
      {},
      heading("row", element("bdi", {}, name)),
      element("td", {}, played),
      ...met.map((hasMet, other) => (own === other ? element("td") : meeting(hasMet))),
    ),
  );
  const table = element("table", {}, element("thead", {}, top), element("tbody", {}, ...rows));
  return element(
    "div",
    { class: "grid", tabindex: "0", role: "region", "aria-label": "Who has met whom" },
    table,
  );
}

function meeting(hasMet: boolean): HTMLElement {
  const sign = element(
    "span",
    { role: "img", "aria-label": hasMet ? "met" : "not yet" },
    hasMet ? "✓" : "○",
  );
  return element("td", { class: hasMet ? "met" : "unmet" }, sign);
}
