// Why the trick works. Each keystroke asks three questions, and each has an engine of its own, so
// a slow simulation does not hold up the verdict.

import "./why.css";
import { Engine, Refusal } from "../engine/engine";
import type { Checked, Settings } from "../engine/types";
import { keepInAddressSoon, type Opener } from "../parts/address";
import { bringIntoView, find } from "../parts/dom";
import { Form } from "../parts/form";
import { type Apply, lines } from "../parts/prose";
import { drawPaths, markPath } from "./paths";
import { drawSteering } from "./steering";
import { Steps } from "./steps";
import markup from "./why.html";

export function startWhy(root: HTMLElement): Opener {
  root.innerHTML = markup;
  const settingsForm = new Form(find(root, ".settings"), find(root, ".checked"));
  const followForm = new Form(find(root, ".follow"), find(root, ".followed"));
  const steerForm = new Form(find(root, ".steer"), find(root, ".steered"));
  const forms = [settingsForm, followForm, steerForm];
  const engines = { check: new Engine(), follow: new Engine(), steer: new Engine() };
  const steps = new Steps(find(root, ".followed"));

  async function update(address?: URLSearchParams): Promise<void> {
    const settings = settingsForm.read("cards", "heaps", "rounds", "gather", "deal");
    const position = followForm.value("position");
    const nth = steerForm.value("nth");
    keepInAddressSoon("why", { ...settings, position, nth });

    async function check(): Promise<void> {
      try {
        const checked = await engines.check.ask("check", settings);
        drawVerdict(root, checked, applyAndGoTo(".checked"));
        // The defaults of these two depend on the other settings, so only the answer has them.
        const { cards, rounds } = checked.verdict.routine;
        find<HTMLInputElement>(root, "[name=rounds]").placeholder = `${rounds.length}`;
        if (address !== undefined) {
          settingsForm.fill({
            cards: settings.cards || cards,
            rounds: settings.rounds || `${rounds.length}`,
          });
        }
      } catch (error) {
        const field = error instanceof Refusal ? error.field : null;
        if (field !== null && address?.has(field) && (await isDefaultRefused(settings, field))) {
          address.delete(field);
        }
        throw error;
      }
    }
    async function follow(): Promise<void> {
      const followed = await engines.follow.ask("follow", { settings, position });
      steps.show(followed);
      markPath(find(root, ".paths"), followed.calculation);
    }
    async function steer(): Promise<void> {
      const steered = await engines.steer.ask("steer", { settings, nth });
      const apply = applyAndGoTo("crib" in steered ? ".steered" : ".checked");
      drawSteering(find(root, ".steered"), steered, apply);
    }
    await Promise.all([
      settingsForm.attempt(check, address),
      followForm.attempt(follow, address),
      steerForm.attempt(steer, address),
    ]);
  }

  /** A default is no help if it is refused too, as the middle of four heaps is. */
  async function isDefaultRefused(settings: Settings, field: string): Promise<boolean> {
    const asked = engines.check.ask("check", { ...settings, [field]: "" });
    const outcome = await asked.catch((error: unknown) => error);
    return outcome instanceof Refusal && outcome.field === field;
  }

  /** The button that was pressed is about to be replaced, so the focus goes to what will change. */
  function applyAndGoTo(selector: string): Apply {
    return async (fields) => {
      const results = find(root, selector);
      results.focus({ preventScroll: true });
      bringIntoView(find(results, "p"));
      settingsForm.fill(fields);
      await update();
      if ("cards" in fields) {
        clearIfRefused(followForm, "position");
        clearIfRefused(steerForm, "nth");
      }
    };
  }

  /** A suggested deck may be too small to have the place that was typed for the last one. */
  function clearIfRefused(form: Form, name: string): void {
    if (form.isRefused(name) && form.value(name) !== "") {
      form.fill({ [name]: "" });
      update();
    }
  }

  for (const form of forms) {
    form.on("input", () => update());
  }
  for (const gather of root.querySelectorAll<HTMLButtonElement>(".gathers button")) {
    gather.onclick = () => {
      settingsForm.fill({ gather: gather.value });
      update();
    };
  }

  return async (settings) => {
    steps.rewind();
    for (const form of forms) {
      form.open(settings);
    }
    await update(settings);
    // The answers above a bad setting may have arrived after its refusal, and pushed it down.
    const badSetting = root.querySelector(".error");
    if (badSetting !== null) {
      bringIntoView(badSetting);
    }
  };
}

function drawVerdict(root: HTMLElement, checked: Checked, apply: Apply): void {
  const { answer, remedies, summary } = checked.prose;
  const verdict = find(root, ".verdict");
  verdict.replaceChildren(...lines("span", answer).flatMap((line) => [line, " "]));
  verdict.classList.toggle("fails", !checked.verdict.works);
  find(root, ".remedies").replaceChildren(...lines("li", remedies, apply));
  find(root, "figcaption").replaceChildren(...lines("span", summary));
  drawPaths(find(root, ".paths"), checked);
}
