import { TICK_SECONDS } from '../math/time';
import type { Body } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { resolvePair } from './contact';

const CELL_METRES = 8;
/** Lifts every coordinate above zero, where truncating is flooring. */
const CELL_OFFSET = 1 << 28;
/** A pen holds a body for twice so many seconds if it keeps its velocity, up to a limit in metres each way. */
const LEAD_SECONDS = 5 * TICK_SECONDS;
const MOST_LEAD = 4;
/** Metres that a pen allows for a change of velocity. */
const SLACK = 0.35;
/** The radius of a body that touches nothing, since it is in a car or its slot is free. */
const ABSENT = -1;

/**
 * Finds the bodies that touch. Each is given a pen, a circle that should hold it for some ticks, and only those whose
 * pens overlap are tested until one gets out. Pairs come in the order of their slots, whatever the pens are, so no
 * restore or teleport makes a difference.
 */
export class BroadPhase {
  /** Three numbers a slot: x, z and radius. */
  private readonly circles: Float64Array;
  private readonly pens: Float64Array;
  /** Two slots for each pair of pens that overlap, the later first. */
  private readonly pairs: number[] = [];
  private pairsEnd = 0;
  private penned = 0;

  // The grid that pens are sorted into wraps around.
  private readonly sideBits: number;
  /** The last entry in each cell. Entries count from 1, so that 0 ends a chain. */
  private readonly heads: Int32Array;
  /** Two numbers an entry: the entry before it in its cell, and its slot. */
  private readonly entries = [0, 0];
  /** For each slot, the last one that it was paired with. */
  private readonly pairedWith: Int32Array;

  constructor({ bodies: { capacity } }: WorldState) {
    this.circles = new Float64Array(3 * capacity);
    this.pens = new Float64Array(3 * capacity);
    this.sideBits = capacity > 600 ? 7 : 6;
    this.heads = new Int32Array(1 << (2 * this.sideBits));
    this.pairedWith = new Int32Array(capacity);
  }

  /** Resolves every touching pair, in an order that depends on the state alone. */
  collideBodies(world: WorldState): void {
    const { circles, pairs } = this;
    const { bodies } = world;
    if (!this.readCircles(world)) {
      this.buildPens(world);
      this.pairPens();
    }
    for (let at = 0, end = this.pairsEnd; at < end; at += 2) {
      const i = pairs[at];
      const j = pairs[at + 1];
      if (!overlap(circles, i, j)) continue;
      const one = bodies.inSlot(j);
      const other = bodies.inSlot(i);
      if (one && other && isSolid(one) && isSolid(other)) resolvePair(world, one, other);
    }
  }

  /** Notes where the bodies are, and returns whether all are still in their pens. */
  private readCircles({ bodies }: WorldState): boolean {
    const { circles, pens } = this;
    const { used } = bodies;
    const { values: places, first: x, step: wide } = bodies.strip('x');
    const z = bodies.strip('z').first;
    const { values: reaches, first: reach, step: narrow } = bodies.strip('reach');
    const { values: cars, first: car } = bodies.strip('car');
    let isPenned = used === this.penned;
    for (let slot = 0; slot < used; slot++) {
      const at = 3 * slot;
      const radius = reaches[reach + slot * narrow];
      circles[at + 2] = ABSENT;
      if (radius === 0 || cars[car + slot * narrow] !== 0) continue;
      const dx = (circles[at] = places[x + slot * wide]) - pens[at];
      const dz = (circles[at + 1] = places[z + slot * wide]) - pens[at + 1];
      const spare = pens[at + 2] - (circles[at + 2] = radius) - 1e-3;
      if (spare < 0 || dx * dx + dz * dz > spare * spare) isPenned = false;
    }
    return isPenned;
  }

  private buildPens({ bodies }: WorldState): void {
    const { circles, pens } = this;
    this.penned = bodies.used;
    for (let slot = 0; slot < this.penned; slot++) {
      const at = 3 * slot;
      pens[at + 2] = ABSENT;
      if (circles[at + 2] === ABSENT) continue;
      const { vx, vz } = bodies.inSlot(slot) as Body;
      const speed = Math.sqrt(vx * vx + vz * vz);
      const seconds = speed * LEAD_SECONDS > MOST_LEAD ? MOST_LEAD / speed : LEAD_SECONDS;
      pens[at] = circles[at] + vx * seconds;
      pens[at + 1] = circles[at + 1] + vz * seconds;
      pens[at + 2] = circles[at + 2] + speed * seconds + SLACK;
    }
  }

  private pairPens(): void {
    const { heads, entries, pens, pairedWith, sideBits } = this;
    const mask = (1 << sideBits) - 1;
    let used = 2;
    this.pairsEnd = 0;
    heads.fill(0);
    for (let i = 0; i < this.penned; i++) {
      const x = pens[3 * i];
      const z = pens[3 * i + 1];
      const radius = pens[3 * i + 2];
      if (radius === ABSENT) continue;
      pairedWith[i] = i;
      const west = ((x - radius) / CELL_METRES + CELL_OFFSET) | 0;
      const east = ((x + radius) / CELL_METRES + CELL_OFFSET) | 0;
      const south = ((z + radius) / CELL_METRES + CELL_OFFSET) | 0;
      for (let row = ((z - radius) / CELL_METRES + CELL_OFFSET) | 0; row <= south; row++) {
        for (let column = west; column <= east; column++) {
          const cell = ((row & mask) << sideBits) | (column & mask);
          for (let entry = heads[cell]; entry > 0; entry = entries[entry]) {
            const j = entries[entry + 1];
            if (overlap(pens, i, j) && pairedWith[j] !== i) this.addPair(i, j);
          }
          entries[used] = heads[cell];
          entries[used + 1] = i;
          heads[cell] = used;
          used += 2;
        }
      }
    }
  }

  /** Keeps the pairs of one slot in falling order, which is how those of one cell turn up. */
  private addPair(i: number, j: number): void {
    const { pairs } = this;
    let at = this.pairsEnd;
    this.pairedWith[j] = pairs[at] = i;
    for (; at > 0 && pairs[at - 2] === i && pairs[at - 1] < j; at -= 2) pairs[at + 1] = pairs[at - 1];
    pairs[at + 1] = j;
    this.pairsEnd += 2;
  }
}

function overlap(circles: Float64Array, i: number, j: number): boolean {
  const dx = circles[3 * j] - circles[3 * i];
  const dz = circles[3 * j + 1] - circles[3 * i + 1];
  const apart = circles[3 * j + 2] + circles[3 * i + 2];
  return dx * dx + dz * dz < apart * apart && circles[3 * i + 2] > 0 && circles[3 * j + 2] > 0;
}

/** Nothing is held up by a corpse. */
function isSolid(body: Body): boolean {
  return body.health !== 0 || body.kind === 'car';
}
