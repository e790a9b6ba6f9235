import { hashAiState, type RoomEvent, type RoomView } from '@foi/ai';
import type { ExpectationResult } from '@foi/replay';
import { distance, TICKS_PER_SECOND, type Seed } from '@foi/sim';
import type { Watched } from './watch';

export interface Driving {
  cars: number;
  metres: number;
  /** m/s. */
  meanSpeed: number;
  topSpeed: number;
  /** Hits on walls at over `HARD_HIT` m/s. */
  wallHits: number;
}

export type Outcome =
  'gone' | 'dead' | 'arrested' | 'evaded' | 'not wanted' | 'no police' | 'cornered' | 'in sight' | 'lost';

/** What `foi run --json` prints. */
export interface Report {
  scenario: string;
  description?: string;
  map: {
    name: string;
    fingerprint: string;
    buildings: number;
    roadMetres: number;
    attribution?: string;
    notes: string[];
  };
  seed: Seed;
  ticks: number;
  names: Record<string, number>;
  /** Each player who was wanted at some time. */
  suspects: { player: number; outcome: Outcome }[];
  /** Of the cars that moved. */
  driving: { police: Driving; others: Driving };
  passed: boolean;
  results: ExpectationResult[];
  hash: string;
  aiHash: string;
  speed: { microsecondsPerTick: number; timesRealTime: number };
  events: RoomEvent[];
}

/** m/s. */
export const HARD_HIT = 5;
const CORNERED = { metres: 10, speed: 3 };

const rounded = (value: number): number => Math.round(value * 10) / 10;

export function reportOf(heading: Pick<Report, 'scenario' | 'description' | 'seed'>, run: Watched): Report {
  const { room, map, mapName: name, notes, names, results, milliseconds, events } = run;
  const roadMetres = Math.round(
    map.roads.links.reduce((sum, link) => sum + (link.offRoad ? 0 : link.length), 0),
  );
  const { buildings, attribution } = map.data;
  const view = room.view();
  const suspects = new Set(events.flatMap((event) => (event.type === 'starsChanged' ? [event.player] : [])));
  return {
    ...heading,
    map: { name, fingerprint: map.fingerprint, buildings: buildings.length, roadMetres, attribution, notes },
    ticks: room.tick,
    names,
    suspects: [...suspects].map((player) => ({ player, outcome: outcomeOf(player, view, run) })),
    driving: { police: drivingOf(run, true), others: drivingOf(run, false) },
    passed: run.failures.length === 0,
    results,
    hash: room.hash(),
    aiHash: hashAiState(room),
    speed: {
      microsecondsPerTick: rounded((1000 * milliseconds) / room.tick),
      timesRealTime: Math.round((1000 * room.tick) / TICKS_PER_SECOND / milliseconds),
    },
    events,
  };
}

function outcomeOf(player: number, { actors, wanted }: RoomView, { events, tracker }: Watched): Outcome {
  const suspect = actors.find(({ id }) => id === player);
  const record = wanted.find((each) => each.player === player);
  if (!suspect) return 'gone';
  if (suspect.stance === 'dead') return 'dead';
  if (!record) {
    const own: { type: string }[] = events.filter((event) => 'player' in event && event.player === player);
    const ending = own.findLast(({ type }) => type === 'arrested' || type === 'evaded');
    return (ending?.type as Outcome | undefined) ?? 'not wanted';
  }
  if (![...tracker.tracks.values()].some(({ actor }) => actor.police)) return 'no police';
  if (!record.identified) return 'lost';
  const isHeld = actors.some((actor) => actor.police && distance(actor, suspect) < CORNERED.metres);
  return isHeld && suspect.speed < CORNERED.speed ? 'cornered' : 'in sight';
}

function drivingOf({ tracker, events }: Watched, police: boolean): Driving {
  const own = [...tracker.tracks.values()].filter(
    ({ actor, metres }) => actor.kind === 'car' && actor.police === police && metres > 0,
  );
  const ids = new Set(own.map(({ actor }) => actor.id));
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
