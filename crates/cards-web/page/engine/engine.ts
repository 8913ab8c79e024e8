// Asks the libraries a question, in a worker. To cancel is to end the worker.

import startLibraries, { largest_file } from "../../built/cards_web";
import packed from "../../built/libraries.wasm.gz";
import workerSource from "../../built/worker.txt";
import { whileBusy } from "../parts/busy";
import type { AnswerTo, Outcome, QuestionFor, QuestionName } from "./questions";
import type { Line } from "./types";
import type { Job, Reply } from "./worker";

const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const compiled = new Response(unpacked).arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** There is no answer, for a reason that the user should see. */
export class Refusal extends Error {
  readonly sentence: Line;
  readonly field: string | null;

  /** The libraries give their sentence as a line, and the page gives its own as plain text. */
  constructor(sentence: Line | string, field: string | null = null) {
    super("refused");
    this.sentence = typeof sentence === "string" ? [{ style: "plain", text: sentence }] : sentence;
    this.field = field;
  }
}

/** There is no answer, because a newer question has taken this one's place. */
export class Superseded extends Error {}

/** Each engine works on one question at a time: the newest. */
export class Engine {
  #worker: Worker | undefined;
  #rejectWaiting: ((reason: Error) => void) | undefined;

  /** Whether a question is waiting for its answer. */
  get isBusy(): boolean {
    return this.#rejectWaiting !== undefined;
  }

  async ask<Name extends QuestionName>(
    name: Name,
    question: QuestionFor<Name>,
    file?: File,
  ): Promise<AnswerTo<Name>> {
    const work = this.#run(asJson({ [name]: question }), file);
    const json = await whileBusy(work, () => this.#stop(new Refusal("Cancelled.")));
    const outcome: Outcome<Name> = JSON.parse(json);
    if ("Err" in outcome) {
      throw new Refusal(outcome.Err.sentence, outcome.Err.field);
    }
    return outcome.Ok[name];
  }

  /** Asks a question that is read from a form, and asks again if the user changed it meanwhile. */
  async askUntilSettled<Name extends QuestionName>(
    name: Name,
    readQuestion: () => QuestionFor<Name> | Promise<QuestionFor<Name>>,
  ): Promise<AnswerTo<Name>> {
    const question = await readQuestion();
    const answer = await this.ask(name, question);
    const isSettled = asJson(question) === asJson(await readQuestion());
    return isSettled ? answer : this.askUntilSettled(name, readQuestion);
  }

  #run(question: string, file: File | undefined): Promise<string> {
    this.#stop(new Superseded());
    this.#worker ??= new Worker(workerAddress);
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#rejectWaiting = reject;
      worker.onerror = () => this.#stop(new Refusal("This browser would not start the work."));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data === null) {
          this.#stop(new Refusal(whyWorkStopped(file)));
          return;
        }
        this.#rejectWaiting = undefined;
        resolve(data);
      };
      prepare(question, file).then(
        (job) => worker.postMessage(job),
        (error: Error) => {
          // If a newer question has ended this worker, that question must go on.
          if (this.#worker === worker) {
            this.#stop(error);
          }
        },
      );
    });
  }

  /** Ends the work in hand, if there is any. */
  #stop(reason: Error): void {
    if (this.#rejectWaiting === undefined || this.#worker === undefined) {
      return;
    }
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#rejectWaiting(reason);
    this.#rejectWaiting = undefined;
  }
}

/** Reads the file for the worker, which WebKit does not allow to read one on a `file://` page. */
async function prepare(question: string, file: File | undefined): Promise<Job> {
  const module = await compiled;
  if (file === undefined) {
    return { module, question, bytes: new Uint8Array() };
  }
  await startLibraries({ module_or_path: module });
  try {
    const start = await file.slice(0, largest_file() + 1).arrayBuffer();
    return { module, question, bytes: new Uint8Array(start) };
  } catch {
    throw new Refusal("The file cannot be read; if it has changed or moved, choose it again.");
  }
}

/** A paste that is cut in the middle of an emoji leaves half a character, which Rust would refuse. */
function asJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    typeof item === "string" ? item.toWellFormed() : item,
  );
}

function whyWorkStopped(file: File | undefined): string {
  // WebAssembly cannot catch a panic, so a damaged workbook may stop the work too.
  if (file !== undefined) {
    return "The file is damaged, or is too large for this browser; try saving it as CSV.";
  }
  return "The work stopped, most likely for want of memory; try something smaller.";
}
