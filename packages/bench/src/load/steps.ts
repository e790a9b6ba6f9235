import { TICKS_PER_SECOND } from '@foi/sim';
import type { ClientFigures } from './clients';
import type { ServerFigures } from './server';

/** Twice the time between patches. */
const LONGEST_GAP_MILLISECONDS = 100;
/** A room may be this far behind at the moment that it is looked at. */
const LATE_TICKS = 4;

/** Every room kept its rate, and every client kept hearing from it. */
export function holds(figures: ServerFigures & ClientFigures, seconds: number): boolean {
  const { slowestHertz, droppedTicks, gap, lost } = figures;
  const isOnTime = slowestHertz >= TICKS_PER_SECOND - LATE_TICKS / seconds && droppedTicks === 0;
  return isOnTime && gap <= LONGEST_GAP_MILLISECONDS && lost === 0;
}

/** Big steps while the core is idle, and steps of a tenth once it is nearly full. */
export function nextCount(rooms: number, processor: number): number {
  return Math.ceil(rooms * Math.min(Math.max(0.85 / processor, 1.1), 2));
}
