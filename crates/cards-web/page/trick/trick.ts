// The trick, performed on the user. The game is its answers, and the libraries say the rest.

import "./felt.css";
import "./trick.css";
import { Engine } from "../engine/engine";
import type { Game, Table } from "../engine/types";
import { keepInAddress, markAsUnderWay, newSeed, type Opener, seedIn } from "../parts/address";
import { find } from "../parts/dom";
import { Form } from "../parts/form";
import { keep, storedFields } from "../parts/storage";
import art from "./art.html";
import { Felt } from "./felt";
import { drawScene } from "./scene";
import markup from "./trick.html";
import { Turns } from "./turns";

export function startTrick(root: HTMLElement): Opener {
  // Outside the screen, since the masthead uses a suit too.
  document.body.insertAdjacentHTML("beforeend", art);
  root.innerHTML = markup;
  const trick = new Trick(root);
  return (settings, isReturn) => trick.open(settings, isReturn);
}

class Trick {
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
        // Nobody can have seen heaps that are still being dealt, so such a tap is no answer.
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
      this.#turns.take(async () => {
        await this.#takeNumber();
        this.#checks -= 1;
      });
    });
  }

  /** Starts the game that a link names. With no such link, it goes on with the game in play. */
  open(settings: URLSearchParams, isReturn: boolean): void {
    const stored = storedFields("cards.trick");
    const seed = this.#table === undefined ? stored.seed : this.#seed;
    const isSameDeck = seed !== undefined && (settings.get("seed") ?? seed) === seed;
    if (!isSameDeck || (settings.size > 0 && !isReturn)) {
      this.#form.fill({ nth: settings.get("nth") ?? "" });
      this.#turns.take(() => this.#start(seedIn(settings), [], settings));
    } else if (this.#table === undefined) {
      this.#form.fill({ nth: stored.nth ?? "" });
      this.#turns.take(() => this.#start(seed, stored.answers ? stored.answers.split(",") : []));
    }
  }

  /** Lays out a game as it stands after these answers. */
  async #start(seed: string, answers: string[], address?: URLSearchParams): Promise<void> {
    // The first heaps are the same whatever the number, so a bad one need not stop the deal.
    const nth = answers.length === 0 ? "" : this.#form.value("nth");
    const table = await this.#ask(() => ({ seed, nth, answers }), address);
    if (table === undefined) {
      // The game in play goes on, with its own number.
      this.#form.fill({ nth: storedFields("cards.trick").nth ?? "" });
      return;
    }
    this.#seed = seed;
    this.#show(table, 0);
    const deck = table.replay.rounds.at(-1)?.deck ?? table.replay.deck;
    await this.#felt.lay(deck);
    if (this.#form.value("nth") !== nth) {
      await this.#takeNumber(address);
    }
    if (table.ending.card === null) {
      await this.#felt.deal(table.replay.heaps ?? []);
    } else {
      await this.#felt.turnOver(table.ending.card, deck, table.ending.counted_off);
    }
  }

  #answers(): string[] {
    return this.#table?.replay.rounds.map((round) => round.answer) ?? [];
  }

  /** Moves the game to these answers, with the number that is in the field. */
  #moveTo(answers: string[], address?: URLSearchParams): Promise<Table | undefined> {
    return this.#ask(() => ({ seed: this.#seed, nth: this.#form.value("nth"), answers }), address);
  }

  /** Stores a game and returns its table, or else shows why it is refused. */
  async #ask(game: () => Game, address?: URLSearchParams): Promise<Table | undefined> {
    let table: Table | undefined;
    await this.#form.attempt(async () => {
      table = await this.#engine.askUntilSettled("trick", game);
      keep("cards.trick", { ...game(), answers: game().answers.join(",") });
    }, address);
    return table;
  }

  #show(table: Table, retold: number): void {
    this.#table = table;
    this.#retold = retold;
    drawScene(this.#root, table, retold);
  }

  /** Says what the number in the field will do, or why it is refused. */
  async #takeNumber(address?: URLSearchParams): Promise<void> {
    const table = await this.#moveTo(this.#answers(), address);
    if (table !== undefined) {
      this.#show(table, this.#retold);
    }
  }

  async #answer(heap: string): Promise<void> {
    const table = await this.#moveTo([...this.#answers(), heap]);
    const round = table?.replay.rounds.at(-1);
    if (table === undefined || round === undefined) {
      this.#form.goToFault();
      return;
    }
    markAsUnderWay("trick");
    // The number is fixed from the first answer on.
    find<HTMLInputElement>(this.#root, ".number input").readOnly = true;
    await this.#felt.gather(round.heaps, round.deck);
    if (table.ending.card !== null) {
      await this.#felt.turnOver(table.ending.card, round.deck, table.ending.counted_off);
    }
    this.#show(table, 0);
    await this.#felt.deal(table.replay.heaps ?? []);
  }

  async #undo(): Promise<void> {
    if (this.#answers().length === 0 || this.#retold > 0) {
      return;
    }
    const table = await this.#moveTo(this.#answers().slice(0, -1));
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
