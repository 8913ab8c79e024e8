// The rounds of a night, each on a card. The one on show has a box for each score.

import type { Round } from "../engine/reports";
import type { Night, Typed } from "../engine/types";
import { button, type Child, element, find, names } from "../parts/dom";
import { pieces } from "../parts/prose";
import type { KeptNight } from "./store";

/** A night may list 200,000 names. Drawing more than so many at once would freeze the page. */
const MOST_NAMES_DRAWN = 4000;

type Game = { sides: [string[], string[]]; court: string; score: string };

/** The first round that is not over. One with only some of its scores is still in play. */
export function roundInPlay({ rounds, played }: Night): number {
  return rounds[played - 1]?.scores?.includes(null) ? played : played + 1;
}

/** Those after the one on show are first. */
export function drawOtherRounds(root: HTMLElement, night: Night, shown: number): void {
  const numbered = night.rounds.map((round, index) => ({ round, number: index + 1 }));
  const inOrder = [...numbered.slice(shown), ...numbered.slice(0, shown - 1)];
  const drawn = inOrder.slice(0, MOST_NAMES_DRAWN / night.players.length);
  const score = ({ score }: Game): Child => score && element("b", { class: "score" }, score);
  const cards = drawn.map(({ round, number }) =>
    card(round, number, number <= night.played ? "played" : "", score),
  );
  root.replaceChildren(...cards);
  if (drawn.length < inOrder.length) {
    const note = `These are ${drawn.length} of the rounds. The wall sheet has them all.`;
    root.append(element("p", { class: "muted" }, note));
  }
}

export function drawRoundOnShow(
  root: HTMLElement,
  night: Night,
  { shown, entered }: KeptNight,
  onTyped: (typed: Typed) => void,
): void {
  const round = night.rounds[shown - 1];
  const boxes = (game: Game, index: number): Child => {
    const place = { round: shown, game: index + 1 };
    const typed = entered.typed.find(({ round, game }) => round === shown && game === place.game);
    return scoreBoxes(game, typed?.boxes, (boxes) => onTyped({ ...place, boxes }));
  };
  root.replaceChildren(
    round === undefined
      ? element("p", { class: "panel" }, "All the rounds are played.")
      : card(round, shown, shown < roundInPlay(night) ? "played" : "now", boxes),
  );
}

/** Lists each game whose text is no score, and says why beside its boxes if they are on show. */
export function drawFaults(
  root: HTMLElement,
  { rounds, faults }: Night,
  shown: number,
  goTo: (round: number) => void,
): void {
  const items = faults.map(({ typed: { round, game } }) => {
    const court = gamesOf(rounds[round - 1])[game - 1]?.court;
    const words = `The score in round ${round} on court ${court} does not count.`;
    const mend = button("Mend it", () => goTo(round));
    return element("li", { class: round === shown ? "on-show" : "" }, words, mend);
  });
  find(root, ".faults").replaceChildren(...items);
  for (const [index, note] of root.querySelectorAll(".boxes p").entries()) {
    const fault = faults.find(({ typed }) => typed.round === shown && typed.game === index + 1);
    note.replaceChildren(...pieces(fault?.sentence ?? []));
  }
}

/** A box for each side, or one for a score that is more than two figures. */
function scoreBoxes(
  game: Game,
  typed: string[] | undefined,
  onInput: (boxes: string[]) => void,
): HTMLElement {
  const isOneSet = /^(\d+-\d+)?$/.test(game.score);
  const texts = typed ?? (isOneSet ? (game.score || "-").split("-") : [game.score]);
  const inputs = texts.map((value, side) => {
    const label =
      texts.length === 1
        ? `Score on court ${game.court}`
        : `Points of ${game.sides[side]?.join(" & ")}`;
    const inputmode = texts.length === 1 ? "text" : "numeric";
    return element("input", { value, "aria-label": label, inputmode, autocomplete: "off" });
  });
  const boxes = element("div", { class: "boxes" }, ...inputs, element("p", { role: "status" }));
  boxes.oninput = () => onInput(inputs.map((input) => input.value.trim()));
  return boxes;
}

function card(
  round: Round,
  number: number,
  stage: string,
  score: (game: Game, index: number) => Child,
): HTMLElement {
  const rows = gamesOf(round).map((game, index) =>
    element(
      "li",
      {},
      element(
        "span",
        { class: "court" },
        element("span", { class: "for-screen-readers" }, "Court "),
        game.court,
      ),
      element("span", {}, ...names(game.sides[0], " & ")),
      element("small", {}, " vs "),
      element("span", {}, ...names(game.sides[1], " & ")),
      score(game, index),
    ),
  );
  return element(
    "article",
    { class: `panel round ${stage}` },
    element("h3", {}, `Round ${number} `, element("small", {}, stage)),
    element("ol", {}, ...rows),
    offCourt("Resting", round.resting),
    offCourt("Not here", round.absent),
  );
}

function gamesOf(round: Round | undefined): Game[] {
  return (round?.games ?? []).map((sides, index) => ({
    sides,
    court: round?.court_names?.[index] ?? `${index + 1}`,
    score: round?.scores?.[index] ?? "",
  }));
}

function offCourt(label: string, people: string[]): Child {
  return people.length === 0
    ? ""
    : element("p", {}, element("b", {}, `${label}: `), ...names(people, ", "));
}
