import type { BaseEvent } from '@foi/sim';

/** What every event of a room has. */
export interface Keyed {
  /** The same whenever a resimulation repeats the event, and different for every other event of the match. */
  key: string;
}

/** The fields that say who and what an event is about. How hard or exactly where makes it no other event. */
interface Identity extends BaseEvent, Partial<Keyed> {
  id?: number;
  player?: number;
  target?: number;
  door?: number;
  team?: number;
  car?: number;
  by?: number;
  other?: number;
  to?: unknown;
  line?: string;
  phase?: string;
  state?: string;
  effect?: string;
}

/** Gives the events of one step their keys. */
export function addKeys(events: readonly Identity[]): void {
  const counts = events.length > 1 ? new Map<string, number>() : undefined;
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    const subject = event.id ?? event.target ?? event.player ?? event.door ?? event.team ?? event.car ?? '';
    const what =
      typeof event.to === 'string'
        ? event.to
        : (event.effect ?? event.line ?? event.phase ?? event.state ?? '');
    const key = `${event.tick}/${event.type}/${subject}/${event.by ?? event.other ?? ''}/${what}`;
    const count = counts?.get(key) ?? 0;
    counts?.set(key, count + 1);
    event.key = count > 0 ? `${key}/${count}` : key;
  }
}
