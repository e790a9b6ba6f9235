import { createRoom, LADDER } from '@foi/ai';
import { buildingAt, compileMap, distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { block, house, linesIn, mapWith, noUnits, ofType, run, until, wantedOf } from './beat';

/** A five-star suspect at the origin, with nobody sent but a helicopter, which starts near enough to be soon there. */
function watched(parts = {}, { helicopter = {}, player: options = {}, limits } = {}) {
  const tuning = { ...noUnits(), helicopter: { startDistance: 200, ...helicopter } };
  const room = createRoom({ map: mapWith(parts, 600), tuning, limits });
  const player = room.addPlayer({ at: { x: 0, z: 0 }, ...options });
  room.setStars(player, 5);
  return { room, player, flying: () => room.view().helicopters };
}

function overhead(...args) {
  const scene = watched(...args);
  run(scene.room, 15);
  expect(wantedOf(scene.room, scene.player).identified).toBe(true);
  return scene;
}

const phasesIn = (events) => ofType(events, 'helicopterPhase').map(({ phase }) => phase);

test('it comes at five stars and not at four, from far off, and leaves when the level drops', () => {
  const { room, player, flying } = watched({}, { helicopter: { startDistance: 600 } });
  room.setStars(player, 4);
  expect(phasesIn(run(room, 2))).toEqual([]);
  room.setStars(player, 5);
  expect(distance(until(room, 'helicopterPhase', 1).found.at, { x: 0, z: 0 })).toBeGreaterThan(599);
  expect(linesIn(until(room, 'sighted', 25, { by: 0 }))).toEqual([
    'suspectLost',
    'airOverhead',
    'airSighted',
  ]);
  room.setStars(player, 4);
  const events = until(room, 'helicopterPhase', 30, { phase: 'gone' });
  expect(phasesIn(events)).toEqual(['leaving', 'gone']);
  expect(distance(events.found.at, { x: 0, z: 0 })).toBeGreaterThan(599);
  expect([flying(), room.scene.helicopters.rows]).toEqual([[], []]);
});

test('it keeps a car identified round a corner, and is outrun by a faster one', () => {
  const { room, player } = overhead(
    {},
    { player: { car: 'sedan', hosted: true }, helicopter: { speed: 30, lightRange: 130 } },
  );
  room.setPose(player, { x: 0, z: 0, heading: 0, vx: 0, vz: 20 });
  const events = run(room, 8);
  room.setPose(player, { x: 0, z: 160, heading: 1.57, vx: 20, vz: 0 });
  expect(ofType([...events, ...run(room, 15)], 'sightLost')).toEqual([]);
  room.setPose(player, { x: 300, z: 160, heading: -1.57, vx: -60, vz: 0 });
  until(room, 'sightLost', 13);
});

test.each([
  ['a canopy', { buildings: [block(-20, 10, 20, 50, { base: 3, height: 4 })] }],
  ['a roof', { buildings: [house()] }],
])('it loses a suspect under %s, and finds them when they step out', (_, parts) => {
  const { room, player } = overhead(parts);
  room.walkTo(player, { x: 4, z: 29 }, { sprint: true });
  until(room, 'sightLost', 15);
  expect(ofType(run(room, 2), 'sighted')).toEqual([]);
  room.walkTo(player, { x: 0, z: 2 }, { sprint: true });
  until(room, 'sighted', 30, { by: 0 });
});

test('smoke hides a suspect from it', () => {
  const { room, player } = overhead();
  room.setInput(player, { throw: 'smoke', pitch: -1.4 });
  until(room, 'sightLost', 10);
});

test('a tower hides what is in its light, until it has flown round', () => {
  const { room, player, flying } = watched({ buildings: [block(-30, 3, 30, 13, { height: 60 })] });
  run(room, 10);
  room.setStars(player, 5);
  Object.assign(room.scene.helicopters.rows[0], { x: 0, z: 45, vx: 0, vz: 0 });
  const { seenTick } = room.scene.records.get(player);
  run(room, 1);
  expect(distance(flying()[0].light, { x: 0, z: 0 })).toBeLessThan(1);
  expect(room.scene.records.get(player).seenTick).toBe(seenTick);
  run(room, 20);
  expect(wantedOf(room, player).identified).toBe(true);
});

test('it searches the same way wherever a lost suspect really is', () => {
  const [a, b] = [-500, 500].map((x) => {
    const { room, player, flying } = overhead({}, { player: { hosted: true } });
    room.setPose(player, { x, z: 500, heading: 0, vx: 0, vz: 0 });
    return Array.from({ length: 10 }, () => run(room, 2) && flying()[0]);
  });
  expect(a).toEqual(b);
  expect(new Set(a.map(({ light }) => light.x)).size).toBeGreaterThan(4);
});

test('it leaves to refuel, sees nothing meanwhile, and comes back', () => {
  const { room, flying } = overhead({}, { helicopter: { fuelSeconds: 20, refuelSeconds: 10 } });
  const out = until(room, 'helicopterPhase', 30, { phase: 'gone' });
  expect([phasesIn(out), linesIn(out)]).toEqual([
    ['refuelling', 'gone'],
    ['airRefuelling', 'suspectLost'],
  ]);
  expect([phasesIn(run(room, 9)), flying()]).toEqual([[], []]);
  expect(phasesIn(run(room, 10))).toEqual(['inbound', 'overhead']);
});

test('it climbs over a wall of towers that is higher than it flies', () => {
  const ring = (half) => block(-half, -half, half, half).footprint;
  const { room, flying } = watched(
    { buildings: [{ footprint: ring(120), holes: [ring(90)], height: 160 }] },
    { helicopter: { startDistance: 600 } },
  );
  for (let i = 0; i < 400; i++) expect(run(room, 0.1) && buildingAt(room.map, flying()[0])).toBe(-1);
  expect(distance(flying()[0], { x: 0, z: 0 })).toBeLessThan(60);
});

test('each suspect has their own up to the limit, and one that is freed takes the next case', () => {
  const { room, player, flying } = watched({}, { limits: { helicopters: 2 } });
  const others = [100, -100].map((x) => room.addPlayer({ at: { x, z: 0 } }));
  for (const other of others) room.setStars(other, 5);
  run(room, 5);
  expect(flying().map((each) => each.player)).toEqual([player, others[0]]);
  room.remove(player);
  run(room, 1);
  expect(flying().map((each) => each.player)).toEqual([others[1], others[0]]);
});

test('a room with no police has no helicopter', () => {
  expect(phasesIn(run(watched({}, { limits: { police: 0 } }).room, 2))).toEqual([]);
});

test('a sports car that is driven flat out gets away from under it', () => {
  const map = compileMap({
    format: 'foi-map',
    version: 1,
    bounds: { minX: -50, minZ: -50, maxX: 50, maxZ: 9000 },
  });
  const room = createRoom({
    map,
    tuning: { police: { ladder: LADDER.map((rung) => ({ ...rung, units: {} })) } },
  });
  const player = room.addPlayer({ at: { x: 0, z: 0 }, heading: 0, car: 'sports' });
  room.setStars(player, 5);
  until(room, 'sighted', 25, { by: 0 });
  room.setInput(player, { throttle: 1 });
  expect(phasesIn(until(room, 'evaded', 100, { stars: 5 }))).toEqual([]);
});
