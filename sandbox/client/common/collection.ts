/** A Map that iterates over its values and has the usual array methods. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  [Symbol.iterator](): IterableIterator<T> {
    return this.#entries.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this];
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const entry = typeof key === "string" ? this.#entries.get(key) : undefined;
    if (strict && entry === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return entry;
  }

  getName(name: string, { strict = false } = {}): T | undefined {
    const entry = this.find((candidate) => (candidate as { name?: string }).name === name);
    if (strict && entry === undefined) throw new Error(`Nothing named ${name} exists in the collection.`);
    return entry;
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#entries.entries();
  }

  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(reducer: (sum: U, entry: T, index: number) => U, initial: U): U {
    return this.contents.reduce(reducer, initial);
  }

  forEach(visit: (entry: T) => void): void {
    for (const entry of this) visit(entry);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
