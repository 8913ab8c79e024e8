// A club night: plan it, keep it, and plan the rest again when people come and go.

import "./night.css";
import { Engine, Refusal, Superseded } from "../engine/engine";
import type { Night } from "../engine/types";
import { type Opener, readAddress, seedIn } from "../parts/address";
import { confirmed } from "../parts/confirm";
import { button, type Child, find } from "../parts/dom";
import { Form } from "../parts/form";
import { counted, pieces } from "../parts/prose";
import { keep, storedFields, storedText } from "../parts/storage";
import { NameReview } from "./names";
import markup from "./night.html";
import { download } from "./output";
import { People } from "./people";
import { drawPlan } from "./plan";
import * as store from "./store";

export function startNight(root: HTMLElement): Opener {
  root.innerHTML = markup;
  const evening = new Evening(root);
  let isOpen = false;
  return () => {
    if (!isOpen) {
      isOpen = true;
      evening.reopen();
      evening.showDraftNames();
      store.watchNight(() => evening.reopen());
    }
  };
}

class Evening {
  readonly #root: HTMLElement;
  readonly #engine = new Engine();
  readonly #newForm: Form;
  readonly #changesForm: Form;
  readonly #players: NameReview;
  readonly #newcomers: NameReview;
  readonly #people: People;
  #tonight: { night: Night; kept: store.KeptNight } | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#players = new NameReview(find(root, ".new form"));
    this.#newcomers = new NameReview(find(root, ".changes form"));
    this.#newForm = new Form(find(root, ".new form"));
    this.#changesForm = new Form(find(root, ".changes form"));
    this.#people = new People(find(root, ".people"));

    // The draft is kept apart from the night, so that typing never touches the night.
    this.#newForm.fill(storedFields("cards.draft"));
    this.#newForm.on("input", () => keep("cards.draft", this.#newForm.values()));
    this.#newForm.on("submit", () => submit(this.#newForm, () => this.#plan()));
    this.#changesForm.on("submit", () => submit(this.#changesForm, () => this.#replan()));
    find(root, "[name=current]").onchange = () => this.#moveOn();
  }

  showDraftNames(): void {
    this.#players.startAgain();
  }

  /** Shows the stored night. One that cannot be opened is left as it is. */
  async reopen(): Promise<void> {
    const text = storedText("cards.night");
    if (text === null) {
      return;
    }
    try {
      const kept = store.parseNight(text);
      if (kept === undefined) {
        throw new Refusal("It is damaged, or is from a later version of this page.");
      }
      const night = await this.#engine.ask("reopen", { sheet: kept.sheet });
      this.#warn();
      this.#startFrom(night, {
        ...kept,
        current: Math.min(kept.current, night.rounds.length + 1),
      });
    } catch (error) {
      if (error instanceof Refusal) {
        const save = button("Download it", () => download("night.json", "application/json", text));
        this.#hideNight();
        const cause = pieces(error.sentence);
        this.#warn("The stored night was not opened. ", ...cause, " It is still there. ", save);
      } else if (!(error instanceof Superseded)) {
        throw error;
      }
    }
  }

  async #plan(): Promise<void> {
    const fields = this.#newForm.read("team_size", "courts", "rounds");
    const chosenSeed = seed();
    const names = await this.#players.names();
    const night = await this.#engine.ask("plan", { ...fields, names, seed: chosenSeed });
    const replaces = this.#tonight !== undefined || storedText("cards.night") !== null;
    const detail = "The night that is kept in this browser will be gone.";
    if (!replaces || (await confirmed("Replace the night?", detail, "Replace it"))) {
      this.#replaceWith(night, { sheet: night.sheet, current: 1, courts: fields.courts });
    }
  }

  async #replan(): Promise<void> {
    const tonight = this.#tonight;
    if (tonight === undefined) {
      return;
    }
    const { sheet } = tonight.kept;
    const chosenSeed = seed();
    const night = await this.#engine.askUntilSettled("replan", async () => ({
      names: await this.#newcomers.names(),
      ...this.#changesForm.read("courts", "rounds"),
      sheet,
      current: this.#currentRound(),
      changes: this.#people.changes(),
      seed: chosenSeed,
    }));
    const current = this.#currentRound();
    const courts = this.#changesForm.value("courts").trim() || `${night.courts}`;
    const detail = `This keeps ${counted(current - 1, "round")} as played, and replaces the rest.`;
    if (!(await confirmed(`Replan from round ${current}?`, detail, "Replan"))) {
      return;
    }
    if (this.#tonight?.kept.sheet !== sheet) {
      throw new Refusal("Another tab has changed the night; look at it, and then replan.");
    }
    this.#replaceWith(night, { sheet: night.sheet, current, courts });
  }

  #currentRound(): number {
    return Number(find<HTMLSelectElement>(this.#root, "[name=current]").value);
  }

  #moveOn(): void {
    if (this.#tonight !== undefined) {
      const kept = { ...this.#tonight.kept, current: this.#currentRound() };
      this.#save(kept);
      this.#draw(this.#tonight.night, kept);
    }
  }

  #replaceWith(night: Night, kept: store.KeptNight): void {
    this.#save(kept);
    this.#startFrom(night, kept);
    find(this.#root, "#night-title").focus();
  }

  #save(kept: store.KeptNight): void {
    if (store.keepNight(kept)) {
      this.#warn();
    } else {
      this.#warn(
        "This browser will not keep this night, so print or download it before you leave.",
      );
    }
  }

  /** Draws a night. If its games are new, the form for changes is cleared. */
  #startFrom(night: Night, kept: store.KeptNight): void {
    if (kept.sheet !== this.#tonight?.kept.sheet) {
      this.#people.forgetChanges();
      this.#changesForm.fill({
        names: "",
        courts: kept.courts.trim() || "enough",
        rounds: `${night.rounds.length}`,
      });
      this.#newcomers.forgetCorrections();
      this.#newcomers.startAgain();
      find<HTMLDetailsElement>(this.#root, ".new").open = false;
    }
    this.#draw(night, kept);
  }

  #draw(night: Night, kept: store.KeptNight): void {
    const root = this.#root;
    this.#tonight = { night, kept };
    this.#revealParts(true);
    drawPlan(root, night, kept.current);
    this.#people.draw(night, kept.current);
    find(root, ".changes legend").textContent = `From round ${kept.current}`;
    find(root, ".changes [type=submit]").textContent = `Replan from round ${kept.current}`;
  }

  #hideNight(): void {
    this.#tonight = undefined;
    this.#revealParts(false);
  }

  #revealParts(hasNight: boolean): void {
    find(this.#root, ".empty").hidden = hasNight;
    for (const part of [".current", ".changes", ".plan"]) {
      find(this.#root, part).hidden = !hasNight;
    }
  }

  /** With nothing to say, it takes the warning away. */
  #warn(...content: Child[]): void {
    const warning = find(this.#root, ".storage");
    warning.hidden = content.length === 0;
    warning.replaceChildren(...content);
  }
}

async function submit(form: Form, work: () => Promise<void>): Promise<void> {
  if (!(await form.attempt(work, seedSetting()))) {
    form.goToFault();
  }
}

/** The address's settings that a night uses. */
function seedSetting(): URLSearchParams {
  const settings = [...readAddress().settings];
  return new URLSearchParams(settings.filter(([name]) => name === "seed"));
}

function seed(): string {
  return seedIn(seedSetting());
}
