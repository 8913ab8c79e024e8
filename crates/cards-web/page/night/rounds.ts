// The rounds of a night, each on a card. The current one has a box for each score.

import type { CourtGame, Night, Round } from "../engine/types";
import { type Child, element, names } from "../parts/dom";
import { pieces } from "../parts/prose";
import type { KeptNight } from "./store";

/** A night may list 200,000 names. Drawing more than so many at once would freeze the page. */
const MOST_NAMES_DRAWN = 4000;

/** Is told what a game's boxes now hold. The key is `round-game`. */
export type OnScore = (key: string, boxes: string[]) => void;

/** Those still to come are first, and those that were played last. */
export function drawOtherRounds(
  root: HTMLElement,
  { rounds, players }: Night,
  current: number,
): void {
  const numbered = rounds.map((round, index) => ({ round, number: index + 1 }));
  const inOrder = [...numbered.slice(current), ...numbered.slice(0, current - 1)];
  const shown = inOrder.slice(0, MOST_NAMES_DRAWN / players.length);
  const score = (game: CourtGame): Child =>
    game.score && element("b", { class: "score" }, game.score);
  root.replaceChildren(
    ...shown.map(({ round, number }) =>
      card(round, number, number < current ? "played" : "", score),
    ),
  );
  if (shown.length < inOrder.length) {
    const others = "Change the current round to see the others. The wall sheet has them all.";
    root.append(
      element("p", { class: "muted" }, `These are ${shown.length} of the rounds. ${others}`),
    );
  }
}

export function drawCurrentRound(
  root: HTMLElement,
  night: Night,
  kept: KeptNight,
  onScore: OnScore,
): void {
  const round = night.rounds[kept.current - 1];
  const boxes = (game: CourtGame, index: number): Child => {
    const key = `${kept.current}-${index + 1}`;
    return scoreBoxes(game, key, kept.typed[key], onScore);
  };
  root.replaceChildren(
    round === undefined
      ? element("p", { class: "panel" }, "All the rounds are played.")
      : card(round, kept.current, "now", boxes),
  );
}

/** Says beside each game why its score does not count. It leaves the boxes, and so the focus, alone. */
export function drawScoreNotes(root: HTMLElement, { faults }: Night): void {
  for (const boxes of root.querySelectorAll<HTMLElement>(".boxes")) {
    const inputs = [...boxes.querySelectorAll("input")];
    const fault = faults.find(({ round, game }) => `${round}-${game}` === boxes.dataset.game);
    const isHalf = new Set(inputs.map((input) => input.value.trim() === "")).size > 1;
    boxes.querySelector("p")?.remove();
    if (isHalf) {
      boxes.append(element("p", { class: "half" }, "It counts once both are in."));
    } else if (fault !== undefined) {
      boxes.append(element("p", { class: "fault", role: "alert" }, ...pieces(fault.sentence)));
    }
  }
}

/** A box for each side, or one for a score that is more than two figures. */
function scoreBoxes(
  game: CourtGame,
  key: string,
  typed: string[] | undefined,
  onScore: OnScore,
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
  const boxes = element("div", { class: "boxes", "data-game": key }, ...inputs);
  boxes.oninput = () =>
    onScore(
      key,
      inputs.map((input) => input.value.trim()),
    );
  return boxes;
}

function card(
  { games, resting, absent }: Round,
  number: number,
  stage: string,
  score: (game: CourtGame, index: number) => Child,
): HTMLElement {
  const rows = games.map((game, index) =>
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
    offCourt("Resting", resting),
    offCourt("Not here", absent),
  );
}

function offCourt(label: string, people: string[]): Child {
  return people.length === 0
    ? ""
    : element("p", {}, element("b", {}, `${label}: `), ...names(people, ", "));
}
