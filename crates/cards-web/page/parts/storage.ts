// What the browser keeps for the page. Each record is JSON with a numbered format, which later
// pages must still open. A browser throws if it forbids storage or has no room left.

import type { Fields } from "../engine/questions";

/** Where each record is kept. A game lasts as long as its tab, so two tabs can play two games. */
const PLACES = {
  "cards.night": "localStorage",
  "cards.draft": "localStorage",
  "cards.history": "localStorage",
  "cards.colours": "localStorage",
  "cards.trick": "sessionStorage",
  "cards.hand": "sessionStorage",
} as const;

type Key = keyof typeof PLACES;

/** Stores a record, and returns `false` if the browser would not keep it. */
export function keep(key: Key, record: object, format = 1): boolean {
  try {
    window[PLACES[key]].setItem(key, JSON.stringify({ format, ...record }));
    return true;
  } catch {
    return false;
  }
}

/** The stored text as it stands, whether or not this page can open it. */
export function storedText(key: Key): string | null {
  try {
    return window[PLACES[key]].getItem(key);
  } catch {
    return null;
  }
}

/** The record in this text. It is empty if the text is damaged, or is in another format. */
export function parseRecord(text: string, format = 1): Record<string, unknown> {
  try {
    const record = JSON.parse(text);
    return record?.format === format ? record : {};
  } catch {
    return {};
  }
}

/** The fields of a stored record that hold text. There are none if it cannot be opened. */
export function storedFields(key: Key): Fields {
  const fields: Fields = {};
  for (const [name, value] of Object.entries(parseRecord(storedText(key) ?? ""))) {
    if (typeof value === "string") {
      fields[name] = value;
    }
  }
  return fields;
}
