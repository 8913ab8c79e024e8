// The names that were read from a list, with the doubts. Each can be corrected or removed.

import { Engine, Refusal, Superseded } from "../engine/engine";
import type { List, Listed } from "../engine/types";
import { type Choice, ENCODINGS, offer, sheetChoices } from "../parts/choices";
import { button, element, find } from "../parts/dom";
import { counted, lines, pieces } from "../parts/prose";
import markup from "./names.html";

const NO_NAMES: Listed = {
  fault: null,
  names: [],
  list: "",
  guesses: [],
  asks_about_names: false,
  offer: { sheets: [], columns: [] },
};

const COUPLES: Choice[] = [
  ["", "Choose…"],
  ["split", "Two players"],
  ["whole", "One name"],
];

export class NameReview {
  readonly #root: HTMLElement;
  readonly #typed: HTMLTextAreaElement;
  readonly #engine = new Engine();
  /** While there is a file, its names take the place of the typed ones. */
  #file: File | undefined;
  /** Whether the names on show are those of the list as it stands. */
  #isShown = false;

  constructor(form: HTMLElement) {
    this.#root = find(form, ".name-review");
    this.#root.innerHTML = markup;
    this.#typed = find(form, "[name=names]");
    const picker = find<HTMLInputElement>(this.#root, "[type=file]");
    picker.onchange = () => this.take(picker.files?.[0] ?? this.#typed.value);
    this.#typed.addEventListener("input", () => this.startAgain());
    this.#typed.addEventListener("paste", () => this.#forgetCorrections());
    find(this.#root, ".list-file button").onclick = () => this.startAgain();
    for (const name of ["couples", "column", "encoding"]) {
      this.#select(name).onchange = () => this.#refresh();
    }
    this.#select("sheet").onchange = () => {
      this.#select("column").value = "";
      this.#refresh();
    };
  }

  /** Starts on another list, which is a file or a text. */
  take(list: File | string): void {
    this.#forgetCorrections();
    this.#write(list instanceof File ? this.#typed.value : list);
    this.startAgain(list instanceof File ? list : undefined);
  }

  /** Reads a file, or else the typed names. The choices for one list would misread the next. */
  startAgain(file?: File): void {
    this.#file = file;
    find<HTMLInputElement>(this.#root, "[type=file]").value = "";
    for (const select of this.#root.querySelectorAll("select")) {
      offer(select, []);
    }
    this.#refresh();
  }

  /** The corrected names, for the planner. It refuses if there are doubts that were never on show. */
  async names(): Promise<string> {
    const wasShown = this.#isShown;
    const { fault, names, guesses } = await this.#read();
    if (fault !== null) {
      throw new Refusal(fault, "names");
    }
    if (guesses.length > 0 && !wasShown) {
      throw new Refusal("Look over the names that were read, and then press again.");
    }
    if (names.length === 0) {
      return this.#typed.value;
    }
    return JSON.stringify(names.map((name) => this.#corrected(name)).filter((name) => name !== ""));
  }

  async #refresh(): Promise<void> {
    this.#isShown = false;
    try {
      await this.#read();
    } catch (error) {
      if (error instanceof Refusal) {
        this.#draw({ ...NO_NAMES, fault: error.sentence });
      } else if (!(error instanceof Superseded)) {
        throw error;
      }
    }
  }

  async #read(): Promise<Listed> {
    const list: List = {
      text: this.#file === undefined ? this.#typed.value : null,
      column: this.#select("column").value,
      sheet: this.#select("sheet").value,
      encoding: this.#select("encoding").value,
      names: this.#select("couples").value,
    };
    const listed = this.#isBlank() ? NO_NAMES : await this.#engine.ask("names", list, this.#file);
    if (list.text === null && listed.names.length > 0) {
      this.#write(listed.list);
    }
    this.#draw(listed);
    this.#isShown = true;
    return listed;
  }

  /** Puts names where they are typed, so that the form keeps them as it keeps typed ones. */
  #write(list: string): void {
    this.#typed.value = list;
    this.#root.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #draw({ fault, names, guesses, asks_about_names, offer: { sheets, columns } }: Listed): void {
    const root = this.#root;
    find(root, ".names-read").hidden = this.#isBlank() || (fault === null && names.length === 0);
    const source = this.#file === undefined ? [] : [" from ", element("bdi", {}, this.#file.name)];
    find(root, "h3").replaceChildren(`Read ${counted(names.length, "name")}`, ...source);
    find(root, ".list-file button").hidden = this.#file === undefined || fault === null;
    find(root, ".fault").hidden = fault === null;
    find(root, ".fault").replaceChildren(...pieces(fault ?? []));
    find(root, ".doubts").hidden = guesses.length === 0;
    find(root, ".doubts").replaceChildren(...lines("li", guesses));
    find(root, ".names").replaceChildren(...names.map((name) => this.#row(name)));

    const headings = columns.map(
      ({ number, heading }): Choice => [number, `${number}. ${heading}`],
    );
    offer(this.#select("column"), [["", "The one with the names"], ...headings]);
    const couples = this.#select("couples");
    offer(couples, asks_about_names || couples.value !== "" ? COUPLES : []);
    offer(this.#select("sheet"), sheetChoices(sheets));
    offer(this.#select("encoding"), this.#file === undefined || sheets.length > 0 ? [] : ENCODINGS);
  }

  #row(name: string): HTMLElement {
    const input = element("input", { "aria-label": `Correct ${name}`, autocomplete: "off" });
    const toggle = button("", () => {
      input.value = input.value.trim() === "" ? name : "";
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    const label = (): void => {
      toggle.textContent = input.value.trim() === "" ? "Put back" : "Remove";
      toggle.ariaLabel = `${toggle.textContent} ${name}`;
    };
    input.value = this.#corrected(name);
    input.placeholder = name;
    input.oninput = () => {
      this.#correct(name, input.value.trim());
      label();
    };
    label();
    return element("li", {}, input, toggle);
  }

  /** A name that was removed is corrected to nothing. */
  #corrected(name: string): string {
    return new Map(this.#corrections()).get(name) ?? name;
  }

  #correct(name: string, corrected: string): void {
    const others = this.#corrections().filter(([other]) => other !== name);
    this.#store().value = JSON.stringify([...others, [name, corrected]]);
  }

  #forgetCorrections(): void {
    this.#store().value = "";
  }

  /** They are kept in a field of the form, so that they are stored with its draft. */
  #corrections(): [string, string][] {
    return JSON.parse(this.#store().value || "[]");
  }

  #store(): HTMLInputElement {
    return find(this.#root, "[name=corrections]");
  }

  #select(name: string): HTMLSelectElement {
    return find(this.#root, `select.${name}`);
  }

  #isBlank(): boolean {
    return this.#file === undefined && this.#typed.value.trim() === "";
  }
}
