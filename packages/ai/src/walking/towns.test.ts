import { createRoom } from '@foi/ai';
import { BUILDING_PLANS, fromOsm, generateCity } from '@foi/maps';
import { boundsOf, buildingAt, compileMap, distance, random } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { noOutsideData, readOutside } from '../../../sim/test/outside-data';
import { city, ofType, run } from '../../test/scene';

/** The open floor of the top storey that is the longest walk from the street, if any is in reach. */
function upstairs(room, { footprint, floors, height }, street) {
  const { minX, minZ, maxX, maxZ } = boundsOf(footprint, -1);
  const y = ((floors - 1) * height) / floors;
  const spots = [];
  for (let x = minX; x < maxX; x += 3) for (let z = minZ; z < maxZ; z += 3) spots.push({ x, y, z });
  return spots
    .filter((spot) => room.map.navigation.isWalkable(spot) && buildingAt(room.map, spot))
    .map((spot) => ({ spot, ...room.findPath(street, spot) }))
    .filter(({ status }) => status === 'complete')
    .sort((a, b) => b.length - a.length)[0];
}

/** Sends four from outside the first door to the top storey. Returns false if the building has no way up. */
function storm(map, building, sprint) {
  const room = createRoom({ map, limits: { people: 4, cars: 0, police: 0 } });
  const [x, z] = building.doors[0].at;
  const outside = [-3.7, 0, 3.7]
    .flatMap((dx) => [-3.7, 0, 3.7].map((dz) => ({ x: x + dx, y: 0, z: z + dz })))
    .filter((spot) => map.navigation.isWalkable(spot, () => false) && !room.insideBuilding(spot));
  const way = outside.length > 0 && upstairs(room, building, outside[0]);
  if (!way) return false;
  const ids = [0, 1, 2, 3].map(() => room.addPerson({ at: outside[0] }));
  for (const id of ids) room.walkTo(id, way.spot, { sprint });
  const seconds = 6 + way.length / (sprint ? 3.5 : 2.4);
  run(room, seconds, () => room.scene.walkers.rows.every(({ status }) => status !== 'walking'));
  for (const { status, body } of room.scene.walkers.rows) {
    const end = [status, Math.abs(body.y - way.spot.y) < 1, distance(body, way.spot) < 3];
    expect(end, `door at ${x}, ${z}`).toEqual(['arrived', true, true]);
  }
  return true;
}

describe('four walkers from the street', () => {
  const cities = [0, 1, 2, 3, 4, 5].map((seed) => generateCity({ seed, blocks: 3 }));
  const maps = cities.map((data) => compileMap(data));

  it.each(BUILDING_PLANS)('reach the furthest upstairs room of every %s', (plan) => {
    const stormed = cities.flatMap(({ buildings }, i) =>
      buildings
        .filter(({ doors }) => doors?.[0].name.startsWith(plan))
        .flatMap((building) => [false, true].filter((sprint) => storm(maps[i], building, sprint))),
    );
    expect(stormed.length).toBeGreaterThan(6);
  });

  it.skipIf(noOutsideData).each(['kirchberg', 'waterloo'])('get upstairs in %s', (town) => {
    const { map: data } = fromOsm(readOutside(`osm/${town}.osm`));
    const map = compileMap(data);
    const tall = data.buildings.filter(({ doors, floors }) => doors?.length && floors > 1).slice(0, 30);
    expect(tall.filter((building, i) => storm(map, building, i % 2 === 0)).length).toBeGreaterThan(5);
  });
});

describe('a city full of walkers', () => {
  function busyRoom() {
    const room = createRoom({ map: city });
    const stream = { randomState: 0 };
    const anywhere = (spot = { x: 0, y: 0, z: 0 }) => {
      city.navigation.pickWalkable(random(stream), random(stream), spot);
      return spot;
    };
    const goals = [anywhere(), anywhere(), anywhere()];
    for (let i = 0; i < 60; i++)
      room.walkTo(room.addPerson({ at: anywhere() }), i % 2 ? goals[i % 3] : anywhere(), { sprint: true });
    return room;
  }

  it('gets everybody there', () => {
    expect(ofType(run(busyRoom(), 150), 'arrived')).toHaveLength(60);
  });

  it.each([0.05, 20, 45])('has the same future when restored into a fresh room after %s s', (seconds) => {
    const room = busyRoom();
    run(room, seconds);
    const fresh = createRoom({ map: city });
    fresh.restore(room.snapshot());
    expect(run(fresh, 15)).toEqual(run(room, 15));
    expect(fresh.hash()).toBe(room.hash());
  });
});
