import { createRoom } from '@foi/ai';
import { insideBuilding } from '@foi/sim';
import { watchInvariants } from '@foi/testing';
import { describe, expect, test } from 'vitest';
import { noOutsideData } from '../../../sim/test/outside-data';
import { mapWith, block, run } from '../../../sim/test/scene';
import { timeArrival } from './arrivals';
import { isUnfairStart } from './fairness';
import { readFlags } from './flags';
import { scoreboardMaps } from './maps';
import { chase, ChaseTally } from './pursuits';
import { besiege, pickRoom } from './sieges';
import { describeTrial, ladderFor, TACTICS } from './tactics';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const maps = new Map();
const compiled = (name) => maps.get(name) ?? maps.set(name, scoreboardMaps().get(name)()).get(name);

function pursue(name, stars, count, seconds) {
  const tally = new ChaseTally();
  for (const seed of seeds(count)) chase(compiled(name), seed, stars, seconds, tally);
  return tally;
}

for (const name of ['city', 'waterloo', 'berlin-neukoelln', 'belgrade']) {
  describe.skipIf(noOutsideData && name !== 'city')(name, () => {
    test('a cruiser reaches a suspect parked on a road within 45 s, in at least 49 of 50 seeds', () => {
      const arrivals = seeds(50).map((seed) => timeArrival(compiled(name), seed, 1 + (seed % 3)));
      expect(arrivals.filter(Number.isFinite).length).toBeGreaterThanOrEqual(49);
    });

    test('cruisers start fairly, and hit a wall hard less than once in 5 km', () => {
      const tally = new ChaseTally();
      for (const seed of seeds(30)) if (tally.metres < 15_000) chase(compiled(name), seed, 3, 90, tally);
      expect(tally.metres).toBeGreaterThan(15_000);
      expect(tally.wallHits).toBeLessThan(tally.metres / 5000);
      expect(tally.unfair).toBe(0);
    });
  });
}

test('at three stars cruisers average 15 m/s, waits at junctions included', () => {
  const tally = pursue('city', 3, 16, 120);
  expect(tally.movingMetres / tally.movingSeconds).toBeGreaterThan(15);
});

test('cruisers that only follow keep up their speed', () => {
  const tally = pursue('city', 2, 3, 60);
  expect(tally.movingMetres / tally.movingSeconds).toBeGreaterThan(18);
});

test.skipIf(noOutsideData).each([
  ['waits', 'waterloo', 7359, 'fight', 4],
  ['brakes', 'belgrade', 9373, 'flee', 6],
])('a cruiser that %s behind a roadblock does not dither', (_, map, seed, bot, stars) => {
  const room = createRoom({ map: compiled(map), seed });
  watchInvariants(room);
  room.setStars(room.addPlayer({ car: 'sedan', bot }), stars);
  expect(() => run(room, 16)).not.toThrow();
});

test('the flee bot escapes at least 60% of one-star pursuits', () => {
  expect(pursue('city', 1, 10, 300).outcomes.escaped).toBeGreaterThanOrEqual(6);
});

test('at five stars it escapes at most 25%, and cruisers crash into each other less than once in 10 km', () => {
  const tally = pursue('city', 5, 24, 300);
  expect(tally.outcomes.escaped).toBeLessThanOrEqual(6);
  expect(tally.outcomes.arrested).toBeGreaterThanOrEqual(12);
  expect(tally.policeCrashes).toBeLessThan(tally.metres / 10_000);
});

test.each([
  ['near and hidden', { x: 50, z: 0 }, true],
  ['far and in sight', { x: 0, z: 140 }, true],
  ['far and hidden', { x: 70, z: 0 }, false],
  ['too far off to see', { x: 0, z: 160 }, false],
])('judges a start that is %s', (_, at, isUnfair) => {
  const room = createRoom({ map: mapWith({ buildings: [block(20, -10, 30, 10)] }, 400) });
  room.addPlayer({ at: { x: 0, z: 0 } });
  expect(isUnfairStart(room, room.addCar({ at }))).toBe(isUnfair);
});

test('sieges are laid indoors, upstairs too, and end in arrest', () => {
  const map = compiled('city');
  const places = seeds(30).map((seed) => pickRoom(map, seed));
  expect(places.every((place) => insideBuilding(map, place))).toBe(true);
  expect(places.some(({ y }) => y > 2)).toBe(true);
  expect(besiege(map, 0).outcome).toBe('arrested');
  expect(besiege(mapWith({}), 0)).toBeUndefined();
});

test('what a trial is given holds with its tactic and without, and is said in its row', () => {
  const { helicopter } = TACTICS;
  const [off, on] = [false, true].map((isOn) => ladderFor(helicopter, isOn)[4]);
  expect(on).toMatchObject({ helicopter: true, units: { cruiser: 2 } });
  expect(off).toEqual({ ...on, helicopter: false });
  expect(describeTrial(helicopter)).toBe('flee in a sports car at 5, two cruisers alone');
});

test('flags pick the maps, stars, sections and seeds', () => {
  const args = '--maps b --stars 1,5 --sections sieges --seeds 2 --from 7'.split(' ');
  expect(readFlags(args, ['a', 'b'])).toMatchObject({
    maps: ['b'],
    stars: [1, 5],
    sections: ['sieges'],
    seeds: [7, 8],
  });
});

test.each([
  ['--maps=c', '--maps has "c"; use a, b'],
  ['--stars=7', '--stars has "7"'],
  ['--seeds=0', '--seeds is "0"'],
  ['--bot=flee,hide', 'name one'],
])('refuses %s', (flag, message) => {
  expect(() => readFlags([flag], ['a', 'b'])).toThrow(message);
});
