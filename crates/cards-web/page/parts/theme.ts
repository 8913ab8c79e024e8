// Light or dark. The device's own choice holds until the button is pressed.

import { keep, storedFields } from "./storage";

export function startThemeButton(toggle: HTMLElement): void {
  function use(scheme: "light" | "dark"): void {
    document.documentElement.style.colorScheme = scheme;
    toggle.ariaPressed = String(scheme === "dark");
  }

  const { scheme } = storedFields("cards.colours");
  if (scheme === "light" || scheme === "dark") {
    use(scheme);
  } else {
    toggle.ariaPressed = String(matchMedia("(prefers-color-scheme: dark)").matches);
  }

  toggle.addEventListener("click", () => {
    const chosen = toggle.ariaPressed === "true" ? "light" : "dark";
    use(chosen);
    keep("cards.colours", { scheme: chosen });
  });
}
