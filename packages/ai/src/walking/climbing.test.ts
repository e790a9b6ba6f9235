import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { actor, block, line, ofType, roomWith, run } from '../../test/scene';

const passage = {
  buildings: [block(-30, 0, -1.2, 20), block(1.2, 0, 30, 20)],
  walls: [{ points: line(-30, 20, -30, 40, 30, 40, 30, 20) }],
};
const house = { buildings: [block(-6, 2.2, 6, 36, { doors: [{ at: [0, 2.2] }] })] };

test.each([
  ['a passage', passage, [{ at: { x: 0, z: 5 } }, { at: { x: 0, z: 10 } }]],
  ['a doorway', house, [{ at: { x: 0, z: 1.1 }, heading: Math.PI / 2 }]],
])('four walkers climb over the cars that block %s', (_, parts, cars) => {
  const room = roomWith(parts);
  for (const car of cars) room.addCar(car);
  const ids = [-2, -1, 1, 2].map((x) => room.addPerson({ at: { x, z: -8 } }));
  for (const id of ids) room.walkTo(id, { x: 2 * (id - 5), z: 30 });
  const stances = new Set();
  const events = run(
    room,
    50,
    () => void (room.tick % 10 || ids.forEach((id) => stances.add(actor(room, id).stance))),
  );
  expect([ofType(events, 'arrived').length, ofType(events, 'gaveUp')]).toEqual([4, []]);
  expect([stances.has('climbing'), room.controls(ids[0]).climb]).toEqual([true, false]);
});

test('nobody stays inside a car by climbing', () => {
  const room = roomWith();
  const car = room.addCar({ at: { x: 0, z: 0 } });
  const id = room.addPlayer({ at: { x: -2, z: 0 } });
  room.setInput(id, { climb: true, moveX: 1 });
  run(room, 1.2);
  room.setInput(id, { moveX: 0 });
  run(room, 5);
  expect(distance(actor(room, id), actor(room, car))).toBeLessThan(0.5);
  run(room, 5);
  expect(distance(actor(room, id), actor(room, car))).toBeGreaterThan(1.1);
});
