// The games that a club's file still needs: planned, printed and downloaded.

import { Engine } from "../engine/engine";
import type { Choices, Games } from "../engine/types";
import { readAddress, seedIn } from "../parts/address";
import { element, find, names } from "../parts/dom";
import { Form } from "../parts/form";
import { download, print } from "../parts/output";
import { counted } from "../parts/prose";

export class MissingGames {
  readonly #form: Form;
  readonly #engine = new Engine();
  #source: { file: File; choices: Choices } | undefined;

  constructor(root: HTMLFormElement) {
    this.#form = new Form(root);
    this.#form.on("submit", () => this.#form.submit(() => this.#plan()));
  }

  offer(file: File, choices: Choices): void {
    this.#source = { file, choices };
    this.#form.element.hidden = false;
  }

  /** Games that were planned for one reading of a file are wrong for another. */
  withdraw(): void {
    this.#source = undefined;
    this.#form.element.hidden = true;
    find(this.#form.element, ".planned").hidden = true;
  }

  async #plan(): Promise<void> {
    const source = this.#source;
    if (source === undefined) {
      return;
    }
    const seed = seedIn(readAddress().settings);
    const question = { ...this.#form.read("team_size"), choices: source.choices, seed };
    const games = await this.#engine.ask("complete", question, source.file);
    if (source === this.#source) {
      draw(find(this.#form.element, ".planned"), games);
    }
  }
}

function draw(root: HTMLElement, { drawn, count, is_shortest, csv, wall }: Games): void {
  const claim = is_shortest ? "the fewest possible" : "the fewest found";
  const more = drawn.length < count ? ` These are the first ${drawn.length}.` : "";
  find(root, "p").textContent = `${counted(count, "more game")}, ${claim}.${more}`;
  const rows = drawn.map(([first, second]) =>
    element(
      "li",
      {},
      ...names(first, " & "),
      element("small", {}, " vs "),
      ...names(second, " & "),
    ),
  );
  find(root, "ol").replaceChildren(...rows);
  find(root, ".print").onclick = () => print(wall);
  find(root, ".csv").onclick = () => download("more-games.csv", "text/csv", csv);
  root.hidden = false;
  root.focus();
}
