import { compileMap, contains, distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { block, city, line, mapWith, modesOf, road, run, stakeOut } from '../../test/scene';
import { createRoom } from '../index';
import { PARTY } from '../perception/factions';
import { takeWheel } from './driver';
import { DriveOrder, orderDrive } from './orders';

const zone = (minX, minZ, maxX, maxZ, noEntry = true) => ({
  name: 'haven',
  outline: line(minX, minZ, maxX, minZ, maxX, maxZ, minX, maxZ),
  noEntry,
});

function isOver({ body: { x, z, dirX, dirZ }, halfLength, halfWidth }, { outline }) {
  return [-halfLength, 0, halfLength].some((along) =>
    [-halfWidth, halfWidth].some((left) =>
      contains([outline], x + dirX * along + dirZ * left, z + dirZ * along - dirX * left),
    ),
  );
}

/** Orders a car somewhere, and watches it until it parks and for a while after. */
function send(parts, [x, z, heading = 0], fields, party = PARTY.police) {
  const room = createRoom({ map: mapWith(parts, 400) });
  const driver = takeWheel(room.scene.drivers.add(room.addCar({ at: { x, z }, heading })), 0);
  const { body } = driver.car;
  body.party = party;
  orderDrive(driver, room.scene, Object.assign(new DriveOrder(), { topSpeed: 42, daring: 1 }, fields));
  const trip = { room, driver, body, entered: false, reversed: false, furthestX: 0 };
  run(room, 60, () => {
    trip.entered ||= isOver(driver.car, parts.zones[0]);
    trip.reversed ||= body.vx * body.dirX + body.vz * body.dirZ < -0.3;
    trip.furthestX = Math.max(trip.furthestX, Math.abs(body.x));
    return driver.status !== 'driving';
  });
  return trip;
}

const STREET = {
  roads: [road(0, -390, 0, 390)],
  buildings: [block(-400, -400, -6, 400), block(6, -400, 400, 400)],
};

describe('under orders', () => {
  test('a police car goes round a zone by another road', () => {
    const roads = [road(0, -200, 0, 200), road(0, -100, 80, -100, 80, 100, 0, 100)];
    const parts = {
      roads,
      buildings: [block(6, -92, 72, 92), block(-90, -92, -6, 92)],
      zones: [zone(-20, -2, 20, 2)],
    };
    const { driver, entered, furthestX } = send(parts, [0, -190], { x: 0, z: 150 });
    expect([driver.status, entered, furthestX > 70]).toEqual(['arrived', false, true]);
  });

  test.each([
    ['with a road through it', [road(0, -390, 0, 390)]],
    ['with no roads', []],
  ])('a police car goes round a zone over open ground %s', (_, roads) => {
    const trip = send({ roads, zones: [zone(-30, -30, 30, 30)] }, [0, -300], { x: 0, z: 100 });
    expect(trip).toMatchObject({ driver: { status: 'arrived' }, entered: false, reversed: false });
  });

  test.each([
    ['inside a zone', { x: 0, z: 20 }],
    ['just inside a zone, to be rammed', { x: 0, z: 1, gap: -4 }],
    ['beyond a zone with no way round', { x: 0, z: 200 }],
  ])('from top speed, it parks at the edge for a goal %s', (_, fields) => {
    const trip = send({ ...STREET, zones: [zone(-20, 0, 20, 50)] }, [0, -380], fields);
    expect(trip).toMatchObject({ driver: { status: 'short' }, entered: false, reversed: false });
    const { room, body, driver } = trip;
    const parkedAt = body.z;
    run(room, 12);
    expect([driver.status, parkedAt > -9, Math.abs(body.z - parkedAt) < 0.5]).toEqual(['short', true, true]);

    room.setZone('haven', { noEntry: false });
    run(room, 4);
    expect(body.z).toBeGreaterThan(-3);
  });

  test('a parked car drives out when the rule is switched on, and waits at the edge', () => {
    const haven = zone(-40, -40, 40, 40, false);
    const { room, driver, body } = send({ zones: [haven] }, [0, -100], { x: 5, z: 10 });
    expect(driver.status).toBe('arrived');
    room.setZone('haven', { noEntry: true });
    run(room, 25);
    expect([isOver(driver.car, haven), driver.status]).toEqual([false, 'short']);
    expect(distance(body, { x: 0, z: 0 })).toBeLessThan(65);
  });

  test('anybody else drives through', () => {
    const trip = send({ ...STREET, zones: [zone(-20, 0, 20, 50)] }, [0, -100], { x: 0, z: 100 }, 0);
    expect(trip).toMatchObject({ driver: { status: 'arrived' }, entered: true });
  });
});

describe('in pursuit', () => {
  test('a cruiser with a suspect in plain sight in a zone waits at its edge, and is not stuck', () => {
    const haven = zone(-15, -15, 15, 15);
    const { room, sendCruiser } = stakeOut({ zones: [haven] });
    const { id, driver, body } = sendCruiser(-60, -180);
    const events = run(room, 30, () => isOver(driver.car, haven));
    expect([room.tick, driver.settled, distance(body, { x: 0, z: 0 }) < 26]).toEqual([1800, true, true]);
    expect(modesOf(events, id)).not.toContain('stuck');
  });

  test('cruisers queue at the edge in a street, and none is stuck', () => {
    const { room, sendCruiser } = stakeOut({ ...STREET, zones: [zone(-20, -30, 20, 50)] });
    const cars = [0, 1, 2, 3].map((i) => sendCruiser(0, -120 - 20 * i));
    const events = run(room, 30);
    expect(cars.map(({ driver, body }) => driver.settled && body.z < -32)).toEqual([true, true, true, true]);
    expect(cars.flatMap(({ id }) => modesOf(events, id))).not.toContain('stuck');
  });

  test.each([1, 2, 3])('the police never follow a getaway into a zone in the city, with seed %i', (seed) => {
    const haven = zone(-110, -70, 60, 95);
    const room = createRoom({ map: compileMap({ ...city.data, zones: [haven] }), seed });
    room.setStars(room.addPlayer({ car: 'sedan', bot: 'flee' }), 3);
    let metres = 0;
    run(room, 60, () => {
      const cars = room.scene.cruisers.rows.map(({ id }) => room.state.cars.get(id));
      for (const { body } of cars) metres += Math.hypot(body.vx, body.vz) / 60;
      return cars.some((car) => isOver(car, haven));
    });
    expect([room.tick, metres > 200]).toEqual([3600, true]);
  });
});
