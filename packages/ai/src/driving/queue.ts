import { defineTable, field, type RowOf } from '@foi/hash';
import type { Driver, Street } from './driver';
import { planLine } from './plan';

/** One row: the nodes that searches have expanded beyond their budget, to be paid back from later ticks. */
export const PlannerTable = defineTable('planner', { debt: field.i32 });

export type Planner = RowOf<typeof PlannerTable>;

/** Serves the drivers who wait for a route, longest wait first, until this tick's budget of nodes is spent. */
export function planRoutes(
  planner: Planner,
  drivers: readonly Driver[],
  street: Street,
  budget: number,
): void {
  let spent = planner.debt;
  while (spent < budget) {
    let first: Driver | undefined;
    for (let i = 0; i < drivers.length; i++) {
      if (drivers[i].queued && (!first || drivers[i].queuedTick < first.queuedTick)) first = drivers[i];
    }
    if (!first) break;
    first.queued = false;
    spent += planLine(first, street);
  }
  planner.debt = Math.max(spent - budget, 0);
}
