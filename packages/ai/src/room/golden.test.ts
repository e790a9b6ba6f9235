import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { actor, city, ofType, run } from '../../test/scene';
import { createRoom, hashAiState } from '../index';

/** The hashes, beside the story that they stand for. A new field changes the hashes and leaves the story alone. */
function golden(room, events) {
  const told = events.filter(({ type }) => type !== 'modeChanged');
  const round = (_, value) => (typeof value === 'number' ? Math.round(value * 10) / 10 : value);
  return {
    hash: room.hash(),
    hashAiState: hashAiState(room),
    modeChanges: events.length - told.length,
    events: told.map((event) => JSON.stringify(event, round).replaceAll('"', '')),
    poses: room
      .view()
      .actors.map(({ id, role, mode, x, z }) => `${id} ${role} ${mode} ${x.toFixed(2)} ${z.toFixed(2)}`),
  };
}

test('a three-star pursuit of the flee bot', () => {
  const room = createRoom({ map: city, seed: 'match-1' });
  const player = room.addPlayer({ car: 'sedan', bot: 'flee' });

  room.setStars(player, 3);
  let metres = 0;
  const events = run(room, 60, () => void (metres += actor(room, player).speed / 60));
  expect(ofType(events, 'dispatched').length).toBeGreaterThanOrEqual(3);
  expect(ofType(events, 'modeChanged').map(({ to }) => to)).toContain('driveDirectly');
  expect(metres).toBeGreaterThan(800);
  expect(golden(room, events)).toMatchSnapshot();
});

test('cruisers pull up round a parked suspect', () => {
  const room = createRoom({ map: city, seed: 0 });
  const player = room.addPlayer({ car: 'sedan' });
  room.setStars(player, 2);
  const events = run(room, 30);
  const cruisers = room.view().actors.filter(({ police }) => police);
  expect(cruisers.map((car) => [car.speed, distance(car, actor(room, player)) < 15])).toEqual([
    [0, true],
    [0, true],
  ]);
  expect(golden(room, events)).toMatchSnapshot();
});

test('a suspect who slips away is searched for', () => {
  const room = createRoom({ map: city, seed: 'gone' });
  const player = room.addPlayer({ hosted: true });
  room.setStars(player, 4);
  room.setPose(player, { x: -500, z: -500, heading: 0 });
  const events = run(room, 45);
  expect(ofType(events, 'sightLost')).toHaveLength(1);
  expect(room.view().actors.filter(({ mode }) => mode === 'search')).toHaveLength(4);
  expect(golden(room, events)).toMatchSnapshot();
});
