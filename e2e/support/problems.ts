/** The errors of every tab at one table. Any that is left at the end fails the test. */
export class Problems {
  readonly #problems: string[] = [];
  readonly #allowed: RegExp[] = [];

  report(problem: string): void {
    this.#problems.push(problem);
  }

  /** Excuses the errors that a test causes on purpose. */
  allowProblem(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  /** The errors so far that no pattern excuses. Once taken, they no longer fail the test. */
  takeProblems(): string[] {
    return [...new Set(this.#problems.splice(0))].filter(
      (problem) => !this.#allowed.some((pattern) => pattern.test(problem)),
    );
  }
}
