import { distance } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from './beat';
import { emptyRoom, Mayhem, runs } from './mayhem';

const seed = fc.nat();
const count = fc.integer({ min: 1, max: 8 });
const cap = fc.integer({ min: 3, max: 48 });

test('the cap, the spawn rule and the rules of force hold, and every unit goes once the stars clear', () => {
  const property = fc.property(seed, count, cap, (seed, count, cap) => {
    const mayhem = new Mayhem(seed, count, cap);
    const { room, players } = mayhem;
    mayhem.play(40);
    for (const player of players) room.remove(player);
    for (const { callSign, standby, warrant } of room.scene.units.rows)
      if (standby || warrant) room.recall(callSign);
    run(room, 2);
    expect(room.scene.units.rows).toEqual([]);
    expect(room.scene.members.rows).toEqual([]);
    expect(room.scene.records.rows).toEqual([]);
  });
  fc.assert(property, { ...runs(4), examples: [[0, 8, 48]] });
});

test('the police get to every wanted player, and in the end all are gone again', () => {
  const property = fc.property(seed, count, (seed, count) => {
    const mayhem = new Mayhem(seed, count, 48);
    const { room, players, body } = mayhem;
    const reached = new Set();
    const isNear = (id) => room.scene.members.rows.some((member) => distance(member.body, body(id)) < 60);
    for (let second = 0; second < 45 && reached.size < count; second++) {
      mayhem.play(1, false);
      for (const id of players) if (isNear(id)) reached.add(id);
    }
    // One who runs may be gone before they come.
    const isDriven = (id) => mayhem.runners.has(room.state.cars.get(body(id).car)?.seats.get(0) ?? id);
    const waiting = players.filter((id) => !reached.has(id) && !isDriven(id));
    expect(waiting).toEqual([]);
    for (const player of players) room.setStars(player, 0);
    run(room, 125, () => room.scene.units.rows.length === 0);
    expect(room.scene.members.rows.map(({ id }) => id)).toEqual([]);
  });
  fc.assert(property, runs(3));
});

test('a room restored in the thick of it has the same future', () => {
  const future = (room) => Array.from({ length: 6 }, () => [run(room, 1), room.hash()]);
  const property = fc.property(
    seed,
    count,
    cap,
    fc.integer({ min: 1, max: 30 }),
    (seed, count, cap, seconds) => {
      const mayhem = new Mayhem(seed, count, cap);
      mayhem.play(seconds);
      const fresh = emptyRoom(seed, cap);
      fresh.restore(mayhem.room.snapshot());
      expect(future(fresh)).toEqual(future(mayhem.room));
    },
  );
  fc.assert(property, runs(3));
});
