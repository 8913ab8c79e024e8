// The night, which survives a reload.

import { keep, parseRecord } from "../parts/storage";

export interface KeptNight {
  /** The plan, as the JSON that `cards pairs rounds` prints. */
  sheet: string;
  /** The first round that is not played yet, from 1. */
  current: number;
  /** The courts as they were typed, where blank is enough. The sheet has only those in use. */
  courts: string;
}

/** `undefined` if the text is damaged, or is in a later format. */
export function parseNight(text: string): KeptNight | undefined {
  const { sheet, current, courts } = parseRecord(text);
  const isRound = typeof current === "number" && Number.isInteger(current) && current >= 1;
  if (typeof sheet === "string" && isRound && typeof courts === "string") {
    return { sheet, current, courts };
  }
  return undefined;
}

/** `false` if the browser would not keep it. */
export function keepNight(night: KeptNight): boolean {
  return keep("cards.night", night);
}

/** Calls back when another tab has changed the night. */
export function watchNight(onChange: () => void): void {
  window.addEventListener("storage", (event) => {
    if (event.key === "cards.night") {
      onChange();
    }
  });
}
