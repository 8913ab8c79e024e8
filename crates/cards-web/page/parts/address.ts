// The address names a screen and its settings, as in `#why?cards=27&heaps=3`.

import { find } from "./dom";

/** The settings that each screen takes. */
const SETTINGS: Record<string, string[]> = {
  trick: ["seed", "nth"],
  why: ["cards", "heaps", "rounds", "gather", "deal", "position", "nth"],
  hand: ["cards", "goal", "seed"],
  gibonacci: ["n", "x", "y"],
  night: ["seed"],
  file: ["seed"],
};

/**
 * Called each time that a screen is shown, with the settings in the address. `isReturn` is true
 * after a reload, Back or Forward, and false when a link has been followed.
 */
export type Opener = (settings: URLSearchParams, isReturn: boolean) => void;

/** The screen and its settings, with a sentence for each part of the address that was left out. */
export function readAddress(): { name: string; settings: URLSearchParams; notes: string[] } {
  // A plus sign in an address stands for a space, but not in a power such as `1e+30`.
  const address = location.hash.toLowerCase().replace(/(\de\d*|\^\d+)\+/g, "$1%2b");
  const [screen = "", ...query] = address.slice(1).split(/[?&]/);
  const screens = Object.keys(SETTINGS);
  const name = meant(screen || "trick", screens);
  const settings = new URLSearchParams();
  if (name === undefined) {
    const note = `There is no screen called “${screen}”. The screens are ${screens.join(", ")}.`;
    return { name: "trick", settings, notes: [note] };
  }

  const known = SETTINGS[name] ?? [];
  const notes = [];
  for (const [key, value] of new URLSearchParams(query.join("&"))) {
    const setting = meant(key, known);
    if (setting === undefined) {
      notes.push(`The address’s “${key}” is not known here. The settings are ${known.join(", ")}.`);
    } else if (settings.has(setting)) {
      notes.push(`The address has “${setting}” more than once. The first is used.`);
    } else {
      settings.set(setting, value);
    }
  }
  return { name, settings, notes };
}

/** The name that a word stands for. It may have slashes around it, and an `s` too many or too few. */
function meant(word: string, names: string[]): string | undefined {
  const stem = (name: string): string => name.replace(/^\/|s?\/?$/g, "");
  return names.find((name) => stem(name) === stem(word));
}

function addressOf(name: string, settings: Record<string, string>): string {
  const given = new URLSearchParams(Object.entries(settings).filter(([, value]) => value !== ""));
  const query = given.toString().replaceAll("%2C", ",").replaceAll("+", "%20");
  return query === "" ? `#${name}` : `#${name}?${query}`;
}

/** Keeps a screen's settings in the address if it is on show, with no new entry in the history. */
export function keepInAddress(name: string, settings: Record<string, string>): void {
  if (readAddress().name === name) {
    history.replaceState(history.state, "", addressOf(name, settings));
  }
}

/** Whether the address was reached by Back or Forward, which bring back an entry's state. */
export function wasSeen(): boolean {
  return history.state === "seen";
}

/** Marks this entry of the history. A link starts a new game, so it loses the `&` of an old one. */
export function markAsSeen(isReturn: boolean): void {
  history.replaceState("seen", "", isReturn ? location.hash : location.hash.replace(/&$/, ""));
}

/**
 * Ends the address of a game with `&`. A browser ignores a link to the address on show, so without
 * this the link that started the game could not start it again.
 */
export function markAsUnderWay(name: string): void {
  const { name: shown, settings } = readAddress();
  if (shown === name && settings.size > 0 && !location.hash.endsWith("&")) {
    history.replaceState(history.state, "", `${location.hash}&`);
  }
}

let pending: number | undefined;

/**
 * Keeps settings in the screen's tab, so that it leads back to them, and in the address once typing
 * pauses. Browsers refuse a change of address at every keystroke.
 */
export function keepInAddressSoon(name: string, settings: Record<string, string>): void {
  const PAUSE_MS = 150;
  find(document, `[data-screens=${name}]`).setAttribute("href", addressOf(name, settings));
  const addressNow = location.hash;
  clearTimeout(pending);
  pending = window.setTimeout(() => {
    if (location.hash === addressNow) {
      keepInAddress(name, settings);
    }
  }, PAUSE_MS);
}

/** Opens the screen again without this setting, so that it takes its default. */
export function dropFromAddress(setting: string): void {
  const { name, settings } = readAddress();
  settings.delete(setting);
  location.replace(addressOf(name, Object.fromEntries(settings)));
}

/** The seed that the address gives, or else a new one. */
export function seedIn(settings: URLSearchParams): string {
  return settings.get("seed") ?? newSeed();
}

export function newSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
