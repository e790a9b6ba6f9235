import { distance, gapTo } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { block, line, mapWith, ofType, roomWith, run } from '../../test/scene';
import { createRoom } from '../room/room';
import { walkTo } from './orders';
import { PACE, WalkGoal } from './walker';

const at = (x, z, y = 0) => ({ x, y, z });
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const house = (door = {}, rest = {}) =>
  block(0, 0, 12, 10, { doors: [{ at: [6, 0], name: 'front', ...door }], ...rest });
const YARD = { walls: [{ points: line(0, 0, 10, 0, 10, 10, 0, 10, 0, 0) }] };
const EAST = Math.PI / 2;

function send(room, from, to, options = {}) {
  const id = room.addPerson({ at: from });
  room.walkTo(id, to, options);
  return room.scene.walkers.get(id);
}

/** Runs until nobody walks, calling `each` after every tick. Returns the statuses that there are then. */
function settle(room, seconds, each = () => {}) {
  const { rows } = room.scene.walkers;
  run(room, seconds, () => (each(), rows.every(({ status }) => status !== 'walking')));
  return [...new Set(rows.map(({ status }) => status))].sort().join();
}

/** Settles, and returns the least that `measure` gave on the way. Everybody must arrive. */
function least(room, seconds, measure) {
  const seen = [];
  expect(settle(room, seconds, () => seen.push(measure()))).toBe('arrived');
  return Math.min(...seen);
}

/** Calls `walkTo` as a brain does, with the point that `where` gives for the time in seconds. */
function chase(room, walkers, seconds, where, each = () => {}) {
  const goal = Object.assign(new WalkGoal(), { pace: PACE.sprint, within: 1 });
  run(room, seconds, () => {
    for (const walker of walkers)
      if ((room.tick + walker.id) % 8 === 0)
        walkTo(walker, room.scene, Object.assign(goal, where(room.tick / 60)));
    each();
  });
}

const chaser = (room, from) => room.scene.walkers.add(room.addPerson({ at: from }));
const speedOf = ({ body }) => Math.hypot(body.vx, body.vz);
const leastGap = (walkers) =>
  Math.min(...walkers.flatMap((a, i) => walkers.slice(0, i).map((b) => distance(a.body, b.body))));
const park = (room, x, z, heading = 0) => room.state.cars.get(room.addCar({ at: { x, z }, heading }));

describe('a walker with no way to its goal', () => {
  it('walks up to a sealed yard and gives up', () => {
    const room = roomWith(YARD);
    const { id, body } = send(room, at(5, -20), at(5, 2));
    expect(ofType(run(room, 10), 'gaveUp')).toMatchObject([{ id, reason: 'unreachable' }]);
    expect(distance(body, at(5, 0))).toBeLessThan(1);
  });

  it('gives up when the door is locked on its way, and goes on when it is unlocked', () => {
    const room = roomWith({ buildings: [house()] });
    send(room, at(6, -15), at(6, 3));
    run(room, 2);
    room.setDoor('front', 'locked');
    const events = run(room, 6);
    expect(ofType(events, 'gaveUp')).toMatchObject([{ reason: 'unreachable' }]);
    expect(ofType(events, 'rammed')).toEqual([]);
    room.setDoor('front', 'closed');
    expect(ofType(run(room, 10), 'arrived')).toHaveLength(1);
  });

  it.each([
    ['in a solid building', at(2, 5), at(0, 5)],
    ['off the map', at(-500, 5), at(-40, 5)],
  ])('stops as near as it can to a goal %s', (_, goal, nearest) => {
    const room = createRoom({ map: mapWith({ buildings: [block(0, 0, 10, 10)] }, 40) });
    const { body } = send(room, at(-20, -5), goal);
    expect(settle(room, 12)).toBe('unreachable');
    expect(distance(body, nearest)).toBeLessThan(1);
  });
});

describe('walkers at corners, doors and stairs', () => {
  it.each([false, true])('keep off the walls of an L-bend (sprint: %s)', (sprint) => {
    const walls = [line(-20, 0, 0, 0, 0, 20), line(-20, -1.6, 1.6, -1.6, 1.6, 20)];
    const room = roomWith({ walls: walls.map((points) => ({ points })) });
    const { body } = send(room, at(-9, -0.8), at(0.8, 9), { sprint });
    const inner = () => Math.hypot(Math.max(body.x, 0), Math.min(body.z, 0));
    expect(least(room, 8, () => Math.min(inner(), 1.6 - body.x, 1.6 + body.z))).toBeGreaterThan(0.42);
  });

  it.each([0.9, 1.2].flatMap((width) => [false, true].map((sprint) => [width, sprint])))(
    'pass a door of %s m four at a time, against a fifth coming out (sprint: %s)',
    (width, sprint) => {
      for (const fifth of [0, 1.5, 3, 4, 5]) {
        const room = roomWith({ buildings: [house({ width })] });
        times(4, (i) => send(room, at(4.5 + i, -4), at(3 + 2 * i, 7), { sprint }));
        if (fifth) send(room, at(6, fifth), at(6, -8), { sprint });
        expect(settle(room, fifth ? 10 : 6.5), `fifth at ${fifth}`).toBe('arrived');
      }
    },
  );

  it.each([1, 1.2, 1.6].flatMap((width) => [false, true].map((sprint) => [width, sprint])))(
    'pass each other on stairs %s m wide (sprint: %s)',
    (width, sprint) => {
      const stairs = [{ from: [3, 8], to: [8, 8], width }];
      const room = roomWith({ buildings: [house({}, { floors: 2, stairs })] });
      const walkers = times(4, (i) => [
        send(room, at(1 + i, 3), at(8 + i, 1.5, 3), { sprint }),
        send(room, at(8 + i, 3, 3), at(1 + i, 1.5), { sprint }),
      ]).flat();
      expect(settle(room, 25)).toBe('arrived');
      expect(walkers.map(({ body }) => Math.round(body.y))).toEqual([3, 0, 3, 0, 3, 0, 3, 0]);
    },
  );

  it('get past one who has stopped in the doorway', () => {
    const room = roomWith({ buildings: [house()] });
    room.setDoor('front', 'open');
    send(room, at(6, -1), at(6, 0.4));
    run(room, 1);
    send(room, at(6, -5), at(6, 7));
    expect(settle(room, 8)).toBe('arrived');
  });

  it('open a door while they aim the other way', () => {
    const room = roomWith({ buildings: [house()] });
    const { body } = send(room, at(2, -5), at(9, 5));
    Object.assign(body, { aiming: true, aim: 3 });
    expect(settle(room, 6)).toBe('arrived');
    expect(body.heading).toBeCloseTo(3);
  });

  it.each([
    ['force', 'locked', 'arrived', 'broken'],
    ['force', 'closed', 'arrived', 'open'],
    ['open', 'locked', 'unreachable', 'locked'],
    ['none', 'closed', 'unreachable', 'closed'],
    ['none', 'open', 'arrived', 'open'],
  ])('with doors: %s and a %s door end %s, and leave it %s', (doors, before, status, after) => {
    const room = roomWith({ buildings: [house()] });
    room.setDoor('front', before);
    times(3, (i) => send(room, at(5 + i, -5), at(5 + i, 3), { doors }));
    expect(settle(room, 15)).toBe(status);
    expect(room.state.gates.state(0)).toBe(after);
  });

  it('give up on a door that cannot be rammed', () => {
    const room = roomWith({ buildings: [house()] });
    room.setDoor('front', 'locked', { rammable: false });
    send(room, at(6, -5), at(6, 3), { doors: 'force' });
    expect(settle(room, 5)).toBe('unreachable');
  });

  it('take no car that stands by the door', () => {
    const room = roomWith({ buildings: [house()] });
    park(room, 6, -2, EAST);
    const walkers = times(3, (i) => send(room, at(5 + i, -8), at(5 + i, 5)));
    expect(settle(room, 12)).toBe('arrived');
    expect(walkers.map(({ body }) => body.car)).toEqual([0, 0, 0]);
  });
});

describe('walkers among people', () => {
  it.each([false, true])('pass head on without touching (sprint: %s)', (sprint) => {
    const room = roomWith();
    const pair = [-10, 10].map((x) => send(room, at(x, 0), at(-x, 0), { sprint }));
    expect(least(room, 8, () => leastGap(pair))).toBeGreaterThan(0.62);
  });

  it('cross a ring of sixteen to the far side', () => {
    const room = roomWith();
    const spot = (i) => at(10 * Math.sin((i * Math.PI) / 8), 10 * Math.cos((i * Math.PI) / 8));
    times(16, (i) => send(room, spot(i), spot(i + 8)));
    expect(settle(room, 12)).toBe('arrived');
  });

  it('go round a line of bystanders without shoving them', () => {
    const room = roomWith();
    const bystanders = times(5, (i) => room.state.bodies.get(room.addPerson({ at: at(0.75 * (i - 2), 0) })));
    send(room, at(0, -8), at(0, 8));
    expect(settle(room, 9)).toBe('arrived');
    expect(Math.max(...bystanders.map(({ z }) => Math.abs(z)))).toBeLessThan(0.1);
  });

  it.each([false, true])('fill a room in rows, past those who got there first (sprint: %s)', (sprint) => {
    const room = roomWith({ buildings: [house({}, { floors: 2, stairs: [{ from: [3, 8], to: [8, 8] }] })] });
    for (let row = 0; row < 4; row++)
      times(6, (i) => send(room, at(3.2 + i, -3 - row), at(1 + 1.8 * i, 1 + 1.3 * row, 3), { sprint }));
    expect(settle(room, 35)).toBe('arrived');
  });

  it.each([
    ['one point', at(-10, 5), 'arrived'],
    ['a sealed yard', at(3, 5), 'unreachable'],
  ])('settle when a hundred are sent to %s, within the budget for searches', (_, goal, status) => {
    const room = roomWith(YARD);
    const walkers = times(100, (i) => send(room, at(20 + 1.5 * (i % 10), 1.5 * Math.floor(i / 10)), goal));
    let debt = 0;
    expect(settle(room, 60, () => (debt = Math.max(debt, room.scene.planner.debt)))).toBe(status);
    expect(debt).toBeLessThan(room.scene.tuning.routeNodesPerTick);
    run(room, 3);
    run(room, 3, () => expect(Math.max(...walkers.map(speedOf))).toBeLessThan(0.05));
    expect(Math.max(...walkers.map(({ body }) => distance(body, goal)))).toBeLessThan(
      status === 'arrived' ? 9 : 15,
    );
  });
});

describe('a walker among cars', () => {
  it.each([false, true])('goes round a row of parked cars without touching (sprint: %s)', (sprint) => {
    const room = roomWith();
    const cars = times(5, (i) => park(room, 4.9 * (i - 2), 0, EAST));
    const { body } = send(room, at(1, -6), at(0, 6), { sprint });
    expect(least(room, 14, () => Math.min(...cars.map((car) => gapTo(car, body))))).toBeGreaterThan(0.31);
  });

  it('goes round the short wall that a car is wedged against', () => {
    const room = roomWith({
      walls: [{ points: line(-2, 2.6, 2, 2.6) }, { points: line(-30, -2.6, 30, -2.6) }],
    });
    park(room, 0, 0);
    send(room, at(-6, 0), at(6, 0));
    expect(settle(room, 9)).toBe('arrived');
  });

  it('stops beside a car that stands on its goal', () => {
    const room = roomWith();
    const car = park(room, 0, 0);
    const { body } = send(room, at(-10, 3), at(0, 0));
    expect(settle(room, 5)).toBe('arrived');
    expect(gapTo(car, body)).toBeLessThan(1.2);
  });

  function boxIn(gap) {
    const room = roomWith();
    const car = park(room, 0, 0);
    const { halfLength, halfWidth } = car;
    for (const side of [-1, 1]) {
      park(room, side * (2 * halfWidth + gap), 0);
      park(room, 0, side * (halfLength + halfWidth + gap), EAST);
    }
    return { room, car };
  }

  it('finds the gap to a car that four others box in', () => {
    const { room, car } = boxIn(1);
    const { body } = send(room, at(-12, 0), at(0, 0));
    expect(settle(room, 9)).toBe('arrived');
    expect(gapTo(car, body)).toBeLessThan(1.2);
  });

  it('gives up soon where the four leave no gap', () => {
    const { room } = boxIn(0.2);
    const { body } = send(room, at(-12, 0), at(0, 0));
    expect(settle(room, 12)).toBe('stuck');
    expect(distance(body, at(0, 0))).toBeLessThan(6);
  });

  it('gets through a doorway that a car blocks', () => {
    const room = roomWith({ buildings: [house()] });
    park(room, 6, -1.2, EAST);
    send(room, at(6, -10), at(6, 5));
    expect(settle(room, 15)).toBe('arrived');
  });

  it.each([5, 12, 25])(
    'is not hit by a car at %s m/s, crossing its way, walking at it or standing',
    (speed) => {
      for (const [from, to] of [
        ...[-10, -9, -8, -7].map((z) => [at(0, z), at(0, 9)]),
        [at(9, 0), at(-12, 0)],
        [at(0, 0.2), at(0, 0.2)],
      ]) {
        const room = roomWith();
        const id = room.addCar({ at: at(-3 * speed, 0), heading: EAST, hosted: true });
        room.setPose(id, { x: -3 * speed, z: 0, heading: EAST, vx: speed, vz: 0 });
        const { body } = send(room, from, to);
        run(room, 11, () => expect(gapTo(room.state.cars.get(id), body)).toBeGreaterThan(0.35));
        expect(distance(body, to)).toBeLessThan(1.6);
      }
    },
  );
});

describe('a walker near fire', () => {
  const light = (room, x, z, seconds = 12) =>
    Object.assign(room.state.fires.add(), at(x, z), { untilTick: room.tick + 60 * seconds });

  it.each([false, true])('goes round burning ground (sprint: %s)', (sprint) => {
    const room = roomWith();
    [-3, 1].forEach((x) => light(room, x, x));
    const walkers = times(4, (i) => send(room, at(i - 2, -12), at(i - 2, 12), { sprint }));
    expect(settle(room, 11)).toBe('arrived');
    expect(walkers.map(({ body }) => body.health)).toEqual([100, 100, 100, 100]);
  });

  it.each([
    ['the only door', 6, -1],
    ['its goal', 6, 5],
  ])('waits for a fire at %s to burn out', (_, x, z) => {
    const room = roomWith({ buildings: [house()] });
    light(room, x, z, 20);
    const walkers = times(3, (i) => send(room, at(5 + i, -12), at(5 + i, 6)));
    expect(settle(room, 30)).toBe('arrived');
    expect(walkers.map(({ body }) => body.health)).toEqual([100, 100, 100]);
  });

  it('runs out of a fire that starts under it, and comes back afterwards', () => {
    const room = roomWith();
    const { body } = send(room, at(0, 0), at(0, 0));
    run(room, 1);
    const fire = light(room, 0.5, 0, 5);
    run(room, 1);
    run(room, 3.5, () => expect(distance(body, fire)).toBeGreaterThan(2.8));
    run(room, 4);
    expect(distance(body, at(0, 0))).toBeLessThan(0.6);
  });

  it('takes no notice of a fire behind a wall', () => {
    const room = roomWith({ buildings: [house()] });
    light(room, 6, 11);
    send(room, at(1, 9), at(11, 9));
    expect(settle(room, 4)).toBe('arrived');
  });

  it('keeps out of the blast of a burning car, passing by or standing near', () => {
    const room = roomWith();
    const walkers = [send(room, at(1, -22), at(0, 14)), send(room, at(4, 1), at(4, 1))];
    room.setStatus(park(room, 0, 0).id, { health: 5 });
    expect(ofType(run(room, 16), 'detonated')).toHaveLength(1);
    expect(walkers.map(({ body, status }) => [body.health, status])).toEqual(
      times(2, () => [100, 'arrived']),
    );
  });
});

describe('walkers after a moving goal', () => {
  it.each([1, 3, 6])('keep up with one at %s m/s, without stopping and starting', (speed) => {
    const room = roomWith();
    const walker = chaser(room, at(0, -3));
    const where = (seconds) => at(speed * seconds, 0);
    chase(room, [walker], 5, where);
    chase(room, [walker], 5, where, () => {
      expect(distance(walker.body, where(room.tick / 60))).toBeLessThan(1.6 + 0.35 * speed);
      if (speed > 1) expect(speedOf(walker)).toBeGreaterThan(0.3 * speed);
    });
  });

  it('go round parked cars to one that paces behind them', () => {
    const room = roomWith();
    times(3, (i) => park(room, 4.9 * (i - 1), 0, EAST));
    const walker = chaser(room, at(0, -2));
    chase(room, [walker], 5, (seconds) => at(2 * Math.sin(3 * seconds), 2));
    expect(walker.body.z).toBeGreaterThan(1);
  });

  it('try again once what blocked the door has gone', () => {
    const room = roomWith({ buildings: [house()] });
    const ids = [5.7, 6.3].map((x) => room.addPerson({ at: at(x, -0.4), hosted: true }));
    const walker = chaser(room, at(6, -10));
    const statuses = new Set();
    chase(
      room,
      [walker],
      35,
      () => at(6, 5),
      () => statuses.add(walker.status),
    );
    for (const id of ids) room.remove(id);
    chase(room, [walker], 7, () => at(6, 5));
    expect([statuses.has('stuck'), walker.status]).toEqual([true, 'arrived']);
  });

  it('run on after one that drives off through buildings and off the map', () => {
    const buildings = times(8, (i) => block(20 * i, -6, 20 * i + 12, 6));
    const room = createRoom({ map: mapWith({ buildings }, 200) });
    const walkers = times(4, (i) => chaser(room, at(-10, i)));
    chase(room, walkers, 15, (seconds) => at(25 * seconds, 0));
    expect(Math.min(...walkers.map(({ body }) => body.x))).toBeGreaterThan(80);
  });

  it('close in on a car that is driven slowly, and are not run over', () => {
    const room = roomWith();
    const car = room.state.cars.get(room.addCar({ at: at(0, 0), heading: EAST, hosted: true }));
    room.setPose(car.id, { x: 0, z: 0, heading: EAST, vx: 3, vz: 0 });
    const walkers = [at(-10, 0), at(10, 8), at(25, 0)].map((from) => chaser(room, from));
    chase(room, walkers, 10, () => at(car.body.x, car.body.z));
    for (const { body } of walkers) expect([body.health, gapTo(car, body) < 3]).toEqual([100, true]);
  });

  it('follow it round a house, in at the door and up the stairs', () => {
    const room = roomWith({ buildings: [house({}, { floors: 2 })] });
    const { id, body } = send(room, at(6, 13), at(10, 8, 3), { sprint: true });
    const walkers = times(4, (i) => chaser(room, at(10 + i, 18)));
    chase(room, walkers, 14, () => at(body.x, body.z, body.y));
    expect(room.scene.walkers.get(id).status).toBe('arrived');
    for (const walker of walkers) {
      expect([walker.status, Math.round(walker.body.y)]).toEqual(['arrived', 3]);
      expect(distance(walker.body, body)).toBeLessThan(2.5);
    }
  });
});
