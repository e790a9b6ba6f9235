import { distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { CORNER, STRAIGHT } from '../../test/cruiser-maps';
import { actor, city, launch, line, modesOf, ofType, run, stakeOut } from '../../test/scene';
import { isTurnToThink, think } from '../brain/think';
import { DriveOrder, dropOrder, orderDrive } from '../driving/orders';
import { MAX_STEERING, steeringPid } from '../driving/pedals';
import { createRoom, LADDER, NPVCore, pursuitAggression } from '../index';
import { CRUISER_MODES } from './cruiser';
import { SETTERS } from './setters';

describe('states', () => {
  test('are tried in the order Stuck, Stop, Search, Pit, Block, CutOff, DriveDirectly, DrivePath', () => {
    expect(CRUISER_MODES).toEqual([
      'stuck',
      'stop',
      'search',
      'pit',
      'block',
      'cutOff',
      'driveDirectly',
      'drivePath',
    ]);
  });

  test('DrivePath routes round a block, and DriveDirectly takes over once the suspect is close and clear', () => {
    const { room, sendCruiser } = stakeOut(CORNER, { tuning: { police: { memorySeconds: 60 } } });
    const { id, body, driver } = sendCruiser(-60, -150);
    const events = run(room, 25);
    expect(modesOf(events, id)).toEqual(['drivePath', 'driveDirectly']);
    expect(ofType(events, 'crash')).toEqual([]);
    expect(distance(body, { x: 0, z: 0 })).toBeLessThan(9);
    expect([body.vx, body.vz, driver.settled]).toEqual([0, 0, true]);
  });

  test('DriveDirectly is not used through a wall, however close the suspect', () => {
    const { room, sendCruiser } = stakeOut({ walls: [{ points: line(-30, -8, 30, -8), height: 1 }] });
    const { id, body } = sendCruiser(0, -20);
    const events = run(room, 25);
    expect(modesOf(events, id)[0]).toBe('drivePath');
    expect(ofType(events, 'crash')).toEqual([]);
    expect(distance(body, { x: 0, z: 0 })).toBeLessThan(9);
  });

  test('Search drives to the last known position, not to the suspect, and then combs the roads', () => {
    const { room, player, sendCruiser } = stakeOut(CORNER);
    room.setPose(player, { x: 390, z: -200, heading: 0 });
    const { id, body, cruiser } = sendCruiser(-60, -250);
    const events = run(room, 30, () => cruiser.combing);
    expect(modesOf(events, id)).toEqual(['drivePath', 'search']);
    expect(distance(body, { x: 0, z: 0 })).toBeLessThan(45);
    expect(room.view().wanted).toMatchObject([{ identified: false, lastKnown: { x: 0, z: 0 } }]);
  });

  test('Stop idles a car whose suspect has no record, and a car that means to stand is never stuck', () => {
    const { room, player, sendCruiser } = stakeOut(STRAIGHT);
    const { id, body } = sendCruiser(0, -100);
    run(room, 2);
    room.scene.units.rows[0].mission = false;
    room.setStars(player, 0);
    expect(modesOf(run(room, 20), id)).toEqual(['stop']);
    expect([body.vx, body.vz]).toEqual([0, 0]);
  });

  test('Stop idles a car with no controlling player', () => {
    const { room, sendCruiser } = stakeOut(STRAIGHT);
    const { body, cruiser } = sendCruiser(0, -100);
    room.assignCopCar(body.id, 0);
    run(room, 2);
    expect([cruiser.mode, body.vz]).toEqual(['stop', 0]);
  });

  test('Stop is entered when the car is not being driven, and leaves a stranger their controls', () => {
    const { room, sendCruiser } = stakeOut(STRAIGHT);
    const { id, cruiser, driver } = sendCruiser(0, -200);
    const thief = room.addPlayer({ at: { x: 9, z: -200 } });
    run(room, 1);
    room.setSeat(driver.car.seats.get(0), 0);
    room.setSeat(thief, id, 0);
    room.setInput(thief, { throttle: 0.5, steer: 0.25 });
    const pressed = room.controls(thief);
    run(room, 0.4);
    expect(cruiser.mode).toBe('stop');
    expect(room.controls(thief)).toEqual(pressed);
  });

  test('none of them writes anything while the car is under a standing order, and they take over after it', () => {
    const { room, sendCruiser } = stakeOut(STRAIGHT);
    const { body, driver, cruiser } = sendCruiser(0, -100);
    run(room, 1);
    orderDrive(driver, room.scene, Object.assign(new DriveOrder(), { x: 20, z: -60 }));
    const before = [driver.toJSON(), room.controls(body.id)];
    think(NPVCore, cruiser, room.scene);
    expect([driver.toJSON(), room.controls(body.id)]).toEqual(before);
    run(room, 10);
    expect([driver.status, cruiser.mode]).toEqual(['arrived', 'stop']);
    dropOrder(driver);
    run(room, 15);
    expect(distance(body, { x: 0, z: 0 })).toBeLessThan(9);
  });

  test('Stuck reverses a car that has been too slow for too long, and then it drives on', () => {
    const { room, sendCruiser } = stakeOut(STRAIGHT);
    const { id, body, cruiser } = sendCruiser(0, -100);
    // Something that its feelers know nothing of holds it.
    run(room, 5, () => (launch(room, id, 0), cruiser.mode === 'stuck'));
    expect(room.tick / 60).toBeCloseTo(1.7, 0);
    run(room, 1);
    expect(body.vz).toBeLessThan(-2);
    run(room, 20);
    expect(distance(body, { x: 0, z: 0 })).toBeLessThan(9);
  });
});

describe('setters', () => {
  test('run in the order ReverseIfBack, SlowDownForCops, SetAngle, SetSpeed', () => {
    expect(SETTERS.map(({ name }) => name)).toEqual([
      'reverseIfBack',
      'slowDownForCops',
      'setAngle',
      'setSpeed',
    ]);
  });

  test('ReverseIfBack briefly reverses a car that faces away from the target', () => {
    const { room, sendCruiser } = stakeOut(STRAIGHT);
    const { id, body } = sendCruiser(0, -35, Math.PI);
    let reversing = 0;
    run(room, 12, () => void (reversing += Number(room.controls(id).throttle < 0)));
    expect(reversing / 60).toBeGreaterThan(0.5);
    expect(reversing / 60).toBeLessThan(3.5);
    expect(distance(body, { x: 0, z: 0 })).toBeLessThan(9);
  });

  test('SlowDownForCops slows a car passing a police car, and not one passing any other', () => {
    const [pastPolice, pastCivilian] = [true, false].map((isPolice) => {
      const { room, sendCruiser } = stakeOut(STRAIGHT, { at: { x: 0, z: 150 } });
      if (isPolice) room.assignCopCar(sendCruiser(4, 0).id, 0);
      else room.addCar({ at: { x: 4, z: 0 } });
      const { body } = sendCruiser(-1.5, -40);
      run(room, 10, () => body.z > 0);
      return body.vz;
    });
    expect(pastPolice).toBeLessThan(pastCivilian - 3);
  });

  test('SlowDownForCops drops one of two cars that start abreast into file', () => {
    const { room, sendCruiser } = stakeOut(STRAIGHT, { at: { x: 0, z: 150 } });
    const [left, right] = [2, -2].map((x) => sendCruiser(x, -40 + x / 10).body);
    expect(ofType(run(room, 6), 'crash')).toEqual([]);
    expect(left.z - right.z).toBeGreaterThan(6);
  });

  test('SetAngle and SetSpeed turn the wanted angle and speed into the controls that a player presses', () => {
    const { room, sendCruiser } = stakeOut({}, { at: { x: 15, z: 30 } });
    const { id, driver } = sendCruiser(0, 0);
    run(room, 0.2);
    expect(Math.min(driver.angle, driver.speed, room.controls(id).steer)).toBeGreaterThan(0);
    expect(room.controls(id)).toMatchObject({ throttle: 1, brake: 0 });
  });
});

test('the steering PID is clamped to 45° each way', () => {
  const { driver } = stakeOut().sendCruiser(0, -50);
  expect(MAX_STEERING).toBe(Math.PI / 4);
  for (const way of [1, -1]) {
    driver.angle = 3 * way;
    expect(steeringPid(driver)).toBe(way * MAX_STEERING);
  }
});

test('a car thinks every 50 to 100 ms', () => {
  expect((1000 * NPVCore.thinkTicks) / 60).toBeGreaterThanOrEqual(50);
  expect((1000 * NPVCore.thinkTicks) / 60).toBeLessThanOrEqual(100);
});

test('cars think in different ticks, staggered by id', () => {
  const { room, sendCruiser } = stakeOut(STRAIGHT);
  const cars = [0, 1, 2, 3].map((i) => sendCruiser(0, -50 - 20 * i));
  const events = ofType(run(room, 4 / 60), 'modeChanged');
  const ticks = cars.map(({ id }) => events.find((event) => event.id === id).tick);
  expect(ticks.every((tick, i) => isTurnToThink(cars[i].id, tick, NPVCore.thinkTicks))).toBe(true);
  expect(new Set(ticks).size).toBeGreaterThan(1);
});

test('pursuitOvertake is -1, 0 or 1, and follows from the seed', () => {
  const sidesFor = (seed) => {
    const room = createRoom({ map: city, seed });
    room.setStars(room.addPlayer({ car: 'sedan' }), 4);
    run(room, 4);
    return room.scene.cruisers.rows.map(({ pursuitOvertake }) => pursuitOvertake);
  };
  expect(sidesFor(1)).toEqual(sidesFor(1));
  expect(sidesFor(1)).not.toEqual(sidesFor(2));
  expect(new Set([1, 2, 3, 4, 5, 6].flatMap(sidesFor))).toEqual(new Set([-1, 0, 1]));
});

test('stuckTick follows any movement, absoluteStuckTick only headway, and past its limit the car is given up', () => {
  const { room, sendCruiser } = stakeOut(STRAIGHT);
  const { id, driver } = sendCruiser(0, -300);
  driver.car.stalledUntil = 6000;
  run(room, 10);
  expect([driver.stuckTick > 400, driver.absoluteStuckTick < 10]).toEqual([true, true]);
  expect(ofType(run(room, 10), 'retired')).toMatchObject([{ id }]);
});

test('a car that waits at its suspect is never stuck, and never given up', () => {
  const { room, sendCruiser } = stakeOut(STRAIGHT);
  const { id } = sendCruiser(0, -30);
  const events = run(room, 40);
  expect([modesOf(events, id), ofType(events, 'retired')]).toEqual([['driveDirectly'], []]);
});

test('a car whose front wheels leave a ramp at speed is held level and lands cleanly', () => {
  const ramps = [{ from: [0, 0], to: [0, 10], width: 6, height: 2 }];
  const { room, player, sendCruiser } = stakeOut({ ramps }, { at: { x: 0, z: 25 }, stars: 5 });
  room.setPose(player, { x: 0, z: 25, heading: 0, vz: 30 });
  const { id } = sendCruiser(0, -8);
  launch(room, id, 30);
  const track = [];
  const events = run(room, 4, () => void track.push(actor(room, id)));
  const flight = track.filter(({ airborne }) => airborne);
  expect(flight.length).toBeGreaterThan(45);
  for (const { pitch, heading } of flight)
    expect([Math.abs(pitch) < 0.21, Math.abs(heading) < 0.05]).toEqual([true, true]);
  expect(ofType(events, 'crash')).toEqual([]);
  expect(track.at(-1)).toMatchObject({ y: 0, health: 100 });
  expect(track.at(-1).speed).toBeGreaterThan(20);
});

test('a higher crime score gives a faster profile with tighter lines', () => {
  const profiles = [0, 10, 99, 100, 350].map((score) => pursuitAggression(score));
  expect(profiles.map(({ stars }) => stars)).toEqual([0, 1, 2, 3, 5]);
  const times = [1, 3, 5].map((stars) => {
    const { room, sendCruiser } = stakeOut(CORNER, {
      at: { x: 280, z: 0 },
      stars,
      tuning: { police: { memorySeconds: 60 } },
    });
    const { body } = sendCruiser(-60, -290);
    run(room, 60, () => body.x > 200);
    return room.tick;
  });
  expect(times[0]).toBeGreaterThan(times[1]);
  expect(times[1]).toBeGreaterThan(times[2]);
});

test('a higher pathPerformance alone gets a car round a corner sooner', () => {
  const [timid, bold] = [0.3, 1].map((pathPerformance) => {
    const ladder = LADDER.map((rung) => ({ ...rung, units: {}, pathPerformance }));
    const { room, sendCruiser } = stakeOut(CORNER, {
      at: { x: 100, z: 0 },
      tuning: { police: { ladder, memorySeconds: 60 } },
    });
    const { body } = sendCruiser(-60, -70);
    run(room, 20, () => body.x > -20);
    return room.tick;
  });
  expect(timid - bold).toBeGreaterThan(20);
});

test('maxSpeed, 42 m/s by default, caps whatever the profile allows', () => {
  const tops = [undefined, { maxSpeed: 20 }].map((cruiser) => {
    const { room, sendCruiser } = stakeOut(STRAIGHT, {
      at: { x: 0, z: 385 },
      stars: 6,
      tuning: { cruiser, police: { memorySeconds: 60 } },
    });
    const { body } = sendCruiser(0, -385);
    let top = 0;
    run(room, 30, () => void (top = Math.max(top, body.vz)));
    return Math.round(top);
  });
  expect(tops).toEqual([42, 20]);
});
