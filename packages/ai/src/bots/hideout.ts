import {
  buildingAt,
  clearRun,
  cos,
  distance,
  sin,
  TAU,
  type Drum,
  type Vec3,
  type WorldState,
} from '@foi/sim';
import type { Npc } from '../npc/npc';
import { premisesOf } from '../police/premises';
import { Choice, placesRound, withLastKnown } from './footwork';
import { isExposed, metresFrom, minimap } from './minimap';

/** Metres that it goes for a door, how many buildings it thinks of, and how many places in each. */
const DOOR_METRES = 250;
const BUILDINGS = 6;
const PLACES = 8;
/** Metres off that it looks for a yard or an alley. */
const RINGS = [110, 70, 35];
/** Metres from the police, and from where they last knew it to be, beyond which further is no safer. */
const SAFE_METRES = 110;
/** What a place gains or loses, in those metres. `view` is for each metre that it can be seen from, on average. */
const WORTH = { indoors: 70, upstairs: 20, exposed: -120, known: -100, here: -150, view: -2 };
const VIEW_METRES = 40;
const RAYS = 8;

const EYES: Drum = { radius: 0.01, height: 1 };

/** Somewhere out of sight and away from where the police will look: upstairs if it can, or else in a yard. */
export function pickHideout(npc: Npc): Vec3 | undefined {
  const { body, world } = npc;
  const choice = new Choice(npc, 0.4);
  const dangers = withLastKnown(choice.threats);
  const outdoors = RINGS.flatMap((radius) => placesRound(npc, { x: body.x, y: 0, z: body.z }, radius, 10));
  for (const place of [...buildingsNear(npc).flatMap((each) => placesIn(npc, each)), ...outdoors]) {
    const building = buildingAt(world.map, place) + 1;
    const merit =
      metresFrom(dangers, place, SAFE_METRES) +
      (building ? WORTH.indoors + WORTH.upstairs * Number(place.y > 2) : 0) +
      WORTH.known * Number(building !== 0 && building === minimap.wanted?.building) +
      WORTH.here * Number(!!minimap.wanted?.identified && distance(place, body) < 6) +
      WORTH.exposed * Number(isExposed(world, place, choice.threats)) +
      WORTH.view * meanView(world, place);
    choice.offer(place, merit);
  }
  return choice.place;
}

/** Those with a door that it can open, nearest a run's length away first. */
function buildingsNear({ body, world, passable }: Npc): number[] {
  const metresTo = ({ from: [x, z] }: { from: readonly number[] }): number => distance(body, { x, z });
  const doors = world.map.geometry.gates
    .filter(
      (gate) => gate.outer && gate.kind === 'door' && metresTo(gate) < DOOR_METRES && passable(gate.index),
    )
    .map((gate) => ({ gate, off: Math.abs(metresTo(gate) - (minimap.count > 0 ? 30 : 80)) }))
    .sort((a, b) => a.off - b.off || a.gate.index - b.gate.index);
  return [...new Set(doors.map(({ gate }) => gate.building))].slice(0, BUILDINGS);
}

function placesIn(npc: Npc, building: number): Vec3[] {
  const { map } = npc.world;
  const { minX, minZ, maxX, maxZ } = premisesOf(map, building).bounds;
  const { bottom, top } = map.geometry.buildings[building];
  const floors = map.data.buildings[building].floors ?? 1;
  return Array.from({ length: PLACES }, (_, i) => ({
    x: minX + (maxX - minX) * npc.random(),
    y: bottom + ((top - bottom) * (i % floors)) / floors,
    z: minZ + (maxZ - minZ) * npc.random(),
  })).filter((place) => map.navigation.isWalkable(place) && buildingAt(map, place) === building);
}

/** How far somebody crouching at a place can be seen from, on average over all directions. */
function meanView({ space }: WorldState, place: Vec3): number {
  let share = 0;
  for (let i = 0; i < RAYS; i++) {
    const angle = (TAU * i) / RAYS;
    const end = { x: place.x + VIEW_METRES * sin(angle), z: place.z + VIEW_METRES * cos(angle) };
    share += clearRun(space, place, end, EYES);
  }
  return (share * VIEW_METRES) / RAYS;
}
