// The night and the history, which survive a reload.

import { Refusal } from "../engine/engine";
import type { Entered, Night, Person, Tonight } from "../engine/types";
import { keep, parseRecord, storedText } from "../parts/storage";

const FORMAT = 2;

export interface KeptNight {
  /** The whole evening, as the JSON that `cards pairs rounds` prints. */
  sheet: string;
  /** What is not in the sheet: for a moment, the last entry, and any text that is no score. */
  entered: Entered;
  /** The round on show, from 1. The one after the last is the final table. */
  shown: number;
  /** The changes that are marked, and not yet applied. */
  pending?: Pending;
  /** The night before the last change, with the words of the button that brings it back. */
  undo?: { label: string; night: KeptNight };
}

export interface Pending {
  people: Person[];
  fields: Record<"names" | "corrections" | "courts" | "rounds", string>;
}

export interface EarlierNight {
  name: string;
  games: string;
}

/** Format 1 kept the rounds played, the scores, the courts and the ranking beside the sheet. */
interface Format1 {
  sheet: string;
  current: number;
  courts: string;
  /** The text in each game's boxes, under `round-game`. */
  typed?: Record<string, string[]>;
  by_points?: boolean;
  pending?: Pending;
  /** The night before the last change, and how many rounds the two have in common. */
  previous?: { night: Format1; shared: number; is_redo: boolean };
}

export function parseNight(text: string): KeptNight {
  try {
    const { format, ...record } = JSON.parse(text);
    const kept: KeptNight = format === 1 ? migrated(record) : record;
    if (format <= FORMAT && Number.isInteger(kept.shown) && kept.shown >= 1) {
      return kept;
    }
  } catch {
    // It is refused below.
  }
  throw new Refusal("It is damaged, or is from a later version of this page.");
}

function migrated({ sheet, current, courts, pending, previous, ...old }: Format1): KeptNight {
  const typed = Object.entries(old.typed ?? {}).map(([key, boxes]) => {
    const [round = 0, game = 0] = key.split("-").map(Number);
    return { round, game, boxes };
  });
  const kept: KeptNight = {
    sheet: JSON.stringify({ declared_courts: courts.trim() || "enough", ...JSON.parse(sheet) }),
    entered: { typed, played: current - 1, by_points: old.by_points },
    shown: current,
    pending,
  };
  // Its undo is taken over only if that would replace no played round.
  if (previous && Math.max(current - 1, ...typed.map(({ round }) => round)) <= previous.shared) {
    const night = migrated({ ...previous.night, typed: { ...previous.night.typed, ...old.typed } });
    kept.undo = { label: previous.is_redo ? "Redo the change" : "Undo the last change", night };
  }
  return kept;
}

export function asQuestion({ sheet, entered }: KeptNight): Tonight {
  return { sheet, entered, changes: null, history: history().map(({ games }) => games) };
}

/** What is kept once the libraries have answered: their sheet, and the text that is no score. */
export function settled(kept: KeptNight, { sheet, faults, rounds }: Night): KeptNight {
  const entered = { typed: faults.map(({ typed }) => typed) };
  return { ...kept, sheet, entered, shown: Math.min(kept.shown, rounds.length + 1) };
}

/** `false` if the browser would not keep it. */
export function keepNight(night: KeptNight): boolean {
  return keep("cards.night", night, FORMAT);
}

/** The earlier nights in a record of the history, which is the stored one unless another is given. */
export function history(record = storedText("cards.history") ?? ""): EarlierNight[] {
  const { nights } = parseRecord(record);
  return Array.isArray(nights) ? nights : [];
}
