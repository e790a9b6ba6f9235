import { fromGrid } from '@foi/maps';
import { compileMap, createRandom, distance, fit } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beginManoeuvre } from '../../src/driving/manoeuvre';
import { premisesOf } from '../../src/police/premises';
import {
  actor,
  city,
  crimesIn,
  house,
  ladderOf,
  line,
  linesIn,
  mapWith,
  ofType,
  ORIGIN,
  policeIn,
  precinct,
  road,
  run,
  until,
  wantedOf,
} from './beat';
import { runs } from './mayhem';

const STREET = road(-390, 0, 390, 0);
const patient = { ladder: ladderOf(() => ({ evadeSeconds: 90 })) };

function pursuit(parts, player, stars = 1, police = {}) {
  const room = precinct({
    map: mapWith({ roads: [STREET], ...parts }, 400),
    police: { ...patient, ...police },
  });
  const id = room.addPlayer(player);
  room.setStars(id, stars);
  return { room, player: id };
}

const officersIn = (room) => policeIn(room).filter(({ kind }) => kind === 'person');

test('crews box a stopped car in, get out, and arrest its driver without a shot', () => {
  const { room, player } = pursuit({}, { at: ORIGIN, car: 'sedan', heading: 1.57 }, 2);
  const events = until(room, 'arrested', 40);
  const beside = policeIn(room).filter(
    (each) => each.kind === 'car' && distance(each, actor(room, player)) < 9,
  );
  expect(beside).not.toEqual([]);
  expect(actor(room, events.found.by).car).toBe(0);
  expect([...ofType(events, 'shot'), ...crimesIn(events)]).toEqual([]);
});

test('a cruiser that is up against a stopped car holds its brake there, and does not draw back to park', () => {
  const { room, player } = pursuit({}, { at: ORIGIN, car: 'sedan', heading: Math.PI / 2 });
  const { body, halfLength } = room.state.cars.get(until(room, 'dispatched', 3).found.id);
  const theirs = room.state.cars.get(actor(room, player).car);
  const x = -halfLength - theirs.halfLength - 0.1;
  Object.assign(body, { x, z: 0, vx: 0, vz: 0, heading: Math.PI / 2, dirX: 1, dirZ: 0 });
  until(room, 'arrested', 15);
  expect(distance(body, { x, z: 0 })).toBeLessThan(0.3);
});

test('an officer who has been written off, and who glimpses a suspect, keeps after them for a while', () => {
  const { room, player } = pursuit({}, { at: ORIGIN, hosted: true });
  const { id: car } = until(room, 'dispatched', 3).found;
  const [officer, mate] = officersIn(room).map(({ id }) => id);
  if (mate) room.remove(mate);
  room.remove(car);
  // In the player's sight, or it would be taken away at once.
  Object.assign(room.state.bodies.get(officer), { x: 20, z: 0 });
  room.setStars(player, 0);
  run(room, 2);
  Object.assign(room.scene.units.rows[0], { leaving: 'lost', suspect: 0 });
  const { x, z, heading } = actor(room, officer);
  room.setPose(player, { x: x + 50 * Math.sin(heading), z: z + 50 * Math.cos(heading), heading });
  room.setStars(player, 1);
  run(room, 0.6);
  // Out of range, though still in the player's sight.
  room.scene.senses.get(officer).sightRange = 1;
  run(room, 2);
  expect(actor(room, officer).mode).toBe('chase');
  run(room, 4);
  expect(room.scene.members.get(officer).departing).toBe(true);
});

test('cruisers that pull up at a siege hit neither each other nor anybody on foot', () => {
  for (const [seed, { polygon }] of city.geometry.buildings.slice(0, 24).entries()) {
    const room = precinct({ seed });
    const [[ax, az], , [bx, bz]] = polygon[0];
    room.setStars(room.addPlayer({ at: { x: (ax + bx) / 2, z: (az + bz) / 2 }, hosted: true }), 6);
    const events = run(room, 18);
    expect(ofType(events, 'exited')).not.toEqual([]);
    expect(ofType(events, 'crash').filter(({ other }) => other !== 0)).toEqual([]);
    expect(ofType(events, 'hit').filter(({ cause }) => cause === 'car')).toEqual([]);
  }
});

test('an officer at the wheel lets the car finish a manoeuvre of its own', () => {
  const { room, player } = pursuit({}, { at: ORIGIN, car: 'sedan' });
  const driver = room.scene.drivers.get(until(room, 'dispatched', 3).found.id);
  room.setInput(player, { throttle: 0.2 });
  run(room, 0.7);
  beginManoeuvre(driver, room.tick, 'freeing');
  run(room, 0.5);
  expect([driver.order, driver.manoeuvre]).toEqual(['none', 'freeing']);
});

test('a crew runs down a suspect on foot, where its car cannot follow', () => {
  const walls = [
    { points: line(-400, 10, -0.8, 10), height: 1 },
    { points: line(0.8, 10, 400, 10), height: 1 },
  ];
  const { room, player } = pursuit({ walls }, { at: { x: 0, z: 30 } });
  room.setInput(player, { moveZ: 1 });
  const events = until(room, 'arrested', 90);
  expect(ofType(events, 'exited')).toHaveLength(2);
  expect(actor(room, player).z).toBeGreaterThan(60);
});

test('a crew goes back to its car when the suspect drives off', () => {
  const { room, player } = pursuit({}, { at: ORIGIN, car: 'sedan', heading: 1.57, hosted: true }, 1, {
    arrestSeconds: 60,
  });
  const cruiser = until(room, 'exited', 40).found.car;
  run(room, 2);
  const [{ car }, start] = [actor(room, player), room.tick];
  const events = run(room, 20, () =>
    room.setPose(car, { x: 0, z: (room.tick - start) / 6, heading: 0, vx: 0, vz: 10 }),
  );
  expect(ofType(events, 'boarded').map(({ car }) => car)).toEqual([cruiser, cruiser]);
  expect(distance(actor(room, cruiser), actor(room, car))).toBeLessThan(60);
});

test('a crew forces a locked door', () => {
  const { room } = pursuit({ buildings: [house({ locked: true })] }, { at: { x: 6, z: 30 } });
  expect(ofType(until(room, 'arrested', 60), 'door').at(-1)).toMatchObject({
    name: 'front',
    state: 'broken',
  });
});

test('at six stars crews hold a perimeter, and go in only when nobody comes to do it', () => {
  const ladder = ladderOf(() => ({ units: { cruiser: 2 } }));
  const { room, player } = pursuit({ buildings: [house()] }, { at: { x: 6, z: 30 } }, 6, { ladder });
  until(room, 'radio', 40, { line: 'perimeter' });
  expect(ofType(run(room, 40), 'door')).toEqual([]);
  expect(wantedOf(room, player).surrounded).toBe(true);
  const posts = officersIn(room).map((each) => (each.car ? NaN : distance(each, { x: 0, z: 20 })));
  // The outermost posts, for when a car stands on a nearer one, are 15 m from the doorstep.
  expect(posts.map((metres) => metres >= 9 && metres < 16)).toEqual(Array(4).fill(true));
  until(room, 'arrested', 30);
});

test('a building that has been searched in vain is called clear, and the stars run out', () => {
  const { room, player } = pursuit(
    { buildings: [house({}, { floors: 2 })] },
    { at: { x: 6, z: 30 }, hosted: true },
  );
  room.setPose(player, { x: 0, z: 2000, heading: 0 });
  let highest = 0;
  const events = run(room, 150, () => {
    highest = Math.max(highest, ...room.scene.chasers.rows.map(({ body }) => body.y));
    return room.scene.records.rows.length === 0;
  });
  expect(highest).toBeCloseTo(3);
  expect(linesIn(events).slice(-2)).toEqual(['buildingClear', 'searchCalledOff']);
});

test('a stolen cruiser is a crime, stops being police, is replaced, and stays with the thief', () => {
  const { room, player } = pursuit({}, { at: ORIGIN, hosted: true });
  const { car } = until(room, 'exited', 40).found;
  run(room, 1);
  room.setSeat(player, car, 0);
  expect(crimesIn(run(room, 0.5))).toEqual(['carjacking']);
  expect(actor(room, car)).toMatchObject({ police: false, siren: false, mode: 'none' });
  room.setInput(player, { throttle: 0.5 });
  until(room, 'dispatched', 15);
  room.setStars(player, 0);
  run(room, 130);
  expect(actor(room, player).car).toBe(car);
  room.remove(player);
  run(room, 1);
  expect(room.scene.members.rows).toEqual([]);
});

test.each(['k9', 'negotiator', 'swat'])('taking the car of a %s unit is a crime too', (unit) => {
  const { room, player } = pursuit({}, { at: ORIGIN, hosted: true }, 0);
  const car = room.dispatch({ unit, target: { x: 50, z: 0 } });
  room.setSeat(room.state.cars.get(car).seats.get(0), 0);
  room.setSeat(player, car, 0);
  expect(crimesIn(run(room, 0.5))).toEqual(['carjacking']);
  expect(actor(room, car).police).toBe(false);
});

const FENCE = [{ points: line(-400, 10, -0.8, 10) }, { points: line(0.8, 10, 400, 10) }];

test.each([
  ['far from the road, behind a wall', { walls: FENCE }, { at: { x: 90, z: 150 } }],
  ['in a car that no cruiser can get to', { walls: FENCE }, { at: { x: 30, z: 60 }, car: 'sedan' }],
  ['on a road island', { roads: [STREET, road(-20, 200, 20, 200)] }, { at: { x: 0, z: 200 }, car: 'sedan' }],
  [
    'upstairs',
    { buildings: [house({ locked: true }, { floors: 3, height: 9 })] },
    { at: { x: 0, y: 6, z: 26 } },
  ],
  ['on a map with no roads', { roads: [] }, { at: ORIGIN }],
])('a suspect who stays put %s is arrested', (_, parts, player) => {
  const events = until(pursuit(parts, player).room, 'arrested', 90);
  expect(ofType(events, 'boarded')).toEqual([]);
});

test('a crew that finds no way to a suspect in plain sight drives off, and another tries', () => {
  const walls = [{ points: line(-20, 30, 20, 30, 20, 70, -20, 70, -20, 30), height: 1.2 }];
  const { room } = pursuit({ walls }, { at: { x: 0, z: 50 } });
  expect(until(room, 'retired', 120).found.reason).toBe('lost');
  expect(policeIn(room)).toHaveLength(3);
});

test("a crew stays in its car when the suspect's only pauses", () => {
  const { room, player } = pursuit({}, { at: ORIGIN, car: 'sedan', heading: 1.57, hosted: true });
  const { car } = actor(room, player);
  let x = 0;
  const events = run(room, 40, () => {
    const vx = room.tick % 240 < 90 ? 0 : 2;
    room.setPose(car, { x: (x += vx / 60), z: 0, heading: 1.57, vx, vz: 0 });
  });
  expect(distance(policeIn(room)[0], actor(room, car))).toBeLessThan(15);
  expect(ofType(events, 'exited')).toEqual([]);
});

test('a suspect in a sealed yard gets away in the end', () => {
  const walls = [{ points: line(-5, 20, 5, 20, 5, 30, -5, 30, -5, 20) }];
  const { room } = pursuit({ walls }, { at: { x: 0, z: 25 } });
  until(room, 'evaded', 100);
  until(room, 'retired', 125);
});

test('no pursuit of one who stays put hangs, in any room of the city or any corner of a grid', () => {
  const cells = createRandom('grid');
  const rows = Array.from({ length: 40 }, () =>
    Array.from({ length: 40 }, () => (cells() < 0.22 ? '#' : '.')).join(''),
  );
  const grids = [2, 6].map((cellSize) => compileMap(fromGrid(rows.join('\n'), { cellSize }).map));
  const enterable = city.data.buildings.flatMap(({ doors }, i) => (doors?.length ? [i] : []));
  const property = fc.property(fc.nat(), fc.nat(2), fc.boolean(), (seed, which, drives) => {
    const map = [city, ...grids][which];
    const room = precinct({ map, seed, police: patient });
    const places = premisesOf(city, enterable[seed % enterable.length]).rooms;
    const at = map === city && !drives ? places[(seed >> 8) % places.length] : undefined;
    fc.pre(!at || fit(room.state, at, 0) !== undefined);
    room.setStars(
      room.addPlayer({ at, car: drives && map !== grids[0] ? 'sedan' : undefined }),
      1 + (seed % 3),
    );
    until(room, 'arrested', 120);
  });
  // In the example, one officer is penned in by their own car.
  fc.assert(property, { ...runs(10), examples: [[1113672087, 2, true]] });
});
