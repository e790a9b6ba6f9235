import { createRoom } from '@foi/ai';
import { distance } from '@foi/sim';
import { sameFutureIn } from '@foi/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { city, run } from './beat';
import { mayhem, play, runs } from './mayhem';

const playersIn = (room) => room.view().actors.flatMap(({ id, role }) => (role === 'player' ? [id] : []));

test.each([
  ['any number of players under any cap', {}, 4],
  ['eight players under the stock cap', { count: fc.constant(8), cap: fc.constant(48) }, 1],
])('for %s the invariants hold, and every unit goes once the stars clear', (_, options, numRuns) => {
  const property = fc.property(mayhem(options), (scenario) => {
    const room = play(scenario);
    run(room, 30 - scenario.seconds);
    for (const player of playersIn(room)) room.remove(player);
    for (const { callSign, standby, warrant } of room.scene.units.rows)
      if (standby || warrant) room.recall(callSign);
    run(room, 2);
    expect(room.scene.units.rows).toEqual([]);
    expect(room.scene.members.rows).toEqual([]);
    expect(room.scene.records.rows).toEqual([]);
  });
  fc.assert(property, runs(numRuns));
});

test('the police get to every wanted player, and in the end all are gone again', () => {
  const property = fc.property(mayhem({ cap: fc.constant(48), maxMoves: 0 }), (scenario) => {
    const room = play(scenario);
    const { bodies, cars } = room.state;
    const waiting = new Set(playersIn(room));
    // One who is driven by a bot may be gone before they come.
    const isDriven = (id) => room.scene.npcs.get(cars.get(bodies.get(id).car)?.seats.get(0) ?? id);
    const isNear = (id) => room.scene.members.rows.some(({ body }) => distance(body, bodies.get(id)) < 60);
    for (let second = 0; second < 45 && waiting.size > 0; second++) {
      run(room, 1);
      for (const id of waiting) if (isNear(id)) waiting.delete(id);
    }
    expect([...waiting].filter((id) => !isDriven(id))).toEqual([]);
    for (const player of playersIn(room)) room.setStars(player, 0);
    run(room, 125, () => room.scene.units.rows.length === 0);
    expect(room.scene.members.rows.map(({ id }) => id)).toEqual([]);
  });
  fc.assert(property, runs(3));
});

test('a room restored in the thick of it has the same future', () => {
  const property = fc.property(mayhem({ maxMoves: 80 }), ({ tuning, limits, ...rest }) => {
    const twin = createRoom({ map: city, tuning, limits });
    run(play({ tuning, limits, ...rest }, [sameFutureIn(twin)]), 6);
  });
  fc.assert(property, runs(3));
});
