import { FoiError } from './error';
import type { Column, Layout } from './layout';
import { createList, List } from './list';
import type { Memory } from './memory';

/** A window on one row of the buffer. Each table has a subclass whose accessors are its fields. */
export class RowView {
  [name: string]: unknown;
  /** A copy of what the id column holds, which its table keeps up to date. */
  id = 0;
  readonly $f64: Float64Array;
  readonly $at: number;
  readonly $f32: Float32Array;
  readonly $i32: Int32Array;
  readonly $u8: Uint8Array;
  readonly $u16: Uint16Array;
  readonly $slot: number;

  constructor(memory: Memory, byteOffset: number, slot: number) {
    this.$f64 = memory.f64;
    this.$at = byteOffset | 0;
    this.$f32 = memory.f32;
    this.$i32 = memory.i32;
    this.$u8 = memory.u8;
    this.$u16 = memory.u16;
    this.$slot = slot | 0;
  }
}

export type RowClass = new (memory: Memory, byteOffset: number, slot: number) => RowView;

/** Made once for a table, never for a store: one shape for every room keeps the code that reads rows fast. */
export function defineRowClass(table: string, { columns }: Layout, owner?: string): RowClass {
  const lists = columns.filter((column) => column.field.capacity);

  class Row extends RowView {
    constructor(memory: Memory, byteOffset: number, slot: number) {
      super(memory, byteOffset, slot);
      if (owner) this[owner] = undefined;
      for (const column of lists) this[column.name] = createList(memory, byteOffset, column);
    }

    toJSON(): Record<string, unknown> {
      const values = columns.map(({ name }) => [name, plainValue(this, name)]);
      return { id: this.id, ...Object.fromEntries(values) };
    }
  }

  for (const column of columns) {
    if (column.field.capacity) continue;
    Object.defineProperty(Row.prototype, column.name, accessor(table, column, column.offset | 0));
  }
  return Row;
}

export function plainValue(row: RowView, name: string): unknown {
  const value = row[name];
  return value instanceof List ? value.toJSON() : value;
}

type Accessor = PropertyDescriptor & ThisType<RowView>;

// Each kind of storage needs functions of its own: one that saw several kinds of array could not be inlined.
// V8 inlines a function of up to 27 bytes of bytecode however many there are; the setters are at that limit.
// The shift or `| 0` spares an overflow check, and plain parameters spare each accessor a check that `offset` has been set.
// prettier-ignore
function accessor(table: string, column: Column, offset: number): Accessor {
  const { name, field } = column;
  if (field.names) return enumAccessor(`${table}.${name}`, [...field.names], offset);
  switch (field.kind === 'flag' ? 'flag' : field.storage) {
    case 'f64': return { get() { return this.$f64[(this.$at + offset) >> 3]; }, set(value: number) { this.$f64[(this.$at + offset) >> 3] = value; } };
    case 'f32': return { get() { return this.$f32[(this.$at + offset) >> 2]; }, set(value: number) { this.$f32[(this.$at + offset) >> 2] = value; } };
    case 'i32': return { get() { return this.$i32[(this.$at + offset) >> 2]; }, set(value: number) { this.$i32[(this.$at + offset) >> 2] = value; } };
    case 'u16': return { get() { return this.$u16[(this.$at + offset) >> 1]; }, set(value: number) { this.$u16[(this.$at + offset) >> 1] = value; } };
    case 'u8': return { get() { return this.$u8[(this.$at + offset) | 0]; }, set(value: number) { this.$u8[(this.$at + offset) | 0] = value; } };
    case 'flag': return { get() { return !!this.$u8[(this.$at + offset) | 0]; }, set(value: boolean) { this.$u8[(this.$at + offset) | 0] = value as unknown as number; } };
  }
}

function enumAccessor(label: string, names: readonly string[], offset: number): Accessor {
  const refuse = (name: string): never => {
    throw new FoiError('bad-argument', `${label} cannot be "${name}"; use ${names.join(', ')}`);
  };
  return {
    get() {
      return names[this.$u8[this.$at + offset]];
    },
    set(name: string) {
      // Lists of names are short, and `indexOf` would be a call.
      let code = 0;
      while (names[code] !== name) if (++code === names.length) refuse(name);
      this.$u8[(this.$at + offset) | 0] = code;
    },
  };
}
