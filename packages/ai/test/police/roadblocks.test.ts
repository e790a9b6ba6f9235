import { createRoom, LADDER } from '@foi/ai';
import { buildOf, distance, gapTo } from '@foi/sim';
import { describe, expect, test, vi } from 'vitest';
import { Crossing, layOut } from '../../src/police-roadblock/layout';
import * as traffic from '../../src/traffic/traffic';
import { connect, ON } from '../client-cars/link';
import { actor, block, launch, line, mapWith, ofType, policeIn, run, until } from './beat';

/** A street along z between two rows of houses, with a turn-off to the east at z = 0 if asked for. */
function street(width = 14, { hasTurnOff = false, ...parts } = {}) {
  const half = width / 2;
  const east = hasTurnOff
    ? [block(half, -390, 200, -6), block(half, 6, 200, 390)]
    : [block(half, -390, 40, 390)];
  const turnOff = hasTurnOff ? [{ points: line(0, 0, 190, 0), width: 8 }] : [];
  const roads = [{ points: line(0, -380, 0, 380), width: Math.min(width, 10) }, ...turnOff];
  return mapWith({ roads, buildings: [block(-40, -390, -half, 390), ...east], ...parts }, 400);
}

const PLAIN = street();
const ladder = LADDER.map((rung) => ({ ...rung, units: { roadblock: rung.units.roadblock ?? 0 } }));

/** A suspect heads up the street at 20 m/s, and is reported once. */
function chase({ map = PLAIN, stars = 4, from = -100, roadblock = {}, tuning = {}, ...options } = {}) {
  const police = { ladder, memorySeconds: 600, ...tuning.police };
  const room = createRoom({
    map,
    ...options,
    tuning: {
      ...tuning,
      police,
      roadblock: { firstSeconds: 0, everySeconds: 600, againSeconds: 600, ...roadblock },
    },
  });
  const player = room.addPlayer({ at: { x: 0, z: from }, car: 'sedan' });
  const car = actor(room, player).car;
  launch(room, car, 20);
  room.setInput(player, { throttle: 0.2 });
  room.setStars(player, stars);
  return { room, player, car, body: room.state.bodies.get(car) };
}

function blocked(options) {
  const scene = chase(options);
  const events = until(scene.room, 'roadblockSet', 2);
  return { ...scene, events, set: events.found };
}

const setIn = (options, prepare = () => {}) => {
  const scene = chase(options);
  prepare(scene);
  return ofType(run(scene.room, 1.5), 'roadblockSet');
};

describe('a roadblock', () => {
  test('is set from four stars, ahead of the suspect and beyond what they can see', () => {
    const { set, body, events } = blocked();
    expect(set.at.z - body.z).toBeGreaterThan(150);
    expect(set).toMatchObject({ heading: 0, cars: 3 });
    expect(ofType(events, 'dispatched').map(({ unit }) => unit)).toEqual(Array(3).fill('roadblock'));
    expect(setIn({ stars: 3 })).toEqual([]);
  });

  test("keeps out of every player's sight, out of zones, and within the cap", () => {
    const [set] = setIn({}, ({ room }) => room.addPlayer({ at: { x: 5, z: 0 } }));
    expect(set.at.z).toBeGreaterThan(150);
    const zones = [{ name: 'quiet', outline: line(-9, -390, 9, -390, 9, 390, -9, 390), noSpawn: true }];
    expect(setIn({ map: street(14, { zones }) })).toEqual([]);
    expect(setIn({ limits: { police: 8 } })).toEqual([]);
    expect(setIn({ map: mapWith({}, 400) })).toEqual([]);
  });

  test('goes by the last report, and not by where the suspect is', () => {
    const [set] = setIn({}, ({ body }) => Object.assign(body, { vz: -20, heading: Math.PI, dirZ: -1 }));
    expect(set.at.z).toBeGreaterThan(0);
  });

  test.each([5, 7.5, 11, 14, 19.5])('shuts a street %d m wide, and has one weak spot', (width) => {
    const map = width === 14 ? PLAIN : street(width);
    const { state } = createRoom({ map });
    const build = buildOf(state, 'cruiser');
    const { cars, weakSpot } = layOut(new Crossing(map, 0, 50), build, 4, 1.4, 0.3);
    const reachOf = ({ heading }) => 2.5 * Math.abs(Math.sin(heading)) + 0.95 * Math.abs(Math.cos(heading));
    const edges = [
      -width / 2,
      ...cars.flatMap(({ at }) => [at.x - reachOf(at), at.x + reachOf(at)]),
      width / 2,
    ];
    const gaps = Array.from({ length: cars.length + 1 }, (_, i) => edges[2 * i + 1] - edges[2 * i]);
    const widest = gaps.indexOf(Math.max(...gaps));
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    expect(gaps[widest]).toBeLessThan(1.8);
    expect(Math.abs(edges[2 * widest] + gaps[widest] / 2 - weakSpot.x)).toBeLessThan(0.2);
  });

  test('has its officers crouch behind the cars, and hold their posts as the suspect comes', () => {
    const { room, set } = blocked();
    run(room, 4);
    const cars = room.state.cars.rows.filter(({ id }) => room.scene.isPolice(id));
    const officers = policeIn(room).filter(({ kind }) => kind === 'person');
    expect(officers).toHaveLength(6);
    for (const officer of officers) {
      expect(officer).toMatchObject({ stance: 'crouching', speed: 0 });
      expect(officer.z).toBeGreaterThan(set.at.z + 1);
      expect(Math.min(...cars.map((car) => gapTo(car, officer)))).toBeLessThan(3);
    }
  });

  function charge(aside) {
    const { room, player, car, body, set } = blocked();
    Object.assign(body, { x: set.weakSpot.x + aside, z: set.at.z - 30, vz: 25 });
    room.setInput(player, { throttle: 1 });
    const events = run(room, 2.5);
    return { room, events, set, now: actor(room, car) };
  }

  test('can be broken through at its weak spot, with sound tyres and nobody hurt', () => {
    const { now, set, events } = charge(0);
    expect(ofType(events, 'crash').length).toBeGreaterThan(0);
    expect(now).toMatchObject({ flats: 0, stalled: false });
    expect(now.z).toBeGreaterThan(set.at.z + 10);
    expect(now.speed).toBeGreaterThan(10);
    expect(ofType(events, 'died')).toEqual([]);
    expect(ofType(events, 'roadblockPacked')).toMatchObject([{ reason: 'passed' }]);
  });

  test('costs a driver who misses the weak spot their tyres and their speed', () => {
    const { now } = charge(3);
    expect(now.flats).toBe(15);
    expect(now.speed).toBeLessThan(7);
  });

  test('has a strip on the turn-off before it, which is taken up once the suspect is over it', () => {
    const { room, car, body } = blocked({ map: street(14, { hasTurnOff: true }) });
    const strip = room.view().strips.find(({ x }) => x > 10);
    expect(strip.length).toBeCloseTo(12, 0);
    Object.assign(body, { x: strip.x - 8, z: 0, heading: Math.PI / 2, dirX: 1, dirZ: 0, vx: 20, vz: 0 });
    const events = run(room, 1);
    expect(actor(room, car).flats).toBe(15);
    expect(ofType(events, 'roadblockPacked')).toMatchObject([{ reason: 'passed' }]);
    expect(room.view().strips).toEqual([]);
  });

  test('lowers its strips for a car that the police are not after', () => {
    const { room, set } = blocked();
    const other = room.addCar({ at: { x: set.weakSpot.x + 3, z: set.at.z - 16 } });
    launch(room, other, 9);
    const raised = new Set();
    run(room, 2, () => void raised.add(room.view().strips.every((strip) => strip.raised)));
    expect(actor(room, other).z).toBeGreaterThan(set.at.z - 8);
    expect(actor(room, other).flats).toBe(0);
    expect([...raised]).toEqual([true, false]);
  });

  test('lowers its strips for traffic that starts on one', () => {
    const { room } = blocked({ population: { traffic: { count: 0 }, pedestrians: { count: 0 } } });
    const { x, z } = room.state.strips.rows[0];
    const build = buildOf(room.state, 'sedan');
    const keep = vi.spyOn(traffic, 'keepTraffic').mockImplementationOnce(({ population }) => {
      population.addCar({ x, y: 0, z: z - 1.4, heading: 0 }, build).body.vz = 9;
    });
    expect(ofType(run(room, 0.5), 'tyreBurst')).toEqual([]);
    expect(keep).toHaveBeenCalled();
    keep.mockRestore();
  });

  test.each(['the server', 'a client'])('stops a cruiser that %s drives short of its ground', (driver) => {
    const { room, player, set } = blocked({ tuning: driver === 'a client' ? ON : {} });
    room.setInput(player, { throttle: 0, brake: 1 });
    const id = room.dispatch({ unit: 'cruiser', target: player });
    const cruiser = room.state.bodies.get(id);
    Object.assign(cruiser, { x: 0, z: set.at.z + 110, heading: Math.PI, dirX: 0, dirZ: -1, vx: 0, vz: -20 });
    const { step } =
      driver === 'a client' ? connect(room, player, { link: { ms: 30 } }) : { step: () => room.step() };
    const events = Array.from({ length: 480 }, () => step()).flat();
    expect(ofType(events, 'carHandedOver').length > 0).toBe(driver === 'a client');
    expect(ofType(events, 'crash')).toEqual([]);
    expect(distance(cruiser, set.at)).toBeLessThan(40);
    expect(cruiser.z).toBeGreaterThan(set.at.z + 6);
    if (driver === 'a client') return;
    run(room, 1);
    expect(actor(room, id).mode).toBe('stop');
  });

  test('is packed up when the stars end, and its crews go unseen', () => {
    const { room, player } = blocked();
    room.setInput(player, { throttle: 0, brake: 1 });
    room.setStars(player, 0);
    expect(ofType(run(room, 12), 'roadblockPacked')).toMatchObject([{ reason: 'called off' }]);
    expect(room.view().strips).toEqual([]);
    expect(policeIn(room)).toEqual([]);
  });

  test('that has waited long enough sends its crews after the suspect, as far as the ladder has room', () => {
    const rungs = ladder.map((rung) => ({ ...rung, units: { ...rung.units, cruiser: 1 } }));
    const tuning = { police: { ladder: rungs, dispatchSeconds: 600 } };
    const { room, player, set } = blocked({ roadblock: { standSeconds: 1 }, tuning });
    room.recall(room.scene.units.rows[0].callSign);
    expect(until(room, 'roadblockPacked', 2).found.reason).toBe('timed out');
    run(room, 6, () => room.setStars(player, 4));
    const units = room.scene.units.rows.filter(({ suspect }) => suspect === player);
    expect(units).toHaveLength(1);
    expect(distance(actor(room, units[0].vehicle), set.at)).toBeLessThan(40);
    expect(room.scene.isDriven(units[0].vehicle)).toBe(true);
  });

  test('plays on the same from a snapshot, and cannot be sent as a mission', () => {
    const { room, player } = blocked();
    const snapshot = room.snapshot();
    const other = chase().room;
    other.restore(snapshot);
    for (const each of [room, other]) run(each, 9);
    expect(other.hash()).toBe(room.hash());
    expect(() => room.dispatch({ unit: 'roadblock', target: player })).toThrow('no unit that can be sent');
  });
});
