import type { TableDefinition } from './define-table';
import { FoiError } from './error';
import type { Memory } from './memory';
import type { RowView } from './row';
import { hashWords } from './xxh32';

// An id is a generation above a slot. Thirty bits in all, so that every engine keeps it unboxed.
const SLOT_BITS = 14;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
const ID_MASK = (1 << 30) - 1;

/** No buffer has more doubles. Masking by it tells an engine that no index made from the result can overflow. */
const START_MASK = (1 << 27) - 1;

/** Marks an empty slot; 0 would not do, since `get(0)` must find nothing. */
const NO_ID = -1;

/** How many views are made at once: at first, and at the most. */
const FIRST_VIEWS = 16;
const MOST_VIEWS = 256;

/** The most rows that a table can hold. */
export const MAX_ROWS = SLOT_MASK;

/** The slot of the row with an id, in a table that is not attached to another. */
export function slotOfId(id: number): number {
  return (id & SLOT_MASK) - 1;
}

/** Whether a row of an unattached table can have the id. */
export function isOwnId(id: number, row: number): boolean {
  return id <= ID_MASK && (id & SLOT_MASK) === row + 1;
}

/** The rows of one table in one store. */
export interface Table<Row> {
  readonly definition: TableDefinition<Row>;
  readonly capacity: number;
  /** The rows in use. Adding or removing makes a new array, so a loop over this one is not disturbed. */
  readonly rows: readonly Row[];
  /** Their ids, for code that sees the rows of many tables, where reading `row.id` is slow. */
  readonly ids: readonly number[];
  /** How many more rows fit. */
  readonly free: number;
  /** The row with this id, unless it is 0, stale or unknown. */
  get(id: number): Row | undefined;
  /** Adds a row of zeros. An attached table takes the id of the owner's row. Throws when full. */
  add(ownerId?: number): Row;
  /** Removes the row, the rows attached to it and every reference to them. Does nothing without such a row. */
  remove(id: number): void;
  /** How many slots a loop over all rows has to pass. Rows lie in them in the order of `rows`, with gaps of zeros. */
  readonly used: number;
  /** The buffer itself. A loop that passes over most rows is several times faster through it than through them. */
  readonly memory: Memory;
  /**
   * Where a slot starts in `memory.f64`. With `at` for that and `place` from the definition's `places`, a field is
   * `f64[at + place]`, `f32[2 * at + place]` or `u8[8 * at + place]`.
   */
  startOf(slot: number): number;
  /** The id of the row in a slot; 0 or less if that is free. */
  idIn(slot: number): number;
  /** The row in a slot, unless that is free. */
  inSlot(slot: number): Row | undefined;
}

/**
 * A table's part of the buffer is a column of ids followed by the rows. A freed row of an unattached table
 * leaves its id there negated, which is both the free list and the generation. All else here is an index.
 */
export class StoredTable implements Table<RowView> {
  rows: RowView[] = [];
  ids: number[] = [];
  /** How much of the id column has ever mattered. */
  used = 0;
  /** Where each unbroken stretch of rows in use starts and ends. */
  runs: number[] = [];
  /** Its ids or its owner's have been overwritten since `reindex`. */
  isStale = false;
  readonly attached: StoredTable[] = [];
  /** The tables that point into this one, and the words of their rows that do. */
  readonly referrers = new Map<StoredTable, number[]>();
  readonly rowWords: number;
  readonly rowsAt: number;
  private readonly firstDouble: number;
  private readonly rowDoubles: number;
  private readonly words: Int32Array;
  /** The views of the rows in use, by slot. */
  private readonly live: (RowView | undefined)[] = [];
  private readonly views: RowView[] = [];
  /** For the slot in each id: the id that is in use, and then its view. One array is one cache line to read. */
  private readonly byId: (number | RowView | undefined)[];

  constructor(
    readonly definition: TableDefinition<RowView>,
    readonly capacity: number,
    readonly memory: Memory,
    readonly idsAt: number,
    private readonly owner: StoredTable | undefined,
  ) {
    this.words = memory.i32;
    this.rowWords = definition.stride >> 2;
    this.rowsAt = idsAt + idWords(capacity);
    this.firstDouble = this.rowsAt >> 1;
    this.rowDoubles = this.rowWords >> 1;
    this.byId = Array.from({ length: owner ? owner.byId.length : 2 * capacity + 2 }, (_, at) =>
      at & 1 ? undefined : NO_ID,
    );
    owner?.attached.push(this);
  }

  get free(): number {
    return this.capacity - this.rows.length;
  }

  get(id: number): RowView | undefined {
    const { byId } = this;
    const at = (id & SLOT_MASK) << 1;
    return byId[at] === id ? (byId[at + 1] as RowView) : undefined;
  }

  startOf(slot: number): number {
    return (this.firstDouble + slot * this.rowDoubles) & START_MASK;
  }

  idIn(slot: number): number {
    return this.words[(this.idsAt + slot) | 0];
  }

  inSlot(slot: number): RowView | undefined {
    return this.live[slot];
  }

  add(ownerId = 0): RowView {
    const { name } = this.definition;
    if (this.free === 0) throw new FoiError('full', `the ${name} table is full at ${this.capacity} rows`);
    if (this.owner && (!this.owner.get(ownerId) || this.get(ownerId))) {
      const owner = this.owner.definition.name;
      throw new FoiError('unknown-id', `no ${owner} ${ownerId} is free to take a row in ${name}`);
    }
    const row = this.runs.length > 0 && this.runs[0] === 0 ? this.runs[1] : 0;
    const lastId = -this.words[this.idsAt + row];
    const ownId = lastId ? (lastId + (1 << SLOT_BITS)) & ID_MASK : row + 1;
    this.words[this.idsAt + row] = this.owner ? ownerId : ownId;
    // A view kept past its row's removal may have been written to since.
    this.zero(row, row + 1);
    this.used = Math.max(this.used, row + 1);
    // Every row before it is in use, so its place in `rows` is the same.
    this.rows = this.rows.toSpliced(row, 0, this.enter(row));
    this.ids = this.ids.toSpliced(row, 0, this.words[this.idsAt + row]);
    flip(this.runs, row);
    return this.rows[row];
  }

  remove(id: number): void {
    const view = this.get(id);
    if (!view) return;
    for (const table of this.attached) table.remove(id);
    const row = view.$slot;
    view.id = this.words[this.idsAt + row] = this.owner ? 0 : -id;
    this.zero(row, row + 1);
    while (this.used > 0 && this.words[this.idsAt + this.used - 1] === 0) this.used--;
    this.byId[(id & SLOT_MASK) << 1] = NO_ID;
    this.live[row] = undefined;
    const place = this.ids.indexOf(id);
    this.rows = this.rows.toSpliced(place, 1);
    this.ids = this.ids.toSpliced(place, 1);
    flip(this.runs, row);
    for (const [table, places] of this.referrers) table.forget(id, places);
  }

  /** Chains XXH32 through the id column and each stretch of rows in use. */
  hash(seed: number): number {
    const { runs, rowWords } = this;
    let hash = hashWords(this.words, this.idsAt, 4 * this.used, seed);
    for (let i = 0; i < runs.length; i += 2) {
      hash = hashWords(
        this.words,
        this.rowsAt + runs[i] * rowWords,
        4 * rowWords * (runs[i + 1] - runs[i]),
        hash,
      );
    }
    return hash;
  }

  zero(start: number, end: number): void {
    this.words.fill(0, this.rowsAt + start * this.rowWords, this.rowsAt + end * this.rowWords);
  }

  /** The view of a row by its place in the table, in use or not. */
  private viewAt(row: number): RowView {
    const { views, definition } = this;
    if (row < views.length) return views[row];
    // Those made together lie together, so a pass over the rows touches fewer pages of memory.
    const count = Math.min(Math.max(4 * row, FIRST_VIEWS), row + MOST_VIEWS, this.capacity);
    while (views.length < count) {
      const byteOffset = 4 * (this.rowsAt + views.length * this.rowWords);
      views.push(new definition.rowClass(this.memory, byteOffset, views.length));
    }
    return views[row];
  }

  /** Rebuilds the indexes from the id column. */
  reindex(): void {
    this.isStale = false;
    for (const table of this.attached) table.isStale = true;
    for (const id of this.ids) this.byId[(id & SLOT_MASK) << 1] = NO_ID;
    for (const view of this.views) view.id = this.idIn(view.$slot);
    this.rows = [];
    this.ids = [];
    this.runs = [];
    this.live.length = 0;
    for (let row = 0; row < this.used; row++) {
      this.live[row] = undefined;
      if (this.words[this.idsAt + row] <= 0) continue;
      this.rows.push(this.enter(row));
      this.ids.push(this.words[this.idsAt + row]);
      if (this.runs.at(-1) === row) this.runs[this.runs.length - 1]++;
      else this.runs.push(row, row + 1);
    }
  }

  /** Makes a row findable by its id, and returns its view. */
  private enter(row: number): RowView {
    const { owner } = this;
    const id = this.words[this.idsAt + row];
    const view = this.viewAt(row);
    this.byId[(id & SLOT_MASK) << 1] = view.id = id;
    this.byId[((id & SLOT_MASK) << 1) + 1] = this.live[row] = view;
    if (owner) view[owner.definition.name] = owner.get(id);
    return view;
  }

  private forget(id: number, places: readonly number[]): void {
    const { words, rowWords, rowsAt } = this;
    for (let at = rowsAt, end = rowsAt + this.used * rowWords; at < end; at += rowWords)
      for (let i = 0; i < places.length; i++) if (words[at + places[i]] === id) words[at + places[i]] = 0;
  }
}

/** Takes a row into the runs, or out of them: each of its two edges becomes a boundary, or stops being one. */
function flip(runs: number[], row: number): void {
  let at = 0;
  for (let edge = row; edge <= row + 1; edge++) {
    while (at < runs.length && runs[at] < edge) at++;
    if (runs[at] === edge) runs.splice(at, 1);
    else runs.splice(at, 0, edge);
  }
}

/** The id column is padded so that the rows after it start on a multiple of 8 bytes. */
export function idWords(capacity: number): number {
  return capacity + (capacity & 1);
}
