import type { BaseEvent } from '@foi/sim';

/** What every event of a room has. */
export interface Keyed {
  /** The same whenever a resimulation repeats the event, and different for every other event of the match. */
  key: string;
}

/** The numbers that say who and what an event is about. How hard or exactly where makes it no other event. */
function isSubject(name: string): boolean {
  // prettier-ignore
  switch (name) {
    case 'id': case 'by': case 'player': case 'target': case 'door': case 'team':
    case 'car': case 'other': case 'stars': case 'tyre': case 'strip':
      return true;
    default:
      return false;
  }
}

/** Every other name and flag tells events apart. */
function isAside(name: string): boolean {
  return name === 'type' || name === 'key' || name === 'from' || name === 'reason';
}

/** Up to so many events are compared with each other, which is cheaper than hashing their keys. */
const FEW = 32;
const stems: string[] = [];
/** The sum of each one's subjects. Most differ, which spares joining up their stems to compare them. */
const sums = new Float64Array(FEW);

/**
 * Gives each event of one step its key. The first `borrowed` are replaced by copies: a snapshot may hold such an
 * event, and a user's brain may have frozen it, emitted it twice or left out its tick.
 */
export function addKeys(events: readonly BaseEvent[], tick: number, borrowed = events.length): void {
  if (events.length === 0) return;
  const start = `${tick}/`;
  const counts = events.length > FEW ? new Map<string, number>() : undefined;
  for (let i = 0; i < events.length; i++) {
    let event = events[i] as BaseEvent & Keyed;
    let stem = start + event.type;
    let sum = 0;
    for (const name in event) {
      const value: unknown = event[name as keyof BaseEvent];
      const isName = typeof value === 'string' || typeof value === 'boolean';
      const isId = typeof value === 'number' && isSubject(name);
      if (isName ? !isAside(name) : isId) stem += `/${value}`;
      if (isId) sum += value | 0;
    }
    let count = counts?.get(stem) ?? 0;
    if (counts) counts.set(stem, count + 1);
    else {
      stems[i] = stem;
      sums[i] = sum;
    }
    for (let j = 0; !counts && j < i; j++) if (sums[j] === sum && stems[j] === stem) count++;
    if (i < borrowed) {
      // To add fields to a spread is several times slower.
      (events as BaseEvent[])[i] = event = Object.assign({}, event);
      event.tick = tick;
    }
    event.key = count > 0 ? `${stem}#${count}` : stem;
  }
}
