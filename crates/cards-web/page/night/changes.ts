// The form for changes in the middle of a night. What is marked in it waits until it is applied.

import type { Changes, Night, Person } from "../engine/types";
import { element, find } from "../parts/dom";
import { Form } from "../parts/form";
import { counted } from "../parts/prose";
import { NameReview } from "./names";
import { peopleRows, personInWords } from "./people";
import type { Pending } from "./store";

const NOTHING_MARKED: Pending = {
  people: [],
  fields: { names: "", corrections: "", courts: "", rounds: "" },
};

export class ChangesForm {
  readonly form: Form;
  readonly #screen: HTMLElement;
  readonly #newcomers: NameReview;
  /** Only those whose row was touched. The plan's own absences stand for the others. */
  #people = new Map<string, Person>();
  /** What the fields hold when nothing is changed. */
  #planned = { courts: "", rounds: "" };

  constructor(screen: HTMLElement) {
    const root = find<HTMLFormElement>(screen, ".changes form");
    this.#screen = screen;
    this.#newcomers = new NameReview(root);
    this.form = new Form(root);
    this.form.on("input", () => this.#drawNotices());
    find(root, ".in-use").oninput = () => {
      const ticked = root.querySelectorAll<HTMLInputElement>(".in-use :checked");
      // One name needs its comma.
      const courts = [...ticked].map(({ value }) => value).join(", ") || "0";
      this.form.fill({ courts: ticked.length === 1 ? `${courts},` : courts });
    };
  }

  /** Draws the form for this night, with any changes that are waiting. */
  draw(night: Night, { people, fields } = NOTHING_MARKED): void {
    this.#people = new Map(people.map((person) => [person.name, person]));
    this.#planned = { courts: night.declared_courts, rounds: `${night.rounds.length}` };
    const courts = fields.courts || this.#planned.courts;
    this.form.fill({ ...fields, courts, rounds: fields.rounds || this.#planned.rounds });
    this.#newcomers.startAgain();
    const named = courts.split(",").map((name) => name.trim());
    const ticks = night.courts.map(([value, isInUse]) => {
      const tick = element("input", { type: "checkbox", value });
      tick.checked = named.length === 1 ? isInUse : named.includes(value);
      return element("label", { class: "tick" }, tick, value);
    });
    find(this.form.element, ".in-use").hidden = ticks.length < 2;
    find(this.form.element, ".in-use div").replaceChildren(...ticks);
    this.follow(night);
    this.#drawNotices();
  }

  /** Moves the form on to the first round that is not played. What is marked stays. */
  follow(night: Night): void {
    const root = this.form.element;
    find(root, ".people").replaceChildren(...peopleRows(night, this.#people));
    find(root, "legend").textContent = `From round ${night.played + 1}`;
    find(root, "[type=submit]").textContent = `Replan from round ${night.played + 1}`;
    const endings = [night.played, night.played + 1]
      .filter((last) => last >= 1 && last < night.rounds.length)
      .map((last) => element("button", { "data-last": `${last}` }, `End after round ${last}`));
    find(root, ".endings").replaceChildren(...endings);
  }

  pending(): Pending {
    const fields = this.form.read("names", "corrections", "courts", "rounds");
    for (const name of ["courts", "rounds"] as const) {
      fields[name] = fields[name] === this.#planned[name] ? "" : fields[name].trim();
    }
    return { people: [...this.#people.values()], fields };
  }

  /** What is marked, in sentences. */
  #inWords(): string {
    const { names, courts, rounds } = this.pending().fields;
    const sentences = [...this.#people.values()].flatMap(personInWords);
    if (names.trim() !== "") {
      sentences.push(`Joining: ${names.trim().replaceAll(/\s*\n\s*/g, "; ")}.`);
    }
    if (courts !== "") {
      sentences.push(`Courts: ${courts.replace(/,$/, "")}.`);
    }
    if (rounds !== "") {
      sentences.push(`Rounds in all: ${rounds}.`);
    }
    return sentences.join(" ");
  }

  /** What is marked, or else only that the night ends after its `last` round. */
  async asQuestion(last?: string): Promise<Omit<Changes, "seed">> {
    if (last !== undefined) {
      return { people: [], names: "", courts: "", rounds: last };
    }
    const names = await this.#newcomers.names();
    const { people, fields } = this.pending();
    return { ...fields, people, names };
  }

  /** The words with which to ask about the changes that give this night, and to undo them. */
  describe({ played }: Night, last?: string): Record<"question" | "effect" | "undo", string> {
    if (last !== undefined) {
      const effect = "The later rounds are dropped.";
      return {
        question: `End after round ${last}?`,
        effect,
        undo: `Undo ending after round ${last}`,
      };
    }
    const marked = this.#inWords();
    return {
      question: marked ? "Apply these changes?" : `Replan from round ${played + 1}?`,
      effect: `${marked} This keeps ${counted(played, "round")} as played. Later games may change.`,
      undo: marked ? `Undo: ${marked}` : `Undo the replan from round ${played + 1}`,
    };
  }

  #drawNotices(): void {
    const marked = this.#inWords();
    for (const notice of this.#screen.querySelectorAll<HTMLElement>(".pending")) {
      notice.hidden = marked === "";
      find(notice, "p").textContent = `Not applied yet: ${marked}`;
    }
  }
}
