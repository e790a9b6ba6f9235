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
