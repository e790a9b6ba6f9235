import { distance } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { block, line, mapWith, ofType, roomWith, run } from '../../test/scene';
import { at, times, house, YARD, EAST, send, settle, least, speedOf, leastGap, park } from '../../test/walk';
import { createRoom } from '../room/room';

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
