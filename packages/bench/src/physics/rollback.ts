import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { createRoom, type Room } from '@foi/ai';
import { TICKS_PER_SECOND } from '@foi/sim';
import xxhash from 'xxhash-wasm';
import { city } from '../city';
import type { Comparison } from '../harness/benchmark';
import { race } from '../harness/timing';
import { pickCast, type Cast } from './cast';
import { RapierEngine } from './rapier-engine';
import { Scene } from './scene';

const ROOMS = 4;
const PEOPLE = 200;
const CARS = 50;
const SUSPECTS = 36;
const WANTED = 4;
const WARM_TICKS = 10 * TICKS_PER_SECOND;
/** How far apart the two states are that each side goes back and forth between. */
const ROLLBACK_TICKS = 8;

/** A world in mid-play. */
interface Rollback {
  /** Takes a snapshot, restores the state that it is not in, and hashes. */
  run(): unknown;
  bytes: number;
}

export async function benchRollback(): Promise<Comparison[]> {
  const { h32Raw } = await xxhash();
  const casts = Array.from({ length: ROOMS }, (_, seed) => pickCast(city, seed, PEOPLE, CARS));
  const rooms = casts.map(busyRoom);
  const ours = rooms.map(ourRollback);
  const theirs = casts.map((cast) => rapierRollback(cast, h32Raw));
  const times = race(
    () => ours.forEach(({ run }) => run()),
    () => theirs.forEach(({ run }) => run()),
    { batch: ROOMS },
  );

  const { actors } = rooms[0].view();
  const count = (kind: string): number => actors.filter((actor) => actor.kind === kind).length;
  const before = rooms[0].snapshot();
  ours[0].run();
  const changes = rooms[0].diff(before).length;
  const size = ({ bytes }: Rollback): string => `${Math.round(bytes / 1000)} kB`;
  const did = [
    `ours: ${ROOMS} rooms of ${count('person')} people and ${count('car')} cars, each car a flee bot's or a cruiser`,
    `ours: ${size(ours[0])} with brains; each restore changes ${changes} fields`,
    `Rapier: ${size(theirs[0])} of physics alone, its walls included, which it cannot leave out`,
  ];
  const peer = 'Rapier 2D + xxhash-wasm';
  return [{ work: 'snapshot + restore + hash', peer, ...times, target: 10, did, sound: changes > 0 }];
}

function busyRoom({ people }: Cast, seed: number): Room {
  const room = createRoom({ map: city, seed });
  const addSuspect = (): number => room.addPlayer({ car: 'sedan', bot: 'flee' });
  const suspects = Array.from({ length: SUSPECTS }, addSuspect);
  for (const suspect of suspects.slice(0, WANTED)) room.setStars(suspect, 3);
  for (let tick = 0; tick < WARM_TICKS; tick++) room.step();

  // How many cruisers came is up to dispatch, so the numbers are made up afterwards.
  while (room.state.cars.rows.length < CARS) addSuspect();
  for (const { at, heading } of people.slice(room.state.people.rows.length)) {
    room.setInput(room.addPlayer({ at }), { moveX: Math.sin(heading), moveZ: Math.cos(heading) });
  }
  for (let tick = 0; tick < TICKS_PER_SECOND; tick++) room.step();
  return room;
}

function ourRollback(room: Room): Rollback {
  let other = room.snapshot();
  let spare = room.snapshot();
  for (let tick = 0; tick < ROLLBACK_TICKS; tick++) room.step();
  const run = (): string => {
    const taken = room.snapshot(spare);
    room.restore(other);
    spare = other;
    other = taken;
    return room.hash();
  };
  return { run, bytes: 4 * other.length };
}

function rapierRollback(cast: Cast, hash: (bytes: Uint8Array) => number): Rollback {
  const scene = new Scene(city, cast, new RapierEngine(city, cast));
  const play = (ticks: number): void => {
    for (let tick = 0; tick < ticks; tick++) {
      scene.engine.tick();
      scene.direct();
    }
  };
  let { world } = scene.engine;
  play(WARM_TICKS);
  let other = world.takeSnapshot();
  play(ROLLBACK_TICKS);
  const run = (): number => {
    const taken = world.takeSnapshot();
    world.free();
    world = RAPIER.World.restoreSnapshot(other);
    other = taken;
    return hash(taken);
  };
  return { run, bytes: other.length };
}
