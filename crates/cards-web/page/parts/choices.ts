// The drop-downs that say how to read a file, for the screens that take one.

import { element } from "./dom";

/** A value, and what it is called. */
export type Choice = [value: string, label: string];

export const ENCODINGS: Choice[] = [
  ["", "Guess from the file"],
  ["utf-8", "Unicode (UTF-8)"],
  ["windows-1252", "Western European"],
  ["macintosh", "Western European (old Mac)"],
  ["windows-1250", "Central European"],
  ["iso-8859-2", "Central European (ISO)"],
  ["windows-1257", "Baltic"],
  ["windows-1254", "Turkish"],
  ["windows-1251", "Cyrillic"],
  ["koi8-r", "Cyrillic (KOI8)"],
  ["windows-1253", "Greek"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-874", "Thai"],
  ["windows-1258", "Vietnamese"],
  ["gbk", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
];

export function sheetChoices(sheets: string[]): Choice[] {
  return [["", "The one that fits"], ...sheets.map((sheet): Choice => [sheet, sheet])];
}

/** Gives a drop-down its choices, and hides it if there is only one. What was chosen stays so. */
export function offer(select: HTMLSelectElement, choices: Choice[]): void {
  const chosen = select.value;
  select.replaceChildren(...choices.map(([value, label]) => element("option", { value }, label)));
  select.value = choices.some(([value]) => value === chosen) ? chosen : "";
  select.closest("label")?.toggleAttribute("hidden", choices.length < 2);
}
