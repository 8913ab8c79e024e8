// The trick, performed on the user. The game is its answers, and the libraries say the rest.

import "./felt.css";
import "./trick.css";
import { Engine } from "../engine/engine";
import type { Table } from "../engine/types";
import { keepInAddress, newSeed, type Opener } from "../parts/address";
import { find } from "../parts/dom";
import { Form } from "../parts/form";
import { keep, storedFields } from "../parts/storage";
import art from "./art.html";
import { Felt } from "./felt";
import { drawScene } from "./scene";
import markup from "./trick.html";
import { Turns } from "./turns";

/** An answer's turn lasts so long even with no motion, so that a double tap counts once. */
const DOUBLE_TAP_MS = 400;

export function startTrick(root: HTMLElement): Opener {
  // Outside the screen, since the masthead uses a suit too.
  document.body.insertAdjacentHTML("beforeend", art);
  root.innerHTML = markup;
  const game = new Game(root);
  return (settings) => game.open(settings);
}

class Game {
  readonly #root: HTMLElement;
  readonly #engine = new Engine();
  readonly #form: Form;
  readonly #felt: Felt;
  readonly #turns: Turns;
  #seed = "";
  #table: Table | undefined;
  /** How many rounds "Show me why" has replayed. */
  #retold = 0;
  /** How many of the unfinished turns only check the number, and move no card. */
  #checks = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#form = new Form(find(root, "form"));
    this.#felt = new Felt(find(root, ".cards"));
    this.#turns = new Turns((unfinished) => {
      root.classList.toggle("moving", unfinished > 0);
      this.#felt.hurry(unfinished > 1);
    });

    for (const heap of root.querySelectorAll<HTMLButtonElement>(".heaps button")) {
      heap.onclick = () => {
        // Nobody can have seen heaps that are still being dealt, so this was a double tap.
        if (this.#turns.unfinished === this.#checks) {
          this.#turns.take(() => this.#answer(heap.value));
        }
      };
    }
    find(root, ".undo").onclick = () => this.#turns.take(() => this.#undo());
    find(root, ".explain").onclick = () => this.#turns.take(() => this.#retellOneRound());
    find(root, ".again").onclick = () => {
      keepInAddress("trick", {});
      this.#turns.take(() => this.#start(newSeed(), []));
    };
    this.#form.on("input", () => {
      this.#checks += 1;
      this.#turns.take(() => this.#checkNumber());
    });
  }

  /** Goes on with the game in play, or with the stored one, unless the address names another. */
  open(settings: URLSearchParams): void {
    const named = settings.get("seed");
    if (this.#table !== undefined && (named === null || named === this.#seed)) {
      return;
    }
    const { seed, nth = "", answers = "" } = storedFields("cards.trick");
    if (seed !== undefined && (named === null || named === seed)) {
      this.#form.fill({ nth });
      this.#turns.take(() => this.#start(seed, answers === "" ? [] : answers.split(",")));
    } else {
      this.#turns.take(() => this.#start(named ?? newSeed(), [], settings));
    }
  }

  /** Lays out a game as it stands after these answers. */
  async #start(seed: string, answers: string[], address?: URLSearchParams): Promise<void> {
    // The first heaps are the same whatever the number, so a bad one need not stop the deal.
    const nth = answers.length === 0 ? "" : this.#form.value("nth");
    const table = await this.#attempt(this.#engine.ask("trick", { seed, nth, answers }), address);
    if (table === undefined) {
      return;
    }
    this.#seed = seed;
    this.#keep(answers);
    this.#show(table, 0);
    const deck = table.replay.rounds.at(-1)?.deck ?? table.replay.deck;
    await this.#felt.lay(deck);
    if (table.ending.card === null) {
      await this.#felt.deal(table.replay.heaps ?? []);
    } else {
      await this.#felt.turnOver(table.ending.card, deck, table.ending.counted_off);
    }
  }

  #keep(answers: string[]): void {
    const nth = this.#form.value("nth");
    keep("cards.trick", { seed: this.#seed, nth, answers: answers.join(",") });
  }

  #answers(): string[] {
    return this.#table?.replay.rounds.map((round) => round.answer) ?? [];
  }

  /** Moves the game to these answers and returns its table, or shows why it cannot. */
  async #ask(answers: string[]): Promise<Table | undefined> {
    const table = await this.#attempt(
      this.#engine.askUntilSettled("trick", () => {
        return { seed: this.#seed, nth: this.#form.value("nth"), answers };
      }),
    );
    if (table !== undefined) {
      this.#keep(answers);
    }
    return table;
  }

  /** The table that was asked for, or nothing if the form now shows why not. */
  async #attempt(asked: Promise<Table>, address?: URLSearchParams): Promise<Table | undefined> {
    let table: Table | undefined;
    await this.#form.attempt(async () => {
      table = await asked;
    }, address);
    return table;
  }

  #show(table: Table, retold: number): void {
    this.#table = table;
    this.#retold = retold;
    drawScene(this.#root, table, retold);
  }

  async #checkNumber(): Promise<void> {
    try {
      await this.#ask(this.#answers());
    } finally {
      this.#checks -= 1;
    }
  }

  async #answer(heap: string): Promise<void> {
    const table = await this.#ask([...this.#answers(), heap]);
    const round = table?.replay.rounds.at(-1);
    if (table === undefined || round === undefined) {
      this.#form.goToFault();
      return;
    }
    const doubleTapIsOver = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    // The number is fixed from the first answer on.
    find(this.#root, ".number").hidden = true;
    await this.#felt.gather(round.heaps, round.deck);
    if (table.ending.card !== null) {
      await this.#felt.turnOver(table.ending.card, round.deck, table.ending.counted_off);
    }
    this.#show(table, 0);
    await this.#felt.deal(table.replay.heaps ?? []);
    await doubleTapIsOver;
  }

  async #undo(): Promise<void> {
    if (this.#answers().length === 0 || this.#retold > 0) {
      return;
    }
    const table = await this.#ask(this.#answers().slice(0, -1));
    if (table?.replay.heaps) {
      this.#show(table, 0);
      await this.#felt.square(table.replay.rounds.at(-1)?.deck ?? table.replay.deck);
      await this.#felt.deal(table.replay.heaps);
    }
  }

  async #retellOneRound(): Promise<void> {
    const table = this.#table;
    const round = table?.replay.rounds[this.#retold];
    if (table === undefined || round === undefined) {
      return;
    }
    const before = table.replay.rounds[this.#retold - 1];
    if (before === undefined) {
      await this.#felt.square(table.replay.deck);
    } else {
      await this.#felt.gather(before.heaps, before.deck);
    }
    await this.#felt.deal(round.heaps);
    this.#felt.light(round.candidates);
    this.#show(table, this.#retold + 1);
  }
}
