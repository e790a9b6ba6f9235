import { distance, gapTo } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { block, line, mapWith, ofType, roomWith, run } from '../../test/scene';
import { at, times, house, EAST, send, settle, least, chase, chaser, speedOf, park } from '../../test/walk';
import { createRoom } from '../room/room';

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
