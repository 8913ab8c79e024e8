// A club night: plan it or open it, and plan the rest again when things change.

import "./night.css";
import { Engine, Refusal } from "../engine/engine";
import type { Line, Night } from "../engine/types";
import { type Opener, readAddress, seedIn } from "../parts/address";
import { confirmed } from "../parts/confirm";
import { element, find } from "../parts/dom";
import { onFileDropped } from "../parts/drop";
import { Form } from "../parts/form";
import { printInsteadOfPage } from "../parts/output";
import { counted, pieces } from "../parts/prose";
import { keep, storedFields, storedText } from "../parts/storage";
import { Changes } from "./changes";
import { Evening } from "./evening";
import { History } from "./history";
import { NameReview } from "./names";
import markup from "./night.html";
import { asQuestion, history, type KeptNight, newNight, typedUpTo, watchNight } from "./store";

export function startNight(root: HTMLElement): Opener {
  root.innerHTML = markup;
  const planner = new Planner(root);
  let isOpen = false;
  return () => {
    if (!isOpen) {
      isOpen = true;
      planner.open();
    }
  };
}

class Planner {
  readonly #root: HTMLElement;
  readonly #engine = new Engine();
  readonly #players: NameReview;
  readonly #newForm: Form;
  readonly #filesForm: Form;
  readonly #changes: Changes;
  readonly #evening: Evening;
  readonly #history: History;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#players = new NameReview(find(root, ".new form"));
    this.#newForm = new Form(find(root, ".new form"));
    this.#filesForm = new Form(find(root, ".files form"));
    this.#changes = new Changes(find(root, ".changes form"));
    this.#evening = new Evening(root, this.#changes);
    this.#history = new History(find(root, ".history"), () => this.#evening.refresh());

    // The draft is kept apart from the night, so that typing never touches the night.
    this.#newForm.fill(storedFields("cards.draft"));
    this.#newForm.on("input", () => keep("cards.draft", this.#newForm.values()));
    this.#newForm.on("submit", () => submit(this.#newForm, () => this.#plan()));
    this.#changes.form.on("submit", () => submit(this.#changes.form, () => this.#replan()));
    find(root, ".apply").onclick = () => this.#changes.form.element.requestSubmit();
    this.#onFiles("night", async ([file]) => file && this.#take(file));
    this.#onFiles("history", (files) => this.#history.addFiles(files));
    onFileDropped(
      (screen) => screen === "night",
      (file) => submit(this.#filesForm, () => this.#take(file)),
    );
    printInsteadOfPage(() => (root.hidden ? undefined : this.#evening.tonight?.night.wall));
  }

  open(): void {
    this.#evening.reopen();
    this.#players.startAgain();
    watchNight(() => {
      this.#history.draw();
      this.#evening.reopen();
    });
  }

  async #plan(): Promise<void> {
    const fields = this.#newForm.read("team_size", "courts", "rounds");
    const chosenSeed = seed();
    const names = await this.#players.names();
    const keepsTonight = find<HTMLInputElement>(this.#root, ".keep-tonight input");
    const games = keepsTonight.checked ? this.#evening.tonight?.night.sheet : undefined;
    const added =
      games === undefined ? [] : [{ name: `Kept on ${new Date().toLocaleDateString()}`, games }];
    const earlier = [...history(), ...added].map((night) => night.games);
    const night = await this.#engine.ask("plan", {
      ...fields,
      names,
      history: earlier,
      seed: chosenSeed,
    });
    if (await this.#mayReplace(night, [])) {
      if (added.length > 0) {
        this.#history.add(added);
      }
      keepsTonight.checked = false;
      this.#evening.replace(night, newNight(night.sheet, fields.courts), 0);
    }
  }

  /** Takes a file as a night to carry on, or else as the names for a new one. */
  async #take(file: File): Promise<void> {
    const night = await this.#engine.ask("open", null, file);
    if (night === null) {
      find<HTMLDetailsElement>(this.#root, ".new").open = true;
      this.#players.forgetCorrections();
      this.#players.startAgain(file);
      find(this.#root, ".new").scrollIntoView();
    } else if (await this.#mayReplace(night, night.prose.doubts)) {
      const lastScored = night.rounds.findLastIndex(({ games }) =>
        games.some(({ score }) => score !== ""),
      );
      const isDone = night.rounds[lastScored]?.games.every(({ score }) => score !== "") ?? true;
      const current = lastScored + (isDone ? 2 : 1);
      this.#evening.replace(night, { ...newNight(night.sheet, night.courts), current }, 0);
    }
  }

  /** It asks only if there is a night to lose, or there are doubts about the new one. */
  async #mayReplace(night: Night, doubts: Line[]): Promise<boolean> {
    const tonight = this.#evening.tonight?.night;
    const sentences = doubts.map(plain);
    if (tonight !== undefined) {
      const old = tonight.prose.summary.map(plain).join(" ");
      sentences.push(
        `The new night has ${night.prose.summary.map(plain).join(" ")}`,
        `It replaces the one with ${old}`,
      );
    } else if (storedText("cards.night") !== null) {
      sentences.push("The night that is kept in this browser will be gone.");
    } else {
      return doubts.length === 0 || confirmed("Open this night?", sentences.join(" "), "Open it");
    }
    return confirmed("Replace the night?", sentences.join(" "), "Replace it");
  }

  async #replan(): Promise<void> {
    const kept = (): KeptNight | undefined => this.#evening.tonight?.kept;
    const asked = kept();
    if (asked === undefined) {
      return;
    }
    const chosenSeed = seed();
    const night = await this.#engine.askUntilSettled("replan", async () => ({
      ...(await this.#changes.asQuestion()),
      tonight: asQuestion(kept() ?? asked),
      current: (kept() ?? asked).current,
      seed: chosenSeed,
    }));
    const before = kept() ?? asked;
    const plansRounds = night.kept < night.rounds.length;
    const question = plansRounds ? `Replan from round ${night.kept + 1}?` : "Apply these changes?";
    const outcome = `This keeps ${counted(night.kept, "round")}${plansRounds ? ", and plans the rest again" : ""}.`;
    if (
      !(await confirmed(
        question,
        [...this.#changes.inWords(), outcome].join(" "),
        plansRounds ? "Replan" : "Apply",
      ))
    ) {
      return;
    }
    if (before.sheet !== asked.sheet || JSON.stringify(kept()) !== JSON.stringify(before)) {
      throw new Refusal("Another tab has changed the night; look at it, and then replan.");
    }
    const typed = typedUpTo(before, night.kept);
    const after = {
      ...before,
      sheet: night.sheet,
      courts: night.courts,
      typed,
      pending: undefined,
    };
    this.#evening.replace(night, after, night.kept);
  }

  #onFiles(name: string, take: (files: File[]) => Promise<void>): void {
    const picker = find<HTMLInputElement>(this.#root, `.files [name=${name}]`);
    picker.onchange = () => {
      const files = [...(picker.files ?? [])];
      picker.value = "";
      submit(this.#filesForm, () => take(files));
    };
  }
}

async function submit(form: Form, work: () => Promise<void>): Promise<void> {
  if (!(await form.attempt(work, seedSetting()))) {
    form.element.closest("details")?.setAttribute("open", "");
    form.goToFault();
  }
}

function plain(line: Line): string {
  return element("span", {}, ...pieces(line)).textContent;
}

/** The address's settings that a night uses. */
function seedSetting(): URLSearchParams {
  const settings = [...readAddress().settings];
  return new URLSearchParams(settings.filter(([name]) => name === "seed"));
}

function seed(): string {
  return seedIn(seedSetting());
}
