// A club's own file. It is read again whenever a choice about it changes.

import "./file.css";
import { Engine } from "../engine/engine";
import type { Choices, Read, Reply } from "../engine/types";
import type { Opener } from "../parts/address";
import { ENCODINGS, offer, sheetChoices } from "../parts/choices";
import { bringIntoView, find } from "../parts/dom";
import { onFileDropped } from "../parts/drop";
import { Form } from "../parts/form";
import { chosenSides, drawColumns } from "./columns";
import markup from "./file.html";
import { account, findings, type OnReply } from "./findings";
import { MissingGames } from "./missing";

export function startFile(root: HTMLElement): Opener {
  root.innerHTML = markup;
  const engine = new Engine();
  const form = new Form(find(root, "form"), find(root, ".findings"));
  const picker = find<HTMLInputElement>(root, "[type=file]");
  const columns = find(root, ".columns");
  const sidesPicker = find<HTMLDetailsElement>(root, ".sides-picker");
  const sheets = find<HTMLSelectElement>(root, "[name=sheet]");
  const missing = new MissingGames(find(root, ".missing"));
  let file: File | undefined;

  /** Reads the file, and returns the answer. A refusal is shown, and brought into view. */
  async function read(): Promise<Read | undefined> {
    let answer: Read | undefined;
    await form.attempt(async () => {
      if (file !== undefined) {
        const { name } = file;
        const chosen = choices(form);
        missing.withdraw();
        answer = await engine.ask("file", chosen, file);
        draw(root, name, answer, reply);
        if (answer.is_incomplete) {
          missing.offer(file, chosen);
        }
      }
    });
    form.goToFault();
    return answer;
  }

  /** Reads the file, and takes the user to the account of how it was read. */
  async function readAfresh(): Promise<void> {
    const answer = await read();
    if (answer !== undefined) {
      sidesPicker.open = answer.asks_for_sides;
      goToAccount();
    }
  }

  /** Once the sides are right, the panels between the account and the findings are closed. */
  async function readWithSides(): Promise<void> {
    form.fill({ sides: chosenSides(columns) });
    const answer = await read();
    if (answer === undefined) {
      return;
    }
    const missingPairs = root.querySelector(".findings ul");
    if (missingPairs === null) {
      goToAccount();
    } else {
      sidesPicker.open = false;
      find<HTMLDetailsElement>(root, ".choices").open = false;
      goToAccount();
      bringIntoView(missingPairs);
    }
  }

  /** Answers the reader's question, by making the choice that a button stands for. */
  function reply({ choice, value }: Reply): void {
    const control = find<HTMLInputElement>(root, `[name=${choice}]`);
    if (control.type === "checkbox") {
      control.checked = true;
    } else {
      control.value = value;
    }
    if (control.name === "sheet") {
      forgetSides();
    }
    readAfresh();
  }

  function forgetSides(): void {
    columns.replaceChildren();
    form.fill({ sides: "" });
  }

  function goToAccount(): void {
    find(root, ".account").focus({ preventScroll: true });
    find(root, ".account").scrollIntoView();
  }

  /** The findings are just below the choices, but a fault is reported far above them. */
  async function changeChoice(): Promise<void> {
    const answer = await read();
    if (answer?.fault) {
      bringIntoView(find(root, ".fault"));
    }
  }

  /** The choices that were made for one file would misread the next. */
  function take(taken: File | undefined): void {
    if (taken === undefined) {
      return;
    }
    file = taken;
    form.element.reset();
    find<HTMLFormElement>(root, ".missing").reset();
    find<HTMLDetailsElement>(root, ".choices").open = false;
    forgetSides();
    offer(sheets, []);
    for (const old of [".account", ".findings"]) {
      find(root, old).replaceChildren();
    }
    readAfresh();
  }

  picker.onchange = () => take(picker.files?.[0]);
  sheets.onchange = forgetSides;
  find(root, "[name=encoding]").onchange = forgetSides;
  find(root, ".choices").onchange = changeChoice;
  form.on("submit", readWithSides);
  onFileDropped(
    (screen) => screen !== "night",
    (dropped) => {
      location.hash = "#file";
      take(dropped);
    },
  );
  return () => {};
}

function choices(form: Form): Choices {
  return {
    ...form.read("sides", "sheet", "encoding", "names", "counted", "limit"),
    no_header: form.value("no_header") !== "",
    skip_invalid: form.value("skip_invalid") !== "",
  };
}

function draw(root: HTMLElement, fileName: string, read: Read, reply: OnReply): void {
  const choicesPanel = find<HTMLDetailsElement>(root, ".choices");
  const goToLimit = (): void => {
    choicesPanel.open = true;
    find(root, "[name=limit]").focus();
  };
  find(root, ".empty").hidden = true;
  find(root, ".account").hidden = false;
  find(root, ".account").replaceChildren(...account(fileName, read, reply));
  find(root, ".findings").replaceChildren(...findings(read, goToLimit));
  choicesPanel.hidden = false;
  choicesPanel.open ||= read.prose.doubts.length > 0;
  find<HTMLDetailsElement>(root, ".sides-picker").open ||= read.asks_for_sides;

  const { sheets } = read.offer;
  offer(find(root, "[name=sheet]"), sheetChoices(sheets));
  offer(find(root, "[name=encoding]"), sheets.length > 0 ? [] : ENCODINGS);
  // The columns stay on offer once they are known, so that a choice can be changed.
  const columns = find(root, ".columns");
  if (!columns.hasChildNodes()) {
    drawColumns(columns, read.offer.columns);
  }
  find(root, ".sides-picker").hidden = !columns.hasChildNodes();
}
