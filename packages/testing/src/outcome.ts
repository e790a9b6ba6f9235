import { describeDifference, type Difference, type Room, type RoomEvent } from '@foi/ai';
import { list } from './list';

/** What came of a step, to compare with another run of it. */
export interface Outcome {
  hash: string;
  events: string[];
}

export function outcomeOf(room: Room, events: readonly RoomEvent[]): Outcome {
  return { hash: room.hash(), events: events.map((event) => JSON.stringify({ ...event, key: undefined })) };
}

export function isSame(a: Outcome, b: Outcome): boolean {
  return a.hash === b.hash && a.events.join() === b.events.join();
}

/** The fields that differ, and the events that only one of two runs had. */
export function describeChanges(
  differences: readonly Difference[],
  first: readonly string[] = [],
  replayed: readonly string[] = [],
): string {
  const lines = [
    ...differences.map(describeDifference),
    ...first.filter((event) => !replayed.includes(event)).map((event) => `only at first: ${event}`),
    ...replayed.filter((event) => !first.includes(event)).map((event) => `only in the replay: ${event}`),
  ];
  return list(lines.length > 0 ? lines : ['the same events, in another order or number']);
}
