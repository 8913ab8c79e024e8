// The earlier nights, whose partners and opponents count as met.

import { Engine, Refusal } from "../engine/engine";
import type { Line } from "../engine/types";
import { button, element, find } from "../parts/dom";
import { download } from "../parts/output";
import { pieces } from "../parts/prose";
import { keep, storedText } from "../parts/storage";
import { type EarlierNight, history } from "./store";

/** A browser stores less than this, so a longer file is no saved history. */
const MOST_BYTES = 20_000_000;

export class History {
  readonly #root: HTMLElement;
  readonly #onChange: () => void;
  readonly #engine = new Engine();

  constructor(root: HTMLElement, onChange: () => void) {
    this.#root = root;
    this.#onChange = onChange;
    find(root, ".save-history").onclick = () =>
      download("history.json", "application/json", storedText("cards.history") ?? "");
    this.draw();
  }

  /** Adds the nights in all of these files, or none if one cannot be read. None counts twice. */
  async add(files: File[]): Promise<void> {
    const nights = [];
    const doubts = [];
    for (const file of (await Promise.all(files.map(nightsIn))).flat()) {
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
    const byGames = new Map([...history(), ...nights].map((night) => [night.games, night]));
    this.#replace([...byGames.values()]);
    const warnings = doubts.map((doubt) => element("li", { class: "warning" }, ...pieces(doubt)));
    find(this.#root, ".history").append(...warnings);
  }

  draw(): void {
    const rows = history().map(({ name, games }) => {
      const others = (): EarlierNight[] => history().filter((night) => night.games !== games);
      const remove = button("Remove", () => this.#replace(others()));
      remove.ariaLabel = `Remove ${name} from the history`;
      return element("li", {}, element("bdi", {}, name), remove);
    });
    find(this.#root, ".history").replaceChildren(...rows);
    find(this.#root, ".save-history").hidden = rows.length === 0;
  }

  #replace(nights: EarlierNight[]): void {
    if (!keep("cards.history", { nights })) {
      throw new Refusal("This browser will not keep the history.", "history");
    }
    this.draw();
    this.#onChange();
  }
}

/** A file for each night of a saved history. Any other file is one night. */
async function nightsIn(file: File): Promise<File[]> {
  const start = file.slice(0, MOST_BYTES);
  // If it cannot be read, the engine says so.
  const saved = history(await start.text().catch(() => ""));
  return saved.length > 0 ? saved.map((night) => new File([night?.games], night?.name)) : [file];
}
