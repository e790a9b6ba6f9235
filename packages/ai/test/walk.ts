import { distance } from '@foi/sim';
import { expect } from 'vitest';
import { block, line, run } from './scene';
import { walkTo } from '../src/walking/orders';
import { PACE, WalkGoal } from '../src/walking/walker';

export const at = (x, z, y = 0) => ({ x, y, z });
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
export const house = (door = {}, rest = {}) =>
  block(0, 0, 12, 10, { doors: [{ at: [6, 0], name: 'front', ...door }], ...rest });
export const YARD = { walls: [{ points: line(0, 0, 10, 0, 10, 10, 0, 10, 0, 0) }] };
export const EAST = Math.PI / 2;

export function send(room, from, to, options = {}) {
  const id = room.addPerson({ at: from });
  room.walkTo(id, to, options);
  return room.scene.walkers.get(id);
}

/** Runs until nobody walks, calling `each` after every tick. Returns the statuses that there are then. */
export function settle(room, seconds, each = () => {}) {
  const { rows } = room.scene.walkers;
  run(room, seconds, () => (each(), rows.every(({ status }) => status !== 'walking')));
  return [...new Set(rows.map(({ status }) => status))].sort().join();
}

/** Settles, and returns the least that `measure` gave on the way. Everybody must arrive. */
export function least(room, seconds, measure) {
  const seen = [];
  expect(settle(room, seconds, () => seen.push(measure()))).toBe('arrived');
  return Math.min(...seen);
}

/** Calls `walkTo` as a brain does, with the point that `where` gives for the time in seconds. */
export function chase(room, walkers, seconds, where, each = () => {}) {
  const goal = Object.assign(new WalkGoal(), { pace: PACE.sprint, within: 1 });
  run(room, seconds, () => {
    for (const walker of walkers)
      if ((room.tick + walker.id) % 8 === 0)
        walkTo(walker, room.scene, Object.assign(goal, where(room.tick / 60)));
    each();
  });
}

export const chaser = (room, from) => room.scene.walkers.add(room.addPerson({ at: from }));
export const speedOf = ({ body }) => Math.hypot(body.vx, body.vz);
export const leastGap = (walkers) =>
  Math.min(...walkers.flatMap((a, i) => walkers.slice(0, i).map((b) => distance(a.body, b.body))));
export const park = (room, x, z, heading = 0) => room.state.cars.get(room.addCar({ at: { x, z }, heading }));
