// The night in play: what is on show, what is stored, and every step that changes only those.

import { Engine, Refusal, Superseded } from "../engine/engine";
import type { Night } from "../engine/types";
import { bringIntoView, button, type Child, find } from "../parts/dom";
import { download } from "../parts/output";
import { pieces } from "../parts/prose";
import { storedText } from "../parts/storage";
import type { Changes } from "./changes";
import { drawPlan, showStandings } from "./plan";
import { drawCurrentRound } from "./rounds";
import { asQuestion, type KeptNight, keepNight, parseNight, typedUpTo } from "./store";

export class Evening {
  readonly #root: HTMLElement;
  readonly #changes: Changes;
  readonly #engine = new Engine();
  #tonight: { night: Night; kept: KeptNight } | undefined;

  constructor(root: HTMLElement, changes: Changes) {
    this.#root = root;
    this.#changes = changes;
    const choice = find<HTMLSelectElement>(root, "[name=current]");
    choice.onchange = () => this.#goTo(Number(choice.value));
    find(root, ".previous").onclick = () => this.#goTo(Number(choice.value) - 1);
    find(root, ".next").onclick = () => this.#goTo(Number(choice.value) + 1);
    find(root, ".show-round").onclick = () => showStandings(root, false);
    find(root, ".show-standings").onclick = () => showStandings(root, true);
    find(root, ".undo").onclick = () => this.#undo();
    find(root, ".discard").onclick = () => this.#discardChanges();
    const byPoints = find<HTMLInputElement>(root, ".by-points");
    byPoints.onchange = () => {
      this.#update({ by_points: byPoints.checked });
      this.refresh();
    };
    changes.form.on("input", () => {
      this.#update({ pending: changes.pending() });
      this.#drawPending();
    });
  }

  get tonight(): { night: Night; kept: KeptNight } | undefined {
    return this.#tonight;
  }

  /** Shows the stored night. One that cannot be opened is left as it is. */
  async reopen(): Promise<void> {
    const text = storedText("cards.night");
    if (text === null) {
      return;
    }
    try {
      const kept = parseNight(text);
      if (kept === undefined) {
        throw new Refusal("It is damaged, or is from a later version of this page.");
      }
      const night = await this.#engine.ask("reopen", asQuestion(kept));
      this.#warn();
      this.#show(night, kept);
    } catch (error) {
      if (error instanceof Refusal) {
        const save = button("Download it", () => download("night.json", "application/json", text));
        this.#tonight = undefined;
        this.#revealParts();
        this.#warn(
          "The stored night was not opened. ",
          ...pieces(error.sentence),
          " It is still there. ",
          save,
        );
      } else if (!(error instanceof Superseded)) {
        throw error;
      }
    }
  }

  /** Puts another night in place of this one, with which it shares its first so many rounds. */
  replace(night: Night, kept: KeptNight, shared: number, is_redo = false): void {
    const before = this.#tonight?.kept;
    const previous = before && { night: { ...before, previous: undefined }, shared, is_redo };
    this.#show(night, { ...kept, previous });
    this.#update({});
    find(this.#root, ".in-play").focus({ preventScroll: true });
    bringIntoView(find(this.#root, ".views"));
  }

  /** Works out the standings and the printed forms again. */
  async refresh(): Promise<void> {
    if (this.#tonight === undefined) {
      return;
    }
    const asked = this.#tonight.kept;
    this.#changes.follow(this.#tonight.night, asked);
    const night = await this.#ask(asked);
    if (night !== undefined && this.#tonight?.kept.sheet === asked.sheet) {
      this.#tonight = { night, kept: this.#tonight.kept };
      drawPlan(this.#root, night, this.#tonight.kept);
      this.#changes.follow(night, this.#tonight.kept);
    }
  }

  async #ask(kept: KeptNight): Promise<Night | undefined> {
    try {
      return await this.#engine.ask("reopen", asQuestion(kept));
    } catch (error) {
      if (error instanceof Refusal) {
        this.#warn(...pieces(error.sentence));
      } else if (!(error instanceof Superseded)) {
        throw error;
      }
      return undefined;
    }
  }

  /** A score in a round that the night before lacks ends the undo, which would replace that round. */
  #score(key: string, boxes: string[]): void {
    const kept = this.#tonight?.kept;
    const isShared = Number.parseInt(key, 10) <= (kept?.previous?.shared ?? 0);
    this.#update({
      typed: { ...kept?.typed, [key]: boxes },
      previous: isShared ? kept?.previous : undefined,
    });
    this.refresh();
  }

  async #undo(): Promise<void> {
    const kept = this.#tonight?.kept;
    if (kept?.previous === undefined) {
      return;
    }
    const { night: before, shared, is_redo } = kept.previous;
    const restored = { ...before, typed: { ...before.typed, ...typedUpTo(kept, shared) } };
    const night = await this.#ask(restored);
    if (night !== undefined) {
      this.replace(night, restored, shared, !is_redo);
    }
  }

  #goTo(round: number): void {
    if (this.#tonight !== undefined && round >= 1) {
      this.#show(this.#tonight.night, { ...this.#tonight.kept, current: round });
      this.#update({});
      bringIntoView(find(this.#root, ".views"));
    }
  }

  #discardChanges(): void {
    this.#update({ pending: undefined });
    if (this.#tonight !== undefined) {
      this.#show(this.#tonight.night, this.#tonight.kept);
    }
  }

  /** Changes some of what is kept, and stores it. */
  #update(changed: Partial<KeptNight>): void {
    if (this.#tonight === undefined) {
      return;
    }
    this.#tonight = { night: this.#tonight.night, kept: { ...this.#tonight.kept, ...changed } };
    if (keepNight(this.#tonight.kept)) {
      this.#warn();
    } else {
      this.#warn("This browser will not keep this night, so print or save it before you leave.");
    }
  }

  #show(night: Night, stored: KeptNight): void {
    const root = this.#root;
    const kept = { ...stored, current: Math.min(stored.current, night.rounds.length + 1) };
    if (kept.sheet !== this.#tonight?.kept.sheet) {
      find<HTMLDetailsElement>(root, ".new").open = false;
    }
    this.#tonight = { night, kept };
    this.#revealParts();
    drawCurrentRound(find(root, ".in-play"), night, kept, (key, boxes) => this.#score(key, boxes));
    drawPlan(root, night, kept);
    showStandings(root, kept.current > night.rounds.length);
    this.#changes.draw(night, kept);
    this.#drawPending();
  }

  #drawPending(): void {
    const sentences = this.#changes.inWords();
    for (const notice of this.#root.querySelectorAll<HTMLElement>(".pending")) {
      notice.hidden = sentences.length === 0;
      find(notice, "p").textContent = `Not applied yet: ${sentences.join(" ")}`;
    }
  }

  #revealParts(): void {
    const hasNight = this.#tonight !== undefined;
    this.#root.classList.toggle("in-progress", hasNight);
    find(this.#root, ".empty").hidden = hasNight;
    for (const part of [".changes", ".plan", ".other-rounds", ".keep-tonight"]) {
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
