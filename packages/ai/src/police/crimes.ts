import { setting, toTicks, whole, type BaseEvent, type Body } from '@foi/sim';
import * as v from 'valibot';
import { starsFor } from './police-ladder';
import { openRecord, type CrimeRecord, type Precinct } from './record';

export interface Crime {
  score: number;
  /** Officers who see it again within this time take it for the same one. */
  repeatSeconds: number;
}

/** The crimes that officers perceive for themselves. */
export const CRIMES = {
  shooting: { score: 15, repeatSeconds: 10 },
  assault: { score: 10, repeatSeconds: 5 },
  killing: { score: 60, repeatSeconds: 0 },
  carjacking: { score: 20, repeatSeconds: 5 },
  ramming: { score: 10, repeatSeconds: 10 },
  assaultOnPolice: { score: 40, repeatSeconds: 8 },
  killingPolice: { score: 120, repeatSeconds: 0 },
  harbouring: { score: 10, repeatSeconds: 0 },
} as const satisfies Record<string, Crime>;

export type StockCrime = keyof typeof CRIMES;

/** A stock crime, or one that the tuning adds. */
export type CrimeName = StockCrime | (string & {});

export interface CrimeEvent extends BaseEvent {
  type: 'crime';
  player: number;
  crime: string;
  /** What it added. */
  score: number;
}

const MAX_SCORE = 1e6;
const STOCK = Object.keys(CRIMES);

const crime = v.strictObject({
  score: whole(0, MAX_SCORE),
  repeatSeconds: v.optional(setting(0, 0, 3600).wrapped),
});

function withStockCrimes(changes: Record<string, v.InferOutput<typeof crime>>): Record<string, Crime> {
  const crimes = new Map<string, Crime>(Object.entries(CRIMES).map(([name, stock]) => [name, { ...stock }]));
  for (const name of Object.keys(changes).sort()) {
    const { score, repeatSeconds = crimes.get(name)?.repeatSeconds ?? 0 } = changes[name];
    crimes.set(name, { score, repeatSeconds });
  }
  return Object.fromEntries(crimes);
}

export const crimesSchema = v.optional(v.pipe(v.record(v.string(), crime), v.transform(withStockCrimes)), {});

/** Adds a crime to a player's record, and returns that record, if they have one now. */
export function charge(precinct: Precinct, player: Body, name: string): CrimeRecord | undefined {
  const { score } = precinct.police.crimes[name];
  if (score === 0 || player.stance === 'dead') return precinct.records.get(player.id);
  const record = openRecord(precinct, player.id);
  record.score = Math.min(record.score + score, MAX_SCORE);
  record.stars = starsFor(precinct.police.ladder, record.score);
  precinct.emit<CrimeEvent>({ tick: precinct.tick, type: 'crime', player: player.id, crime: name, score });
  return record;
}

/** As `charge`, for a crime that officers perceived, unless they take it for the last one going on. */
export function commit(precinct: Precinct, player: Body, name: StockCrime): CrimeRecord | undefined {
  const place = STOCK.indexOf(name);
  const known = precinct.records.get(player.id);
  if (known && place < known.repeatTicks.length && precinct.tick < known.repeatTicks.get(place)) return known;
  const record = charge(precinct, player, name);
  while (record && record.repeatTicks.length <= place) record.repeatTicks.push(0);
  record?.repeatTicks.set(place, precinct.tick + toTicks(precinct.police.crimes[name].repeatSeconds));
  return record;
}
