// Who is here, late or gone: a row for each player, which starts as the plan has them.

import type { Change, Night } from "../engine/types";
import { element } from "../parts/dom";

const STATUSES = { here: "Here", late: "Late", leaving: "Leaves early", left: "Has left" };

export class People {
  readonly #root: HTMLElement;
  /** Only those whose row was touched. The plan's own absences stand for the others. */
  readonly #changes = new Map<string, Change>();

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  changes(): Change[] {
    return [...this.#changes.values()];
  }

  forgetChanges(): void {
    this.#changes.clear();
  }

  draw({ rounds, players }: Night, current: number): void {
    const toCome = rounds.slice(Math.min(current, rounds.length) - 1);
    const absent = toCome.map((round) => new Set(round.absent));
    const everyone = players.toSorted(new Intl.Collator(undefined, { numeric: true }).compare);

    const rows = everyone.map((name, index) => {
      const isHere = absent.map((people) => !people.has(name));
      const planned = { name, row: index, ...plannedStay(isHere, current) };
      return this.#row(this.#changes.get(name) ?? planned, current);
    });
    this.#root.replaceChildren(...rows);
  }

  #row(start: Change, current: number): HTMLElement {
    const { name, row } = start;
    const options = Object.entries(STATUSES).map(([value, label]) =>
      element("option", { value }, label),
    );
    const status = element("select", {}, ...options);
    status.value = statusOf(start);
    const first = roundInput(`first-${row}`, `First round for ${name}`, start.first);
    const last = roundInput(`last-${row}`, `Last round for ${name}`, start.last);
    // Someone who is late may leave early too, so either status shows both rounds.
    const stay = element(
      "div",
      { class: "fields" },
      field("First round", first),
      field("Last round", last),
    );
    const staysPartTime = (): boolean => status.value === "late" || status.value === "leaving";
    stay.hidden = !staysPartTime();

    const noteChange = (): void => {
      const has_left = status.value === "left";
      this.#changes.set(name, { name, row, has_left, first: first.value, last: last.value });
    };
    stay.oninput = noteChange;
    status.onchange = () => {
      stay.hidden = !staysPartTime();
      if (status.value === "late") {
        first.value ||= `${current + 1}`;
      } else if (status.value === "leaving") {
        last.value ||= first.value || `${current}`;
      } else {
        first.value = "";
        last.value = "";
      }
      noteChange();
    };
    return element("div", {}, element("label", {}, element("bdi", {}, name), status), stay);
  }
}

function roundInput(name: string, label: string, value: string): HTMLInputElement {
  return element("input", {
    name,
    value,
    "aria-label": label,
    inputmode: "numeric",
    autocomplete: "off",
  });
}

function field(label: string, input: HTMLElement): HTMLElement {
  return element("div", { class: "field" }, element("label", {}, label, input));
}

function statusOf({ has_left, first, last }: Change): keyof typeof STATUSES {
  if (has_left) {
    return "left";
  }
  if (first !== "") {
    return "late";
  }
  return last === "" ? "here" : "leaving";
}

/** From whether they are here in the current round and in each one after it. */
function plannedStay(
  isHere: boolean[],
  current: number,
): Pick<Change, "has_left" | "first" | "last"> {
  if (!isHere.includes(true)) {
    return { has_left: true, first: "", last: "" };
  }
  return {
    has_left: false,
    first: isHere.at(0) ? "" : `${current + isHere.indexOf(true)}`,
    last: isHere.at(-1) ? "" : `${current + isHere.lastIndexOf(true)}`,
  };
}
