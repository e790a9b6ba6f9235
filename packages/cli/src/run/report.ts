import type { RoomEvent } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';
import type { LoadedMap } from '../load-map';
import type { Outcome, Pursuit, Track } from './pursue';

export interface Driving {
  cars: number;
  metres: number;
  /** m/s. */
  meanSpeed: number;
  topSpeed: number;
  /** Hits on walls at over `HARD_HIT` m/s. */
  wallHits: number;
}

/** What `foi run --json` prints. */
export interface Report {
  map: {
    name: string;
    fingerprint: string;
    buildings: number;
    roadMetres: number;
    attribution?: string;
    notes: string[];
  };
  seed: string;
  stars: number;
  ticks: number;
  player: number;
  outcome: Outcome;
  suspect: Driving;
  cruisers: Driving;
  hash: string;
  aiHash: string;
  speed: { microsecondsPerTick: number; timesRealTime: number };
  events: RoomEvent[];
}

/** m/s. */
export const HARD_HIT = 5;

const rounded = (value: number): number => Math.round(value * 10) / 10;

export function reportOf(
  { name, map, notes }: LoadedMap,
  seed: string,
  stars: number,
  pursuit: Pursuit,
): Report {
  const { ticks, player, outcome, hash, aiHash, milliseconds, events } = pursuit;
  const roadMetres = Math.round(
    map.roads.links.reduce((sum, link) => sum + (link.offRoad ? 0 : link.length), 0),
  );
  const { buildings, attribution } = map.data;
  return {
    map: { name, fingerprint: map.fingerprint, buildings: buildings.length, roadMetres, attribution, notes },
    seed,
    stars,
    ticks,
    player,
    outcome,
    suspect: drivingOf(pursuit, 'suspect'),
    cruisers: drivingOf(pursuit, 'cruiser'),
    hash,
    aiHash,
    speed: {
      microsecondsPerTick: rounded((1000 * milliseconds) / ticks),
      timesRealTime: Math.round((1000 * ticks) / TICKS_PER_SECOND / milliseconds),
    },
    events,
  };
}

function drivingOf({ tracks, events }: Pursuit, role: Track['role']): Driving {
  const own = tracks.filter((track) => track.role === role);
  const ids = new Set(own.map(({ id }) => id));
  const metres = own.reduce((sum, track) => sum + track.metres, 0);
  const seconds = own.reduce((sum, track) => sum + track.seconds, 0);
  const hits = events.filter(
    (event) => event.type === 'crash' && !event.other && event.speed > HARD_HIT && ids.has(event.id),
  );
  return {
    cars: own.length,
    metres: Math.round(metres),
    meanSpeed: rounded(metres / (seconds || 1)),
    topSpeed: rounded(own.reduce((top, track) => Math.max(top, track.topSpeed), 0)),
    wallHits: hits.length,
  };
}
