// The form for changes in the middle of a night. What is marked in it waits until it is applied.

import type { Night, Replan } from "../engine/types";
import { element, find } from "../parts/dom";
import { Form } from "../parts/form";
import { NameReview } from "./names";
import { inWords, People } from "./people";
import { asQuestion, type KeptNight, type Pending } from "./store";

export class Changes {
  readonly form: Form;
  readonly #people: People;
  readonly #newcomers: NameReview;
  /** What the fields hold when nothing is changed. */
  #planned = { courts: "", rounds: "" };
  /** The round from which the players' rows were drawn. */
  #drawnFrom: number | undefined;

  constructor(root: HTMLFormElement) {
    this.#newcomers = new NameReview(root);
    this.form = new Form(root);
    this.#people = new People(find(root, ".people"));
    find(root, ".in-use").oninput = () => this.#takeTickedCourts();
  }

  /** Draws the form for this night, with any changes that are waiting. */
  draw(night: Night, kept: KeptNight): void {
    const root = this.form.element;
    this.#planned = { courts: kept.courts.trim() || "enough", rounds: `${night.rounds.length}` };
    this.form.fill({ names: "", corrections: "", ...this.#planned, ...kept.pending?.fields });
    this.#newcomers.startAgain();
    this.#drawnFrom = undefined;
    this.follow(night, kept);
    const courts = new Set(
      night.rounds.slice(kept.current - 1).flatMap(({ games }) => games.map(({ court }) => court)),
    );
    const ticks = [...courts].map((value) => {
      const tick = element("input", { type: "checkbox", value });
      const named = this.form.value("courts").split(",");
      tick.checked = named.length === 1 || named.some((name) => name.trim() === value);
      return element("label", { class: "tick" }, tick, value);
    });
    find(root, ".in-use").hidden = courts.size < 2;
    find(root, ".in-use div").replaceChildren(...ticks);
  }

  /** Moves the form on to the first round that may change: one that is not played, and has no score. */
  follow(night: Night, kept: KeptNight): void {
    const root = this.form.element;
    const lastScored = lastScoredRound(night, kept);
    const next = Math.max(kept.current, lastScored + 1);
    const end = Math.max(kept.current, lastScored);
    // One of the rows may be in use, so they are not drawn again without need.
    if (next !== this.#drawnFrom) {
      this.#people.draw(night, next, kept.pending?.people ?? []);
      this.#drawnFrom = next;
    }
    find(root, "legend").textContent = `From round ${next}`;
    find(root, "[type=submit]").textContent = `Replan from round ${next}`;
    find(root, ".end").textContent = `End after round ${end}`;
    find(root, ".end").hidden = end >= night.rounds.length;
    find(root, ".end").onclick = () => {
      this.form.fill({ rounds: `${end}` });
      root.dispatchEvent(new Event("input"));
      root.requestSubmit();
    };
  }

  pending(): Pending {
    const fields = this.form.read("names", "corrections", "courts", "rounds");
    return { people: this.#people.changes(), fields };
  }

  /** What is marked, in sentences. */
  inWords(): string[] {
    const { names, courts, rounds } = this.form.read("names", "courts", "rounds");
    const sentences = this.#people.changes().flatMap(inWords);
    if (names.trim() !== "") {
      sentences.push(`Joining: ${names.trim().replaceAll(/\s*\n\s*/g, "; ")}.`);
    }
    if (courts !== this.#planned.courts) {
      sentences.push(`Courts: ${courts.replace(/,\s*$/, "") || "as before"}.`);
    }
    if (rounds !== this.#planned.rounds) {
      sentences.push(`Rounds in all: ${rounds || "a full night"}.`);
    }
    return sentences;
  }

  async asQuestion(): Promise<Omit<Replan, "tonight" | "current" | "seed">> {
    const names = await this.#newcomers.names();
    const { courts, rounds } = this.form.read("courts", "rounds");
    const changes = this.#people.changes();
    const isSameCast = names.trim() === "" && changes.every(({ status }) => status === "unchanged");
    const keeps_games = isSameCast && courts === this.#planned.courts && this.inWords().length > 0;
    return { names, courts, rounds, changes, keeps_games };
  }

  #takeTickedCourts(): void {
    const ticked = this.form.element.querySelectorAll<HTMLInputElement>(".in-use :checked");
    // One name needs its comma.
    this.form.fill({ courts: [...ticked].map(({ value }) => `${value},`).join(" ") || "0" });
  }
}

/** It is 0 if there is none. A score that was just typed counts, though the night lacks it as yet. */
function lastScoredRound({ rounds }: Night, kept: KeptNight): number {
  const typed = asQuestion(kept).scores.filter(({ text }) => text !== "");
  const inNight = rounds.findLastIndex(({ games }) => games.some(({ score }) => score !== "")) + 1;
  return Math.max(inNight, ...typed.map(({ round }) => round));
}
