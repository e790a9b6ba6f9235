import type { RoomEvent } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';
import { oneLine } from '../terminal';
import { HARD_HIT, type Driving, type Report } from './report';

/** A longer story keeps its start and its end. */
const MAX_LINES = 40;

const ENDINGS: Record<Report['outcome'], string> = {
  'not wanted': 'The suspect was never wanted.',
  cornered: 'The police have the suspect cornered.',
  'in sight': 'The police are still on the suspect.',
  lost: 'The police have lost the suspect, and are searching.',
};

/** The report as a person reads it. */
export function tellStory(report: Report): string {
  const { map, seed, stars, ticks, speed } = report;
  const lines = [
    `Map: ${map.name}, with ${map.buildings} buildings and ${kilometres(map.roadMetres)} of road`,
    ...(map.attribution ? [`Credit: ${map.attribution}`] : []),
    ...map.notes.map((note) => `Note: ${note}`),
    `Seed ${seed}, ${stars} ${stars === 1 ? 'star' : 'stars'}, ${clock(ticks)} minutes`,
    '',
    ...timeline(report),
    '',
    ENDINGS[report.outcome],
    `Suspect: ${drove(report.suspect)}`,
    `Cruisers (${report.cruisers.cars}): ${drove(report.cruisers)}`,
    `Hash: ${report.hash} (AI state ${report.aiHash})`,
    `Speed: ${speed.microsecondsPerTick} µs a tick, ${speed.timesRealTime} times real time, warm-up included`,
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}

function kilometres(metres: number): string {
  return `${(metres / 1000).toFixed(1)} km`;
}

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function drove({ metres, meanSpeed, topSpeed, wallHits }: Driving): string {
  const hits = `${wallHits} hard wall ${wallHits === 1 ? 'hit' : 'hits'}`;
  return `${kilometres(metres)} at ${meanSpeed} m/s on average and ${topSpeed} at most, ${hits}`;
}

function timeline({ events }: Report): string[] {
  // Dispatch fails in the same way each time that it tries, and once says enough.
  const firstFailure = events.find(({ type }) => type === 'dispatchFailed');
  const units = new Map<number, string>();
  const nameOf = (id: number): string => units.get(id) ?? 'the suspect';
  const lines = events.flatMap((event) => {
    if (event.type === 'dispatched') units.set(event.id, `${event.unit} ${units.size + 1}`);
    const line = event.type === 'dispatchFailed' && event !== firstFailure ? '' : describe(event, nameOf);
    return line ? [`${clock(event.tick)}  ${line}`] : [];
  });
  if (lines.length <= MAX_LINES) return lines;
  const gap = `… ${lines.length - MAX_LINES} more; --json has them all`;
  return [...lines.slice(0, MAX_LINES / 2), gap, ...lines.slice(-MAX_LINES / 2)];
}

function describe(event: RoomEvent, nameOf: (id: number) => string): string | undefined {
  switch (event.type) {
    case 'starsChanged':
      return `the suspect is wanted at level ${event.stars}`;
    case 'dispatched':
      return `${nameOf(event.id)} sets out from (${Math.round(event.at.x)}, ${Math.round(event.at.z)})`;
    case 'dispatchFailed':
      return `no ${event.unit} can be sent: the map has no road far enough from the suspect`;
    case 'retired':
      return `${nameOf(event.id)} is called off: ${event.reason}`;
    case 'sighted':
      return `${nameOf(event.by)} spots the suspect`;
    case 'sightLost':
      return 'the police lose sight of the suspect';
    case 'crash':
      if (event.speed <= (event.other ? HARD_HIT / 2 : HARD_HIT)) return undefined;
      return `${nameOf(event.id)} hits ${event.other ? nameOf(event.other) : 'a wall'} at ${event.speed.toFixed(1)} m/s`;
    case 'modeChanged':
      return event.to === 'stuck' ? `${nameOf(event.id)} is stuck, and backs out` : undefined;
    default:
      return undefined;
  }
}
