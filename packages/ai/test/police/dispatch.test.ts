import { distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { addCrewman, CRUISER_UNIT } from '../../src/police-crew/cruiser-unit';
import {
  actor,
  block,
  city,
  ladderOf,
  line,
  mapWith,
  ofType,
  ORIGIN,
  policeIn,
  precinct,
  road,
  run,
  stakeOut,
  unitsOn,
  until,
} from './beat';

/** Wanted players whom nobody can arrest, and who never get away. */
function standOff(stars, cap, units = (stars) => ({ cruiser: stars })) {
  const ladder = ladderOf((stars) => ({ evadeSeconds: 600, units: units(stars) }));
  const room = precinct({ limits: { police: cap }, police: { ladder, arrestSeconds: 600 } });
  const players = stars.map(() => room.addPlayer({ hosted: true }));
  players.forEach((player, i) => room.setStars(player, stars[i]));
  return { room, players, counts: () => players.map((player) => unitsOn(room, player).length) };
}

test.each([1, 3, 6])(
  '%i stars bring the units that the ladder asks for, each a car and two officers',
  (stars) => {
    const { room, players } = standOff([stars], 48);
    const events = run(room, 5);
    expect(events[0]).toMatchObject({ tick: 0, type: 'starsChanged', player: players[0], stars });
    expect(ofType(events, 'dispatched')).toMatchObject(
      Array(stars).fill({ unit: 'cruiser', entry: 'hidden' }),
    );
    expect(policeIn(room)).toHaveLength(3 * stars);
  },
);

test('units start on the surrounding roads, on free ground', () => {
  const { room, players } = standOff([4, 4, 4], 48);
  for (let tick = 0; tick < 150; tick++) {
    const { actors } = room.view();
    for (const { at, player } of ofType(room.step(), 'dispatched')) {
      const isOnRoad = (link) =>
        !link.offRoad && link.stations.some((station) => distance(station, at) === 0);
      expect(city.roads.links.some(isOnRoad)).toBe(true);
      expect(distance(actor(room, player), at)).toBeLessThan(400);
      expect(actors.filter((other) => distance(other, at) < 6)).toEqual([]);
    }
  }
  expect(policeIn(room)).toHaveLength(12 * players.length);
});

describe('the cap', () => {
  test('counts cars and people, and takes no rows from players', () => {
    const room = precinct({ limits: { police: 8, people: 2, cars: 2 } });
    room.setStars(room.addPlayer({ car: 'sedan' }), 5);
    run(room, 4);
    expect(policeIn(room)).toHaveLength(6);
    expect(room.addPlayer({ car: 'sedan' })).toBeGreaterThan(0);
  });

  test('is shared evenly, and what one does not need goes to the others', () => {
    const { room, counts } = standOff([6, 6, 1], 21);
    run(room, 5);
    expect(counts()).toEqual([3, 3, 1]);
  });

  test('gives a latecomer their share, out of the units of one who had them all', () => {
    const { room, players, counts } = standOff([6, 0], 12);
    run(room, 3);
    expect(counts()).toEqual([4, 0]);
    room.setStars(players[1], 6);
    run(room, 60, () => counts()[1] === 2);
    expect(ofType(run(room, 10), 'dispatched')).toEqual([]);
    expect(counts()).toEqual([2, 2]);
  });

  describe('with a large unit', () => {
    /** A kind of seven actors, added to a room's own. */
    function withVan() {
      const scene = standOff([6, 5], 19);
      const van = {
        ...CRUISER_UNIT,
        ...{
          actors: 7,
          isReusable: false,
          isCalledFor: () => scene.isCalledFor === true,
          whyLost: () => undefined,
        },
        man: (station, unit, at) =>
          [1, 2, 3, 4, 5, 6].forEach(() => addCrewman(station, unit, at, 'officer')),
      };
      const { ladder, ...rest } = scene.room.scene.police;
      Object.assign(scene.room.scene, {
        kinds: [CRUISER_UNIT, { ...van, name: 'van' }],
        police: { ...rest, ladder: ladder.with(5, { ...ladder[5], units: { cruiser: 6, van: 1 } }) },
      });
      run(scene.room, 3);
      scene.isCalledFor = true;
      return scene;
    }

    test('makes room for it, though small ones would fit sooner', () => {
      const { room, players, counts } = withVan();
      expect(counts()).toEqual([3, 3]);
      expect(until(room, 'dispatched', 130).found).toMatchObject({ unit: 'van', player: players[0] });
      expect(counts()).toEqual([2, 3]);
    });

    test('holds no room back once it is no longer called for', () => {
      const scene = withVan();
      run(scene.room, 0.6);
      scene.isCalledFor = false;
      run(scene.room, 130, () => scene.counts().every((count) => count === 3));
      expect(scene.counts()).toEqual([3, 3]);
    });
  });
});

test('on a small open map units enter at the edge farthest from the players', () => {
  const room = precinct({ map: mapWith({ roads: [road(-90, 0, 90, 0)] }, 100) });
  room.setStars(room.addPlayer({ at: { x: 10, z: 0 } }), 1);
  const { found } = until(room, 'dispatched', 1);
  expect([found.entry, found.at.x < -80]).toEqual(['edge', true]);
});

test('where not even that is possible an event says so, and dispatch tries again', () => {
  const room = precinct({ map: mapWith({}, 7) });
  const player = room.addPlayer({ at: ORIGIN });
  room.setStars(player, 1);
  const failure = { type: 'dispatchFailed', unit: 'cruiser', player };
  expect(ofType(run(room, 6), 'dispatchFailed')).toMatchObject(
    [0, 300].map((tick) => ({ tick, ...failure })),
  );
});

test.each(['noSpawn', 'noEntry'])('no part of a car starts in a %s zone beside the road', (rule) => {
  const zones = [{ name: 'verge', outline: line(-400, 0.5, 0, 0.5, 0, 50, -400, 50), [rule]: true }];
  const room = precinct({ map: mapWith({ roads: [road(-390, 0, 390, 0)], zones }, 400) });
  room.setStars(room.addPlayer({ at: { x: 20, z: 0 } }), 5);
  expect(ofType(run(room, 3), 'dispatched').map(({ at }) => at.x > 0)).toEqual(Array(5).fill(true));
});

test('no unit starts where a player would see it through a slit', () => {
  const walls = [line(-390, 10, -0.06, 10), line(0.02, 10, 390, 10)].map((points) => ({ points, height: 5 }));
  const room = precinct({ map: mapWith({ roads: [road(0.6, 60, 0.6, 390)], walls }, 400) });
  const player = room.addPlayer({ at: ORIGIN });
  room.setStars(player, 1);
  const { at } = until(room, 'dispatched', 3).found;
  expect(at.z).toBeGreaterThan(150);
});

test('no unit starts in a zone that forbids it', () => {
  const zones = [{ name: 'west', outline: line(-400, -400, 0, -400, 0, 400, -400, 400), noSpawn: true }];
  const room = precinct({ map: mapWith({ roads: [road(-390, 0, 390, 0)], zones }, 400) });
  room.setStars(room.addPlayer({ at: ORIGIN }), 5);
  expect(ofType(run(room, 3), 'dispatched').map(({ at }) => at.x > 0)).toEqual(Array(5).fill(true));
});

test('a lost unit is replaced after a delay', () => {
  const { room } = standOff([1], 48);
  run(room, 1);
  for (const id of [...room.scene.chasers.ids]) room.setStatus(id, { health: 0 });
  expect((until(room, 'dispatched', 10).found.tick - 60) / 60).toBeCloseTo(6.25, 0);
});

test('a cruiser that makes no headway is given up, and goes once nobody can see it', () => {
  const { room, sendCruiser } = stakeOut(
    { buildings: [block(-9, -30, 9, -20)] },
    { tuning: { police: { memorySeconds: 60 } } },
  );
  const { id, body } = sendCruiser(0, -200);
  const events = run(room, 20, () => void (body.id && Object.assign(body, { vx: 0, vz: 0 })));
  expect(ofType(events, 'retired')).toMatchObject([
    { tick: expect.closeTo(915, -2), type: 'retired', id, reason: 'stuck' },
  ]);
});

test('units that are no longer needed drive off, and go only when unseen', () => {
  const { room, players } = standOff([3], 48);
  run(room, 25);
  room.setStars(players[0], 0);
  const player = actor(room, players[0]);
  let before = policeIn(room);
  expect(before.filter((each) => distance(each, player) < 40).length).toBeGreaterThan(5);
  run(room, 60, () => {
    const now = policeIn(room);
    for (const gone of before.filter(({ id }) => !now.some((each) => each.id === id))) {
      expect(distance(gone, player) > 150 || !room.lineOfSight(player, gone)).toBe(true);
      expect(gone.kind === 'car' || gone.car !== 0).toBe(true);
    }
    return (before = now).length === 0;
  });
  expect(before).toEqual([]);
});

test('fewer stars let the farthest units go, and more turn them round again', () => {
  const { room, players, counts } = standOff([3], 48);
  run(room, 25);
  room.setStars(players[0], 1);
  run(room, 1.5);
  expect(counts()).toEqual([1]);
  room.setStars(players[0], 3);
  expect(ofType(run(room, 2), 'dispatched')).toEqual([]);
  expect(counts()).toEqual([3]);
});

test("clearing one suspect's stars stands their units down, and leaves the other's on the job", () => {
  const { room, players, counts } = standOff([2, 2], 48);
  const [cleared, wanted] = players;
  run(room, 8);
  room.setStars(cleared, 0);
  const hits = ofType(run(room, 25), 'hit').filter(({ target }) => players.includes(target));
  expect(counts()).toEqual([0, 2]);
  expect(new Set(hits.map(({ target }) => target))).toEqual(new Set([wanted]));
});

test('the police know only what they see: two hiding places give the same moves', () => {
  const [one, other] = [20, 40].map((z) => {
    const { room, players } = standOff([3], 48);
    room.setPose(players[0], { x: -900, z: -900 - z, heading: 0 });
    run(room, 40);
    return policeIn(room);
  });
  expect(one.filter(({ kind, car }) => kind === 'person' && !car)).not.toEqual([]);
  expect(other).toEqual(one);
});
