import { FoiError } from '../error';
import { STORAGE_BYTES, type Storage } from '../field';
import type { FieldShape } from './shape';

export type PlainValue = number | boolean | string | number[];

export function refuse(cause: string): never {
  throw new FoiError('bad-file', `the saved state is damaged: ${cause}; use another copy`);
}

/** Reads and writes one field in the rows of a snapshot. Shapes differ in their keys, which makes them slow to consult. */
export class FieldCodec {
  readonly name: string;
  private readonly storage: Storage;
  private readonly bytes: number;
  private readonly offset: number;
  private readonly isFlag: boolean;
  private readonly names: readonly string[] | undefined;
  private readonly capacity: number;
  private readonly countOffset: number;

  constructor(
    private readonly view: DataView,
    private readonly table: string,
    field: FieldShape,
  ) {
    this.name = field.name;
    this.storage = field.storage;
    this.bytes = STORAGE_BYTES[field.storage];
    this.offset = field.offset;
    this.isFlag = field.flag ?? false;
    this.names = field.names;
    this.capacity = field.capacity ?? 0;
    this.countOffset = field.countOffset ?? 0;
  }

  /** From the row that starts at that byte. */
  read(row: number): PlainValue {
    const at = row + this.offset;
    if (this.capacity) {
      const length = this.view.getUint16(row + this.countOffset, true);
      if (length > this.capacity) this.refuse('is longer than it can be');
      const list: number[] = [];
      for (let i = 0; i < length; i++) list.push(this.get(at + i * this.bytes));
      return list;
    }
    const value = this.get(at);
    if (this.names) return this.names[value] ?? this.refuse(`has no name for ${value}`);
    return this.isFlag ? value !== 0 : value;
  }

  /** A value of another kind is left out. */
  write(row: number, value: PlainValue | undefined): void {
    const { capacity, names } = this;
    const at = row + this.offset;
    if (capacity && Array.isArray(value)) {
      const length = Math.min(value.length, capacity);
      for (let i = 0; i < length; i++) this.set(at + i * this.bytes, value[i]);
      this.view.setUint16(row + this.countOffset, length, true);
    } else if (names && typeof value === 'string') {
      this.set(at, Math.max(names.indexOf(value), 0));
    } else if (!capacity && !names && (typeof value === 'number' || typeof value === 'boolean')) {
      this.set(at, this.isFlag ? Number(!!value) : Number(value));
    }
  }

  private get(at: number): number {
    const { view, storage } = this;
    if (storage === 'f64') return view.getFloat64(at, true);
    if (storage === 'f32') return view.getFloat32(at, true);
    if (storage === 'i32') return view.getInt32(at, true);
    return storage === 'u16' ? view.getUint16(at, true) : view.getUint8(at);
  }

  private set(at: number, value: number): void {
    const { view, storage } = this;
    if (Number.isNaN(value)) this.refuse('is not a number');
    if (storage === 'f64') view.setFloat64(at, value, true);
    else if (storage === 'f32') view.setFloat32(at, value, true);
    else if (storage === 'i32') view.setInt32(at, value, true);
    else if (storage === 'u16') view.setUint16(at, value, true);
    else view.setUint8(at, value);
  }

  private refuse(cause: string): never {
    refuse(`${this.table}.${this.name} ${cause}`);
  }
}
