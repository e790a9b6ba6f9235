import { boundsOf, buildingAt, distance, seesPoint, type Vec3 } from '@foi/sim';
import { Spot } from '../brain/spot';
import type { Npc } from '../npc/npc';
import type { Chaser } from './state';

/** A building is searched in parts, one to a bit of `swept`: each floor is cut into at most 4 by 4. */
const MAX_PARTS = 32;
const MAX_CUTS = 4;

const spot = new Spot();
const found = new Spot();

/** Finds a place in its building that it has yet to see, on any floor. Chance has a say, so that a group splits up. */
export function pickRoom(self: Chaser, npc: Npc, room: Vec3): boolean {
  const { body, world } = npc;
  const { map } = world;
  const building = self.building - 1;
  const { polygon, bottom, top } = map.geometry.buildings[building];
  const { minX, minZ, maxX, maxZ } = boundsOf(polygon[0]);
  const floors = map.data.buildings[building].floors ?? 1;
  const cuts = Math.max(Math.min(Math.floor(Math.sqrt(MAX_PARTS / floors)), MAX_CUTS), 1);
  let best = 0;
  let least = Infinity;
  for (let part = 0; part < Math.min(floors * cuts * cuts, MAX_PARTS); part++) {
    const bit = 1 << part;
    if (self.swept & bit) continue;
    const row = Math.floor(part / cuts);
    spot.x = minX + ((maxX - minX) * ((part % cuts) + 0.25 + 0.5 * npc.random())) / cuts;
    spot.y = bottom + ((top - bottom) * Math.floor(row / cuts)) / floors;
    spot.z = minZ + ((maxZ - minZ) * ((row % cuts) + 0.25 + 0.5 * npc.random())) / cuts;
    if (!map.navigation.nearestWalkable(spot, 2, found) || buildingAt(map, found) !== building) continue;
    const metres = distance(body, found) + Math.abs(body.y - found.y);
    if (metres < npc.senses.sightRange && seesPoint(world, body, found)) self.swept |= bit;
    const cost = (5 + metres) * (0.2 + npc.random());
    if (self.swept & bit || cost >= least || !map.navigation.isReachable(body, found, npc.passable)) continue;
    least = cost;
    best = bit;
    Object.assign(room, found);
  }
  self.swept |= best;
  return best !== 0;
}
