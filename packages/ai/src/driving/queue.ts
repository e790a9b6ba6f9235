import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { STEER_TICKS } from './attention';
import type { Driver, Street } from './driver';
import { planManoeuvre } from './manoeuvre';
import { planLine } from './plan';

/** One row: the nodes that searches have expanded beyond their budget, to be paid back from later ticks. */
export const PlannerTable = defineTable('planner', { debt: field.i32 });

export type Planner = RowOf<typeof PlannerTable>;

/** One kind of traveller that queues for searches. Each keeps its place in the queue in its own table. */
export interface Searches<Scene> {
  /** Offers each one that waits. */
  list(scene: Scene, front: QueueFront): void;
  /** Searches for the one in that slot of its table, and returns the nodes expanded. */
  serve(scene: Scene, slot: number): number;
}

const FRONT_LENGTH = 32;

/** The few who have waited longest, in order. Of equal waits, the first offered is first. */
export class QueueFront {
  count = 0;
  /** The kind that is now being offered. */
  kind = 0;
  readonly kinds = new Int32Array(FRONT_LENGTH);
  readonly places = new Int32Array(FRONT_LENGTH);
  private readonly ticks = new Int32Array(FRONT_LENGTH);

  /** Offers each row that has `queued` set, once its `queuedTick` has come. */
  offerQueued(table: Table<{ queuedTick: number }>, tick: number): void {
    const { u8 } = table.memory;
    const { queued } = table.definition.places;
    for (let slot = 0, { used } = table; slot < used; slot++) {
      const row = u8[8 * table.startOf(slot) + queued] !== 0 ? table.inSlot(slot) : undefined;
      if (row && row.queuedTick <= tick) this.offer(slot, row.queuedTick);
    }
  }

  offer(place: number, queuedTick: number): void {
    const { kinds, places, ticks } = this;
    if (this.count < FRONT_LENGTH) this.count++;
    else if (queuedTick >= ticks[FRONT_LENGTH - 1]) return;
    let at = this.count - 1;
    for (; at > 0 && ticks[at - 1] > queuedTick; at--) {
      kinds[at] = kinds[at - 1];
      places[at] = places[at - 1];
      ticks[at] = ticks[at - 1];
    }
    kinds[at] = this.kind;
    places[at] = place;
    ticks[at] = queuedTick;
  }
}

const front = new QueueFront();

/** Serves those who wait for a route, longest wait first, until this tick's budget of nodes is spent. */
export function planRoutes<Scene>(
  planner: Planner,
  kinds: readonly Searches<Scene>[],
  scene: Scene,
  budget: number,
): void {
  let spent = planner.debt;
  while (spent < budget) {
    front.count = 0;
    for (front.kind = 0; front.kind < kinds.length; front.kind++) kinds[front.kind].list(scene, front);
    for (let i = 0; i < front.count && spent < budget; i++)
      spent += kinds[front.kinds[i]].serve(scene, front.places[i]);
    if (front.count < FRONT_LENGTH) break;
  }
  planner.debt = Math.max(spent - budget, 0);
}

export const DRIVER_SEARCHES: Searches<Street> = {
  // A line is of no use until its car is next steered, so only a backlog is served in the two quiet ticks of a beat.
  list: ({ drivers, tick }, front) =>
    front.offerQueued(drivers, (tick + 1) % STEER_TICKS < 2 ? tick : tick - STEER_TICKS),

  serve(street, slot) {
    const driver = street.drivers.inSlot(slot) as Driver;
    driver.queued = false;
    if (driver.manoeuvre !== 'none' || driver.settled) driver.steerTick = 0;
    return driver.manoeuvre === 'none' ? planLine(driver, street) : planManoeuvre(driver, street);
  },
};
