// Getting games out of the page: on paper, or as a file.

import { element } from "./dom";

/** Prints the libraries' own wall sheet, from a frame that is never seen. */
export function print(wall: string): void {
  document.querySelector("iframe")?.remove();
  const frame = element("iframe", {
    class: "for-screen-readers",
    title: "The wall sheet",
    "aria-hidden": "true",
    tabindex: "-1",
    srcdoc: wall,
  });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

/** Today's date where the user is, as `2026-03-31`, which is how Sweden writes it. */
export function today(): string {
  return new Date().toLocaleDateString("sv");
}

/** Saves a file with the date in its name, so that `night.csv` becomes `night-2026-03-31.csv`. */
export function download(name: string, type: string, text: string): void {
  const TIME_TO_SAVE_MS = 60_000;
  const address = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href: address, download: name.replace(".", `-${today()}.`) }).click();
  setTimeout(() => URL.revokeObjectURL(address), TIME_TO_SAVE_MS);
}

/**
 * Makes the browser's own Print give a wall sheet in place of the page, whenever `wall` returns one.
 * It is drawn in a shadow tree, so that its style sheet and the page's do not meet.
 */
export function printInsteadOfPage(wall: () => string | undefined): void {
  const host = element("div", { class: "wall", hidden: "" });
  const shadow = host.attachShadow({ mode: "open" });
  document.body.append(host);
  // Nothing tells for sure when printing is over, so the sheet stays, and the style sheet hides it.
  const prepare = (): void => {
    const sheet = new DOMParser().parseFromString(wall() ?? "", "text/html");
    host.hidden = !sheet.body.hasChildNodes();
    shadow.replaceChildren(...sheet.querySelectorAll("style"), sheet.body);
  };
  window.addEventListener("beforeprint", prepare);
  // Some browsers print with no such event.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && prepare());
}
