import { pursuitAggression, RADIO_LINES } from '@foi/ai';
import { describe, expect, test } from 'vitest';
import {
  actor,
  block,
  crimesIn,
  house,
  ladderOf,
  linesIn,
  ofType,
  officerAt,
  ORIGIN,
  precinct,
  quiet,
  run,
  unitsOn,
  until,
  wantedOf,
} from './beat';

const WALL = { buildings: [block(-30, -12, 30, -8)] };

/** A wanted player whom the test moves. */
function wanted(room, stars = 1, options = {}) {
  const player = room.addPlayer({ at: ORIGIN, hosted: true, ...options });
  room.setStars(player, stars);
  return player;
}

test('each rung earns its stars, and a higher one drives faster on tighter lines', () => {
  const ladder = ladderOf();
  ladder.forEach(({ score, speed, pathPerformance }, i) => {
    expect(pursuitAggression(score, ladder)).toMatchObject({ stars: i + 1, speed, pathPerformance });
    expect(pursuitAggression(score - 1, ladder).stars).toBe(i);
  });
  const [low, high] = [pursuitAggression(0), pursuitAggression(1e6)];
  expect([high.speed > low.speed, high.pathPerformance > low.pathPerformance]).toEqual([true, true]);
});

test('view().wanted has what a HUD needs', () => {
  const room = quiet();
  const player = wanted(room, 2, { car: 'van', weapon: 'rifle' });
  expect(room.view().wanted).toMatchObject([
    {
      ...{
        player,
        stars: 2,
        score: 40,
        identified: true,
        recognition: 1,
        lastKnown: ORIGIN,
        searchRadius: 0,
      },
      ...{ evadeSeconds: 30, evadeSecondsLeft: 30, surrounded: false, car: actor(room, player).car },
      ...{ armed: true, lethal: false, arrest: 0 },
    },
  ]);
});

test('out of sight a player becomes unidentified, the last known position stays, and the search area grows', () => {
  const room = quiet();
  const player = wanted(room);
  room.setPose(player, { x: 90, z: 0, heading: 0 });
  expect(until(room, 'sightLost', 5).found).toMatchObject({
    player,
    lastKnown: ORIGIN,
    tick: expect.closeTo(242, -1),
  });
  const [first, second] = [1, 5].map((seconds) => run(room, seconds) && wantedOf(room, player));
  expect(second).toMatchObject({ identified: false, lastKnown: ORIGIN });
  expect(second.searchRadius).toBeGreaterThan(first.searchRadius);
  expect(second.evadeSecondsLeft).toBeCloseTo(first.evadeSecondsLeft - 5, 0);
});

test('what one officer sees, another is told by radio', () => {
  const room = quiet(WALL);
  const player = wanted(room);
  officerAt(room, 60, 100, { heading: Math.PI });
  const blind = officerAt(room, 0, -20, { suspect: player });
  room.setPose(player, { x: 60, z: 30, heading: 0 });
  run(room, 0.5);
  expect(room.inspect(blind).senses).toMatchObject({ source: 'told', inSight: false, x: 60, z: 30 });
});

test('recognition takes longer from farther off, for one who crouches, and in another car', () => {
  function ticksToRecognise(metres, change = () => {}, options = {}) {
    const room = quiet();
    const player = wanted(room, 3, options);
    until(room, 'sightLost', 5);
    change(room, player);
    officerAt(room, 0, -metres);
    const start = room.tick;
    return until(room, 'sighted', 30).found.tick - start;
  }
  const crouch = (room, player) => room.setInput(player, { crouch: true });
  const swap = (room, player) => room.setSeat(player, room.addCar({ at: { x: 4, z: 0 } }));
  const near = ticksToRecognise(40);
  expect(ticksToRecognise(120)).toBeGreaterThan(2 * near);
  expect(ticksToRecognise(40, crouch)).toBeGreaterThan(1.5 * near);
  expect(ticksToRecognise(40, swap, { car: 'sedan' })).toBeGreaterThan(
    3 * ticksToRecognise(40, undefined, { car: 'sedan' }),
  );
});

test('a glimpse is not enough, and what it gave fades', () => {
  const room = quiet(WALL);
  const player = wanted(room, 3);
  until(room, 'sightLost', 5);
  officerAt(room, 0, -100);
  const [glimpsed, faded] = [
    [60, 0.8],
    [0, 5],
  ].map(([x, seconds]) => {
    room.setPose(player, { x, z: 0, heading: 0 });
    run(room, seconds);
    return wantedOf(room, player);
  });
  expect(glimpsed).toMatchObject({ identified: false, recognition: expect.closeTo(0.4, 0.5) });
  expect(faded.recognition).toBe(0);
});

test.each([1, 3, 6])('%i stars clear after their own evasion time', (stars) => {
  const room = quiet();
  const player = wanted(room, stars);
  const events = until(room, 'evaded', 100);
  expect(events.found).toMatchObject({ player, stars });
  expect(events.found.tick / 60).toBeCloseTo(4 + ladderOf()[stars - 1].evadeSeconds, 0);
  expect(events.at(-1)).toMatchObject({ type: 'starsChanged', stars: 0 });
  expect(room.view().wanted).toEqual([]);
});

test('the evasion time stands still while police surround the building, and runs once they have gone', () => {
  const room = quiet({ buildings: [house()] });
  const player = wanted(room, 1, { at: { x: 5, z: 28 } });
  const officers = [-15, 15].map((x) => officerAt(room, x, 26));
  expect(linesIn(run(room, 60))).toContain('suspectInside');
  expect(wantedOf(room, player)).toMatchObject({ identified: false, surrounded: true, evadeSecondsLeft: 20 });
  for (const id of officers) room.remove(id);
  until(room, 'evaded', 21);
});

test('a building with no sign of the suspect is given up in the end', () => {
  const room = quiet({ buildings: [house()] }, { siegeSeconds: 30 });
  wanted(room, 1, { at: { x: 5, z: 28 } });
  for (const x of [-15, 15]) officerAt(room, x, 26);
  expect(linesIn(until(room, 'evaded', 55))).toContain('buildingClear');
});

describe('in one car', () => {
  function ride(room, driverStars, passengerStars, options = {}) {
    const driver = room.addPlayer({ car: 'sedan', hosted: true, ...options });
    const passenger = room.addPlayer({ hosted: true });
    const { car } = actor(room, driver);
    room.setSeat(passenger, car);
    room.setStars(driver, driverStars);
    room.setStars(passenger, passengerStars);
    return { driver, passenger, car };
  }

  test('wanted players share one pursuit, by the higher stars, until they part', () => {
    const room = precinct();
    const { driver, passenger } = ride(room, 2, 3);
    run(room, 3);
    expect([unitsOn(room, driver).length, unitsOn(room, passenger).length]).toEqual([0, 3]);
    expect(room.scene.units.rows).toHaveLength(3);
    room.setSeat(passenger, 0);
    room.setStars(passenger, 3);
    run(room, 2);
    expect([unitsOn(room, driver).length, unitsOn(room, passenger).length]).toEqual([2, 3]);
  });

  test.each([
    ['who is seen carrying a suspect earns a star', 10, true, 1],
    ['who stands still with one does not', 0, true, undefined],
    ['who carries one unseen does not', 10, false, undefined],
  ])('a clean driver %s', (_, vz, isSeen, stars) => {
    const room = quiet({}, { crimes: { harbouring: { score: 1 } } });
    const { driver, car } = ride(room, 0, 3, { at: ORIGIN });
    if (isSeen) officerAt(room, 0, -30);
    const events = run(room, 3.5, () =>
      room.setPose(car, { x: 0, z: (vz * room.tick) / 60, heading: 0, vx: 0, vz }),
    );
    expect(crimesIn(events)).toEqual(stars ? ['harbouring'] : []);
    expect(wantedOf(room, driver)?.stars).toBe(stars);
  });

  test('a clean passenger is left alone', () => {
    const room = precinct();
    const { driver, passenger } = ride(room, 2, 0);
    const events = [...until(room, 'arrested', 60), ...run(room, 10)];
    expect(ofType(events, 'arrested')).toMatchObject([{ player: driver }]);
    expect(events.filter((event) => event.player === passenger || event.target === passenger)).toEqual([]);
  });
});

test('radio lines have stable keys, and give the heading, the car and the last sighting', () => {
  const room = quiet();
  const player = wanted(room, 1, { car: 'van' });
  const { car } = actor(room, player);
  const officer = officerAt(room, 0, -30);
  room.setPose(car, { x: 0, z: 0, heading: 0, vx: 5, vz: 0 });
  run(room, 0.1);
  room.remove(officer);
  expect(until(room, 'radio', 5).found).toMatchObject({
    ...{ type: 'radio', tick: expect.any(Number), line: 'suspectLost', player, by: 0, car, model: 'van' },
    ...{ heading: expect.closeTo(Math.PI / 2), lastSeen: { x: expect.closeTo(0, -0.5), y: 0, z: 0 } },
  });
  officerAt(room, 0, -30);
  room.setPose(car, { x: 0, z: 0, heading: 0, vx: 0, vz: 0 });
  const lines = [0, car, car].flatMap((seat) => {
    const events = run(room, 2);
    if (actor(room, player).car !== seat) room.setSeat(player, seat);
    return linesIn(events);
  });
  expect(lines).toEqual(['suspectSighted', 'suspectOnFoot', 'suspectInCar']);
  expect(RADIO_LINES).toEqual(expect.arrayContaining(lines));
});
