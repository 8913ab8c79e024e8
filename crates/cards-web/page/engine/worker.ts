// Runs the libraries off the page's thread. It gets one job at a time, and replies with JSON.

import { answer, initSync } from "../../built/cards_web";

export interface Job {
  module: WebAssembly.Module;
  question: string;
  /** The file that the question is about. It is empty if there is none. */
  bytes: Uint8Array;
}

self.onmessage = ({ data: { module, question, bytes } }: MessageEvent<Job>): void => {
  try {
    initSync({ module });
    self.postMessage(answer(question, bytes));
  } catch {
    self.postMessage(null);
  }
};

/** The answer as JSON, or `null` if the work stopped without one. */
export type Reply = string | null;
