import { describe, expect, test } from 'vitest';
import { actor, launch, mapWith, ORIGIN, run, worldWith } from '../../test/scene';
import { CAR_MODELS, createWorld } from '../index';

const plain = mapWith({}, 9000);

function onPlain(model = 'cruiser', speed = 0, tuning = {}) {
  const world = createWorld({ map: plain, tuning });
  const car = launch(world, world.addCar({ at: ORIGIN, model }), speed);
  world.setSeat(world.addPerson({ at: ORIGIN }), car);
  const driver = world.view().actors[1].id;
  return { world, car, now: () => actor(world, car), press: (controls) => world.setInput(driver, controls) };
}

/** The angle between the way a car faces and the way it moves. */
const slip = ({ heading, vx, vz, speed }) =>
  Math.acos(Math.min(1, (vx * Math.sin(heading) + vz * Math.cos(heading)) / speed));

function secondsTo100(model) {
  const { world, now, press } = onPlain(model);
  press({ throttle: 1 });
  run(world, 60, () => now().speed >= 100 / 3.6);
  return world.tick / 60;
}

function turningCircle(model) {
  const { world, now, press } = onPlain(model);
  const xs = [];
  run(world, 40, () => {
    press({ steer: 1, throttle: now().speed < 2 ? 0.5 : 0 });
    xs.push(now().x);
  });
  return Math.max(...xs.slice(120)) - Math.min(...xs.slice(120));
}

describe('a cruiser, against real figures', () => {
  test('reaches 100 km/h in 5.5 to 9.5 s', () => {
    expect(secondsTo100('cruiser')).toBeGreaterThan(5.5);
    expect(secondsTo100('cruiser')).toBeLessThan(9.5);
  });

  test('stops from 97 km/h in 36 to 55 m, and stays stopped', () => {
    const { world, now, press } = onPlain('cruiser', 97 / 3.6);
    press({ brake: 1 });
    run(world, 10);
    expect(now().speed).toBe(0);
    expect(now().z).toBeGreaterThan(36);
    expect(now().z).toBeLessThan(55);
  });

  test('turns in a circle of 11 to 13 m', () => {
    expect(turningCircle('cruiser')).toBeGreaterThan(11);
    expect(turningCircle('cruiser')).toBeLessThan(13);
  });
});

describe.each(Object.entries(CAR_MODELS))('a %s', (name, model) => {
  test('has the top speed and the turning circle that its data give', () => {
    const { world, now, press } = onPlain(name);
    press({ throttle: 1 });
    run(world, 100);
    expect(now().speed / model.topSpeed).toBeCloseTo(1, 1);
    expect(turningCircle(name) / model.turningCircle).toBeCloseTo(1, 1);
  });

  test.each([{ throttle: 1 }, { brake: 1 }, {}])('does not spin in a slalom at speed with %j', (pedals) => {
    const { world, now, press } = onPlain(name, 0.8 * model.topSpeed);
    run(world, 6, () => {
      press({ ...pedals, steer: Math.floor(world.tick / 45) % 2 ? 1 : -1 });
      if (now().speed > 12) expect(slip(now())).toBeLessThan(0.35);
    });
  });
});

test('the models rank as their names suggest', () => {
  const times = ['sports', 'cruiser', 'sedan', 'van', 'truck'].map(secondsTo100);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});

test('heading 0 faces +z, and positive steer raises the heading toward +x', () => {
  const { world, now, press } = onPlain();
  press({ throttle: 1 });
  run(world, 1);
  expect([now().x, now().heading]).toEqual([0, 0]);
  press({ steer: 1 });
  run(world, 1);
  expect(Math.min(now().x, now().z, now().heading)).toBeGreaterThan(0.3);
});

test('throttle against the motion brakes, then reverses up to the reverse speed', () => {
  const { world, now, press } = onPlain('cruiser', 15);
  press({ throttle: -1 });
  run(world, 1);
  expect(now().vz).toBeLessThan(7);
  run(world, 9);
  expect(now().vz).toBeCloseTo(-CAR_MODELS.cruiser.reverseSpeed, 0);
});

test('too fast for a bend, a car runs wide at the limit of its grip', () => {
  const { world, now, press } = onPlain('cruiser', 30);
  press({ steer: 1, throttle: 0.4 });
  run(world, 2);
  const before = now();
  run(world, 0.1);
  const acceleration = Math.hypot(now().vx - before.vx, now().vz - before.vz) / 0.1;
  expect(acceleration).toBeGreaterThan(8);
  expect(acceleration).toBeLessThan(CAR_MODELS.cruiser.grip * 1.1);
});

test('the handbrake swings the tail round, where steering alone does not', () => {
  const [gripping, sliding] = [false, true].map((handbrake) => {
    const { world, now, press } = onPlain('cruiser', 20);
    press({ steer: 1, handbrake });
    run(world, 1.5);
    return now();
  });
  expect(slip(gripping)).toBeLessThan(0.15);
  expect(slip(sliding)).toBeGreaterThan(0.7);
  expect(sliding.heading).toBeGreaterThan(2 * gripping.heading);
});

test('tuning changes a stock model and adds new ones', () => {
  const tuning = { cars: { cruiser: { topSpeed: 10 }, kart: { length: 2, topSpeed: 5 } } };
  for (const [model, top, length] of [
    ['cruiser', 10, 5],
    ['kart', 5, 2],
  ]) {
    const { world, now, press } = onPlain(model, 0, tuning);
    press({ throttle: 1 });
    run(world, 20);
    expect(now()).toMatchObject({ model, length, speed: expect.closeTo(top, 0) });
  }
});

describe('a ramp', () => {
  const ramps = [{ from: [0, 20], to: [0, 30], width: 5, height: 2 }];

  function driveAt(at, heading, speed) {
    const world = worldWith({ ramps });
    const car = launch(world, world.addCar({ at, heading }), speed);
    world.setInput(car, { throttle: 0.1 });
    const track = [];
    const events = run(world, 6, () => void track.push(actor(world, car)));
    return { track, types: events.map((event) => event.type) };
  }

  test('throws a fast car in a ballistic arc, and it lands and drives on', () => {
    const { track, types } = driveAt(ORIGIN, 0, 30);
    const flight = track.filter((pose) => pose.airborne);
    const [{ y, vy }] = flight;
    expect(vy).toBeGreaterThan(5);
    expect(Math.max(...flight.map((pose) => pose.y))).toBeCloseTo(y + (vy * vy) / (2 * 9.81), 1);
    expect(flight.at(-1).z).toBeGreaterThan(65);
    expect(types).toEqual(['landed']);
    expect(track.at(-1)).toMatchObject({ y: 0, pitch: 0, heading: 0, airborne: false });
  });

  test.each([20, 30, 45])(
    'lets go of a turning car at %s m/s level, and it lands without a skid',
    (speed) => {
      const world = worldWith({ ramps });
      const car = launch(world, world.addCar({ at: ORIGIN }), speed);
      run(world, 3, () => actor(world, car).z > 25);
      world.setInput(car, { steer: 1 });
      run(world, 1, () => actor(world, car).airborne);
      world.setInput(car, { steer: 0 });
      expect(world.state.cars.get(car).yawRate).toBeGreaterThan(0.05);

      const flight = [];
      run(world, 5, () => !actor(world, car).airborne || void flight.push(actor(world, car)));
      expect(flight[0].pitch).toBeGreaterThan(0.1);
      expect(Math.min(...flight.map(({ pitch }) => pitch))).toBe(0);
      const { pitch, heading, vx, vz } = flight.at(-1);
      expect(pitch).toBe(0);
      expect(Math.abs(heading - Math.atan2(vx, vz))).toBeLessThan(0.06);
      expect(run(world, 2)).toEqual([]);
    },
  );

  test('lets a slow car drop off its lip without a crash', () => {
    const { track, types } = driveAt({ x: 0, z: 17 }, 0, 7);
    expect(types).toEqual(['landed']);
    expect(track.at(-1).z).toBeGreaterThan(33);
  });

  test('is a wall from behind and from the side', () => {
    for (const [at, heading] of [
      [{ x: 0, z: 50 }, Math.PI],
      [{ x: -20, z: 28 }, Math.PI / 2],
    ]) {
      const { track, types } = driveAt(at, heading, 70);
      expect(types[0]).toBe('crash');
      for (const { x, y, z } of track) expect(y > 0 || (Math.abs(x) < 2.5 && z > 22 && z < 30)).toBe(false);
    }
  });

  test('shrugs off a car that has only two wheels on it', () => {
    expect(driveAt({ x: 2.9, z: 0 }, 0, 30).track.at(-1).speed).toBeGreaterThan(25);
  });
});
