import { FoiError } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { ofType, ORIGIN, roomWith, run } from '../../test/scene';
import { walkTo } from './orders';
import { WalkGoal } from './walker';

function onFoot() {
  const room = roomWith();
  const id = room.addPerson({ at: ORIGIN });
  return { room, id, body: room.state.bodies.get(id) };
}
const GOAL = { x: 10, z: 0 };

describe('room.walkTo', () => {
  it('answers every order once, even one for where the person stands', () => {
    const { room, id } = onFoot();
    for (const seconds of [5, 1]) {
      room.walkTo(id, GOAL);
      expect(ofType(run(room, seconds), 'arrived')).toMatchObject([{ id }]);
    }
  });

  it.each([
    ['null', (room, id) => room.walkTo(id, null)],
    ['a hand on the stick', (room, id) => room.setInput(id, { moveX: 0 })],
  ])('is ended by %s', (_, end) => {
    const { room, id, body } = onFoot();
    room.walkTo(id, GOAL);
    run(room, 1);
    end(room, id);
    expect(ofType(run(room, 5), 'arrived')).toEqual([]);
    expect(body.x).toBeLessThan(3.5);
  });

  it('goes on after the person has been knocked down', () => {
    const { room, id } = onFoot();
    room.walkTo(id, GOAL);
    room.setStatus(id, { down: true });
    run(room, 40);
    room.setStatus(id, { down: false });
    expect(ofType(run(room, 5), 'arrived')).toHaveLength(1);
  });

  it.each([
    ['an unknown id', (room) => room.walkTo(999, GOAL)],
    ['a car', (room, _, car) => room.walkTo(car, GOAL)],
    ['a hosted person', (room, _, __, hosted) => room.walkTo(hosted, GOAL)],
    ['a point that is not finite', (room, id) => room.walkTo(id, { x: NaN, z: 0 })],
    ['no point', (room, id) => room.walkTo(id)],
    ['an unknown way with doors', (room, id) => room.walkTo(id, GOAL, { doors: 'kick' })],
    ['an unknown option', (room, id) => room.walkTo(id, GOAL, { run: true })],
  ])('refuses %s and changes nothing', (_, call) => {
    const { room, id } = onFoot();
    const car = room.addCar({ at: { x: 0, z: 9 } });
    const hosted = room.addPerson({ at: { x: 0, z: -9 }, hosted: true });
    const before = room.hash();
    expect(() => call(room, id, car, hosted)).toThrow(FoiError);
    expect(room.hash()).toBe(before);
  });
});

describe("a brain's walkTo", () => {
  it.each([{ x: NaN }, { y: undefined }, { z: Infinity }, { x: 1e300 }, { pace: NaN }, { within: NaN }])(
    'refuses a goal with %o and changes nothing',
    (fault) => {
      const { room, id } = onFoot();
      const walker = room.scene.walkers.add(id);
      const before = room.hash();
      expect(() => walkTo(walker, room.scene, Object.assign(new WalkGoal(), fault))).toThrow(FoiError);
      expect(room.hash()).toBe(before);
    },
  );
});
