// Runs the libraries off the page's thread. It gets one job at a time, and replies with JSON.

import { answer, initSync } from "../../built/cards_web";

export interface Job {
  module: WebAssembly.Module;
  question: string;
  /** The file that the question is about. It is empty if there is none. */
  bytes: Uint8Array;
}

/** The user's locale, with a region even if the browser gives only a language, such as `cs`. */
function locale(): string {
  try {
    return new Intl.Locale(navigator.language).maximize().baseName;
  } catch {
    // On Linux it may be no locale at all, such as `C`.
    return "";
  }
}

self.onmessage = ({ data: { module, question, bytes } }: MessageEvent<Job>): void => {
  try {
    initSync({ module });
    self.postMessage(answer(question, bytes, locale()));
  } catch {
    self.postMessage(null);
  }
};

/** The answer as JSON, or `null` if the work stopped without one. */
export type Reply = string | null;
