// The page: a screen for each puzzle, of which the address chooses one.

import "./style/base.css";
import "./style/controls.css";
import "./style/frame.css";
import { startFile } from "./file/file";
import { startGibonacci } from "./gibonacci/gibonacci";
import { startHand } from "./hand/hand";
import { startNight } from "./night/night";
import { markAsSeen, type Opener, readAddress, wasSeen } from "./parts/address";
import { element, find } from "./parts/dom";
import { ignoreSecondTaps } from "./parts/taps";
import { startThemeButton } from "./parts/theme";
import { startTrick } from "./trick/trick";
import { startWhy } from "./why/why";

interface Screen {
  name: string;
  title: string;
  root: HTMLElement;
  open: Opener;
}

function addScreen(name: string, start: (root: HTMLElement) => Opener): Screen {
  const root = element("div", { class: `screen ${name}`, hidden: "" });
  find(document, "main").append(root);
  const open = start(root);
  return { name, title: find(root, "h1").textContent, root, open };
}

const screens = [
  addScreen("trick", startTrick),
  addScreen("why", startWhy),
  addScreen("hand", startHand),
  addScreen("gibonacci", startGibonacci),
  addScreen("night", startNight),
  addScreen("file", startFile),
];

/** Shows the screen that the address names. */
function followAddress(isReturn: boolean): void {
  const { name, settings, notes } = readAddress();
  find(document, "#left-out").textContent = notes.join(" ");
  markAsSeen(isReturn);
  for (const link of document.querySelectorAll<HTMLElement>("[data-screens]")) {
    const isCurrent = link.dataset.screens?.split(" ").includes(name);
    link.setAttribute("aria-current", isCurrent ? "page" : "false");
  }
  for (const screen of screens) {
    screen.root.hidden = screen.name !== name;
    if (screen.name === name) {
      document.title = `${screen.title} · Card tricks and puzzles`;
      screen.open(settings, isReturn);
    }
  }
}

startThemeButton(find(document, "#theme"));
ignoreSecondTaps();
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
followAddress(arrival?.type !== "navigate");
window.addEventListener("hashchange", () => {
  followAddress(wasSeen());
  // So that a screen reader says where the link has led.
  find(document, ".screen:not([hidden]) h1").focus({ preventScroll: true });
  window.scrollTo(0, 0);
});
