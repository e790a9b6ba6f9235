import { MAX_CAR_LENGTH } from '../state/car-models';
import type { WorldState } from '../state/world-state';
import { resolvePair } from './contact';

const CELL_METRES = 8;
const CELLS_ACROSS_A_CAR = Math.ceil(MAX_CAR_LENGTH / CELL_METRES) + 1;
/** Lifts every coordinate above zero, where truncating is flooring. */
const CELL_OFFSET = 1 << 28;

/** Finds the bodies that touch. Its grid wraps around, and is emptied and filled again in every tick. */
export class BroadPhase {
  private readonly sideBits: number;
  /** The last entry in each cell. Entries count from 1, so that 0 ends a chain. */
  private readonly heads: Int32Array;
  /** Two numbers an entry: the entry before it in its cell, and its body's place. */
  private readonly entries: Int32Array;
  /** Three numbers a body: x, z and reach. */
  private readonly circles: Float64Array;
  /** For each body, the last one that it was paired with. */
  private readonly pairedWith: Int32Array;

  constructor({ bodies, people, cars }: WorldState) {
    this.sideBits = bodies.capacity > 600 ? 7 : 6;
    this.heads = new Int32Array(1 << (2 * this.sideBits));
    const entries = 1 + 4 * people.capacity + CELLS_ACROSS_A_CAR * CELLS_ACROSS_A_CAR * cars.capacity;
    this.entries = new Int32Array(2 * entries);
    this.circles = new Float64Array(3 * bodies.capacity);
    this.pairedWith = new Int32Array(bodies.capacity);
  }

  /** Resolves every touching pair, in an order that depends on the state alone. */
  collideBodies(world: WorldState): void {
    const { heads, entries, circles, pairedWith, sideBits } = this;
    const { rows } = world.bodies;
    const mask = (1 << sideBits) - 1;
    let used = 2;
    heads.fill(0);
    for (let i = 0; i < rows.length; i++) {
      const body = rows[i];
      if (body.car || (body.health === 0 && body.kind !== 'car')) continue;
      const x = (circles[3 * i] = body.x);
      const z = (circles[3 * i + 1] = body.z);
      const reach = (circles[3 * i + 2] = body.reach);
      pairedWith[i] = i;
      const west = ((x - reach) / CELL_METRES + CELL_OFFSET) | 0;
      const east = ((x + reach) / CELL_METRES + CELL_OFFSET) | 0;
      const south = ((z + reach) / CELL_METRES + CELL_OFFSET) | 0;
      for (let row = ((z - reach) / CELL_METRES + CELL_OFFSET) | 0; row <= south; row++) {
        for (let column = west; column <= east; column++) {
          const cell = ((row & mask) << sideBits) | (column & mask);
          for (let entry = heads[cell]; entry > 0; entry = entries[entry]) {
            const j = entries[entry + 1];
            const dx = circles[3 * j] - x;
            const dz = circles[3 * j + 1] - z;
            const apart = circles[3 * j + 2] + reach;
            if (dx * dx + dz * dz >= apart * apart || pairedWith[j] === i) continue;
            pairedWith[j] = i;
            resolvePair(world, rows[j], body);
          }
          entries[used] = heads[cell];
          entries[used + 1] = i;
          heads[cell] = used;
          used += 2;
        }
      }
    }
  }
}
