// The earlier nights, whose partners and opponents count as met.

import { Engine, Refusal } from "../engine/engine";
import type { Line } from "../engine/types";
import { button, element } from "../parts/dom";
import { lines } from "../parts/prose";
import { type EarlierNight, history, keepHistory } from "./store";

export class History {
  readonly #root: HTMLElement;
  readonly #onChange: () => void;
  readonly #engine = new Engine();

  constructor(root: HTMLElement, onChange: () => void) {
    this.#root = root;
    this.#onChange = onChange;
    this.draw();
  }

  /** Adds all of these files, or none if one cannot be read. */
  async addFiles(files: File[]): Promise<void> {
    const nights = [];
    const doubts: Line[] = [];
    for (const file of files) {
      const named = (line: Line): Line => [
        { quote: file.name },
        { style: "plain", text: ": " },
        ...line,
      ];
      const earlier = await this.#engine.ask("earlier", null, file).catch((error: unknown) => {
        throw error instanceof Refusal ? new Refusal(named(error.sentence), "history") : error;
      });
      nights.push({ name: file.name, games: earlier.games });
      doubts.push(...earlier.doubts.map(named));
    }
    this.add(nights);
    for (const doubt of lines("li", doubts)) {
      doubt.className = "warning";
      this.#root.append(doubt);
    }
  }

  /** A night that is there already does not count twice. */
  add(nights: EarlierNight[]): void {
    const byGames = new Map([...history(), ...nights].map((night) => [night.games, night]));
    if (!keepHistory([...byGames.values()])) {
      throw new Refusal("This browser will not keep the history.", "history");
    }
    this.draw();
    this.#onChange();
  }

  draw(): void {
    const rows = history().map(({ name, games }) => {
      const remove = button("Remove", () => {
        keepHistory(history().filter((night) => night.games !== games));
        this.draw();
        this.#onChange();
      });
      remove.ariaLabel = `Remove ${name} from the history`;
      return element("li", {}, element("bdi", {}, name), remove);
    });
    this.#root.replaceChildren(...rows);
  }
}
