import { createRoom, MAX_STARS, type Room } from '@foi/ai';
import { record } from '@foi/replay';
import { boundsOf, compileMap, createRandom, type BuildingData, type CompiledMap, type Vec3 } from '@foi/sim';

const CROWD = 240;
const PILE_CARS = 80;
const PILE_RADIUS = 60;

/** A room in which something costly is about to happen. */
export type Scene = (map: CompiledMap, seed: number) => Room;

/** Walkable spots on the ground, the same for the same seed. */
function* spotsOf({ navigation }: CompiledMap, seed: number): Generator<Vec3, never> {
  const draw = createRandom(seed);
  for (;;) {
    const spot = { x: 0, y: 0, z: 0 };
    if (navigation.pickWalkable(draw(), draw(), spot) && spot.y === 0) yield spot;
  }
}

/** Four bots at six stars. */
export const pursuit: Scene = (map, seed) => {
  const room = createRoom({ map, seed, population: true });
  for (const bot of ['flee', 'flee', 'flee', 'hide'] as const)
    room.setStars(room.addPlayer({ car: 'sedan', bot }), MAX_STARS);
  return room;
};

export const recordedPursuit: Scene = (map, seed) => {
  const room = pursuit(map, seed);
  record(room);
  return room;
};

/** A ring of cars, all driven flat out at its middle. */
export const pileUp: Scene = (_, seed) => {
  const bounds = { minX: -100, minZ: -100, maxX: 100, maxZ: 100 };
  const room = createRoom({ map: compileMap({ format: 'foi-map', version: 1, bounds }), seed });
  for (let i = 0; i < PILE_CARS; i++) {
    const angle = (2 * Math.PI * i) / PILE_CARS;
    const at = { x: -PILE_RADIUS * Math.sin(angle), z: -PILE_RADIUS * Math.cos(angle) };
    room.setInput(room.addPlayer({ car: 'sedan', at, heading: angle }), { throttle: 1 });
  }
  return room;
};

/** SWAT is sent after somebody on the top floor of the largest building with a door. */
export const siege: Scene = (map, seed) => {
  const room = createRoom({ map, seed, population: true });
  const sizeOf = ({ footprint, floors = 1, doors }: BuildingData): number => {
    const { minX, minZ, maxX, maxZ } = boundsOf(footprint);
    return doors?.length ? (maxX - minX) * (maxZ - minZ) * floors : 0;
  };
  const building = map.data.buildings.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
  const { footprint, floors = 1, height = 6 } = building;
  const { minX, minZ, maxX, maxZ } = boundsOf(footprint);
  const at = { x: (minX + maxX) / 2, y: (height * (floors - 1)) / floors, z: (minZ + maxZ) / 2 };
  map.navigation.nearestWalkable({ ...at }, 5, at);
  const player = room.addPlayer({ at });
  room.dispatch({ unit: 'swat', target: player });
  return room;
};

/** A crowd from all over the map hunts somebody on a roof. */
export const unreachable: Scene = (map, seed) => {
  const room = createRoom({ map, seed, population: true });
  const { footprint, height = 6 } = map.data.buildings[seed % map.data.buildings.length];
  const { minX, minZ, maxX, maxZ } = boundsOf(footprint);
  room.addPlayer({ at: { x: (minX + maxX) / 2, y: height, z: (minZ + maxZ) / 2 }, hosted: true });
  for (let i = 0; i < CROWD; i++)
    room.addChaser({ car: i % 6 ? undefined : 'sedan', profile: { like: 'brawler', tracks: true } });
  return room;
};

/** Everybody in a crowd wants a path across the map, in the same tick. */
export const rush: Scene = (map, seed) => {
  const room = createRoom({ map, seed });
  const spots = spotsOf(map, seed);
  for (let i = 0; i < CROWD; i++) room.walkTo(room.addPlayer(), spots.next().value);
  return room;
};
