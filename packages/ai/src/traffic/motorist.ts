import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { CarTable, random, type WorldState } from '@foi/sim';
import type { Street } from '../driving/driver';
import type { NpcRow } from '../npc/trigger';
import type { Population } from '../population/population';
import type { Township } from '../population/turnover';
import { networkOf, type Network } from './network';
import type { Way } from './way';

/** A car of the population, for as long as its own driver is at the wheel. */
export const MotoristTable = defineTable(
  'motorist',
  {
    driver: field.ref('body'),
    /** While `rejoining`, the driving layer has the wheel, and takes it to `way` at `point`. */
    mode: field.enum(['cruising', 'following', 'waiting', 'pulledOver', 'rejoining']),
    /** The way that it is on, the point of it that it last passed, and the way that it takes next. */
    way: field.i32,
    point: field.i32,
    next: field.i32,
    /** Its turn at the junction ahead. Since `askTick` it has been `asking`, or waiting for `room` beyond. */
    turn: field.enum(['none', 'room', 'asking', 'taken']),
    askTick: field.i32,
    /** The share of the speed limit that it likes to do. */
    haste: field.f32,
    /** When it is next steered. */
    steerTick: field.i32,
    /** The last tick in which it was not held up by something that it should go round, or when it began to. */
    freeTick: field.i32,
  },
  CarTable,
);

export type Motorist = RowOf<typeof MotoristTable>;

/** The cars of a population, and where they drive. */
export class Motorists {
  readonly table: Table<Motorist>;
  readonly network: Network;

  constructor(world: WorldState, { settings }: Population) {
    this.table = world.store.table(MotoristTable);
    this.network = networkOf(world.map, settings.traffic.side);
  }
}

export type Town = Township & Street & { readonly motorists: Motorists; readonly npcs: Table<NpcRow> };

/** Puts it on a way, and picks the next. */
export function enter(self: Motorist, way: Way, point: number): void {
  self.way = way.id;
  self.point = point;
  self.turn = way.from ? 'taken' : 'none';
  chooseNext(self, way);
}

export function chooseNext(self: Motorist, { next }: Way): void {
  let total = 0;
  for (let i = 0; i < next.length; i++) total += next[i].appeal;
  let choice = 0;
  for (let left = total * random(self.car.body); choice < next.length - 1; choice++)
    if ((left -= next[choice].appeal) < 0) break;
  self.next = next[choice].id;
}
