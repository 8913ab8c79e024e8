// A file that is dropped anywhere on the page. The browser would otherwise leave the page to show it.

import { readAddress } from "./address";

/** Calls `take` with each file that is dropped on a screen for which `isWanted` holds. */
export function onFileDropped(
  isWanted: (screen: string) => boolean,
  take: (file: File) => void,
): void {
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file !== undefined && !event.defaultPrevented && isWanted(readAddress().name)) {
      event.preventDefault();
      take(file);
    }
  });
}
