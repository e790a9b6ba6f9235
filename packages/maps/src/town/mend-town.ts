import { checkMapSize, inBounds, type Bounds, type BuildingData, type MapData, type Ring } from '@foi/sim';
import { checkArea, checkPoints } from '../limits';
import { Clearing } from './clearing';
import { cropLines, grow, ROAD_MARGIN } from './crop';
import { dropStubs, stopFootwaysShort, stopRoadsShort } from './dead-ends';
import { divide } from './divide';
import { Entrances } from './entrances';
import { joinIslands } from './islands';
import { joinCrossings, linksOf, roadsOf } from './network';
import type { Notes } from '../notes';
import { Obstacles } from './obstacles';
import { addOpenings } from './openings';
import { solidify } from './solids';
import type { Solid, Town } from './town';
import { flatten } from './tunnels';

export const CURE = 'choose the area to import with the bounds option';

/** Makes a town fit to play in: cropped, flat, with doors, and one road network that a car can drive all of. */
export function mendTown(town: Town, bounds: Bounds, notes: Notes): MapData {
  checkArea(bounds, CURE);
  checkPoints(countPointsIn(town, bounds), CURE);
  const outside = (kind: string) => (id: string) => notes.add(`${kind} dropped as outside the map`, id);
  const entrances = new Entrances(town.entrances, town.buildings);
  const solids = solidify(town.buildings, bounds, notes).map((solid) => entrances.straighten(solid));
  const walls = cropLines(town.walls, bounds, outside('Walls'));
  const roads = cropLines(town.roads, grow(bounds, -ROAD_MARGIN), outside('Roads'));
  const footways = cropLines(town.footways, bounds);
  checkMapSize({ roads, walls, buildings: solids.map(toBuilding) }, CURE);

  const obstacles = new Obstacles(solids, walls);
  const onGround = joinCrossings(flatten(linksOf(roads), obstacles, notes));
  const joined = joinIslands(stopRoadsShort(onGround, obstacles, notes), obstacles, notes);
  const network = dropStubs(joined, notes);

  const clearing = new Clearing(obstacles);
  clearing.addRoads(network);
  clearing.addFootways(stopFootwaysShort(linksOf(footways), obstacles));
  clearing.addGates(town.gates);

  const cutWalls = walls.flatMap((wall) => clearing.cutWall(wall, notes));
  const cutSolids = divide(
    solids.flatMap((solid) => clearing.cutBuilding(solid, notes)),
    cutWalls,
    notes,
  );
  const shell: MapData = {
    format: 'foi-map',
    version: 1,
    bounds,
    roads: roadsOf(network),
    walls: cutWalls.map(({ points, height, thickness }) => ({ points, height, thickness })),
    buildings: cutSolids.map(toBuilding),
  };
  checkMapSize(shell, CURE);
  const buildings = addOpenings({ map: shell, solids: cutSolids, walls: cutWalls }, entrances, notes);
  const map = { ...shell, buildings };
  checkMapSize(map, CURE);
  return map;
}

/** As drawn, so that too large a town is refused before the slow work. */
function countPointsIn({ roads, walls, buildings }: Town, bounds: Bounds): number {
  let count = 0;
  const add = (line: Ring): void => {
    for (const [x, z] of line) if (inBounds(bounds, { x, z })) count++;
  };
  for (const { points } of [...roads, ...walls]) add(points);
  // A ring ends with its first point.
  for (const { outers, inners } of buildings) for (const ring of [...outers, ...inners]) add(ring.slice(1));
  return count;
}

function toBuilding({ polygon: [footprint, ...holes], height, base, floors }: Solid): BuildingData {
  return { footprint, ...(holes.length > 0 && { holes }), height, ...(base > 0 && { base }), floors };
}
