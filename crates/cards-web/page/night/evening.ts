// The night in play: what is on show, what is stored, and every step that changes those.

import { Engine, Refusal, Superseded } from "../engine/engine";
import type { Entered, Night } from "../engine/types";
import { readAddress, seedIn } from "../parts/address";
import { confirmed } from "../parts/confirm";
import { bringIntoView, button, type Child, find } from "../parts/dom";
import { download, print } from "../parts/output";
import { pieces } from "../parts/prose";
import { storedText } from "../parts/storage";
import { ChangesForm } from "./changes";
import { drawPlan, showStandings } from "./plan";
import { drawFaults, drawRoundOnShow } from "./rounds";
import { asQuestion, type KeptNight, keepNight, type Pending, parseNight, settled } from "./store";

export class Evening {
  readonly #root: HTMLElement;
  readonly #changes: ChangesForm;
  readonly #onPlayers: (list: string) => void;
  readonly #engine = new Engine();
  /** It has an engine of its own, so that a score which is typed meanwhile does not end its work. */
  readonly #planner = new Engine();
  /** The libraries' last answer. Until there is one, `kept` means nothing. */
  night: Night | undefined;
  kept: KeptNight = { sheet: "", entered: { typed: [] }, shown: 1 };

  constructor(root: HTMLElement, onPlayers: (list: string) => void) {
    const changes = new ChangesForm(root);
    this.#root = root;
    this.#changes = changes;
    this.#onPlayers = onPlayers;
    const choice = find<HTMLSelectElement>(root, "[name=current]");
    choice.onchange = () => this.#goTo(Number(choice.value));
    find(root, ".previous").onclick = () => this.#goTo(this.kept.shown - 1);
    find(root, ".next").onclick = () => this.#goTo(this.kept.shown + 1);
    find(root, ".unplay").onclick = () => this.#unplay();
    find(root, ".show-round").onclick = () => showStandings(root, false);
    find(root, ".show-standings").onclick = () => showStandings(root, true);
    find(root, ".undo").onclick = () => this.#undo();
    find(root, ".apply").onclick = () => changes.form.element.requestSubmit();
    find(root, ".discard").onclick = () => {
      this.#store({ pending: undefined });
      this.#draw();
    };
    const byPoints = find<HTMLInputElement>(root, ".by-points");
    byPoints.onchange = () => {
      // An undo must not take this back too.
      Object.assign(this.kept.undo?.night.entered ?? {}, { by_points: byPoints.checked });
      this.#enter({ by_points: byPoints.checked });
    };
    changes.form.on("input", () => this.#store({ pending: changes.pending() }));
    changes.form.element.onsubmit = ({ submitter }) =>
      changes.form.submit(() => this.#change(submitter?.dataset.last));

    const waysOut: Record<string, (night: Night) => void> = {
      ".print": ({ wall }) => print(wall),
      ".save": ({ sheet }) => download("night.json", "application/json", sheet),
      ".csv": ({ csv }) => download("night.csv", "text/csv", csv),
    };
    for (const [selector, takeAway] of Object.entries(waysOut)) {
      // The last entry may not be in the night yet.
      find(root, selector).onclick = () => this.refresh().then((night) => night && takeAway(night));
    }
  }

  /** Shows the stored night. One that cannot be opened is left as it is. */
  async reopen(): Promise<void> {
    const text = storedText("cards.night");
    if (text === null) {
      return;
    }
    try {
      const kept = parseNight(text);
      this.night = await this.#engine.ask("tonight", asQuestion(kept));
      this.kept = settled(kept, this.night);
      this.#warn();
    } catch (error) {
      const save = button("Download it", () => download("night.json", "application/json", text));
      const cause = reasonFor(error);
      if (cause.length === 0) {
        return;
      }
      this.night = undefined;
      this.#warn("The stored night was not opened. ", ...cause, " It is still there. ", save);
    }
    this.#draw();
  }

  /** Puts another night in place of this one. With a `label`, a button can undo that. */
  replace(night: Night, shown: number, label?: string, pending?: Pending): void {
    const before = { ...this.kept, pending, undo: undefined };
    const undo = this.night && label ? { label, night: before } : undefined;
    if (night.list !== this.night?.list) {
      this.#onPlayers(night.list);
    }
    this.night = night;
    this.#store(settled({ ...before, shown, undo }, night));
    this.#draw();
    // An answer about the night before may be on its way, and this ends it.
    this.refresh();
    const onShow = shown > night.rounds.length ? ".standings .grid" : ".in-play";
    find(this.#root, onShow).focus({ preventScroll: true });
    bringIntoView(find(this.#root, ".views"));
  }

  /** Has the entries put into the sheet, and works out the standings and printed forms again. */
  async refresh(): Promise<Night | undefined> {
    const night = this.night && (await this.#ask(this.kept));
    if (night !== undefined) {
      this.#store(settled(this.kept, night));
      this.#follow(night);
    }
    return night;
  }

  #ask(kept: KeptNight): Promise<Night | undefined> {
    return this.#engine.ask("tonight", asQuestion(kept)).catch((error: unknown) => {
      this.#warn(...reasonFor(error));
      return undefined;
    });
  }

  /** Applies what is marked, or else ends the night after its `last` round, once the user agrees. */
  async #change(last: string | undefined): Promise<void> {
    const seed = seedIn(readAddress().settings);
    const night = await this.#planner.askUntilSettled("tonight", async () => {
      const changes = { ...(await this.#changes.asQuestion(last)), seed };
      return { ...asQuestion(this.kept), changes };
    });
    const { question, effect, undo } = this.#changes.describe(night, last);
    if (await confirmed(question, effect, "Apply")) {
      this.replace(night, this.kept.shown, undo, last ? this.kept.pending : undefined);
    }
  }

  async #undo(): Promise<void> {
    const before = this.kept.undo?.night;
    const night = before && (await this.#ask(before));
    if (before && night) {
      this.replace(night, before.shown);
    }
  }

  /** An entry is stored at once, so that not even a reload can lose it. */
  #enter(entry: Partial<Entered>): Promise<unknown> {
    this.#store({ entered: { ...this.kept.entered, ...entry } });
    return this.refresh();
  }

  /** The rounds before this one are played. Looking back changes nothing but what is on show. */
  #goTo(round: number): void {
    if (this.night === undefined || round < 1) {
      return;
    }
    const { played } = this.night;
    this.#store({ shown: round, undo: round - 1 > played ? undefined : this.kept.undo });
    if (round > played) {
      this.#enter({ played: round - 1 });
    }
    this.#drawRound({ ...this.night, played: Math.max(played, round - 1) });
    bringIntoView(find(this.#root, ".views"));
  }

  async #unplay(): Promise<void> {
    const { shown } = this.kept;
    const effect = "It and the rounds after it count as not played, so a replan may change them.";
    if (await confirmed(`Go back to round ${shown}?`, effect, "Go back")) {
      await this.#enter({ played: shown - 1 });
      this.#goTo(shown);
    }
  }

  /** Changes some of what is kept, and stores it. */
  #store(changed: Partial<KeptNight>): void {
    this.kept = { ...this.kept, ...changed };
    if (keepNight(this.kept)) {
      this.#warn();
    } else {
      this.#warn("This browser will not keep this night, so print or save it before you leave.");
    }
  }

  #draw(): void {
    const { night } = this;
    this.#root.classList.toggle("in-progress", night !== undefined);
    find<HTMLDetailsElement>(this.#root, ".new").open = night === undefined;
    if (night !== undefined) {
      this.#changes.draw(night, this.kept.pending);
      this.#drawRound(night);
    }
  }

  /** Takes a newer state of the same night, and draws all but the boxes, which may be in use. */
  #follow(night: Night): void {
    if (night.played !== this.night?.played) {
      this.#changes.follow(night);
    }
    this.night = night;
    drawPlan(this.#root, night, this.kept);
    drawFaults(this.#root, night, this.kept.shown, (round) => this.#goTo(round));
  }

  #drawRound(night: Night): void {
    drawRoundOnShow(find(this.#root, ".in-play"), night, this.kept, (typed) => {
      // The night before has no place for this score, so there is no way back to it.
      this.#store({ undo: undefined });
      const others = this.kept.entered.typed.filter(
        ({ round, game }) => round !== typed.round || game !== typed.game,
      );
      this.#enter({ typed: [...others, typed] });
    });
    this.#follow(night);
    showStandings(this.#root, this.kept.shown > night.rounds.length);
  }

  /** With nothing to say, it takes the warning away. */
  #warn(...content: Child[]): void {
    find(this.#root, ".storage").replaceChildren(...content);
  }
}

/** Why a question has no answer. There is nothing to say if a newer one has taken its place. */
function reasonFor(error: unknown): Child[] {
  if (error instanceof Superseded) {
    return [];
  }
  if (error instanceof Refusal) {
    return pieces(error.sentence);
  }
  throw error;
}
