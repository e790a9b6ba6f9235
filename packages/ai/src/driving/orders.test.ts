import { fromGrid } from '@foi/maps';
import { compileMap, distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { block, line, ofType, road, run, mapWith } from '../../test/scene';
import { createRoom } from '../index';
import { takeWheel } from './driver';
import { DriveOrder, dropOrder, orderDrive, orderStop } from './orders';

const OPEN = mapWith({}, 400);
const streetOf = (width) =>
  mapWith(
    {
      roads: [road(0, -190, 0, 190)],
      buildings: [block(-200, -200, -width / 2, 200), block(width / 2, -200, 200, 200)],
    },
    200,
  );
const STREET = streetOf(10);

function send(room, [x, z, heading = 0], fields) {
  const driver = takeWheel(
    room.scene.drivers.add(room.addCar({ at: { x, z }, heading, model: 'cruiser' })),
    0,
  );
  const order = (more) => orderDrive(driver, room.scene, Object.assign(new DriveOrder(), fields, more));
  order({});
  return { driver, body: driver.car.body, order };
}

/** Runs until no driver is driving any more. */
function finish(room, cars, seconds = 40, watch = () => undefined) {
  const events = run(room, seconds, () => (watch(), cars.every(({ driver }) => driver.status !== 'driving')));
  return { statuses: cars.map(({ driver }) => driver.status), crashes: ofType(events, 'crash') };
}

const ARRIVED = { statuses: ['arrived'], crashes: [] };
const SHORT = { statuses: ['short'], crashes: [] };

describe('parking', () => {
  test.each([
    ['far ahead', 0, 150, 14],
    ['just ahead', 0, 3, 3],
    ['behind', 0, -8, 6],
    ['far behind', 5, -60, 15],
    ['to one side', 25, 0, 9],
    ['inside its turning circle', 4, 0, 10],
  ])('a car parks within a metre of a point %s', (_, x, z, seconds) => {
    const room = createRoom({ map: OPEN });
    const car = send(room, [0, 0], { x, z, topSpeed: 30 });
    expect(finish(room, [car], seconds)).toEqual(ARRIVED);
    run(room, 2);
    expect(distance(car.body, { x, z })).toBeLessThan(1);
    expect([car.body.vx, car.body.vz, car.driver.status]).toEqual([0, 0, 'arrived']);
  });

  test('it does not overshoot from top speed, and keeps the gap that it was given', () => {
    const room = createRoom({ map: OPEN });
    const car = send(room, [0, -350], { x: 0, z: 0, gap: 7, topSpeed: 42, daring: 1 });
    let furthest = -Infinity;
    expect(finish(room, [car], 40, () => void (furthest = Math.max(furthest, car.body.z)))).toEqual(ARRIVED);
    expect(furthest).toBeCloseTo(-7, 0);
  });

  test('it parks along the heading that it was given', () => {
    const room = createRoom({ map: OPEN });
    const car = send(room, [0, -50], { x: 0, z: 0, heading: Math.PI / 2 });
    expect(finish(room, [car])).toEqual(ARRIVED);
    expect(Math.abs(car.body.dirX)).toBeGreaterThan(0.98);
  });

  test('it brakes on a stop order, and leaves the controls alone once the order is dropped', () => {
    const room = createRoom({ map: OPEN });
    const { driver, body } = send(room, [0, 0], { x: 0, z: 300 });
    run(room, 3);
    orderStop(driver);
    run(room, 5);
    expect([body.vz, driver.status]).toEqual([0, 'idle']);
    dropOrder(driver);
    room.setInput(body.id, { throttle: 1, brake: 0 });
    run(room, 1);
    expect(body.vz).toBeGreaterThan(3);
  });
});

describe('the status', () => {
  test('is short outside a walled yard', () => {
    const walls = [{ points: line(-9, -9, 9, -9, 9, 9, -9, 9, -9, -9) }];
    const room = createRoom({ map: mapWith({ walls }, 200) });
    const car = send(room, [0, -80], { x: 0, z: -3 });
    expect(finish(room, [car])).toEqual(SHORT);
    expect(distance(car.body, { x: 0, z: -3 })).toBeLessThan(13);
  });

  test('is short beside a car that stands on the spot', () => {
    const room = createRoom({ map: OPEN });
    room.addCar({ at: { x: 0, z: 0 } });
    const car = send(room, [0, -60], { x: 0, z: 0 });
    expect(finish(room, [car])).toEqual(SHORT);
    expect(distance(car.body, { x: 0, z: 0 })).toBeLessThan(6);
  });

  test.each([15, 120])(
    'is short at a truck across the only street, %i m from the goal, until it goes',
    (z) => {
      const room = createRoom({ map: STREET });
      const truck = room.addCar({ at: { x: 0, z: 0 }, heading: Math.PI / 2, model: 'truck' });
      const car = send(room, [0, -80], { x: 0, z });
      expect(finish(room, [car], 15)).toEqual(SHORT);
      run(room, 30);
      expect([car.driver.status, car.body.z > -12]).toEqual(['short', true]);
      room.remove(truck);
      run(room, 1);
      expect(finish(room, [car])).toEqual(ARRIVED);
    },
  );

  test('is stuck when the car cannot move, and driving when it can again', () => {
    const room = createRoom({ map: OPEN });
    const { driver } = send(room, [0, 0], { x: 0, z: 300 });
    driver.car.stalledUntil = 600;
    run(room, 9);
    expect(driver.status).toBe('stuck');
    run(room, 7);
    expect(driver.status).toBe('driving');
  });
});

/** Orders the car after a body ten times a second, and returns the events. */
function chase(room, car, body, seconds, beside = 0) {
  return run(room, seconds, () => {
    if (room.tick % 6 === 0) car.order({ x: body.x + beside, z: body.z, vx: body.vx, vz: body.vz });
  });
}

describe('a moving goal', () => {
  test.each([3, 20])('is followed at the gap, at %i m/s, and stopped behind', (topSpeed) => {
    const room = createRoom({ map: OPEN });
    const leader = send(room, [0, -350], { x: 0, z: -350 + 32 * topSpeed, topSpeed });
    const car = send(room, [0, -390], { gap: 16, topSpeed: 35 });
    const events = chase(room, car, leader.body, 25);
    expect(Math.abs(distance(car.body, leader.body) - 16)).toBeLessThan(2);
    events.push(...chase(room, car, leader.body, 20));
    expect([car.driver.status, ofType(events, 'crash')]).toEqual(['arrived', []]);
  });

  test('with no gap is kept level with, without weaving', () => {
    const room = createRoom({ map: OPEN });
    const leader = send(room, [0, -350], { x: 0, z: 390, lane: 0 });
    const car = send(room, [4, -380], { topSpeed: 30 });
    chase(room, car, leader.body, 25, 4);
    expect(distance(car.body, { x: leader.body.x + 4, z: leader.body.z })).toBeLessThan(1.5);
    expect(car.body.dirZ).toBeGreaterThan(0.999);
  });

  test.each([
    ['standing', 0],
    ['moving', 12],
  ])('a %s quarry is rammed again and again', (_, topSpeed) => {
    const room = createRoom({ map: OPEN });
    const quarry = send(room, [0, -300], { x: 0, z: topSpeed ? 390 : -300, topSpeed });
    if (!topSpeed) orderStop(quarry.driver);
    const car = send(room, [0, -325], { gap: -4, topSpeed: 25, quarry: quarry.body.id });
    const blows = ofType(chase(room, car, quarry.body, 25), 'crash').filter(({ speed }) => speed > 3);
    expect(new Set(blows.map(({ tick }) => Math.floor(tick / 120))).size).toBeGreaterThanOrEqual(4);
  });
});

describe('a box-in', () => {
  const [AHEAD, BEHIND, LEFT, RIGHT] = line(0, 5.8, 0, -5.8, 2.85, 0, -2.85, 0);
  const FILE = [0, 1, 2, 3].map((i) => [0, -40 - 11 * i]);
  const BOTH_ENDS = [FILE[0], [0, 40, Math.PI], FILE[1], [0, 51, Math.PI]];
  const ALL_ROUND = [FILE[0], [0, 40, Math.PI], [40, 0, -Math.PI / 2], [-40, 0, Math.PI / 2]];

  test.each([
    ['on open ground, in file', OPEN, FILE, [AHEAD, LEFT, RIGHT, BEHIND]],
    ['on open ground, from all round', OPEN, ALL_ROUND, [BEHIND, AHEAD, LEFT, RIGHT]],
    ['on open ground, each to the far side', OPEN, ALL_ROUND, [AHEAD, BEHIND, RIGHT, LEFT]],
    ['in a street, in file', STREET, FILE, [AHEAD, LEFT, RIGHT, BEHIND]],
    ['in a street, with the last car sent furthest', STREET, FILE, [BEHIND, LEFT, RIGHT, AHEAD]],
    ['in a street, from both ends', STREET, BOTH_ENDS, [LEFT, RIGHT, BEHIND, AHEAD]],
  ])('closes without contact %s', (_, map, starts, spots) => {
    const room = createRoom({ map });
    room.addCar({ at: { x: 0, z: 0 } });
    const cars = spots.map(([x, z], i) => send(room, starts[i], { x, z, topSpeed: 20 }));
    expect(finish(room, cars, 25)).toEqual({ statuses: spots.map(() => 'arrived'), crashes: [] });
  });

  test('has the same future when it is restored into another room half way through', () => {
    const [room, copy] = [0, 1].map(() => createRoom({ map: STREET }));
    room.addCar({ at: { x: 0, z: 0 } });
    [BEHIND, LEFT, RIGHT, AHEAD].forEach(([x, z], i) => send(room, FILE[i], { x, z }));
    run(room, 6);
    copy.restore(room.snapshot());
    for (const each of [room, copy]) run(each, 8);
    expect(copy.hash()).toBe(room.hash());
  });
});

describe('people on foot', () => {
  function driveBy(map, at, input = {}, isQuarry = false) {
    const room = createRoom({ map });
    const person = room.addPlayer({ at });
    room.setInput(person, input);
    const car = send(room, [0, -150], { x: 0, z: 100, topSpeed: 25, lane: 0, quarry: isQuarry ? person : 0 });
    return { ...finish(room, [car]), seconds: room.tick / 60, health: room.state.bodies.get(person).health };
  }

  test('one who stands in the road is driven round, with little time lost', () => {
    const passing = driveBy(STREET, { x: 0, z: 0 });
    expect(passing).toMatchObject({ ...ARRIVED, health: 100 });
    expect(passing.seconds).toBeLessThan(driveBy(STREET, { x: 0, z: 180 }).seconds + 3);
  });

  test('one who crosses is missed, whenever they set out', () => {
    for (let x = -40; x < -5; x += 1.5)
      expect(driveBy(OPEN, { x, z: 0 }, { moveX: 1 })).toMatchObject({ ...ARRIVED, health: 100 });
  });

  test('one who fills an alley is stopped for', () => {
    expect(driveBy(streetOf(4), { x: 0, z: 0 })).toMatchObject({ ...SHORT, health: 100 });
  });

  test('the quarry is run down', () => {
    expect(driveBy(STREET, { x: 0, z: 0 }, {}, true).health).toBeLessThan(100);
  });
});

describe('away from the roads', () => {
  test.each([250, 390])(
    'a car reaches a goal at z = %i, far from the only road, without turning back',
    (z) => {
      const parts = { roads: [road(0, 50, 390, 50)], buildings: [block(100, 60, 120, 80)] };
      const room = createRoom({ map: mapWith(parts, 400) });
      const car = send(room, [20, 50, Math.PI / 2], { x: 200, z, topSpeed: 30 });
      expect(finish(room, [car], 35)).toEqual(ARRIVED);
    },
  );

  test('a car finds its way through a maze with no roads', () => {
    const rows = ['.......', '@@@@@..', '.......', '..@@@@@', '.......'];
    const text = `type octile\nheight 5\nwidth 7\nmap\n${rows.join('\n')}\n`;
    const room = createRoom({ map: compileMap(fromGrid(text, { cellSize: 8 }).map) });
    const car = send(room, [5, 4, Math.PI / 2], { x: 50, z: 36 });
    expect(finish(room, [car])).toEqual(ARRIVED);
  });

  test('a car drives through a wall that has been broken in its own world, and stops at it in another', () => {
    const walls = [
      { points: line(-4, 0, 4, 0), breakable: true, name: 'gate' },
      { points: line(-4, 0, -100, 0) },
      { points: line(4, 0, 100, 0) },
    ];
    const map = mapWith({ walls }, 100);
    const [room, intact] = [0, 1].map(() => createRoom({ map }));
    expect(finish(intact, [send(intact, [0, -80], { x: 0, z: 60 })])).toEqual(SHORT);
    room.setWall('gate', false);
    expect(finish(room, [send(room, [0, -80], { x: 0, z: 60 })])).toEqual(ARRIVED);
  });
});

describe('attention', () => {
  test('a car that cruises is steered less than half as often as one that parks', () => {
    const room = createRoom({ map: OPEN });
    const { driver } = send(room, [0, -300], { x: 0, z: 0 });
    const countSteers = (seconds) => {
      const ticks = new Set();
      run(room, seconds, () => void ticks.add(driver.pidTick));
      return ticks.size;
    };
    run(room, 6);
    const cruising = countSteers(2);
    run(room, 30, () => driver.manoeuvre === 'parking');
    expect(2 * cruising).toBeLessThan(countSteers(2));
  });

  test('a cruising car brakes within four ticks of a stop order, whenever it comes', () => {
    for (let ticks = 0; ticks < 24; ticks += 3) {
      const room = createRoom({ map: OPEN });
      const { driver, body } = send(room, [0, -300], { x: 0, z: 300 });
      run(room, 6);
      for (let i = 0; i < ticks; i++) room.step();
      orderStop(driver);
      for (let i = 0; i < 4; i++) room.step();
      expect(body.brake).toBe(1);
    }
  });
});
