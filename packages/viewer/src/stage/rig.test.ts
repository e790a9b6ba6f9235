import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Rig } from './rig';

const walker = { id: 1, kind: 'person', x: 30, y: 0, z: -20, heading: 1, speed: 5 };
const car = { ...walker, kind: 'car', speed: 25 };

function rigOn(mode, body, company = 0) {
  const rig = new Rig();
  rig.reset({ minX: -900, minZ: -400, maxX: 900, maxZ: 400 });
  rig.update(mode, body, company, Infinity);
  return rig;
}

function isInView({ camera }, x, z) {
  const at = new Vector3(x, 0, z).project(camera);
  return Math.max(Math.abs(at.x), Math.abs(at.y), Math.abs(at.z)) < 1;
}

test('the camera swings behind a car, and not behind a walker', () => {
  expect(rigOn('follow', car).heading).toBeCloseTo(1);
  expect(Math.cos(rigOn('follow', walker).heading)).toBeCloseTo(-1);
});

test('its heading is up on the screen', () => {
  const { camera, heading } = rigOn('follow', car);
  const ahead = new Vector3(car.x + 15 * Math.sin(heading), 1, car.z + 15 * Math.cos(heading)).project(
    camera,
  );
  expect(ahead.x).toBeCloseTo(0);
  expect(ahead.y).toBeGreaterThan(0);
});

test('it draws back to show a pursuer', () => {
  const behind = [car.x - 25 * Math.sin(1), car.z - 25 * Math.cos(1)];
  expect(isInView(rigOn('follow', car), ...behind)).toBe(false);
  expect(isInView(rigOn('follow', car, 25), ...behind)).toBe(true);
});

test('from overhead it zooms out to the whole map', () => {
  const rig = rigOn('overhead', walker);
  rig.zoom(1e6);
  rig.update('overhead', walker, 0, Infinity);
  expect([isInView(rig, -900, -400), isInView(rig, 900, 400)]).toEqual([true, true]);
});
