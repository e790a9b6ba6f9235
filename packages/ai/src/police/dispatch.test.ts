import { distance } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actor, block, city, mapWith, ofType, road, roomWith, run, stakeOut } from '../../test/scene';
import { createRoom, LADDER } from '../index';

const cruisersIn = (room) => room.view().actors.filter(({ role }) => role === 'cruiser');

test.each([1, 2, 3, 4, 5, 6])('%i stars bring the cruisers that the ladder asks for', (stars) => {
  const room = createRoom({ map: city, seed: stars });
  const player = room.addPlayer();
  room.setStars(player, stars);
  const events = run(room, 5);
  expect(events[0]).toEqual({ tick: 0, type: 'starsChanged', player, stars });
  expect(cruisersIn(room)).toHaveLength(LADDER[stars - 1].units.cruiser);
  expect(room.view().wanted).toMatchObject([{ player, stars, score: LADDER[stars - 1].score }]);
});

test('every cruiser starts on a road, on free ground, at least 60 m from every player and unseen within 150 m', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, count) => {
    const room = createRoom({ map: city, seed });
    const players = Array.from({ length: count }, () => room.addPlayer({ car: 'sedan', bot: 'flee' }));
    for (const player of players) room.setStars(player, 4);
    for (let tick = 0; tick < 150; tick++) {
      const { actors } = room.view();
      for (const { at } of ofType(room.step(), 'dispatched')) {
        expect(
          city.roads.links.some((link) => !link.offRoad && link.stations.some((s) => distance(s, at) === 0)),
        ).toBe(true);
        for (const other of actors) {
          expect(distance(other, at)).toBeGreaterThan(other.role === 'player' ? 60 : 6);
          if (other.role === 'player' && distance(other, at) < 150)
            expect(room.lineOfSight(other, at)).toBe(false);
        }
      }
    }
    expect(cruisersIn(room)).toHaveLength(4 * count);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('the cap on police is kept, shared between suspects, and takes no rows from players', () => {
  const room = createRoom({ map: city, limits: { police: 4, people: 2, cars: 2 } });
  const players = [room.addPlayer({ car: 'sedan' })];
  room.setStars(players[0], 2);
  run(room, 2);
  players.push(room.addPlayer({ car: 'sedan' }));
  for (const player of players) room.setStars(player, 5);
  expect(ofType(run(room, 5), 'dispatched').map(({ player }) => player)).toEqual([
    players[1],
    expect.any(Number),
  ]);
  expect(cruisersIn(room)).toHaveLength(4);
});

test('on a small open map cruisers start as far away as they can; with no road, an event says that none can', () => {
  const room = createRoom({ map: mapWith({ roads: [road(-90, 0, 90, 0)] }, 100) });
  room.setStars(room.addPlayer({ at: { x: 10, z: 0 } }), 1);
  expect(ofType(run(room, 1), 'dispatched')[0].at.x).toBeLessThan(-80);

  const roadless = roomWith();
  const player = roadless.addPlayer();
  roadless.setStars(player, 1);
  expect(ofType(run(roadless, 1), 'dispatchFailed')).toEqual([
    { tick: 0, type: 'dispatchFailed', unit: 'cruiser', player },
  ]);
});

test("clearing one suspect's stars stands their cruisers down, and leaves the other's on the job", () => {
  const room = createRoom({ map: city, seed: 3 });
  const [cleared, wanted] = [room.addPlayer(), room.addPlayer()];
  for (const player of [cleared, wanted]) room.setStars(player, 2);
  const sent = ofType(run(room, 1), 'dispatched');
  room.setStars(cleared, 0);
  run(room, 30);
  for (const { id, player } of sent) {
    if (player === wanted) expect(distance(actor(room, id), actor(room, wanted))).toBeLessThan(20);
    else expect(actor(room, id)?.mode ?? 'stop').toBe('stop');
  }
  expect(room.view().wanted.map(({ player }) => player)).toEqual([wanted]);
});

test('a cruiser that makes no headway is retired once nobody can see it', () => {
  const { room, sendCruiser } = stakeOut(
    { buildings: [block(-9, -30, 9, -20)] },
    { tuning: { police: { memorySeconds: 60 } } },
  );
  const { id, body } = sendCruiser(0, -100);
  const events = run(room, 20, () => void (body.id && Object.assign(body, { vx: 0, vz: 0 })));
  expect(ofType(events, 'retired')).toEqual([
    { tick: expect.closeTo(915, -2), type: 'retired', id, reason: 'stuck' },
  ]);
});

test('the police know only what they see: two hiding places give the same moves until one is found', () => {
  const rooms = [20, 40].map((z) => {
    const room = createRoom({ map: city, seed: 'hide' });
    const player = room.addPlayer({ hosted: true });
    room.setStars(player, 3);
    room.setPose(player, { x: -900, z: -900 - z, heading: 0 });
    run(room, 40);
    return room;
  });
  expect(cruisersIn(rooms[0])).toHaveLength(3);
  expect(cruisersIn(rooms[1])).toEqual(cruisersIn(rooms[0]));
});

test('a suspect is lost a few seconds out of sight, and found again by the cruiser that sees them', () => {
  const { room, player, sendCruiser } = stakeOut({ roads: [road(0, -390, 0, 390)] });
  const { id } = sendCruiser(0, -380);
  const events = run(room, 15).filter(({ type }) => type.startsWith('sight'));
  expect(events).toMatchObject([
    { type: 'sightLost', player, tick: expect.closeTo(242, -1) },
    { type: 'sighted', player, by: id },
  ]);
});
