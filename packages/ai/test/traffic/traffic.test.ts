import { createRoom, loadRoom } from '@foi/ai';
import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { networkOf } from '../../src/traffic/network';
import { block, city, mapWith, ofType, run, until } from '../police/beat';

const road = (from, to, rest = {}) => ({ points: [from, to], width: 10, ...rest });
const avenue = mapWith({ roads: [road([-180, 0], [180, 0])] }, 200);
const cross = mapWith({ roads: [road([-110, 0], [110, 0]), road([0, -110], [0, 110])] }, 200);
// prettier-ignore
const ring = { points: [[-80, -50], [80, -50], [80, 50], [-80, 50], [-80, -50]], width: 8 };

/** Traffic alone, which comes in plain sight and stays, with a player who stands well off the road. */
function town(map, traffic = {}, player = { at: { x: 150, z: 150 } }) {
  const population = { traffic: { radius: 1000, unseenWithin: 0, ...traffic }, pedestrians: { count: 0 } };
  const room = createRoom({ map, population });
  const cars = () => room.view().actors.filter(({ id }) => room.scene.motorists.table.get(id));
  return { room, cars, player: room.addPlayer(player) };
}

/** One car, which is heading east along the avenue with most of it still to go. */
function loneCar() {
  const scene = town(avenue, { count: 1 });
  const car = () => scene.cars()[0];
  for (let i = 0; i < 400 && !(car()?.vx > 8 && car().x < -40); i++) run(scene.room, 0.25);
  expect(car().x).toBeLessThan(-40);
  return { ...scene, car };
}

/** Every car as it is in each of so many seconds. */
function watch({ room, cars }, seconds) {
  const events = [];
  const seen = Array.from({ length: seconds }, () => (events.push(...run(room, 1)), cars())).flat();
  return { seen, crashes: ofType(events, 'crash') };
}

test('a room has no traffic unless it is asked for, nor on a map with no roads', () => {
  for (const room of [createRoom({ map: city }), createRoom({ map: mapWith({}, 200), population: true })]) {
    room.addPlayer();
    run(room, 2);
    expect(room.state.cars.rows).toEqual([]);
  }
});

test.each([
  ['right', 1],
  ['left', -1],
])('cars keep to the %s, and turn back at a dead end', (side, sign) => {
  const { seen, crashes } = watch(town(avenue, { count: 3, side }), 60);
  const cruising = seen.filter(({ x, speed }) => Math.abs(x) < 140 && speed > 1);
  for (const { z, vx } of cruising) expect(sign * Math.sign(vx) * z).toBeCloseTo(2.5, 0);
  const first = cruising.filter(({ id }) => id === cruising[0].id);
  expect(new Set(first.map(({ vx }) => Math.sign(vx))).size).toBe(2);
  expect(crashes).toEqual([]);
});

test('no car goes the wrong way up a one-way street', () => {
  const map = mapWith({ roads: [ring, road([0, -50], [0, 50], { oneWay: true })] }, 200);
  const inStreet = watch(town(map), 50).seen.filter(({ x, z }) => Math.abs(x) < 5 && Math.abs(z) < 35);
  expect(inStreet.length).toBeGreaterThan(5);
  expect(inStreet.filter(({ vz }) => vz < 0)).toEqual([]);
});

test('a one-way street that leads nowhere has no lane, and nor has an alley too narrow to meet in', () => {
  const stubs = [road([0, 50], [0, 150], { oneWay: true }), road([0, -50], [0, 50], { width: 4 })];
  const { ways } = networkOf(mapWith({ roads: [ring, ...stubs] }, 200), 'right');
  const points = ways.flatMap((way) => way.points);
  expect(points.length).toBeGreaterThan(400);
  expect(points.filter(([x, z]) => Math.abs(x) < 10 && Math.abs(Math.abs(z) - 50) > 5)).toEqual([]);
});

test('a road that runs from one edge of the map to the other has traffic, which turns short of the edge', () => {
  const { seen, crashes } = watch(
    town(mapWith({ roads: [road([-100, 0], [100, 0])] }, 100), {}, { at: { x: 0, z: 90 } }),
    40,
  );
  expect(seen.some(({ mode }) => mode === 'rejoining')).toBe(true);
  expect(crashes).toEqual([]);
});

test('cars take turns at a crossroads, and none waits for long', () => {
  const { seen, crashes } = watch(town(cross, { count: 10 }), 90);
  expect(crashes).toEqual([]);
  expect(seen.some(({ mode, x, z }) => mode === 'waiting' && Math.hypot(x, z) < 20)).toBe(true);
  for (const id of new Set(seen.map((car) => car.id))) {
    const late = seen.filter((car) => car.id === id).slice(-45);
    expect(Math.max(...late.map((car) => distance(car, late[0])))).toBeGreaterThan(40);
  }
});

test('a car pulls over for a siren, and goes on when it has passed', () => {
  const { room, car } = loneCar();
  const cruiser = room.addCar({ at: { x: car().x - 70, z: 0 }, model: 'cruiser', hosted: true });
  room.setPose(cruiser, { x: car().x - 70, z: 0, heading: Math.PI / 2, vx: 16, vz: 0 });
  room.setInput(cruiser, { siren: true });
  const { seen } = watch({ room, cars: () => [car()] }, 14);
  expect(seen.some(({ mode, speed, z }) => mode === 'pulledOver' && speed < 0.1 && z > 3.8)).toBe(true);
  expect(car().speed).toBeGreaterThan(7);
  expect(car().z).toBeCloseTo(2.5, 0);
});

test.each([
  ['eases past a car at the kerb without stopping', 3.9, false],
  ['waits behind a car in its lane, and then goes round', 2.5, true],
])('a car %s', (_, z, stops) => {
  const { room, car } = loneCar();
  const x = car().x + 50;
  room.addCar({ at: { x, z }, heading: Math.PI / 2 });
  const { seen, crashes } = watch({ room, cars: () => [car()] }, 18);
  expect([seen.some(({ speed }) => speed < 1), crashes]).toEqual([stops, []]);
  expect(car().x).toBeGreaterThan(x + 15);
});

test('a car turns back where the police have closed the road', () => {
  const { room, car } = loneCar();
  room.setInput(room.addCar({ at: { x: car().x + 50, z: 2.5 }, model: 'cruiser' }), { siren: true });
  expect(ofType(run(room, 20), 'crash')).toEqual([]);
  expect(car().vx).toBeLessThan(-5);
});

test('cars keep out of a street in which the police stand with their lights on', () => {
  const scene = town(cross, { count: 8 });
  run(scene.room, 4);
  scene.room.setInput(scene.room.addCar({ at: { x: -6.5, z: 80 }, model: 'cruiser' }), { siren: true });
  run(scene.room, 12);
  const outward = watch(scene, 40).seen.filter(
    ({ x, z, vx, vz }) => x * vx + z * vz > 0 && Math.abs(Math.hypot(x, z) - 25) < 8,
  );
  expect(outward.length).toBeGreaterThan(5);
  expect(outward.filter(({ z }) => z > 15)).toEqual([]);
});

test('a car stops for somebody in the road, and when it is taken its driver runs and it is theirs to keep', () => {
  const { room, car, player } = loneCar();
  const { id, x } = car();
  room.respawn(player, { at: { x: x + 45, z: 2.5 } });
  room.setInput(player, { interact: true });
  const [victim] = until(room, 'carjacked', 15, { car: id }).found.victims;
  run(room, 6);
  expect(distance(room.state.bodies.get(victim), room.state.bodies.get(id))).toBeGreaterThan(10);
  expect(room.scene.motorists.table.get(id)).toBeUndefined();
  expect(room.scene.population.residents.get(id).keeper).toBe(player);
});

test('the driver of a wrecked car gets out', () => {
  const { room, car } = loneCar();
  const { id } = car();
  room.damage(id, 100);
  expect(until(room, 'exited', 10).found.car).toBe(id);
});

test('cars keep their number round a player who drives, and come and go out of sight', () => {
  const room = createRoom({ map: city, population: { traffic: { count: 8 }, pedestrians: { count: 0 } } });
  const player = room.addPlayer({ car: 'sedan', bot: 'flee' });
  room.setStars(player, 1);
  const { residents } = room.scene.population;
  const eye = room.state.bodies.get(player);
  let [before, changes] = [new Map(), 0];
  for (let tick = 0; tick < 1500; tick++) {
    room.step();
    const now = new Map(residents.rows.map(({ id, body: { x, z } }) => [id, { x, z }]));
    for (const [id, at] of [...before, ...now]) {
      if (before.has(id) === now.has(id)) continue;
      changes++;
      expect(distance(at, eye) > 150 || (distance(at, eye) > 40 && !room.lineOfSight(eye, at))).toBe(true);
    }
    before = now;
  }
  expect(changes).toBeGreaterThan(24);
  expect(room.scene.motorists.table.rows.length).toBeGreaterThanOrEqual(7);
});

test('traffic takes none of the rows of the police or of the host', () => {
  const map = mapWith({ roads: [ring], buildings: [block(-70, -40, 70, 40)] }, 200);
  const room = createRoom({ map, population: true, limits: { people: 1, cars: 1, police: 3 } });
  const player = room.addPlayer({ at: { x: 0, z: 60 } });
  run(room, 4);
  expect(room.scene.motorists.table.rows.length).toBeGreaterThan(3);
  room.addCar({ at: { x: 0, z: 100 } });
  room.setStars(player, 1);
  until(room, 'dispatched', 10);
});

test('traffic plays on the same after a rollback and from a save', () => {
  const { room } = town(cross);
  run(room, 15);
  const [snapshot, loaded] = [room.snapshot(), loadRoom(room.save(), { map: cross })];
  const hashAfter = (each) => (run(each, 10), each.hash());
  const hash = hashAfter(room);
  room.restore(snapshot);
  expect([hashAfter(room), hashAfter(loaded)]).toEqual([hash, hash]);
});

test('a car that stalls just inside a junction keeps its turn there', () => {
  const { room } = town(cross, { count: 1 });
  const { table, network } = room.scene.motorists;
  const isInside = () => network.ways[table.rows[0]?.way]?.from?.next.length > 1;
  for (let i = 0; i < 7200 && !isInside(); i++) room.step();
  const [self] = table.rows;
  self.car.stalledUntil = room.tick + 600;
  self.car.body.vx = self.car.body.vz = 0;
  run(room, 8, () => void expect(self.turn).toBe('taken'));
});
