// The address names a screen and its settings, as in `#why?cards=27&heaps=3`.

/** Called each time that a screen is shown, with the settings in the address. */
export type Opener = (settings: URLSearchParams) => void;

export function readAddress(): { name: string; settings: URLSearchParams } {
  const [name = "", ...query] = location.hash.slice(1).split("?");
  return { name, settings: new URLSearchParams(query.join("?")) };
}

function addressOf(name: string, settings: URLSearchParams): string {
  const query = settings.toString().replaceAll("%2C", ",");
  return query === "" ? `#${name}` : `#${name}?${query}`;
}

/** Keeps a screen's settings in the address if it is on show, with no new entry in the history. */
export function keepInAddress(name: string, settings: Record<string, string>): void {
  if (readAddress().name === name) {
    const given = Object.entries(settings).filter(([, value]) => value !== "");
    history.replaceState(null, "", addressOf(name, new URLSearchParams(given)));
  }
}

let pending: number | undefined;

/** Keeps settings in the address once typing pauses. Browsers refuse a change at every keystroke. */
export function keepInAddressSoon(name: string, settings: Record<string, string>): void {
  const PAUSE_MS = 150;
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
  location.replace(addressOf(name, settings));
}

/** The seed that the address gives, or else a new one. */
export function seedIn(settings: URLSearchParams): string {
  return settings.get("seed") ?? newSeed();
}

export function newSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
