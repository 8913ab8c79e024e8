// Light or dark. The device's own choice holds until the button is pressed.

import { keep, storedFields } from "./storage";

export function startThemeButton(toggle: HTMLElement): void {
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  const isDark = (): boolean =>
    style.colorScheme === "" ? deviceIsDark.matches : style.colorScheme === "dark";
  const drawButton = (): void => toggle.setAttribute("aria-pressed", String(isDark()));

  const { scheme } = storedFields("cards.colours");
  if (scheme === "light" || scheme === "dark") {
    style.colorScheme = scheme;
  }
  drawButton();
  deviceIsDark.addEventListener("change", drawButton);
  toggle.addEventListener("click", () => {
    style.colorScheme = isDark() ? "light" : "dark";
    drawButton();
    keep("cards.colours", { scheme: style.colorScheme });
  });
}
