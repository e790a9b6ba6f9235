import { STORAGE_BYTES } from './field';
import type { Column } from './layout';
import type { Memory } from './memory';

type Items = Float64Array | Float32Array | Int32Array;

/** A bounded list of numbers inside a row. */
export class List {
  readonly capacity: number;
  protected readonly items: Items;
  protected readonly start: number;
  private readonly counts: Uint16Array;
  private readonly countAt: number;

  constructor(memory: Memory, byteOffset: number, { field, offset, countOffset }: Column) {
    this.capacity = (field.capacity ?? 0) | 0;
    this.items = memory[field.storage] as Items;
    this.start = ((byteOffset + offset) / STORAGE_BYTES[field.storage]) | 0;
    this.counts = memory.u16;
    this.countAt = (byteOffset + countOffset) >> 1;
  }

  get length(): number {
    return this.counts[this.countAt];
  }

  /** The item at `index`, which must be below `length`. */
  get(index: number): number {
    return this.items[(this.start + index) | 0];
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

/** A `get` of its own keeps ids whole: one that also saw fractions would return them as such. */
class WholeList extends List {
  override get(index: number): number {
    return this.items[(this.start + index) | 0];
  }
}

export function createList(memory: Memory, byteOffset: number, column: Column): List {
  return new (column.field.storage === 'i32' ? WholeList : List)(memory, byteOffset, column);
}
