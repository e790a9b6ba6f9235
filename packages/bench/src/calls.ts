import { createRoom, loadRoom, type Room } from '@foi/ai';
import { createSeeker, record, verifyRecording } from '@foi/replay';
import { compileMap, TICKS_PER_SECOND } from '@foi/sim';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { city, cityData } from './city';
import type { Comparison } from './harness/benchmark';
import { duration } from './harness/table';
import { leastOf } from './harness/timing';

const SIZES = [
  { players: 1, guards: 0, limits: { people: 4, cars: 4, police: 8 } },
  { players: 4, guards: 20, limits: {} },
  { players: 40, guards: 200, limits: { people: 2560, cars: 960, police: 480 } },
];
/** Microseconds allowed in the largest room: for what a host calls every tick, and for what it calls once. */
const EVERY_TICK = 1000;
const ONCE = 100_000;
const SECOND = 1e6;
const FOI = fileURLToPath(new URL('../../cli/dist/main.js', import.meta.url));

type Timing = [work: string, limit: number, micros: number];

function playSecond(room: Room): void {
  for (let tick = 0; tick < TICKS_PER_SECOND; tick++) room.step();
}

function timeCalls({ players, guards, limits }: (typeof SIZES)[number]): Timing[] {
  const map = city;
  const create = (): Room => createRoom({ map, limits, population: true });
  const room = create();
  for (let i = 0; i < players; i++) room.setStars(room.addPlayer({ car: 'sedan', bot: 'flee' }), 4);
  for (let i = 0; i < guards; i++) room.addChaser({ profile: 'guard' });
  for (let second = 0; second < 5; second++) playSecond(room);
  const recorder = record(room);
  playSecond(room);
  const [recording, save, snapshot] = [recorder.finish(), room.save(), room.snapshot()];
  return [
    ['createRoom', ONCE, leastOf(9, create)],
    ['view', EVERY_TICK, leastOf(200, () => room.view())],
    ['hash', EVERY_TICK, leastOf(200, () => room.hash())],
    ['snapshot and restore', EVERY_TICK, leastOf(200, () => room.restore(room.snapshot(snapshot)))],
    ['save', ONCE, leastOf(5, () => room.save())],
    ['loadRoom', ONCE, leastOf(5, () => loadRoom(save, { map }))],
    ['record, start and finish', ONCE, leastOf(3, () => record(room).finish())],
    ['createSeeker', ONCE, leastOf(5, () => createSeeker(recording, { map }))],
    ['verify one second', SECOND, leastOf(2, () => verifyRecording(recording, { map }))],
  ];
}

function timeFirstRoom(): number {
  const map = compileMap(cityData);
  return leastOf(1, () => createRoom({ map, population: true }));
}

/** The processor time of the whole process, which it tells as it ends. */
function timeFoi(...args: string[]): number {
  const tell = `data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.cpuUsage())))`;
  const output = execFileSync(process.execPath, ['--import', tell, FOI, ...args], { encoding: 'utf8' });
  const { user, system }: NodeJS.CpuUsage = JSON.parse(output.slice(output.lastIndexOf('{')));
  return user + system;
}

function compare([work, theirs, ours]: Timing, did: string[] = []): Comparison {
  return { work, peer: 'the limit', ours, theirs, target: 1, did };
}

export function benchCalls(): Comparison[] {
  const [tiny, usual, tenfold] = SIZES.map(timeCalls);
  const starts: [string, number, () => number][] = [
    ['first createRoom on a map', SECOND, timeFirstRoom],
    ['foi --version', SECOND / 2, () => timeFoi('--version')],
    ['foi run --seconds 1', 2 * SECOND, () => timeFoi('run', '--seconds', '1')],
  ];
  return [
    ...tenfold.map((timing, i) =>
      compare(timing, [`in a tiny room ${duration(tiny[i][2])}, in a usual one ${duration(usual[i][2])}`]),
    ),
    ...starts.map(([work, limit, time]) => compare([work, limit, Math.min(time(), time())])),
  ];
}
