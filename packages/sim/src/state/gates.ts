import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import type { Space } from '../collision/space';
import type { CompiledMap } from '../compile/compile-map';
import type { Clock } from './tables';

export const DOOR_STATES = ['closed', 'open', 'locked', 'broken'] as const;

/** A breakable wall is `locked` until it is `broken`. */
export type DoorState = (typeof DOOR_STATES)[number];

/** A door or breakable wall that differs from the map. */
export const GateTable = defineTable('gate', {
  gate: field.derived(field.i32),
  changedTick: field.i32,
  state: field.enum(DOOR_STATES),
  unrammable: field.flag,
  /** The blows that it has taken. */
  blows: field.u8,
});

/** The most gates that can differ from the map at a time. */
export const MAX_CHANGED_GATES = 2048;

/** Rows that doors left open do not get to fill, so that the host and cars can still change others. */
const SPARE_ROWS = 256;

export type GateRow = RowOf<typeof GateTable>;

/** The state of a world's doors and breakable walls, and the walls that follow from it. */
export class Gates {
  private readonly rows = new Map<number, GateRow>();

  constructor(
    private readonly map: CompiledMap,
    readonly table: Table<GateRow>,
    private readonly space: Space,
    private readonly clock: Clock,
  ) {}

  state(gate: number): DoorState {
    return this.rows.get(gate)?.state ?? this.mapState(gate);
  }

  isOpen(gate: number): boolean {
    const state = this.rows.get(gate)?.state;
    return state === 'open' || state === 'broken';
  }

  isRammable(gate: number): boolean {
    return !this.rows.get(gate)?.unrammable;
  }

  blows(gate: number): number {
    return this.rows.get(gate)?.blows ?? 0;
  }

  /** How many more gates can differ from the map. */
  get free(): number {
    return this.table.free;
  }

  get isCrowded(): boolean {
    return this.table.rows.length >= MAX_CHANGED_GATES - SPARE_ROWS;
  }

  differs(gate: number): boolean {
    return this.rows.has(gate);
  }

  /** Returns false, and changes nothing, if that needs a row and there is none. Nobody is moved out of the way. */
  set(gate: number, state: DoorState, rammable = this.isRammable(gate), blows = 0): boolean {
    let row = this.rows.get(gate);
    if (state === this.mapState(gate) && rammable && blows === 0) {
      this.table.remove(row?.id ?? 0);
      this.rows.delete(gate);
    } else {
      if (!row && this.table.free === 0) return false;
      this.rows.set(gate, (row ??= this.table.add()));
      Object.assign(row, { gate, state, unrammable: !rammable, blows, changedTick: this.clock.tick });
    }
    this.clock.gateChanges++;
    this.updateWall(gate);
    return true;
  }

  /** Brings the walls into line with the table, after a restore. */
  rebuild(): void {
    if (this.rows.size + this.table.rows.length === 0) return;
    const before = [...this.rows.keys()];
    this.rows.clear();
    for (const row of this.table.rows) this.rows.set(row.gate, row);
    for (const gate of before) this.updateWall(gate);
    for (const gate of this.rows.keys()) this.updateWall(gate);
  }

  private mapState(gate: number): DoorState {
    const { kind, locked } = this.map.geometry.gates[gate];
    return locked || kind === 'wall' ? 'locked' : 'closed';
  }

  private updateWall(gate: number): void {
    const { space } = this;
    const { wall } = this.map.geometry.gates[gate];
    const shared = this.map.space.wallBits;
    const bits = this.isOpen(gate) ? 0 : shared[wall];
    if (space.wallBits[wall] === bits) return;
    if (space.wallBits === shared) space.wallBits = shared.slice();
    space.wallBits[wall] = bits;
  }
}
