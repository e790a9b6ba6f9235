import { CRIMES } from '@foi/ai';
import { expect, test } from 'vitest';
import {
  actor,
  block,
  crimesIn,
  launch,
  line,
  linesIn,
  ofType,
  officerAt,
  ORIGIN,
  quiet,
  run,
  stakeOut,
  until,
  wantedOf,
} from './beat';

const WALL = { buildings: [block(-30, -12, 30, -8)] };
const AWAY = { x: 50, y: 1, z: 0 };

/** A clean player at the origin, and an officer who faces them from 20 m. */
function watched(parts = {}, police = {}, options = {}) {
  const room = quiet(parts, police);
  const player = room.addPlayer({ at: ORIGIN, weapon: 'pistol', ...options });
  const victim = room.addPerson({ at: { x: 3, z: 3 } });
  return { room, player, victim, officer: officerAt(room, 0, -20) };
}

test.each([
  ['shooting', ({ room, player }) => room.reportShot(player, { to: AWAY })],
  ['assault', ({ room, player, victim }) => room.damage(victim, 10, { by: player })],
  ['killing', ({ room, player, victim }) => room.damage(victim, 100, { by: player })],
  ['assaultOnPolice', ({ room, player, officer }) => room.damage(officer, 10, { by: player })],
])('an officer who sees %s books it, and identifies the player', (crime, act) => {
  const scene = watched();
  act(scene);
  const events = run(scene.room, 0.1);
  expect(crimesIn(events)).toEqual([crime]);
  expect(linesIn(events)).toContain('crimeReported');
  expect(wantedOf(scene.room, scene.player)).toMatchObject({
    score: CRIMES[crime].score,
    identified: true,
    armed: true,
  });
});

test('a crime that no officer perceives is not booked', () => {
  const { room, player, victim } = watched(WALL);
  room.damage(victim, 100, { by: player });
  expect(crimesIn(run(room, 1))).toEqual([]);
});

test('a shot that is only heard places the player without identifying them, and a far one is not heard', () => {
  const { room, player } = watched(WALL);
  const far = room.addPlayer({ at: { x: 0, z: 300 }, weapon: 'pistol' });
  for (const id of [player, far]) room.reportShot(id, { to: AWAY });
  run(room, 0.1);
  expect(room.view().wanted).toMatchObject([{ player, identified: false, lastKnown: ORIGIN }]);
});

test('a burst of shots is one crime, and counts again later', () => {
  const { room, player } = watched();
  const counts = [1, 1, CRIMES.shooting.repeatSeconds, 1].map((seconds) => {
    room.reportShot(player, { to: AWAY });
    return crimesIn(run(room, seconds)).length;
  });
  expect(counts).toEqual([1, 0, 0, 1]);
});

test('a carjacking in sight is booked once', () => {
  const { room, player, victim } = watched();
  room.setSeat(victim, room.addCar({ at: { x: -2.2, z: 0 } }));
  room.setInput(player, { interact: true });
  const events = run(room, 4);
  expect(ofType(events, 'carjacked')).toHaveLength(1);
  expect(crimesIn(events)).toEqual(['carjacking']);
});

test.each([
  ['who rams a cruiser is booked', 'player', ['ramming']],
  ['whom a cruiser runs into is not', 'cruiser', []],
])('a player %s', (_, mover, crimes) => {
  const { room, sendCruiser } = stakeOut({}, { at: { x: 200, z: 200 }, stars: 0 });
  const player = room.addPlayer({ at: ORIGIN, car: 'sedan' });
  const { id } = sendCruiser(0, 6, Math.PI);
  launch(room, mover === 'player' ? actor(room, player).car : id, 12);
  const events = run(room, 1);
  expect(ofType(events, 'crash')).not.toEqual([]);
  expect(crimesIn(events).filter((crime) => crime === 'ramming')).toEqual(crimes);
  expect(wantedOf(room, player)?.lethal ?? false).toBe(false);
});

test.each([
  ['a bullet that hits an officer is', 'pistol', 'hit', true],
  ['a bullet that just misses one is', 'pistol', 'miss', true],
  ['a punch is not', 'fists', 'hit', false],
  ['a taser dart is not', 'taser', 'miss', false],
])('%s lethal force on the police', (_, weapon, how, lethal) => {
  const { room, player, officer } = watched({}, {}, { weapon });
  if (how === 'hit') room.damage(officer, 5, { by: player });
  else room.reportShot(player, { to: { x: 0.8, y: 1.2, z: -30 } });
  expect(linesIn(run(room, 0.1)).includes('shotsFired')).toBe(lethal);
  expect(wantedOf(room, player).lethal).toBe(lethal);
});

test('killing an officer is booked and called in', () => {
  const { room, player, officer } = watched();
  officerAt(room, 5, -20);
  room.damage(officer, 100, { by: player });
  const events = run(room, 0.1);
  expect(crimesIn(events)).toEqual(['killingPolice']);
  expect(linesIn(events)).toContain('officerDown');
});

test('a fire that burns an officer does not show where its maker has gone', () => {
  const { room, player, officer } = watched(WALL, { memorySeconds: 0 }, { hosted: true });
  room.setStars(player, 1);
  run(room, 0.2);
  room.setPose(player, { x: 5, z: 300, heading: 0 });
  room.state.report('hit', { target: officer, by: player, damage: 5, effect: 'hurt', cause: 'fire' });
  expect(crimesIn(run(room, 0.1))).toEqual(['assaultOnPolice']);
  expect(wantedOf(room, player)).toMatchObject({ identified: false, lastKnown: ORIGIN });
});

test('reportCrime adds the score and tells the police where it happened, and no more', () => {
  const room = quiet();
  const player = room.addPlayer({ at: ORIGIN });
  room.reportCrime(player, 'killing', { x: 30, z: 40 });
  expect(wantedOf(room, player)).toMatchObject({
    stars: 2,
    score: 60,
    identified: false,
    lastKnown: { x: 30, z: 40 },
  });
  expect(() => room.reportCrime(player, 'toString')).toThrow('"toString" is no crime');
});

test('the table of crimes is data: a score can be changed, a crime switched off, and a new one added', () => {
  const crimes = { assault: { score: 200 }, shooting: { score: 0 }, robbery: { score: 150 } };
  const { room, player, victim } = watched({}, { crimes });
  room.reportShot(player, { to: AWAY });
  room.damage(victim, 10, { by: player });
  room.reportCrime(player, 'robbery');
  expect(crimesIn(run(room, 0.1)).sort()).toEqual(['assault', 'robbery']);
  expect(wantedOf(room, player)).toMatchObject({ score: 350, stars: 5 });
});

test('crimes too small for a star add up, and nobody is stopped for them', () => {
  const room = quiet({}, { crimes: { littering: { score: 6 } } });
  const player = room.addPlayer({ at: ORIGIN });
  officerAt(room, 0, -5, { suspect: player });
  room.reportCrime(player, 'littering');
  const events = run(room, 8);
  expect([...ofType(events, 'shot'), ...ofType(events, 'arrested'), ...room.view().wanted]).toEqual([]);
  room.reportCrime(player, 'littering');
  expect(until(room, 'arrested', 10).found.stars).toBe(1);
});

test('in a zone that ignores crime nothing is booked, seen or reported, until its rule is changed', () => {
  const zones = [{ name: 'range', outline: line(-9, -9, 9, -9, 9, 9, -9, 9), ignoreCrime: true }];
  const { room, player } = watched({ zones });
  const offend = () => {
    room.reportShot(player, { to: AWAY });
    room.reportCrime(player, 'killing');
    return crimesIn(run(room, 0.1)).sort();
  };
  expect(offend()).toEqual([]);
  room.setZone('range', { ignoreCrime: false });
  expect(offend()).toEqual(['killing', 'shooting']);
});
