import { MAX_ROWS, slotOfId } from '@foi/hash';
import { BodyTable, type Body, type Car, type WorldState } from '@foi/sim';

/** Where to look, on the ground plan. Make one and change its fields. */
export class Circle {
  x = 0.5;
  z = 0.5;
  radius = 0.5;

  /** Whether a body is in it, or will be within so many seconds at the velocity of what carries it. */
  isInWayOf({ x, z }: Body, { vx, vz }: Body, seconds: number): boolean {
    const dx = this.x - x;
    const dz = this.z - z;
    const nearest = Math.min(Math.max((dx * vx + dz * vz) / (vx * vx + vz * vz + 0.01), 0), seconds);
    const offX = dx - vx * nearest;
    const offZ = dz - vz * nearest;
    return offX * offX + offZ * offZ < this.radius * this.radius;
  }
}

const BODY = BodyTable.places;
const CAR_KIND = BodyTable.fields.kind.names?.indexOf('car');

/** Lifts every coordinate above zero, where truncating is flooring. */
const CELL_OFFSET = 1 << 28;

/** The entries that a search has found. */
const inside = new Uint16Array(MAX_ROWS + 1);

/** Rows by where their bodies are, in cells that wrap around. All rooms share two, which so stay in the cache. */
class Grid<Row> {
  /** Whose rows it holds. */
  owner: Neighbours | undefined = undefined;
  /** The last entry in each cell, and the one before each entry. They count from 1, so that 0 ends a chain. */
  private readonly heads: Uint16Array;
  private readonly links = new Uint16Array(MAX_ROWS + 1);
  private readonly places = new Float64Array(2 * MAX_ROWS + 2);
  private rows: readonly Row[] = [];

  constructor(
    private readonly cellsPerMetre: number,
    private readonly sideBits: number,
  ) {
    this.heads = new Uint16Array(1 << (2 * sideBits));
  }

  restart(owner: Neighbours, rows: readonly Row[]): void {
    this.owner = owner;
    this.rows = rows;
    this.heads.fill(0);
  }

  /** Enters the row at a place among the rows, by the body that starts at `at` in the buffer. */
  add(place: number, f64: Float64Array, at: number): void {
    const { heads, places, cellsPerMetre, sideBits } = this;
    const mask = (1 << sideBits) - 1;
    const column = ((places[2 * place + 2] = f64[at + BODY.x]) * cellsPerMetre + CELL_OFFSET) & mask;
    const row = ((places[2 * place + 3] = f64[at + BODY.z]) * cellsPerMetre + CELL_OFFSET) & mask;
    const cell = (row << sideBits) | column;
    this.links[place + 1] = heads[cell];
    heads[cell] = place + 1;
  }

  /** Writes over the start of `found`, and returns how far. */
  search({ x, z, radius }: Circle, found: Row[]): number {
    const { heads, links, places, cellsPerMetre, sideBits } = this;
    const mask = (1 << sideBits) - 1;
    const west = ((x - radius) * cellsPerMetre + CELL_OFFSET) | 0;
    const north = ((z - radius) * cellsPerMetre + CELL_OFFSET) | 0;
    const east = Math.min(((x + radius) * cellsPerMetre + CELL_OFFSET) | 0, west + mask);
    const south = Math.min(((z + radius) * cellsPerMetre + CELL_OFFSET) | 0, north + mask);
    let count = 0;
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const cell = ((row & mask) << sideBits) | (column & mask);
        for (let entry = heads[cell]; entry > 0; entry = links[entry]) {
          const dx = places[2 * entry] - x;
          const dz = places[2 * entry + 1] - z;
          // With no branch, since each is a coin toss.
          inside[count] = entry;
          count += +(dx * dx + dz * dz <= radius * radius);
        }
      }
    }
    const { rows } = this;
    for (let i = 0; i < count; i++) found[i] = rows[inside[i] - 1];
    return count;
  }
}

const peopleGrid = new Grid<Body>(1 / 8, 6);
const carGrid = new Grid<Car>(1 / 64, 4);

/**
 * Finds the people on foot and the cars whose middles are in a circle, on any floor. The first search after
 * `forget` builds it anew from the tables, so its answers and their order follow from the state alone.
 */
export class Neighbours {
  /** What the last `findPeople` and the last `findCars` found, up to the count that each returned. */
  readonly people: Body[] = [];
  readonly cars: Car[] = [];

  constructor(private readonly world: WorldState) {}

  /** Call it whenever bodies may have moved, come or gone. */
  forget(): void {
    peopleGrid.owner = carGrid.owner = undefined;
  }

  findPeople(circle: Circle): number {
    if (peopleGrid.owner !== this) this.placePeople();
    return peopleGrid.search(circle, this.people);
  }

  findCars(circle: Circle): number {
    if (carGrid.owner !== this) this.placeCars();
    return carGrid.search(circle, this.cars);
  }

  private placePeople(): void {
    const { bodies } = this.world;
    const { f64, f32, i32, u8 } = bodies.memory;
    peopleGrid.restart(this, bodies.rows);
    for (let slot = 0, place = 0, { used } = bodies; slot < used; slot++) {
      const at = bodies.startOf(slot);
      // Only a free slot has no reach.
      if (f32[2 * at + BODY.reach] === 0) continue;
      if (u8[8 * at + BODY.kind] !== CAR_KIND && i32[2 * at + BODY.car] === 0) peopleGrid.add(place, f64, at);
      place++;
    }
  }

  private placeCars(): void {
    const { bodies, cars } = this.world;
    const { ids } = cars;
    carGrid.restart(this, cars.rows);
    for (let i = 0; i < ids.length; i++) carGrid.add(i, bodies.memory.f64, bodies.startOf(slotOfId(ids[i])));
  }
}
