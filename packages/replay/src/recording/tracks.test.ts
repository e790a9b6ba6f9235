import { createRoom } from '@foi/ai';
import { expect, test } from 'vitest';
import { town } from '../../test/match';
import { openRecording, record } from '../index';

test('the tracks keep a helicopter and its light, apart from the actors', () => {
  const room = createRoom({ map: town, limits: { police: 1 } });
  const recorder = record(room);
  const player = room.addPlayer();
  room.setStars(player, 5);
  while (room.tick < 60) room.step();
  const recording = openRecording(recorder.finish());
  const { actors, helicopters } = room.view();
  const [{ id, x, light }] = helicopters;
  expect(recording.actorsAt(60).length).toBe(actors.length);
  expect(recording.helicoptersAt(60)).toMatchObject([
    {
      id,
      player,
      phase: 'inbound',
      x: expect.closeTo(x, 1),
      light: { z: expect.closeTo(light.z, 1) },
      lightRadius: 28,
    },
  ]);
});

test('the tracks agree with the view in every field, as actors come, jump and go', () => {
  const room = createRoom({ map: town });
  const recorder = record(room);
  const far = room.addPlayer({ hosted: true });
  const gone = room.addPlayer({ car: 'van' });
  room.setStars(room.addPlayer({ car: 'sedan', weapon: 'pistol' }), 3);
  const views = [];
  while (room.tick < 120) {
    if (room.tick === 30) room.remove(gone);
    if (room.tick === 50) room.setPose(far, { x: -2e7, z: 2e7, heading: -3 });
    room.step();
    if (room.tick % 6 === 0) views.push(room.view());
  }
  const recording = openRecording(recorder.finish());
  for (const { tick, actors } of views) {
    const expected = recording.actorsAt(tick).map(({ x, y, z, heading, ...rest }) => ({
      ...rest,
      ...Object.fromEntries(
        Object.entries({ x, y, z, heading }).map(([key, n]) => [key, expect.closeTo(n, 1.99)]),
      ),
    }));
    expect(actors.map((actor) => ({ ...actor, health: Math.ceil(actor.health) }))).toMatchObject(expected);
  }
});
