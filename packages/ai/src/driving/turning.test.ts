import { expect, test } from 'vitest';
import { STRAIGHT } from '../../test/cruiser-maps';
import { line, mapWith, ofType, road, run, stakeOut } from '../../test/scene';
import { routerOf } from './router';

/** A cruiser that stands at (0, 100) with its back to a suspect at the origin, among walls and colleagues. */
function facingAway({ walls = [], beside = [], heading = 0 }) {
  const tuning = { police: { memorySeconds: 600 } };
  const { room, sendCruiser } = stakeOut({ ...STRAIGHT, walls }, { tuning, stars: 2 });
  for (const x of beside) room.assignCopCar(sendCruiser(x, 101).id, 0);
  return { room, ...sendCruiser(0, 100, heading) };
}

const street = (width) => [-width / 2, width / 2].map((x) => ({ points: line(x, 70, x, 140) }));

test.each([
  ['with colleagues beside it backs out of the scrum', { beside: [3.5, -3.5] }],
  ['backs out of a street that would take a turn of many points', { walls: street(8) }],
])('a cruiser %s, and turns outside it', (_, scene) => {
  const { room, body, driver } = facingAway(scene);
  const gears = new Set();
  const events = run(room, 15, () => gears.add(driver.gear) && body.vz < -10);
  expect([...gears]).toEqual(['forward', 'backing', 'turning']);
  expect([ofType(events, 'crash'), body.vz < -10]).toEqual([[], true]);
});

test('a cruiser that can swing neither end for walls is reversing within a second and a half', () => {
  const { room, body } = facingAway({ walls: [{ points: line(-1.4, 90, -1.4, 103.4, 8, 103.4) }] });
  expect([ofType(run(room, 1.3), 'crash'), body.vz < -2]).toEqual([[], true]);
});

test('a cruiser whose turn takes more than three points plans the rest', () => {
  const { room, body, driver } = facingAway({ walls: street(10) });
  run(room, 4.6, () => driver.manoeuvre === 'freeing');
  expect(driver.manoeuvre).toBe('freeing');
  expect([ofType(run(room, 4.5), 'crash'), body.z < 85]).toEqual([[], true]);
});

test('a cruiser that is stuck across a narrow street backs out without hitting the other wall', () => {
  const { room, body } = facingAway({ walls: street(7), heading: 1.3 });
  const events = run(room, 20, () => body.z < 90);
  expect([ofType(events, 'crash'), body.z < 90]).toEqual([[], true]);
});

test('a car that is reversing is not routed forward again to save the turn', () => {
  const router = routerOf(mapWith({ roads: [road(0, -390, 0, 20, 15, 20, 15, -390)] }, 400));
  const metresAt = (vz) =>
    router.route({ x: 0, z: 10, vx: 0, vz, dirX: 0, dirZ: 1 }, { x: 7.5, z: -300 }, []).metres;
  expect(metresAt(-5)).toBeLessThan(metresAt(0) - 15);
});
