import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import xxhash from 'xxhash-wasm';
import type { Comparison } from '../harness/benchmark';
import { race } from '../harness/timing';
import { pickHunt } from './hunt';
import { PhysicsAlone } from './physics-alone';
import { CARS, guards, PEOPLE } from './room';
import { Server } from './server';

const WARM_SECONDS = 15;

/** Each side goes back and forth between two states a second apart: it saves the one, restores the other, and hashes. */
export async function benchRoomRollback(): Promise<Comparison[]> {
  const { h32Raw } = await xxhash();
  const ours = guards();
  const rapier = new Server((seed) => new PhysicsAlone(pickHunt(seed, PEOPLE, CARS)));
  const playSecond = (): void => [ours, rapier].forEach((server) => server.runSecond(true));
  for (let second = 0; second < WARM_SECONDS; second++) playSecond();
  const rooms = ours.matches.map(({ room }) => ({ room, other: room.snapshot(), spare: room.snapshot() }));
  const worlds = rapier.matches.map(({ engine: { world } }) => ({ world, other: world.takeSnapshot() }));
  playSecond();

  const rollRoom = (side: (typeof rooms)[number]): string => {
    [side.other, side.spare] = [side.room.snapshot(side.spare), side.other];
    side.room.restore(side.spare);
    return side.room.hash();
  };
  const rollWorld = (side: (typeof worlds)[number]): number => {
    const taken = side.world.takeSnapshot();
    side.world.free();
    side.world = RAPIER.World.restoreSnapshot(side.other);
    side.other = taken;
    return h32Raw(taken);
  };
  const times = race(
    () => rooms.forEach(rollRoom),
    () => worlds.forEach(rollWorld),
    { batch: rooms.length },
  );
  for (const { world } of worlds) world.free();

  const [{ room, other }] = rooms;
  const did = [
    `ours: ${Math.round((4 * other.length) / 1000)} kB with ${PEOPLE + CARS} busy brains; Rapier: ${Math.round(worlds[0].other.length / 1000)} kB of physics alone`,
    ...ours.describe('ours'),
  ];
  const sound = room.diff(other).length > 0;
  return [
    { work: 'rollback of a whole room', peer: 'Rapier 2D + xxhash-wasm', ...times, target: 10, did, sound },
  ];
}
