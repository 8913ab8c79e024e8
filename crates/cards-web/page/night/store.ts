// The night and the history, which survive a reload.

import type { Fields } from "../engine/questions";
import type { Change, Tonight } from "../engine/types";
import { keep, parseRecord, storedText } from "../parts/storage";

export interface KeptNight {
  /** The plan, as the JSON that `cards pairs rounds` prints. */
  sheet: string;
  /** The first round that is not played yet, from 1. */
  current: number;
  /** The courts as they were typed, where blank is enough. */
  courts: string;
  /** What was typed in the boxes of each game since the sheet was made, under `round-game`. */
  typed: Record<string, string[]>;
  by_points: boolean;
  /** The changes that are marked, and not yet applied. */
  pending?: Pending;
  /** The night before the last change, and how many of its rounds this one shares. */
  previous?: { night: KeptNight; shared: number; is_redo: boolean };
}

export interface Pending {
  people: Change[];
  fields: Fields;
}

export interface EarlierNight {
  name: string;
  games: string;
}

export function newNight(sheet: string, courts: string): KeptNight {
  return { sheet, current: 1, courts, typed: {}, by_points: false };
}

/** `undefined` if the text is damaged, or is in a later format. The first three fields are enough. */
export function parseNight(text: string): KeptNight | undefined {
  const { format: _, ...record } = parseRecord(text);
  const { sheet, current, courts } = record;
  const isRound = typeof current === "number" && Number.isInteger(current) && current >= 1;
  if (typeof sheet === "string" && isRound && typeof courts === "string") {
    return { ...newNight(sheet, courts), ...record };
  }
  return undefined;
}

/** `false` if the browser would not keep it. */
export function keepNight(night: KeptNight): boolean {
  return keep("cards.night", night);
}

/** Calls back when another tab has changed the night or the history. */
export function watchNight(onChange: () => void): void {
  window.addEventListener("storage", (event) => {
    if (event.key === "cards.night" || event.key === "cards.history") {
      onChange();
    }
  });
}

/** The night as the libraries take it. A game with only one box filled has no score yet. */
export function asQuestion({ sheet, typed, by_points }: KeptNight): Tonight {
  const scores = Object.entries(typed).map(([key, boxes]) => {
    const [round = 0, game = 0] = key.split("-").map(Number);
    return { round, game, text: boxes.includes("") ? "" : boxes.join("-") };
  });
  return { sheet, scores, by_points, history: history().map(({ games }) => games) };
}

/** What was typed in the first so many rounds. */
export function typedUpTo({ typed }: KeptNight, rounds: number): KeptNight["typed"] {
  return Object.fromEntries(
    Object.entries(typed).filter(([key]) => Number.parseInt(key, 10) <= rounds),
  );
}

export function history(): EarlierNight[] {
  const { nights } = parseRecord(storedText("cards.history") ?? "");
  return Array.isArray(nights) ? nights : [];
}

/** `false` if the browser would not keep it. */
export function keepHistory(nights: EarlierNight[]): boolean {
  return keep("cards.history", { nights });
}
