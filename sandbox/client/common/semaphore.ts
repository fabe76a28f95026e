/** Runs at most `max` tasks at a time, in the order they were added. */
export class Semaphore {
  readonly #waiting: (() => Promise<void>)[] = [];
  #active = 0;

  constructor(readonly max = 1) {}

  get active(): number {
    return this.#active;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  add<A extends unknown[], T>(task: (...args: A) => T | Promise<T>, ...args: A): Promise<T> {
    return new Promise((resolve, reject) => {
      const attempt = async (): Promise<T> => task(...args);
      this.#waiting.push(() => attempt().then(resolve, reject));
      void this.#next();
    });
  }

  clear(): void {
    this.#waiting.length = 0;
  }

  async #next(): Promise<void> {
    const run = this.#active < this.max ? this.#waiting.shift() : undefined;
    if (!run) return;
    this.#active++;
    await run();
    this.#active--;
    void this.#next();
  }
}
