import { FoiError } from './error';
import { STORAGE_BYTES } from './field';
import type { Column } from './layout';
import { List } from './list';

/** The store's one buffer, seen as each kind of number. */
export interface Memory {
  readonly f64: Float64Array;
  readonly f32: Float32Array;
  readonly i32: Int32Array;
  readonly u16: Uint16Array;
  readonly u8: Uint8Array;
}

export function createMemory(byteLength: number): Memory {
  const buffer = new ArrayBuffer(byteLength);
  return {
    f64: new Float64Array(buffer),
    f32: new Float32Array(buffer),
    i32: new Int32Array(buffer),
    u16: new Uint16Array(buffer),
    u8: new Uint8Array(buffer),
  };
}

/** A window on one row of the buffer. Each table has a subclass whose accessors are its fields. */
export class RowView {
  [name: string]: unknown;
  readonly $f64: Float64Array;
  readonly $at8: number;
  readonly $f32: Float32Array;
  readonly $i32: Int32Array;
  readonly $at4: number;
  readonly $u8: Uint8Array;
  readonly $at1: number;
  readonly $idAt: number;
  readonly $u16: Uint16Array;
  readonly $at2: number;

  constructor(memory: Memory, byteOffset: number, idAt: number) {
    this.$f64 = memory.f64;
    this.$at8 = byteOffset >> 3;
    this.$f32 = memory.f32;
    this.$i32 = memory.i32;
    this.$at4 = byteOffset >> 2;
    this.$u8 = memory.u8;
    this.$at1 = byteOffset | 0;
    this.$idAt = idAt | 0;
    this.$u16 = memory.u16;
    this.$at2 = byteOffset >> 1;
  }
}

export type RowClass = new (memory: Memory, byteOffset: number, idAt: number) => RowView;

/** Made once for a table, never for a store: one shape for every room keeps the code that reads rows fast. */
export function defineRowClass(table: string, columns: readonly Column[], owner?: string): RowClass {
  const lists = columns.filter((column) => column.field.capacity);

  class Row extends RowView {
    constructor(memory: Memory, byteOffset: number, idAt: number) {
      super(memory, byteOffset, idAt);
      if (owner) this[owner] = undefined;
      for (const { name, field, offset, countOffset } of lists) {
        const items = memory[field.storage as 'f64' | 'f32' | 'i32'];
        const start = ((byteOffset + offset) / STORAGE_BYTES[field.storage]) | 0;
        this[name] = new List(items, start, field.capacity ?? 0, memory.u16, (byteOffset + countOffset) >> 1);
      }
    }

    get id(): number {
      return this.$i32[this.$idAt];
    }

    toJSON(): Record<string, unknown> {
      const values = columns.map(({ name }) => [name, plainValue(this, name)]);
      return { id: this.id, ...Object.fromEntries(values) };
    }
  }

  for (const column of columns) {
    if (column.field.capacity) continue;
    const index = (column.offset / STORAGE_BYTES[column.field.storage]) | 0;
    Object.defineProperty(Row.prototype, column.name, accessor(table, column, index));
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
// `| 0` spares an overflow check, and plain parameters spare each accessor a check that `index` has been set.
// prettier-ignore
function accessor(table: string, column: Column, index: number): Accessor {
  const { name, field } = column;
  if (field.names) return enumAccessor(`${table}.${name}`, [...field.names], index);
  switch (field.kind === 'flag' ? 'flag' : field.storage) {
    case 'f64': return { get() { return this.$f64[(this.$at8 + index) | 0]; }, set(value: number) { this.$f64[(this.$at8 + index) | 0] = value; } };
    case 'f32': return { get() { return this.$f32[(this.$at4 + index) | 0]; }, set(value: number) { this.$f32[(this.$at4 + index) | 0] = value; } };
    case 'i32': return { get() { return this.$i32[(this.$at4 + index) | 0]; }, set(value: number) { this.$i32[(this.$at4 + index) | 0] = value; } };
    case 'u16': return { get() { return this.$u16[(this.$at2 + index) | 0]; }, set(value: number) { this.$u16[(this.$at2 + index) | 0] = value; } };
    case 'u8': return { get() { return this.$u8[(this.$at1 + index) | 0]; }, set(value: number) { this.$u8[(this.$at1 + index) | 0] = value; } };
    case 'flag': return { get() { return !!this.$u8[(this.$at1 + index) | 0]; }, set(value: boolean) { this.$u8[(this.$at1 + index) | 0] = value as unknown as number; } };
  }
}

function enumAccessor(label: string, names: readonly string[], index: number): Accessor {
  return {
    get() {
      return names[this.$u8[this.$at1 + index]];
    },
    set(name: string) {
      const code = names.indexOf(name);
      if (code < 0)
        throw new FoiError('bad-argument', `${label} cannot be "${name}"; use ${names.join(', ')}`);
      this.$u8[(this.$at1 + index) | 0] = code;
    },
  };
}
