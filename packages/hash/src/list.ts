type Items = Float64Array | Float32Array | Int32Array;

/** A bounded list of numbers inside a row. */
export class List {
  readonly capacity: number;
  private readonly items: Items;
  private readonly start: number;
  private readonly counts: Uint16Array;
  private readonly countAt: number;

  constructor(items: Items, start: number, capacity: number, counts: Uint16Array, countAt: number) {
    this.capacity = capacity;
    this.items = items;
    this.start = start;
    this.counts = counts;
    this.countAt = countAt;
  }

  get length(): number {
    return this.counts[this.countAt];
  }

  /** The item at `index`, which must be below `length`. */
  get(index: number): number {
    return this.items[this.start + index];
  }

  set(index: number, value: number): void {
    // A write past the end would land in a neighbouring field.
    if (!(index >= 0 && index < this.length))
      throw new RangeError(`a list of ${this.length} has no item ${index}`);
    this.items[this.start + index] = value;
  }

  /** Adds an item, or returns false and changes nothing when the list is full. */
  push(value: number): boolean {
    const length = this.length;
    if (length === this.capacity) return false;
    this.items[this.start + length] = value;
    this.counts[this.countAt] = length + 1;
    return true;
  }

  indexOf(value: number): number {
    for (let i = 0; i < this.length; i++) if (this.get(i) === value) return i;
    return -1;
  }

  clear(): void {
    // Zeroed, so that two equal lists have equal bytes.
    for (let i = this.length - 1; i >= 0; i--) this.items[this.start + i] = 0;
    this.counts[this.countAt] = 0;
  }

  toJSON(): number[] {
    return Array.from(this.items.subarray(this.start, this.start + this.length));
  }
}
