import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { block, line, ofType, road, run, stakeOut } from '../../test/scene';

const KNOWING = { police: { memorySeconds: 600 } };

/** Sends one cruiser to a suspect who stays put, and says how it went. */
function drive(parts, from, at, setUp = () => undefined, seconds = 45) {
  const { room, sendCruiser } = stakeOut(parts, { at, tuning: KNOWING });
  const { body, driver } = sendCruiser(...from);
  setUp(room);
  const track = [];
  const events = run(room, seconds, () => {
    track.push({ x: body.x, z: body.z, forward: body.vx * body.dirX + body.vz * body.dirZ });
    return driver.settled && room.tick > 30 && body.vx === 0;
  });
  const gears = track.map(({ forward }) => forward).filter((speed) => Math.abs(speed) > 0.3);
  const reversals = gears.filter((speed, i) => i > 0 && speed * gears[i - 1] < 0).length;
  return {
    gap: distance(body, at),
    seconds: room.tick / 60,
    crashes: ofType(events, 'crash'),
    track,
    reversals,
    driver,
  };
}

/** A street that runs south from a closed end at z = 0, between walls so far apart. */
const deadEnd = (width) => ({
  roads: [road(0, 4, 0, 60), road(-200, 60, 200, 60)],
  walls: [{ points: line(-width / 2, 52, -width / 2, 0, width / 2, 0, width / 2, 52) }],
});

test('a driver leaves a dead end with a three-point turn, touching nothing', () => {
  const { gap, crashes, reversals, seconds } = drive(deadEnd(10), [0, 6, Math.PI], { x: 100, z: 60 });
  expect([gap < 10, crashes]).toEqual([true, []]);
  expect(reversals).toBeGreaterThan(0);
  expect(reversals).toBeLessThan(5);
  expect(seconds).toBeLessThan(25);
});

test('a driver backs out of an alley too narrow to turn in', () => {
  const { gap, crashes, track } = drive(deadEnd(3.8), [0, 6, Math.PI], { x: 100, z: 60 });
  expect([gap < 10, crashes]).toEqual([true, []]);
  expect(track.find(({ z }) => z > 40).forward).toBeLessThan(-3);
});

test('a driver turns into a narrow passage from a narrow street', () => {
  const buildings = [block(-60, 4, -1.8, 30), block(1.8, 4, 60, 30), block(-60, -30, 60, -4)];
  const { gap, crashes } = drive(
    { roads: [road(-55, 0, 55, 0), road(0, 0, 0, 26)], buildings },
    [-50, 0, Math.PI / 2],
    { x: 0, z: 25 },
  );
  expect([gap < 10, crashes]).toEqual([true, []]);
});

test('a driver stops at its goal without overshooting or circling', () => {
  const { gap, track, reversals } = drive({ roads: [road(0, -390, 0, 390)] }, [0, -380], { x: 0, z: 0 });
  expect(gap).toBeGreaterThan(5);
  expect(gap).toBeLessThan(9);
  expect([reversals, track.some(({ z }) => z > -5)]).toEqual([0, false]);
});

test('a driver swerves round parked cars without slowing to a crawl', () => {
  const parts = {
    roads: [road(0, -300, 0, 50)],
    buildings: [block(7, -300, 20, 50), block(-20, -300, -7, 50)],
  };
  const park = (room) =>
    [
      [-1.5, -180],
      [1, -110],
      [-2.5, -60],
    ].forEach(([x, z]) => room.addCar({ at: { x, z } }));
  const { gap, crashes, seconds } = drive(parts, [0, -280], { x: 0, z: 0 }, park);
  expect([gap < 10, crashes]).toEqual([true, []]);
  expect(seconds).toBeLessThan(drive(parts, [0, -280], { x: 0, z: 0 }).seconds + 4);
});

test('a driver whose street is blocked by a truck goes round the block', () => {
  const roads = [road(0, -100, 0, 100), road(0, -100, 60, -100, 60, 100, 0, 100)];
  const parts = { roads, buildings: [block(4.3, -92, 54, 92), block(-30, -92, -4.3, 92)] };
  const blockRoad = (room) => room.addCar({ at: { x: 0, z: 0 }, heading: Math.PI / 2, model: 'truck' });
  const { gap, track } = drive(parts, [0, -60], { x: 0, z: 70 }, blockRoad, 70);
  expect(gap).toBeLessThan(10);
  expect(track.some(({ x }) => x > 50)).toBe(true);
});

test('a driver leaves the road where open ground is the shorter way', () => {
  const { gap, track } = drive({ roads: [road(0, 0, 0, 300, 90, 300, 90, 0)] }, [0, 120], { x: 90, z: 130 });
  expect(gap).toBeLessThan(10);
  expect(Math.max(...track.map(({ z }) => z))).toBeLessThan(160);
});

test('a driver finds the gate of a walled yard, and parks outside one that has none', () => {
  const yard = (...flat) => ({ roads: [road(-200, -40, 200, -40)], walls: [{ points: line(...flat) }] });
  const gated = drive(yard(-3, 20, -20, 20, -20, -20, 20, -20, 20, 20, 3, 20), [-150, -40, Math.PI / 2], {
    x: 0,
    z: 0,
  });
  expect([gated.gap < 10, gated.crashes]).toEqual([true, []]);
  const sealed = drive(yard(-20, 20, -20, -20, 20, -20, 20, 20, -20, 20), [-150, -40, Math.PI / 2], {
    x: 0,
    z: -10,
  });
  expect([sealed.gap < 18, sealed.crashes, sealed.driver.settled]).toEqual([true, [], true]);
});

test('a driver goes round a ramp that stands in the road, from either end', () => {
  const parts = {
    roads: [road(0, -300, 0, 300)],
    ramps: [{ from: [0, 0], to: [0, 10], width: 5, height: 2 }],
  };
  for (const way of [1, -1]) {
    const { gap, crashes } = drive(parts, [0, -200 * way, way > 0 ? 0 : Math.PI], { x: 0, z: 150 * way });
    expect([gap < 10, crashes]).toEqual([true, []]);
  }
});

test('route searches beyond the budget wait their turn, and all are served', () => {
  const { room, sendCruiser } = stakeOut(
    { roads: [road(0, -390, 0, 390)] },
    { tuning: { ...KNOWING, routeNodesPerTick: 20 } },
  );
  const drivers = [0, 1, 2, 3, 4].map((i) => sendCruiser(0, -100 - 20 * i).driver);
  run(room, 1);
  const ticks = drivers.map((driver) => driver.routedTick).sort((a, b) => a - b);
  expect(drivers.every((driver) => driver.routed)).toBe(true);
  for (let i = 1; i < ticks.length; i++) expect(ticks[i] - ticks[i - 1]).toBeGreaterThanOrEqual(4);
});
