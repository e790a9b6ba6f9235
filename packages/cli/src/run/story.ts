import type { RoomEvent } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';
import { oneLine } from '../terminal';
import { describe } from './describe';
import type { Driving, Outcome, Report } from './report';
import { SPECIALISTS } from './tracks';
import type { Watched } from './watch';

/** A longer story leaves out the police's comings and goings, and if that is not enough, keeps its start and its end. */
const MAX_LINES = 40;
/** Shots are told as one line until the shooter has paused for this long. */
const LULL_TICKS = 4 * TICKS_PER_SECOND;

const ENDINGS: Record<Outcome, (name: string) => string> = {
  gone: (name) => `${name} has left the room`,
  dead: (name) => `${name} is dead`,
  arrested: (name) => `${name} was arrested`,
  evaded: (name) => `${name} got away`,
  'not wanted': (name) => `${name} is no longer wanted`,
  'no police': (name) => `${name} is wanted, but no police came`,
  cornered: (name) => `the police have ${name} cornered`,
  'in sight': (name) => `the police are still on ${name}`,
  lost: (name) => `the police have lost ${name}`,
};

/** The report as a person reads it. */
export function tellStory(report: Report, run: Watched): string {
  const { scenario, description, map, seed, ticks, driving, speed } = report;
  const summary = [
    ...report.suspects.map(({ player, outcome }) => `Outcome: ${ENDINGS[outcome](run.nameOf(player))}`),
    ...drove('Police cars', driving.police),
    ...drove(driving.police.cars > 0 ? 'Other cars' : 'Cars', driving.others),
  ];
  const paragraphs = [
    [
      `Scenario: ${scenario}, seed ${seed}, for ${clock(ticks)}`,
      ...(description ? [description] : []),
      `Map: ${map.name}, with ${count(map.buildings, 'building')} and ${length(map.roadMetres)} of road`,
      ...(map.attribution ? [`Credit: ${map.attribution}`] : []),
      ...map.notes.map((note) => `Note: ${note}`),
    ],
    timeline(run),
    summary,
    verdicts(report),
    [
      `Hash: ${report.hash} (AI state ${report.aiHash})`,
      `Speed: ${speed.microsecondsPerTick} µs a tick, ${speed.timesRealTime} times real time, warm-up included`,
    ],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.map(oneLine).join('\n')}\n`)
    .join('\n');
}

function verdicts({ results }: Report): string[] {
  if (results.length === 0) return [];
  return [
    ...results.map(({ passed, description, message }) =>
      passed ? `pass  ${description}` : `FAIL  ${description}: ${message}`,
    ),
    `Expectations: ${results.filter(({ passed }) => passed).length} of ${results.length} met`,
  ];
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

function length(metres: number): string {
  return metres < 1000 ? `${metres} m` : `${(metres / 1000).toFixed(1)} km`;
}

export function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function drove(who: string, { cars, metres, meanSpeed, topSpeed, wallHits }: Driving): string[] {
  const pace = `${meanSpeed} m/s on average and ${topSpeed} at most`;
  return cars > 0
    ? [`${who} (${cars}): ${length(metres)} at ${pace}, ${count(wallHits, 'hard wall hit')}`]
    : [];
}

function timeline(run: Watched): string[] {
  const roleOf = (id: number): string => run.tracker.tracks.get(id)?.actor.role ?? '';
  const told = run.events.filter(
    (event) =>
      event.type !== 'modeChanged' || !(SPECIALISTS.has(roleOf(event.id)) || roleOf(event.id) === 'civilian'),
  );
  const all = linesOf(told, run);
  if (all.length <= MAX_LINES) return all;
  const main = linesOf(
    told.filter((event) => !isRoutine(event, run)),
    run,
  );
  const gap = `… ${all.length - Math.min(main.length, MAX_LINES)} more; --json has them all`;
  if (main.length <= MAX_LINES) return [...main, gap];
  return [...main.slice(0, MAX_LINES / 2), gap, ...main.slice(-MAX_LINES / 2)];
}

function isRoutine(event: RoomEvent, { tracker }: Watched): boolean {
  const isPolice = (id: number): boolean => tracker.tracks.get(id)?.actor.police ?? false;
  switch (event.type) {
    case 'modeChanged':
      return isPolice(event.id) || !!tracker.tracks.get(event.id)?.isBystander;
    case 'boarded':
    case 'exited':
    case 'retired':
      return isPolice(event.id);
    case 'crash':
      return isPolice(event.id) && (!event.other || isPolice(event.other));
    case 'arrived':
      return true;
    case 'door':
      return event.state === 'open' && event.name === undefined;
    default:
      return false;
  }
}

function linesOf(events: readonly RoomEvent[], { nameOf }: Watched): string[] {
  const volleys = volleysIn(events);
  const lines: string[] = [];
  const lastTold = new Map<string, number>();
  for (const event of events) {
    const volley = volleys.get(event);
    const line = volley ? tellVolley(volley, nameOf) : describe(event, nameOf);
    if (!line) continue;
    // Dispatch fails in the same way each time that it tries, and once says enough.
    const quietTicks = event.type === 'dispatchFailed' ? Infinity : LULL_TICKS;
    if (event.tick - (lastTold.get(line) ?? -Infinity) >= quietTicks)
      lines.push(`${clock(event.tick)}  ${line}`);
    lastTold.set(line, event.tick);
  }
  return lines;
}

interface Volley {
  by: number;
  weapon: string;
  shots: number;
  lastTick: number;
  targets: Set<number>;
}

/** Each run of shots from one weapon, by its first shot. */
function volleysIn(events: readonly RoomEvent[]): Map<RoomEvent, Volley> {
  const volleys = new Map<RoomEvent, Volley>();
  const latest = new Map<number, Volley>();
  for (const event of events) {
    if (event.type === 'shot') {
      const { by, weapon, tick } = event;
      let volley = latest.get(by);
      if (volley?.weapon !== weapon || tick - volley.lastTick > LULL_TICKS) {
        volley = { by, weapon, shots: 0, lastTick: tick, targets: new Set() };
        volleys.set(event, volley);
        latest.set(by, volley);
      }
      volley.shots++;
      volley.lastTick = tick;
    } else if (event.type === 'hit') {
      const volley = latest.get(event.by);
      if (volley?.weapon === event.cause) volley.targets.add(event.target);
    }
  }
  return volleys;
}

function tellVolley({ by, weapon, shots, targets }: Volley, nameOf: Watched['nameOf']): string {
  const hit = [...targets].map(nameOf).join(', ') || 'nobody';
  return `${nameOf(by)} attacks ${shots === 1 ? 'once' : `${shots} times`} (${weapon}), and hits ${hit}`;
}
