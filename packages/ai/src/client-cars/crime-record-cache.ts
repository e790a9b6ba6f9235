import { check, whole } from '@foi/sim';
import * as v from 'valibot';
import type { CachedRecord, ClientUpdate } from './messages';

const list = v.custom(Array.isArray, 'must be a list');

/** Its server is trusted, so this only catches the wrong message. */
const updateSchema = v.object({
  tick: whole(0, 0x7fff_ffff),
  player: v.number(),
  rules: v.string(),
  ...v.entriesFromList(['records', 'offers', 'cars', 'people', 'doors', 'noEntry'], list),
});

/** What a client knows of its pursuit. */
export class CrimeRecordCache {
  latest: ClientUpdate | undefined;

  /** Takes what `room.clientUpdate` made. Returns false for one that is older than the last. */
  receive(update: ClientUpdate): boolean {
    check(updateSchema, update, 'CrimeRecordCache.receive: update');
    if (this.latest && update.tick < this.latest.tick) return false;
    this.latest = update;
    return true;
  }

  /** Forgets all, as for another room or one that has been wound back. */
  clear(): void {
    this.latest = undefined;
  }

  recordOf(player: number): CachedRecord | undefined {
    return this.latest?.records.find((record) => record.player === player);
  }

  /** The player whose client a car nearby has been handed to, or 0. */
  controllerOf(car: number): number {
    return this.latest?.cars.find(({ id }) => id === car)?.controller ?? 0;
  }
}
