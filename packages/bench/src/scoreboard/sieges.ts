import { createRoom, MAX_STARS } from '@foi/ai';
import { boundsOf, buildingAt, createRandom, isOpen, type CompiledMap, type Vec3 } from '@foi/sim';
import { outcomeOf, play, secondsOf, type Outcome } from './play';

export const SIEGE_SECONDS = 180;
const TRIES = 2000;

/** A place on any floor of a building with a door, picked evenly among such buildings, that can be walked to. */
export function pickRoom(map: CompiledMap, seed: number): Vec3 | undefined {
  const { geometry, navigation } = map;
  const random = createRandom(`siege ${seed}`);
  const isDoor = (gate: number): boolean => geometry.gates[gate].kind === 'door';
  const doors = geometry.gates.filter(({ outer, index }) => outer && isDoor(index));
  const buildings = [...new Set(doors.map(({ building }) => building))];
  const street = { x: 0, y: 0, z: 0 };
  navigation.pickWalkable(0.5, 0.5, street);
  for (let i = 0, building = 0; i < TRIES && buildings.length > 0; i++) {
    if (i % 50 === 0) building = buildings[Math.floor(random() * buildings.length)];
    const { polygon, bottom, top } = geometry.buildings[building];
    const { minX, minZ, maxX, maxZ } = boundsOf(polygon[0]);
    const floors = map.data.buildings[building].floors ?? 1;
    const y = bottom + ((top - bottom) * Math.floor(random() * floors)) / floors;
    const place = { x: minX + (maxX - minX) * random(), y, z: minZ + (maxZ - minZ) * random() };
    // The mesh runs through a shut door, where nobody can stand.
    const isInside =
      buildingAt(map, place) === building && navigation.isWalkable(place) && isOpen(map.space, place);
    if (isInside && navigation.isReachable(street, place, isDoor)) return place;
  }
  return undefined;
}

export interface Siege {
  outcome: Outcome;
  seconds: number;
}

/** Gives six stars to a suspect who stays put indoors. On a map with nowhere to go in, there is no siege. */
export function besiege(map: CompiledMap, seed: number): Siege | undefined {
  const at = pickRoom(map, seed);
  if (!at) return undefined;
  const room = createRoom({ map, seed });
  const player = room.addPlayer({ at });
  room.setStars(player, MAX_STARS);
  let outcome: Outcome | undefined;
  play(room, player, SIEGE_SECONDS, {
    event: (event) => (outcome ??= outcomeOf(event, player)) !== undefined,
  });
  return { outcome: outcome ?? 'running', seconds: secondsOf(room) };
}
