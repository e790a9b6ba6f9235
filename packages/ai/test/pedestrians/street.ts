import { createRoom } from '@foi/ai';
import { Carriageway } from '../../src/pedestrians/carriageway';
import { NEW_PEDESTRIANS } from '../../src/pedestrians/pedestrians';
import { mapWith, noUnits, road } from '../scene';

export * from '../police/beat';

/** Two roads, 10 m wide, that cross at the origin. Their pavements are 6.4 m from their middles. */
export const crossroads = (parts = {}) =>
  mapWith({ roads: [road(-180, 0, 180, 0), road(0, -180, 0, 180)], ...parts }, 200);

const plain = crossroads();

/** A room with a player, to which no civilian and no officer comes unless the test puts them there. */
export function street({ map = plain, at = { x: 60, z: 30 }, witnesses = {}, tuning = {}, ...player } = {}) {
  const population = { traffic: { count: 0 }, pedestrians: { count: 0, radius: 500 }, witnesses };
  const room = createRoom({ map, population, tuning: { ...noUnits(), ...tuning } });
  return { room, player: room.addPlayer({ at, ...player }) };
}

/** Puts a pedestrian on the pavement nearest a point, walking toward +x or -x. */
export function pedestrianAt(room, x, z, way = 1) {
  const { scene } = room;
  const place = { x, y: 0, z, heading: 0 };
  NEW_PEDESTRIANS.settle(scene, place);
  NEW_PEDESTRIANS.add(scene, place);
  const self = scene.pedestrians.minds.rows.at(-1);
  const here = scene.pedestrians.pavements.slabs[self.lastSlab];
  self.slab = here.beside.toSorted((a, b) => way * (b.x - a.x))[0].index;
  Object.assign(self.body, { heading: (way * Math.PI) / 2, dirX: way, dirZ: 0 });
  return self;
}

/** Metres beyond the nearest kerb. */
export function kerbGap(map, { x, z }) {
  const way = Object.assign(new Carriageway(), { x, z });
  way.measure(map.roads);
  return way.gap;
}

export function fireOnce(room, player, aim = 0) {
  room.setInput(player, { fire: true, aim });
  const events = room.step();
  room.setInput(player, { fire: false, aim: null });
  // What is made of a shot comes with the next step's events.
  return [...events, ...room.step()];
}
