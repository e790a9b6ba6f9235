import { BOTS, createRoom, loadRoom, MAX_STARS, type Room } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { compileMap, FoiError, random, randomInt, toTicks, type RandomStream } from '@foi/sim';
import { relative } from 'node:path';
import { getHeapCodeStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { printLines, type Terminal } from '../terminal';
import { messageOf, streamFor, watchAll, writeFailure, type Kit, type Plan } from './plan';

const MOST_PLAYERS = 4;
const TURN_TICKS = toTicks(10);
/** The room is saved and loaded once in so many turns, and its memory is measured once in so many. */
const SAVE_TURNS = 30;
const REPORT_TURNS = 360;
/** Compiled code and caches go on growing a little after the first hour. */
const MOST_GROWTH_MB = 8;
/** Once the last player has left, everybody else is gone within so long. */
const EMPTYING_SECONDS = 300;

/** One room for hours, with players coming and going. Returns whether nothing failed. */
export function soakRoom(plan: Plan, hours: number, kit: Kit, terminal: Terminal): boolean {
  if (plan.map && plan.map.length > 1)
    throw new FoiError('bad-argument', 'one room has one map; give --map one file');
  const { seed } = plan;
  const { brains } = kit;
  const map = plan.map
    ? kit.loadMap(relative(plan.out, plan.map[0]))
    : compileMap(generateCity({ seed, blocks: 6 }));
  const room = createRoom({ map, seed, brains, population: true });
  watchAll(room);
  const stream = streamFor(seed);
  const turns = Math.ceil(toTicks(3600 * hours) / TURN_TICKS);
  const sizes: number[] = [];
  const turnStart = room.snapshot();
  /** The players, and the car that each came in. */
  const cars = new Map<number, number>();
  let visits = 0;
  try {
    for (let turn = 1; turn <= turns; turn++) {
      visits += comeAndGo(room, stream, cars);
      room.snapshot(turnStart);
      const twin = turn % SAVE_TURNS === 1 ? loadRoom(room.save(), { map, brains }) : undefined;
      for (let i = 0; i < TURN_TICKS; i++) {
        room.step();
        twin?.step();
      }
      if (twin && twin.hash() !== room.hash())
        throw new Error('a room that was loaded from a save drifted from it');
      const done = (turn / REPORT_TURNS).toFixed(2);
      terminal.progress?.(`${done} of ${hours} hours`);
      if (turn % REPORT_TURNS > 0 && turn < turns) continue;
      sizes.push(megabytesInUse());
      terminal.progress?.('');
      const crowd = `${visits} players so far, ${cars.size} now among ${room.state.bodies.rows.length} bodies`;
      const memory = `${sizes.at(-1)?.toFixed(1)} MB, of which ${megabytesOfCode().toFixed(1)} is compiled code`;
      printLines(terminal, [`${done} h: ${crowd}; ${memory}`]);
    }
    const growth = sizes[sizes.length - 1] - sizes[0];
    if (growth > MOST_GROWTH_MB)
      throw new Error(`memory grew by ${growth.toFixed(1)} MB after the first hour`);
    for (const id of cars.keys()) leave(room, id, cars);
    mustEmpty(room);
  } catch (error) {
    terminal.progress?.('');
    const failure = `FAILED in tick ${room.tick}: ${messageOf(error)}`;
    // The host gives no commands within a turn, so stepping this save meets the same fault.
    room.restore(turnStart);
    const file = writeFailure(plan, 'room.foisave', room.save());
    const lines = `${failure}\nThe room at tick ${room.tick} is saved in ${file}`;
    printLines(terminal, lines.split('\n'));
    return false;
  }
  printLines(terminal, [`${(turns * TURN_TICKS).toLocaleString('en')} ticks: nothing failed`]);
  return true;
}

/** What a host does between turns. Returns how many joined. */
function comeAndGo(room: Room, stream: RandomStream, cars: Map<number, number>): number {
  for (const id of cars.keys()) {
    const luck = random(stream);
    if (luck < 0.04) leave(room, id, cars);
    else if (room.state.bodies.get(id)?.stance === 'dead') room.respawn(id);
    else if (!room.scene.records.get(id)?.stars && luck < 0.3)
      room.setStars(id, 1 + randomInt(stream, MAX_STARS));
  }
  if (cars.size >= MOST_PLAYERS || random(stream) > 0.08) return 0;
  const bot = BOTS[randomInt(stream, BOTS.length)];
  const isDriving = room.map.roads.links.length > 0 && random(stream) < 0.7;
  const id = room.addPlayer({
    bot,
    car: isDriving ? 'sedan' : undefined,
    weapon: random(stream) < 0.3 ? 'pistol' : undefined,
  });
  cars.set(id, room.state.bodies.get(id)?.car ?? 0);
  return 1;
}

function leave(room: Room, player: number, cars: Map<number, number>): void {
  const car = cars.get(player) ?? 0;
  cars.delete(player);
  room.remove(player);
  if (room.state.cars.get(car)) room.remove(car);
}

/** The number of bodies follows the players and their stars, so only an empty room shows one that is never removed. */
export function mustEmpty(room: Room): void {
  const { bodies } = room.state;
  for (let left = toTicks(EMPTYING_SECONDS); left > 0 && bodies.rows.length > 0; left--) room.step();
  const stayers = room.view().actors.map(({ kind, role, id }) => `${role} ${kind} ${id}`);
  if (stayers.length > 0)
    throw new Error(`${EMPTYING_SECONDS} s after the last player left, the room holds ${stayers.join(', ')}`);
}

function megabytesOfCode(): number {
  const { code_and_metadata_size: code, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
  return (code + bytecode) / 1e6;
}

function megabytesInUse(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
