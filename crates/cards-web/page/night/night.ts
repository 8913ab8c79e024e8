// A club night: plan one or open one. The night in play is in evening.ts.

import "./night.css";
import { Engine } from "../engine/engine";
import type { Line, Night } from "../engine/types";
import { type Opener, readAddress, seedIn } from "../parts/address";
import { confirmed, withdrawQuestion } from "../parts/confirm";
import { element, find } from "../parts/dom";
import { onFileDropped } from "../parts/drop";
import { Form } from "../parts/form";
import { printInsteadOfPage, today } from "../parts/output";
import { pieces } from "../parts/prose";
import { keep, storedFields, storedText } from "../parts/storage";
import { Evening } from "./evening";
import { History } from "./history";
import { NameReview } from "./names";
import markup from "./night.html";
import { roundInPlay } from "./rounds";
import { history } from "./store";

export function startNight(root: HTMLElement): Opener {
  root.innerHTML = markup;
  const engine = new Engine();
  const players = new NameReview(find(root, ".new form"));
  const newForm = new Form(find(root, ".new form"));
  const filesForm = new Form(find(root, ".files form"));
  // Tonight's players are those whom the form offers for the next night.
  const evening = new Evening(root, (list) => players.take(list));
  const earlier = new History(find(root, ".files"), () => evening.refresh());
  let isOpen = false;

  async function plan(): Promise<void> {
    const fields = newForm.read("team_size", "courts", "rounds");
    const seed = seedIn(readAddress().settings);
    const names = await players.names();
    const keepsTonight = find<HTMLInputElement>(root, ".keep-tonight input");
    const added = keepsTonight.checked ? [evening.kept.sheet] : [];
    const nights = [...history().map(({ games }) => games), ...added];
    const night = await engine.ask("plan", { ...fields, names, history: nights, seed });
    if (await mayReplace(evening.night, night)) {
      for (const sheet of added) {
        await earlier.add([new File([sheet], `Kept on ${today()}`)]);
      }
      keepsTonight.checked = false;
      evening.replace(night, 1, "Undo the new night");
      players.take(night.list);
    }
  }

  /** Takes a file as a night to carry on, or else as the names for a new one. */
  async function take(file: File): Promise<void> {
    const night = await engine.ask("open", null, file);
    if (night === null) {
      find<HTMLDetailsElement>(root, ".new").open = true;
      players.take(file);
      find(root, ".new").scrollIntoView();
    } else if (await mayReplace(evening.night, night)) {
      evening.replace(night, roundInPlay(night), `Undo opening ${file.name}`);
    }
  }

  function onFiles(name: string, work: (files: File[]) => Promise<void>): void {
    const picker = find<HTMLInputElement>(root, `.files [name=${name}]`);
    picker.onchange = () => {
      const files = [...(picker.files ?? [])];
      picker.value = "";
      filesForm.submit(() => work(files));
    };
  }

  // The draft is kept apart from the night, so that typing never touches the night.
  newForm.fill(storedFields("cards.draft"));
  newForm.on("input", () => keep("cards.draft", newForm.values()));
  newForm.on("submit", () => newForm.submit(plan));
  onFiles("night", async ([file]) => file && take(file));
  onFiles("history", (files) => earlier.add(files));
  onFileDropped(
    (screen) => screen === "night",
    (file) => filesForm.submit(() => take(file)),
  );
  printInsteadOfPage(() => (root.hidden ? undefined : evening.night?.wall));
  // Another tab has changed what is stored.
  window.addEventListener("storage", ({ key }) => {
    if (key === "cards.night" || key === "cards.history") {
      withdrawQuestion();
      earlier.draw();
      evening.reopen();
    }
  });
  return () => {
    if (!isOpen) {
      isOpen = true;
      evening.reopen();
      players.startAgain();
    }
  };
}

/** It asks only if there is a night to lose, or there are doubts about the new one. */
async function mayReplace(tonight: Night | undefined, { prose }: Night): Promise<boolean> {
  const doubts = plain(prose.doubts);
  if (tonight === undefined && storedText("cards.night") === null) {
    return doubts === "" || confirmed("Open this night?", doubts, "Open it");
  }
  const old = tonight ? `with ${plain(tonight.prose.summary)}` : "that is kept in this browser.";
  const detail = `${doubts} The new night has ${plain(prose.summary)} It replaces the one ${old}`;
  return confirmed("Replace the night?", detail, "Replace it");
}

function plain(lines: Line[]): string {
  return lines.map((line) => element("span", {}, ...pieces(line)).textContent).join(" ");
}
