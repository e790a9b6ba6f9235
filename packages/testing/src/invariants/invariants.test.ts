import { createRoom, to } from '@foi/ai';
import { runScenario } from '@foi/replay';
import { compileMap } from '@foi/sim';
import * as kit from '@foi/testing';
import { expect, test } from 'vitest';
import { sentry, steps, thrownBy, visit, yard } from '../../test/yard';

const { Breach, checkInvariants, INVARIANTS, modeChangesAtMost, watchInvariants } = kit;

const faultOf = (changes) =>
  thrownBy(() => runScenario(visit, { brains: [sentry(changes)], onStart: watchInvariants }));

/** A guard and an officer who face a player, a second guard, and a car. */
function standOff(options = {}) {
  const room = yard(options);
  const at = (x, z) => ({ at: { x, z } });
  const ids = {
    player: room.addPlayer(at(0, 8)),
    guard: room.addChaser({ ...at(0, 0), profile: 'guard' }),
    mate: room.addChaser({ ...at(3, 0), profile: 'guard' }),
    officer: room.addChaser({ ...at(-3, 0), profile: 'officer' }),
    car: room.addCar(at(10, 0)),
  };
  return { room, ...ids, body: (id) => room.state.bodies.get(id) };
}

/** What an invariant says of a step in which a brain attacks, which the room's own trigger would never allow. */
function verdict(invariant, room, type, by, target, weapon = 'pistol') {
  room.scene.npcs.get(by).mark = target;
  const event = type === 'shot' ? { type, by, weapon } : { type, by, target, cause: weapon };
  return invariant.check(room, [event], invariant.before?.(room));
}

test('each invariant is exported under its own name', () => {
  for (const invariant of INVARIANTS) expect(kit[invariant.name]).toBe(invariant);
});

test('a forbidden transition written into the row is caught and named', () => {
  const error = faultOf({ after: (self) => void (self.mode === 'tired' && (self.mode = 'awake')) });
  expect(error).toBeInstanceOf(Breach);
  expect(error.invariant).toBe('onlyDeclaredTransitions');
  expect(error.message).toBe(
    `onlyDeclaredTransitions broke in tick ${error.tick}: sentry 1 went from tired to awake, which is not declared`,
  );
});

test('a forbidden transition that is returned is named by the room itself', () => {
  expect(faultOf({ before: () => to('tired', 'a whim') }).message).toContain(
    'sentry 1 went from asleep to tired (a whim)',
  );
});

test("a NaN in a brain's state is caught, and an infinity is let be", () => {
  expect(faultOf({ after: (self) => void (self.mood = 0 / 0) }).message).toBe(
    'noNaN broke in tick 7: sentry 1 mood is NaN',
  );
  expect(() => faultOf({ after: (self) => void (self.mood = Infinity) })).toThrow('nothing was thrown');
});

test('an id of nobody is caught, alone or in a list', () => {
  expect(faultOf({ after: (self) => void (self.friend = 99) }).message).toBe(
    'noDanglingId broke in tick 7: sentry 1 friend is 99',
  );
  const { room, car } = standOff();
  room.state.cars.get(car).seats.set(1, 99);
  expect(() => checkInvariants(room)).toThrow(`car ${car} seats[1] is 99`);
});

test('a brain that dithers is caught with its reasons, unless the bound is raised', () => {
  const modes = {
    asleep: () => to('awake', 'a'),
    awake: () => to('tired', 'b'),
    tired: () => to('asleep', 'c'),
  };
  expect(faultOf({ modes }).message).toBe(
    'boundedModeChanges broke in tick 23: 1 changed mode 9 times in a second (a; b; c)',
  );
  const onStart = (room) => watchInvariants(room, [modeChangesAtMost(24)]);
  expect(runScenario(visit, { brains: [sentry({ modes })], onStart }).room.tick).toBe(120);
});

test.each([
  [{ x: 25, z: 25 }, 'is inside something solid at (25.00, 0.00, 25.00)'],
  [{ x: 19.9, z: 25 }, 'is 0.20 m into a wall'],
  [{ x: 300 }, 'is inside something solid'],
])('a person put at %o is caught', (place, fault) => {
  const { room, player, body } = standOff();
  checkInvariants(room);
  Object.assign(body(player), place);
  expect(() => checkInvariants(room)).toThrow(`nobodyInAWall broke in tick 0: person ${player} ${fault}`);
});

test('two people in one seat, and one person in two, are caught', () => {
  const { room, player, guard, car, body } = standOff();
  room.setSeat(player, car);
  body(guard).car = car;
  expect(() => checkInvariants(room)).toThrow(`${guard} sits in seat 0 of car ${car}, which is not theirs`);
  body(guard).car = 0;
  room.state.cars.get(car).seats.set(1, player);
  expect(() => checkInvariants(room)).toThrow(`seat 1 of car ${car} is held by ${player}, who is elsewhere`);
});

test('more police than the cap are caught', () => {
  const { room, player } = standOff();
  room.dispatch({ unit: 'cruiser', target: player });
  checkInvariants(room);
  room.scene.cap = 1;
  expect(() => checkInvariants(room)).toThrow(/policeCap .* \d police are out, under a cap of 1/);
});

test('a search that goes by old word of its suspect is caught', () => {
  const { room, player } = standOff();
  room.reportCrime(player, 'killing', { x: 30, z: 30 });
  room.scene.records.get(player).seenTick = -60;
  room.scene.spreads.add(player).roads.push(0);
  expect(kit.searchRule.check(room, [], undefined)).toBe(
    `the search for ${player} ignores where they were in tick -60`,
  );
});

test('a unit that starts near a player, or in their sight, is caught', () => {
  const { room, player } = standOff();
  const started = (x, z, entry = 'hidden') => {
    const event = { type: 'dispatched', id: 50, unit: 'cruiser', at: { x, y: 0, z }, entry };
    return kit.spawnRule.check(room, [event], kit.spawnRule.before(room));
  };
  expect(started(40, 38)).toBe(`cruiser 50 started 50.0 m from player ${player}`);
  expect(started(0, 108)).toBe(`cruiser 50 started 100.0 m from player ${player}, in sight`);
  expect([started(80, 68), started(0, 190), started(0, 20, 'edge')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('force on a player who is not wanted, and lethal force on one who has used none, are caught', () => {
  const { room, player, officer } = standOff();
  const judged = (weapon) => verdict(kit.forceRule, room, 'shot', officer, player, weapon);
  expect(judged('taser')).toBe(`officer ${officer} shot at ${player} (taser), who is not wanted`);
  room.setStars(player, 2);
  expect(judged('taser')).toBeUndefined();
  expect(judged('pistol')).toContain('who has used no lethal force');

  const note = kit.forceRule.before(room);
  room.scene.records.get(player).lethal = true;
  expect(kit.forceRule.check(room, [], note)).toBe(
    `lethal force was allowed on ${player}, who attacked nobody`,
  );
  expect(judged('pistol')).toBeUndefined();
});

test('a hit on a colleague is caught', () => {
  const { room, player, guard, mate } = standOff();
  expect(verdict(kit.noShotThroughAColleague, room, 'hit', guard, player)).toBeUndefined();
  expect(verdict(kit.noShotThroughAColleague, room, 'hit', guard, mate)).toBe(
    `${guard} hit ${mate} (pistol), who is on the same side`,
  );
});

test.each([
  ['noShotAtOneWhoSurrenders', { surrender: true }, 'who had surrendered'],
  ['noShotAtTheFallen', { stance: 'down' }, 'who was down'],
  ['noBlindShot', { x: 35, z: 35 }, 'who was out of sight'],
])('%s catches a shot at a player with %o', (name, change, fault) => {
  const { room, player, guard, body } = standOff();
  expect(verdict(kit[name], room, 'shot', guard, player)).toBeUndefined();
  Object.assign(body(player), change);
  expect(verdict(kit[name], room, 'shot', guard, player)).toBe(
    `${guard} shot at ${player} (pistol), ${fault}`,
  );
});

test("an invariant of a user's own runs alone, with its note from before the step", () => {
  const { room, player, body } = standOff();
  const neverHurt = {
    name: 'neverHurt',
    before: () => body(player).health,
    check: (_room, _events, health) => (body(player).health < health ? `fell from ${health}` : undefined),
  };
  watchInvariants(room, [neverHurt]);
  expect(() => steps(room, 300)).toThrow(/^neverHurt broke in tick \d+: fell from 100$/);
});

test('a rollback by the host is no breach, though modes run backward', () => {
  const { room } = standOff();
  const start = room.snapshot();
  watchInvariants(room);
  for (let i = 0; i < 6; i++) {
    expect(steps(room, 50).filter(({ type }) => type === 'modeChanged')).not.toEqual([]);
    room.restore(start);
  }
});

test('a restored twin keeps step with a sound brain, and parts from one that remembers outside its state', () => {
  const play = (after) => {
    const brains = [sentry({ after })];
    const twin = yard({ brains });
    runScenario(visit, { brains, onStart: (room) => watchInvariants(room, [kit.sameFutureIn(twin)]) });
    return twin;
  };
  expect(play((self) => void self.alarms++).inspect(1).sentry.alarms).toBe(15);
  let count = 0;
  expect(() => play((self) => void (self.alarms = ++count))).toThrow(
    'tick 7: the restored room differs:\n  sentry 1 alarms: 2 → 1',
  );
});

test('something other than a room, or than a list of invariants, is refused', () => {
  expect(() => watchInvariants(undefined)).toThrow('watchInvariants needs a room');
  expect(() => watchInvariants(yard(), kit.noNaN)).toThrow('must be a list of invariants');
  expect(() => checkInvariants(yard(), ['noNaN'])).toThrow('must be an invariant');
});

test('a helicopter that jumps is caught', () => {
  const { room, player } = standOff();
  room.setStars(player, 5);
  steps(room, 2);
  const note = kit.flightRule.before(room);
  room.scene.helicopters.rows[0].x += 5;
  expect(kit.flightRule.check(room, [], note)).toBe('helicopter 1 flew faster than it can');
});

test('two leads on one suspect are caught', () => {
  const { room, player, guard, mate } = standOff();
  for (const id of [guard, mate]) Object.assign(room.scene.roles.add(id), { suspect: player, role: 'lead' });
  expect(kit.teamRule.check(room, [])).toBe(`cruisers ${guard} and ${mate} are both the lead on ${player}`);
});

test('a PIT at an unsafe speed is caught', () => {
  const event = { type: 'pitBegan', car: 9, player: 1, speed: 40 };
  expect(kit.pitRule.check(yard(), [event], new Map())).toBe('cruiser 9 tried a PIT on 1 at 40.0 m/s');
});

test('a police strip that is laid in sight, or left behind by its block, is caught', () => {
  const { room, player } = standOff();
  const places = kit.spikeRule.before(room);
  const strip = room.layStrip({ from: { x: -2, z: 12 }, to: { x: 2, z: 12 } });
  room.scene.spikes.add(strip);
  expect(kit.spikeRule.check(room, room.state.events, places)).toBe(
    `strip ${strip} was laid 4.0 m from player ${player}, in sight`,
  );
  expect(kit.roadblockRule.check(room, [], new Set())).toContain('left behind');
});

test('a car that comes beside a player is caught, and so is one that takes its turn across another', () => {
  // prettier-ignore
  const roads = [{ points: [[-150, 0], [150, 0]] }, { points: [[0, -150], [0, 150]] }];
  const bounds = { minX: -200, minZ: -200, maxX: 200, maxZ: 200 };
  const map = compileMap({ format: 'foi-map', version: 1, bounds, roads });
  const room = createRoom({ map, population: { traffic: { unseenWithin: 0 }, pedestrians: { count: 0 } } });
  room.addPlayer({ at: { x: 20, z: 20 } });
  steps(room, 120);
  const { population, motorists } = room.scene;
  const [one, other] = motorists.table.rows;
  Object.assign(one.car.body, { x: 20, z: 30 });
  population.residents.get(one.id).bornTick = room.tick - 1;
  expect(kit.populationRule.check(room)).toMatch(/appeared 10.0 m from player/);

  const { ways } = motorists.network;
  const first = ways.find(({ from, turnAt }) => from && !turnAt);
  const second = ways.find(({ junction, place }) => junction === first.junction && first.clashes[place] >= 0);
  Object.assign(one, { way: first.from.id, next: first.id, turn: 'taken' });
  Object.assign(other, { way: second.from.id, next: second.id, turn: 'taken' });
  expect(kit.junctionRule.check(room, [], new Set())).toMatch('took its turn across the way of');
});
