// Two-sided cards: choose, flip, and compare with the best play.

import "./hand.css";
import { Engine } from "../engine/engine";
import { keepInAddress, newSeed, type Opener, seedIn } from "../parts/address";
import { bringIntoView, find } from "../parts/dom";
import { Form } from "../parts/form";
import { drawCards, drawChoice, turnCardsOver } from "./cards";
import markup from "./hand.html";
import { drawOutcome } from "./outcome";
import { type Hand, keepHand, loadHand } from "./store";

export function startHand(root: HTMLElement): Opener {
  root.innerHTML = markup;
  const game = new Game(root);
  return (settings, isReturn) => game.open(settings, isReturn);
}

class Game {
  readonly #root: HTMLElement;
  readonly #engine = new Engine();
  readonly #form: Form;
  /** The hand on the table. It changes only when the engine has answered. */
  #hand = loadHand();
  /** The hand that the engine was last asked about. */
  #asked: Hand | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#form = new Form(find(root, "form"));
    find(root, ".flip").onclick = () => this.#flip();
    find(root, ".again").onclick = () => this.#dealAnother();
    find(root, "[name=goal]").onchange = () => this.#changeGoal();
    this.#form.on("submit", () => this.#dealAnother());
  }

  /** Deals the hand that a link names. With no such link, it goes on with the hand in play. */
  open(settings: URLSearchParams, isReturn: boolean): void {
    let hand: Hand = {
      seed: seedIn(settings),
      cards: settings.get("cards") || this.#form.defaultOf("cards"),
      goal: settings.get("goal") || this.#form.defaultOf("goal"),
      chosen: [],
      flipped: false,
    };
    const inPlay = this.#hand;
    if (inPlay !== undefined && settings.size === 0) {
      hand = inPlay;
    } else if (isReturn && inPlay?.seed === hand.seed && inPlay.cards === hand.cards) {
      hand = { ...inPlay, goal: hand.goal };
    }
    this.#form.fill({ cards: hand.cards, goal: hand.goal });
    this.#play(hand, settings);
  }

  async #dealAnother(): Promise<void> {
    const cards = this.#form.value("cards") || this.#form.defaultOf("cards");
    const goal = this.#form.value("goal");
    if (await this.#play({ seed: newSeed(), cards, goal, chosen: [], flipped: false })) {
      find(this.#root, ".tops button").focus();
    }
  }

  /** Chooses a card, or puts it back. A tap during work is ignored: the answer would not have it. */
  #toggle(top: number): void {
    if (this.#hand === undefined || this.#engine.isBusy) {
      return;
    }
    const before = this.#hand.chosen;
    const chosen = before.includes(top) ? before.filter((one) => one !== top) : [...before, top];
    this.#hand = { ...this.#hand, chosen };
    keepHand(this.#hand);
    drawChoice(this.#root, chosen);
  }

  async #flip(): Promise<void> {
    if (this.#hand === undefined || this.#engine.isBusy) {
      return;
    }
    const goal = this.#form.value("goal");
    if (await this.#play({ ...this.#hand, goal, flipped: true })) {
      this.#goToOutcome();
    }
  }

  /** During work, this asks the same question again with the new goal. */
  async #changeGoal(): Promise<void> {
    const hand = this.#engine.isBusy ? this.#asked : (this.#hand ?? this.#asked);
    const goal = this.#form.value("goal");
    if (hand !== undefined && (await this.#play({ ...hand, goal })) && hand.flipped) {
      this.#goToOutcome();
    }
  }

  #goToOutcome(): void {
    find(this.#root, ".outcome").focus({ preventScroll: true });
    bringIntoView(find(this.#root, ".sums"));
  }

  /** Puts this hand on the table and returns `true`, or shows why it was refused. */
  async #play(hand: Hand, address?: URLSearchParams): Promise<boolean> {
    const { seed, cards, goal, chosen } = hand;
    const deal = { seed, cards, goal };
    this.#asked = hand;
    const isDone = await this.#form.attempt(async () => {
      const tops = await this.#engine.ask("deal", deal);
      const flipped = hand.flipped ? await this.#engine.ask("flip", { deal, chosen }) : null;

      this.#hand = hand;
      keepInAddress("hand", { cards, goal, seed });
      keepHand(hand);
      drawCards(this.#root, tops, (top) => this.#toggle(top));
      drawChoice(this.#root, chosen);
      find(this.#root, ".flip").hidden = hand.flipped;
      find(this.#root, ".outcome").hidden = !hand.flipped;
      if (flipped !== null) {
        turnCardsOver(this.#root, flipped);
        drawOutcome(this.#root, flipped);
      }
    }, address);
    this.#form.goToFault();
    return isDone;
  }
}
