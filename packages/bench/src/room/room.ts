import type { PopulationSettings } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';
import { city } from '../city';
import type { Comparison } from '../harness/benchmark';
import { percentile } from '../harness/timing';
import { prepareRecast } from '../paths/recast';
import { describeScenes } from '../physics/scene';
import { pickHunt } from './hunt';
import { OurRoom } from './our-room';
import { PhysicsAlone } from './physics-alone';
import { heapGrowth, runInTurn, Server } from './server';
import { Stack, Walls } from './stack';
import { Tally } from './tally';

export const PEOPLE = 200;
export const CARS = 50;
const HEAP_SECONDS = 10;
const SPARE_ROWS = [
  {},
  { people: 30, cars: 10 },
  { people: 250, cars: 60, police: 16 },
  { people: 750, cars: 140, police: 64 },
];

export const guards = (people = PEOPLE, cars = CARS): Server<OurRoom> =>
  new Server((seed) => new OurRoom(pickHunt(seed, people, cars), seed));

const times = (value: number, base: number): string => `${(value / base).toFixed(1)} times`;

export async function benchRoom(): Promise<Comparison[]> {
  const ours = guards();
  const rows = await againstPeers('whole room', ours, 'guards');
  const [median, slow] = [ours.tickAt(50), ours.tickAt(99.9)];
  const did = [`${times(slow, median)} the median`];
  const work = '99.9th-percentile room tick';
  return [
    ...rows,
    { work, peer: '10 of our median ticks', ours: slow, theirs: 10 * median, target: 1, did },
    garbage(ours),
  ];
}

export async function benchMixedRooms(): Promise<Comparison[]> {
  const ours = new Server(
    (seed) =>
      new OurRoom(pickHunt(seed, PEOPLE, CARS), seed, {
        mixed: true,
        spare: SPARE_ROWS[seed % SPARE_ROWS.length],
      }),
  );
  const rows = await againstPeers('mixed rooms', ours, "five profiles and two brains of a user's");
  const cruisers = ours.matches.map(
    ({ room }) => room.view().actors.filter(({ kind, police }) => police && kind === 'car').length,
  );
  rows[0].did.push(
    `ours: each room has limits of its own, and on top of the rest ${cruisers.join(', ')} cruisers`,
  );
  return rows;
}

/** Rapier moves as many bodies as we do. The stack has only the hunters, since it has no brains for civilians. */
export async function benchPopulatedRoom(): Promise<Comparison[]> {
  const ours = new Server((seed) => new OurRoom(pickHunt(seed, PEOPLE, CARS), seed, { population: true }));
  const { traffic, pedestrians } = ours.matches[0].room.scene.population?.settings as PopulationSettings;
  const rows = await againstPeers('populated room', ours, 'guards', [
    PEOPLE + pedestrians.most,
    CARS + traffic.most,
  ]);
  const residents = ours.matches.map(({ room }) => room.scene.population?.residents.rows.length);
  rows[0].did.push(`ours: on top of the rest, ${residents.join(', ')} civilians and their cars`);
  return [...rows, garbage(ours)];
}

export function benchCrowdedRoom(): Comparison[] {
  const [usual, crowded] = [guards(), guards(1000, 200)];
  runInTurn([usual, crowded]);
  return [
    {
      work: 'room of 1,000 and 200',
      peer: '6 of our rooms of 200 + 50',
      ours: crowded.typical,
      theirs: 6 * usual.typical,
      target: 1,
      did: [`${times(crowded.typical, usual.typical)} the cost`, ...crowded.describe('ours')],
      sound: crowded.tally.isBusy,
    },
  ];
}

async function againstPeers(
  work: string,
  ours: Server<OurRoom>,
  brains: string,
  [people, cars] = [PEOPLE, CARS],
): Promise<Comparison[]> {
  const navMesh = (await prepareRecast(city))();
  const walls = new Walls();
  const rapier = new Server((seed) => new PhysicsAlone(pickHunt(seed, people, cars)));
  const stack = new Server((seed) => new Stack(pickHunt(seed, PEOPLE, CARS), navMesh, walls));
  ours.rehearse();
  runInTurn([ours, rapier, stack]);
  for (const { engine } of rapier.matches) engine.world.free();
  for (const match of stack.matches) match.free();
  navMesh.destroy();

  const row = { work, ours: ours.typical, sound: ours.tally.isBusy };
  const setting = `${ours.matches.length} rooms of ${PEOPLE} people on foot and ${CARS} drivers, with every pose read back: ${brains}`;
  return [
    {
      ...row,
      peer: "Rapier 2D's physics alone",
      theirs: rapier.typical,
      target: 2,
      did: [setting, ...ours.describe('ours'), `Rapier: ${describeScenes(rapier.matches)}`],
    },
    {
      ...row,
      peer: 'Rapier 2D + Detour + Yuka',
      theirs: stack.typical,
      target: 6,
      did: stack.describe('theirs'),
    },
  ];
}

/** Plays on, apart from the timing, since reading the heap's size is slow. A steady tick is one with no events. */
function garbage({ matches }: Server<OurRoom>): Comparison {
  const ticks = Array.from({ length: HEAP_SECONDS * TICKS_PER_SECOND * matches.length }, (_, i) => {
    const match = matches[i % matches.length];
    // What asking costs is taken each time, since it falls once that code is optimised.
    const bytes = heapGrowth(() => match.tick()) - heapGrowth(() => {});
    match.direct(new Tally());
    return { bytes, events: match.events.length };
  }).filter(({ bytes }) => bytes >= 0);
  const steady = ticks.filter(({ events }) => events === 0).map(({ bytes }) => bytes);
  const mean = (key: 'bytes' | 'events'): number =>
    ticks.reduce((sum, tick) => sum + tick[key], 0) / ticks.length;
  const did = [
    `the median of ${steady.length} ticks with no events; over all ${ticks.length}, ${Math.round(mean('bytes'))} B and ${mean('events').toFixed(1)} events a tick`,
  ];
  return {
    work: 'allocated in a steady tick',
    peer: 'nothing',
    ours: percentile(steady, 50),
    theirs: 0,
    unit: 'bytes',
    target: 1,
    did,
  };
}
