import { existsSync, readFileSync } from 'node:fs';
import { createRoom, hashAiState } from '@foi/ai';
import { fromOsm } from '@foi/maps';
import { buildOf, compileMap, distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { pavementsOf } from '../../src/pedestrians/lay-pavements';
import { actor, block, city, crossroads, fireOnce, kerbGap, launch, mapWith, modesOf } from './street';
import { officerAt, ofType, pedestrianAt, run, street, until } from './street';

const townFile = `${process.env.FOI_DATA}/osm/kirchberg.osm`;

function driveEast(room, at, speed) {
  const driver = room.addPlayer({ at, heading: Math.PI / 2, car: 'sedan' });
  room.setInput(driver, { throttle: 0.4 });
  return launch(room, actor(room, driver).car, speed);
}

function expectSoundPavements(map, leastShare) {
  const { slabs } = pavementsOf(map);
  const legs = slabs.flatMap((slab) => slab.beside.map((next) => distance(slab, next) / 2));
  const kerbs = map.roads.links.filter(({ offRoad }) => !offRoad).map(({ length }) => 2 * length);
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  expect(sum(legs) / sum(kerbs)).toBeGreaterThan(leastShare);
  expect(slabs.filter((slab) => kerbGap(map, slab) <= 0 || !map.navigation.isWalkable(slab))).toEqual([]);
  expect(slabs.some(({ across }) => across.length > 0)).toBe(true);
}

test('pavements line most of the generated city, off the road and clear of walls', () => {
  expectSoundPavements(city, 0.7);
});

test.skipIf(!existsSync(townFile))('an imported town has pavements too', () => {
  expectSoundPavements(compileMap(fromOsm(readFileSync(townFile, 'utf8')).map), 0.55);
});

test('a crossroads has a crossing over each arm at the corners, and one at each dead end', () => {
  const kerbs = pavementsOf(crossroads()).slabs.filter(({ across }) => across.length > 0);
  const metres = kerbs.map((slab) => distance(slab, { x: 0, z: 0 }));
  expect(metres.filter((each) => each < 12).length).toBeGreaterThanOrEqual(4);
  expect(kerbs.flatMap(({ across }) => across)).toHaveLength(16);
  expect(metres.filter((each) => each > 12 && each < 170)).toEqual([]);
});

test('pedestrians keep their density, and are on the road only to cross it', () => {
  const room = createRoom({ map: city, population: { traffic: { count: 0 } } });
  const player = room.addPlayer();
  const { minds } = room.scene.pedestrians;
  const legs = new Set();
  for (let second = 0; second < 40; second++) {
    run(room, 1);
    for (const { leg, body } of minds.rows) if (kerbGap(city, body) < -0.3) legs.add(leg);
  }
  expect([...legs]).toEqual(['road']);
  const near = minds.rows.filter(({ body }) => distance(body, actor(room, player)) < 120);
  expect(near.length).toBeGreaterThanOrEqual(18);
  expect(near.length).toBeLessThanOrEqual(26);
});

test('a map with no roads has no pedestrians', () => {
  const room = createRoom({ map: mapWith({}, 200), population: true });
  room.addPlayer({ at: { x: 0, z: 0 } });
  run(room, 3);
  expect(room.view().actors).toHaveLength(1);
});

test('a pedestrian waits at the kerb until a car has gone by', () => {
  const { room } = street();
  const self = pedestrianAt(room, 6.4, 6.4);
  const here = room.scene.pedestrians.pavements.slabs.find(({ x, z, across }) =>
    across.some((far) => x > 0 && x < 12 && z > 0 && z < 12 && far.z < 0),
  );
  Object.assign(self.body, { x: here.x, z: here.z });
  Object.assign(self, { lastSlab: here.index, slab: here.across.find(({ z }) => z < 0).index, leg: 'kerb' });
  const car = driveEast(room, { x: -50, z: 2 }, 14);
  run(room, 10, () => self.leg !== 'kerb');
  expect(actor(room, car).x).toBeGreaterThan(here.x);
  run(room, 8);
  expect(self.body.z).toBeLessThan(-5);
});

test('a pedestrian gets round a car that is parked on the pavement', () => {
  const { room } = street();
  const { body } = pedestrianAt(room, 40, 6.4);
  room.addCar({ at: { x: 48, z: 6.6 }, heading: Math.PI / 2 });
  run(room, 16);
  expect(body.x).toBeGreaterThan(53);
});

test('a shot scatters those in earshot both ways along the pavement, and they calm down', () => {
  const { room, player } = street({ at: { x: 90, z: 12 }, weapon: 'pistol', witnesses: { enabled: false } });
  const [west, east, far] = [
    pedestrianAt(room, 80, 6.4),
    pedestrianAt(room, 100, 6.4, -1),
    pedestrianAt(room, -60, 6.4),
  ];
  const events = [...fireOnce(room, player), ...run(room, 5)];
  expect(west.body.x).toBeLessThan(60);
  expect(east.body.x).toBeGreaterThan(120);
  expect(kerbGap(room.map, east.body)).toBeGreaterThan(0);
  events.push(...run(room, 5));
  expect([west, east, far].map(({ id }) => modesOf(events, id))).toEqual([
    ['flee', 'stroll'],
    ['flee', 'stroll'],
    [],
  ]);
});

test.each(['firebomb', 'tear-gas', 'flashbang'])('a %s sends a pedestrian running back', (item) => {
  const { room, player } = street({ at: { x: 90, z: 22 }, witnesses: { enabled: false } });
  const self = pedestrianAt(room, 76, 6.4);
  room.setInput(player, { throw: item, aim: Math.PI });
  until(room, 'modeChanged', 8, { id: self.id, to: 'flee' });
  const { x } = self.body;
  run(room, 3);
  expect(self.body.x).toBeLessThan(x - 10);
  expect(self.body.health).toBe(100);
});

test('a pedestrian runs from the sonic cannon', () => {
  const { room, player } = street();
  room.setSeat(player, room.addCar({ at: { x: 60, z: 2 }, heading: Math.PI / 2, model: 'van', sonic: true }));
  const { id } = pedestrianAt(room, 90, 6.4, -1);
  room.setInput(player, { fire: true });
  expect(modesOf(run(room, 1), id)).toEqual(['flee']);
});

test('a pedestrian leaps from a car that speeds along the pavement, and then runs', () => {
  const { room } = street();
  const self = pedestrianAt(room, 90, 6.4);
  driveEast(room, { x: 30, z: 6.8 }, 22);
  const events = run(room, 6);
  expect(modesOf(events, self.id).slice(0, 3)).toEqual(['dodge', 'rejoin', 'flee']);
  expect(ofType(events, 'hit')).toEqual([]);
});

test('one with no way left to run crouches', () => {
  const map = crossroads({ buildings: [block(100, 5, 200, 60), block(100, -60, 200, -5)] });
  const { room, player } = street({
    map,
    at: { x: 70, z: 8 },
    weapon: 'pistol',
    witnesses: { enabled: false },
  });
  const self = pedestrianAt(room, 90, 6.4);
  fireOnce(room, player);
  run(room, 7);
  expect(actor(room, self.id)).toMatchObject({ mode: 'shelter', stance: 'crouching' });
});

test('one whose way back to the pavement ends under a truck walks on past it, and does not dither', () => {
  const { room } = street();
  const { id, body } = pedestrianAt(room, 120, 6.4);
  const { x } = room.scene.pedestrians.pavements.nearest({ x: 80, z: 6.4 }, 2);
  room.addCar({ at: { x: x - 1.6, z: 9.2 }, heading: -0.8, model: 'truck' });
  room.respawn(id, { at: { x: x + 0.5, z: 12.2 } });
  expect(modesOf(run(room, 12), id)).toEqual(['rejoin', 'stroll']);
  expect(Math.abs(body.z - 6.4)).toBeLessThan(1.5);
});

test('a driver who is carjacked runs from the thief to a pavement, and phones the police', () => {
  const { room, player } = street({ at: { x: 60, z: 5 } });
  const { population } = room.scene;
  const place = { x: 60, y: 0, z: 2, heading: Math.PI / 2 };
  const car = population.addCar(place, buildOf(room.state, 'sedan')).id;
  const driver = population.addPerson(place, 'driver');
  room.setSeat(driver.id, car);
  room.setInput(player, { interact: true, car });
  const events = until(room, 'crime', 20, { crime: 'carjacking' });
  expect(modesOf(events, driver.id).slice(0, 2)).toEqual(['flee', 'shelter']);
  expect(distance(driver.body, place)).toBeGreaterThan(15);
  expect(kerbGap(room.map, driver.body)).toBeGreaterThan(0);
  expect(room.view().wanted).toMatchObject([{ player, car, identified: false }]);
});

test('a driver who leaves a burning car is clear before it blows up', () => {
  const room = createRoom({ map: city, population: { pedestrians: { count: 0 } } });
  room.addPlayer();
  run(room, 3);
  const [{ id, driver }] = room.scene.motorists.table.rows;
  room.damage(id, 95);
  const events = until(room, 'detonated', 12);
  expect(modesOf(events, driver)).toContain('flee');
  expect(ofType(events, 'hit').filter(({ target, cause }) => target === driver && cause === 'blast')).toEqual(
    [],
  );
  expect(actor(room, driver).health).toBeGreaterThan(0);
});

test('an officer holds fire while a civilian is in the way', () => {
  const { room, player } = street({ at: { x: 66, z: 6.4 }, hosted: true, weapon: 'pistol' });
  const { id } = pedestrianAt(room, 62, 6.4);
  const officer = officerAt(room, 56, 6.4, { heading: Math.PI / 2, suspect: player });
  room.setStars(player, 3);
  const [civilian, shooter] = [id, officer].map((each) => room.state.bodies.get(each));
  const hold = () => {
    Object.assign(civilian, { x: 62, z: 6.4 });
    Object.assign(shooter, { x: 56, z: 6.4 });
    room.setPose(player, { x: 66, z: 6.4, heading: 0, vx: 4, vz: 0 });
  };
  expect(ofType(run(room, 4, hold), 'shot')).toEqual([]);
  expect(room.scene.npcs.get(officer).blocked).toBe(true);
  room.remove(id);
  expect(until(room, 'shot', 4).found.by).toBe(officer);
});

test('a panic rolls back and plays again to the same bits', () => {
  const room = createRoom({ map: city, population: { pedestrians: { count: 40 } } });
  const player = room.addPlayer({ weapon: 'pistol' });
  run(room, 20);
  fireOnce(room, player);
  run(room, 1);
  const snapshot = room.snapshot();
  const play = () => [run(room, 10), hashAiState(room)];
  const first = play();
  room.restore(snapshot);
  expect(play()).toEqual(first);
  expect(ofType(first[0], 'modeChanged').some(({ reason }) => reason === 'calmed down')).toBe(true);
});

test('an officer who is hurt by a civilian does not turn on them', () => {
  const { room, player } = street({ at: { x: 150, z: 150 } });
  const { id } = pedestrianAt(room, 0, 6.4);
  room.setStars(player, 1);
  const officer = officerAt(room, 8, 6.4, { heading: -Math.PI / 2, suspect: player });
  run(room, 0.5);
  room.damage(officer, 5, { by: id });
  run(room, 1, () => void expect(room.scene.senses.get(officer).target).not.toBe(id));
});
