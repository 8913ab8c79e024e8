// Who is here, late or gone, and under what name: a row for each player, which starts as planned.

import type { Change, Night } from "../engine/types";
import { button, element } from "../parts/dom";

const STATUSES = {
  here: "Here",
  late: "Late",
  leaving: "Leaves early",
  left: "Has left",
  removed: "Remove",
};

export class People {
  readonly #root: HTMLElement;
  /** Only those whose row was touched. The plan's own absences stand for the others. */
  #changes = new Map<string, Change>();

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  changes(): Change[] {
    return [...this.#changes.values()];
  }

  /** Draws the rows as planned, but for these changes. Round `next` is the first that may change. */
  draw({ rounds, players }: Night, next: number, changes: Change[]): void {
    this.#changes = new Map(changes.map((change) => [change.name, change]));
    const toCome = rounds.slice(Math.min(next, rounds.length) - 1);
    const absent = toCome.map((round) => new Set(round.absent));
    const games = rounds.slice(0, next - 1).flatMap((round) => round.games);
    const havePlayed = new Set(games.flatMap((game) => game.sides.flat()));
    const everyone = players.toSorted(new Intl.Collator(undefined, { numeric: true }).compare);

    const rows = everyone.map((name, row) => {
      const stay = plannedStay(
        absent.map((people) => !people.has(name)),
        next,
      );
      return this.#row({ name, row, new_name: "", ...stay }, next, havePlayed.has(name));
    });
    this.#root.replaceChildren(...rows);
  }

  #row(planned: Change, next: number, hasPlayed: boolean): HTMLElement {
    const { name, row } = planned;
    const changed = this.#changes.get(name);
    const start = changed === undefined || changed.status === "unchanged" ? planned : changed;
    const choices = Object.entries(STATUSES).filter(
      ([value]) => value !== "removed" || !hasPlayed || start.status === "removed",
    );
    const status = element(
      "select",
      {},
      ...choices.map(([value, label]) => element("option", { value }, label)),
    );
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

    const newName = element("input", {
      name: `rename-${row}`,
      "aria-label": `New name for ${name}`,
      autocomplete: "off",
    });
    newName.value = changed?.new_name ?? "";
    const renaming = field("New name", newName);
    renaming.hidden = newName.value === "";
    const rename = button("✎", () => {
      renaming.hidden = false;
      newName.value ||= name;
      newName.select();
    });
    rename.ariaLabel = `Rename ${name}`;

    status.oninput = () => {
      stay.hidden = !staysPartTime();
      if (status.value === "late") {
        first.value ||= `${next + 1}`;
      } else if (status.value === "leaving") {
        last.value ||= first.value || `${next}`;
      } else {
        first.value = "";
        last.value = "";
      }
    };
    const whole = element(
      "div",
      {},
      element("label", {}, element("bdi", {}, name), status),
      rename,
      stay,
      renaming,
    );
    whole.oninput = () => {
      const { value } = status;
      const now: Change = {
        ...planned,
        new_name: newName.value.trim() === name ? "" : newName.value,
        status: value === "left" || value === "removed" ? value : "here",
        first: first.value,
        last: last.value,
      };
      const isAsPlanned =
        now.status === planned.status && now.first === planned.first && now.last === planned.last;
      this.#changes.set(name, isAsPlanned ? { ...now, status: "unchanged" } : now);
    };
    return whole;
  }
}

/** A change in words, such as `Bo has left.` There are none if nothing changes. */
export function inWords({ name, new_name, status, first, last }: Change): string[] {
  const from = first === "" ? "" : ` from round ${first}`;
  const until = last === "" ? "" : ` until round ${last}`;
  const stay = {
    unchanged: "",
    here: `is here${from}${until}`,
    left: "has left",
    removed: "is removed",
  }[status];
  const naming = new_name.trim() === "" ? "" : `becomes ${new_name.trim()}`;
  return [stay, naming].filter((words) => words !== "").map((words) => `${name} ${words}.`);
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

function statusOf({ status, first, last }: Change): keyof typeof STATUSES {
  if (status === "left" || status === "removed") {
    return status;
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
): Pick<Change, "status" | "first" | "last"> {
  if (!isHere.includes(true)) {
    return { status: "left", first: "", last: "" };
  }
  return {
    status: "here",
    first: isHere.at(0) ? "" : `${current + isHere.indexOf(true)}`,
    last: isHere.at(-1) ? "" : `${current + isHere.lastIndexOf(true)}`,
  };
}
