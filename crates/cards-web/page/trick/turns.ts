// The cards can do only one thing at a time, so the user's actions wait their turn.

export class Turns {
  readonly #onChange: (unfinished: number) => void;
  readonly #queue: (() => Promise<void>)[] = [];

  /** `onChange` is told how many actions are running or waiting. */
  constructor(onChange: (unfinished: number) => void) {
    this.#onChange = onChange;
  }

  get unfinished(): number {
    return this.#queue.length;
  }

  take(action: () => Promise<void>): void {
    this.#queue.push(action);
    this.#onChange(this.#queue.length);
    if (this.#queue.length === 1) {
      this.#runAll();
    }
  }

  async #runAll(): Promise<void> {
    while (this.#queue.length > 0) {
      await this.#queue[0]?.().catch(reportError);
      this.#queue.shift();
      this.#onChange(this.#queue.length);
    }
  }
}
