// Who is here, late or gone, and under what name: a row for each player, which starts as planned.

import type { Night, Person } from "../engine/types";
import { element, find } from "../parts/dom";
import markup from "./person.html";

/** The rows as planned, but for those who are `marked`. A row that is touched is marked there. */
export function peopleRows(night: Night, marked: Map<string, Person>): HTMLElement[] {
  const { rounds, players, played } = night;
  const toCome = rounds.slice(Math.min(played, rounds.length - 1));
  const everyone = players.toSorted(new Intl.Collator(undefined, { numeric: true }).compare);
  return everyone.map((name, row) => {
    const isHere = toCome.map(({ absent }) => !absent.includes(name));
    const roundAt = (index: number): string => (index < 0 ? "" : `${played + 1 + index}`);
    const planned: Person = {
      name,
      row,
      new_name: "",
      status: isHere.includes(true) ? "here" : "left",
      first: isHere.at(0) ? "" : roundAt(isHere.indexOf(true)),
      last: isHere.at(-1) ? "" : roundAt(isHere.lastIndexOf(true)),
    };
    return personRow(planned, marked, played + 1);
  });
}

function personRow(planned: Person, marked: Map<string, Person>, next: number): HTMLElement {
  const { name, row } = planned;
  const changed = marked.get(name);
  const start = changed === undefined || changed.status === "unchanged" ? planned : changed;
  const root = element("div");
  root.innerHTML = markup;
  find(root, "bdi").textContent = name;
  const status = find<HTMLSelectElement>(root, "select");
  status.value = statusOf(start);

  const input = (which: string, label: string, value: string): HTMLInputElement => {
    const found = find<HTMLInputElement>(root, `.${which}`);
    return Object.assign(found, { name: `${which}-${row}`, ariaLabel: `${label} ${name}`, value });
  };
  const first = input("first", "First round for", start.first);
  const last = input("last", "Last round for", start.last);
  const newName = input("rename", "New name for", changed?.new_name ?? "");

  find(root, ".renaming").hidden = newName.value === "";
  find(root, "button").ariaLabel = `Rename ${name}`;
  find(root, "button").onclick = () => {
    find(root, ".renaming").hidden = false;
    newName.value ||= name;
    newName.select();
  };
  status.oninput = () => {
    if (status.value === "late") {
      first.value ||= `${next + 1}`;
    } else if (status.value === "leaving") {
      last.value ||= first.value || `${next}`;
    } else {
      first.value = "";
      last.value = "";
    }
  };
  root.oninput = () => {
    const now: Person = {
      ...planned,
      new_name: newName.value.trim() === name ? "" : newName.value,
      status: status.value === "left" || status.value === "removed" ? status.value : "here",
      first: first.value,
      last: last.value,
    };
    const isAsPlanned =
      now.status === planned.status && now.first === planned.first && now.last === planned.last;
    marked.set(name, isAsPlanned ? { ...now, status: "unchanged" } : now);
  };
  return root;
}

/** A change in words, such as `Bo has left.` There are none if nothing changes. */
export function personInWords({ name, new_name, status, first, last }: Person): string[] {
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

/** The choice in a person's drop-down. */
function statusOf({ status, first, last }: Person): string {
  if (status !== "here") {
    return status;
  }
  if (first !== "") {
    return "late";
  }
  return last === "" ? "here" : "leaving";
}
