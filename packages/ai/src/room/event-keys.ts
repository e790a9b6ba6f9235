import type { BaseEvent } from '@foi/sim';

/** What every event of a room has. */
export interface Keyed {
  /** The same whenever a resimulation repeats the event, and different for every other event of the match. */
  key: string;
}

/** The numbers that say who and what an event is about. How hard or exactly where makes it no other event. */
const SUBJECTS = new Set(['id', 'player', 'target', 'door', 'team', 'car', 'by', 'other', 'stars', 'tyre']);

/** Every other name and flag tells events apart. */
const ASIDES = new Set(['type', 'key', 'from', 'reason']);

/**
 * Puts a copy with a key in the place of each event of one step. A snapshot may hold the original, and a user's
 * brain may have frozen it, emitted it twice or left out its tick.
 */
export function addKeys(events: readonly BaseEvent[], tick: number): void {
  const counts = events.length > 1 ? new Map<string, number>() : undefined;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    let key = `${tick}/${event.type}`;
    for (const name in event) {
      const value: unknown = event[name as keyof BaseEvent];
      const isName = typeof value === 'string' || typeof value === 'boolean';
      if (isName ? !ASIDES.has(name) : typeof value === 'number' && SUBJECTS.has(name)) key += `/${value}`;
    }
    const count = counts?.get(key) ?? 0;
    counts?.set(key, count + 1);
    // To add fields to a spread is several times slower.
    const copy = Object.assign({}, event as BaseEvent & Keyed);
    copy.tick = tick;
    copy.key = count > 0 ? `${key}#${count}` : key;
    (events as BaseEvent[])[i] = copy;
  }
}
