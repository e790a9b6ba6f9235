import { MAX_ROWS } from '@foi/hash';
import { TICK_SECONDS } from '../math/time';
import { BODY, type Body } from '../state/tables';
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

// Scratch space, which all worlds share so that it stays in the processor's cache.
/** The last entry in each cell of a grid that wraps around. Entries count from 1, so that 0 ends a chain. */
const heads = new Int32Array(128 * 128);
/** Two numbers an entry: the entry before it in its cell, and its slot. */
const entries = [0, 0];
/** For each slot, the last one that it was paired with. */
const pairedWith = new Uint16Array(MAX_ROWS);
/** The places among the pairs of those that touch. */
const touching: number[] = [];

/**
 * Finds the bodies that touch. Each is given a pen, a circle that should hold it for some ticks, and only those whose
 * pens overlap are tested until one gets out. Pairs come in the order of their slots, whatever the pens are, so no
 * restore or teleport makes a difference.
 */
export class BroadPhase {
  /** Three numbers a slot: x, z and radius. */
  private readonly pens: Float64Array;
  /** Two slots for each pair of pens that overlap, the later first. */
  private readonly pairs: number[] = [];
  private pairsEnd = 0;
  private penned = 0;

  constructor({ bodies: { capacity } }: WorldState) {
    this.pens = new Float64Array(3 * capacity);
  }

  /** Resolves every touching pair, in an order that depends on the state alone. */
  collideBodies(world: WorldState): void {
    const { pairs } = this;
    const { bodies } = world;
    if (!this.isPenned(world)) {
      this.buildPens(world);
      this.pairPens();
    }
    // All are found before any is resolved, or the pens would matter.
    for (let i = 0, count = this.findTouching(world); i < count; i++) {
      const one = bodies.inSlot(pairs[touching[i] + 1]);
      const other = bodies.inSlot(pairs[touching[i]]);
      if (one && other && isLoose(one) && isLoose(other)) resolvePair(world, one, other);
    }
  }

  private findTouching({ bodies }: WorldState): number {
    const { pairs } = this;
    const { f64, f32 } = bodies.memory;
    let count = 0;
    for (let at = 0, end = this.pairsEnd; at < end; at += 2) {
      const one = bodies.startOf(pairs[at]);
      const other = bodies.startOf(pairs[at + 1]);
      const dx = f64[other + BODY.x] - f64[one + BODY.x];
      const dz = f64[other + BODY.z] - f64[one + BODY.z];
      const apart = f32[2 * other + BODY.reach] + f32[2 * one + BODY.reach];
      if (dx * dx + dz * dz < apart * apart) touching[count++] = at;
    }
    return count;
  }

  private isPenned({ bodies }: WorldState): boolean {
    const { pens } = this;
    const { f64, f32, i32 } = bodies.memory;
    const { used } = bodies;
    if (used !== this.penned) return false;
    for (let slot = 0; slot < used; slot++) {
      const body = bodies.startOf(slot);
      const at = 3 * (slot & MAX_ROWS);
      const radius = f32[2 * body + BODY.reach];
      if (radius === 0 || i32[2 * body + BODY.car] !== 0) continue;
      const dx = f64[body + BODY.x] - pens[at];
      const dz = f64[body + BODY.z] - pens[at + 1];
      const spare = pens[at + 2] - radius - 1e-3;
      if (spare < 0 || dx * dx + dz * dz > spare * spare) return false;
    }
    return true;
  }

  private buildPens({ bodies }: WorldState): void {
    const { pens } = this;
    const { f64, f32, i32 } = bodies.memory;
    this.penned = bodies.used;
    for (let slot = 0; slot < this.penned; slot++) {
      const body = bodies.startOf(slot);
      const at = 3 * (slot & MAX_ROWS);
      const radius = f32[2 * body + BODY.reach];
      pens[at + 2] = ABSENT;
      if (radius === 0 || i32[2 * body + BODY.car] !== 0) continue;
      const vx = f64[body + BODY.vx];
      const vz = f64[body + BODY.vz];
      const speed = Math.sqrt(vx * vx + vz * vz);
      const seconds = speed * LEAD_SECONDS > MOST_LEAD ? MOST_LEAD / speed : LEAD_SECONDS;
      pens[at] = f64[body + BODY.x] + vx * seconds;
      pens[at + 1] = f64[body + BODY.z] + vz * seconds;
      pens[at + 2] = radius + speed * seconds + SLACK;
    }
  }

  private pairPens(): void {
    const { pens } = this;
    const sideBits = this.penned > 600 ? 7 : 6;
    const mask = (1 << sideBits) - 1;
    let used = 2;
    this.pairsEnd = 0;
    heads.fill(0, 0, 1 << (2 * sideBits));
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
            const dx = pens[3 * j] - x;
            const dz = pens[3 * j + 1] - z;
            const apart = pens[3 * j + 2] + radius;
            if (dx * dx + dz * dz < apart * apart && pairedWith[j] !== i) this.addPair(i, j);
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
    pairedWith[j] = pairs[at] = i;
    for (; at > 0 && pairs[at - 2] === i && pairs[at - 1] < j; at -= 2) pairs[at + 1] = pairs[at - 1];
    pairs[at + 1] = j;
    this.pairsEnd += 2;
  }
}

/** Nothing is held up by a corpse, or by one who has got into a car. */
function isLoose(body: Body): boolean {
  return body.car === 0 && (body.health !== 0 || body.kind === 'car');
}
