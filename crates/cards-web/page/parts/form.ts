// A form's text, and the refusals that are shown beside its fields. Nothing typed is ever cleared.

import { Refusal, Superseded } from "../engine/engine";
import type { Fields } from "../engine/questions";
import { dropFromAddress, readAddress } from "./address";
import { bringIntoView, button, element, find } from "./dom";
import { pieces } from "./prose";

let notesMade = 0;

export class Form {
  readonly element: HTMLFormElement;
  /** What the form's answers are drawn in. It fades while out of date, and hides if there are none. */
  readonly #results: HTMLElement | undefined;
  readonly #defaults: Fields;
  #hasAnswered = false;

  constructor(form: HTMLFormElement, results?: HTMLElement) {
    this.element = form;
    this.#results = results;
    this.#defaults = this.values();
    form.addEventListener("submit", (event) => event.preventDefault());
    for (const field of form.querySelectorAll<HTMLElement>(".field")) {
      describe(field);
    }
  }

  on(event: "input" | "submit", action: () => void): void {
    this.element.addEventListener(event, action);
  }

  value(name: string): string {
    return this.values()[name] ?? "";
  }

  /** The text of these fields, as the type checker needs it for a question. */
  read<Name extends string>(...names: Name[]): Record<Name, string> {
    const entries = names.map((name) => [name, this.value(name)]);
    return Object.fromEntries(entries);
  }

  /** The text that a field has in the markup. */
  defaultOf(name: string): string {
    return this.#defaults[name] ?? "";
  }

  /** Whether the last attempt was refused for what is in this field. */
  isRefused(name: string): boolean {
    return this.element.querySelector(`[name="${name}"][aria-invalid]`) !== null;
  }

  values(): Fields {
    return Object.fromEntries(
      [...new FormData(this.element)].map(([name, text]) => [name, `${text}`]),
    );
  }

  /** Starts again as a fresh page would, with these settings and the defaults of all the others. */
  open(settings: URLSearchParams): void {
    this.fill({ ...this.#defaults, ...Object.fromEntries(settings) });
    this.#hasAnswered = false;
  }

  /** Sets those of the fields that it has. */
  fill(fields: Fields): void {
    for (const [name, value] of Object.entries(fields)) {
      const control = this.element.elements.namedItem(name);
      if (control !== null && "value" in control) {
        control.value = value;
      }
      // An address may give a value that is no option. It must be refused, and not dropped.
      if (control instanceof HTMLSelectElement && control.value !== value) {
        control.append(element("option", { value, hidden: "" }, value));
        control.value = value;
      }
    }
  }

  /**
   * Does the work, or shows why it was refused. `true` means that it was done. If the work took
   * settings from an `address`, the refusal of one of them comes with an offer of its default.
   */
  async attempt(work: () => Promise<void>, address?: URLSearchParams): Promise<boolean> {
    try {
      await work();
      this.#hasAnswered = true;
      this.#show(undefined);
      return true;
    } catch (error) {
      if (error instanceof Refusal) {
        this.#show(error);
        if (error.field !== null && address?.has(error.field)) {
          this.#offerDefault(error.field, address.get(error.field) ?? "");
        }
      } else if (!(error instanceof Superseded)) {
        throw error;
      }
      return false;
    }
  }

  /** Does work that the user has asked for, and takes them to the fault if it is refused. */
  async submit(work: () => Promise<void>): Promise<void> {
    if (!(await this.attempt(work, readAddress().settings))) {
      this.element.closest("details")?.setAttribute("open", "");
      this.goToFault();
    }
  }

  /** Takes the user to what was refused, which may be off the screen. */
  goToFault(): void {
    this.element.querySelector<HTMLElement>("[aria-invalid]")?.focus();
    const note = this.element.querySelector(".error");
    if (note !== null) {
      bringIntoView(note);
    }
  }

  #offerDefault(setting: string, value: string): void {
    const note = this.element.querySelector(".error");
    if (note === null) {
      return;
    }
    const offer = button("Use the default", () => {
      this.fill({ [setting]: this.defaultOf(setting) });
      this.#show(undefined);
      dropFromAddress(setting);
    });
    note.prepend("The address has ", element("q", {}, `${setting}=${value}`), ". ");
    note.append(offer);
    bringIntoView(note);
  }

  #show(refusal: Refusal | undefined): void {
    for (const control of this.element.querySelectorAll("[aria-invalid]")) {
      control.removeAttribute("aria-invalid");
    }
    for (const note of this.element.querySelectorAll(".error, .waiting")) {
      note.remove();
    }
    this.#results?.toggleAttribute("inert", refusal !== undefined);
    this.#results?.toggleAttribute("hidden", !this.#hasAnswered);

    if (refusal !== undefined) {
      this.#explain(refusal);
    }
    for (const field of this.element.querySelectorAll<HTMLElement>(".field")) {
      describe(field);
    }
  }

  #explain({ field, sentence }: Refusal): void {
    const note = element("p", { class: "error", role: "alert" }, ...pieces(sentence));
    const named = `[name="${field}"]`;
    const control = this.element.querySelector(named);
    if (control !== null) {
      control.setAttribute("aria-invalid", "true");
      control.closest(".field")?.append(note);
    } else if (this.element.closest(".screen")?.querySelector(named)) {
      // The field is in another form, which raises the alarm itself.
      this.element.append(
        element("p", { class: "muted waiting" }, `See “${field}” above. `, ...pieces(sentence)),
      );
    } else {
      this.element.append(note);
    }
  }
}

/** Ties a field's hint and error to its control, for a screen reader. */
function describe(field: HTMLElement): void {
  const notes = [...field.querySelectorAll(":scope > small, :scope > .error")];
  for (const note of notes) {
    notesMade += 1;
    note.id = `note-${notesMade}`;
  }
  find(field, "[name]").setAttribute("aria-describedby", notes.map((note) => note.id).join(" "));
}
