// Asks before something is replaced.

import { find } from "./dom";

export function confirmed(question: string, detail: string, yes: string): Promise<boolean> {
  const dialog = find<HTMLDialogElement>(document, "dialog");
  find(dialog, "h2").textContent = question;
  find(dialog, "p").textContent = detail;
  find(dialog, "[value=yes]").textContent = yes;
  for (const choice of dialog.querySelectorAll("button")) {
    choice.onclick = () => dialog.close(choice.value);
  }
  // Escape closes it with no new value, which must count as no.
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** Answers no to the question on show, if there is one. */
export function withdrawQuestion(): void {
  find<HTMLDialogElement>(document, "dialog").close("no");
}
