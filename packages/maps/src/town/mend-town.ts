import type { Bounds, BuildingData, MapData } from '@foi/sim';
import { checkArea, checkDetail } from '../limits';
import { Clearing } from './clearing';
import { cropLines, grow, ROAD_MARGIN } from './crop';
import { dropStubs, stopFootwaysShort, stopRoadsShort } from './dead-ends';
import { joinIslands } from './islands';
import { joinCrossings, linksOf, roadsOf } from './network';
import type { Notes } from '../notes';
import { Obstacles } from './obstacles';
import { solidify } from './solids';
import type { Solid, Town } from './town';
import { flatten } from './tunnels';

const CURE = 'choose the area to import with the bounds option';

/** Makes a town fit to play in: cropped, flat, with one road network that a car can drive all of. */
export function mendTown(town: Town, bounds: Bounds, notes: Notes): MapData {
  checkArea(bounds, CURE);
  const outside = (kind: string) => (id: string) => notes.add(`${kind} dropped as outside the map`, id);
  const solids = solidify(town.buildings, bounds, notes);
  const walls = cropLines(town.walls, bounds, outside('Walls'));
  const roads = cropLines(town.roads, grow(bounds, -ROAD_MARGIN), outside('Roads'));
  const footways = cropLines(town.footways, bounds);
  checkDetail({ roads, walls, buildings: solids.map(toBuilding) }, CURE);

  const obstacles = new Obstacles(solids, walls);
  const onGround = joinCrossings(flatten(linksOf(roads), obstacles, notes));
  const joined = joinIslands(stopRoadsShort(onGround, obstacles, notes), obstacles, notes);
  const network = dropStubs(joined, notes);

  const clearing = new Clearing(obstacles);
  clearing.addRoads(network);
  clearing.addFootways(stopFootwaysShort(linksOf(footways), obstacles));
  clearing.addGates(town.gates);

  const map: MapData = {
    format: 'foi-map',
    version: 1,
    bounds,
    roads: roadsOf(network),
    walls: walls
      .flatMap((wall) => clearing.cutWall(wall, notes))
      .map(({ points, height, thickness }) => ({ points, height, thickness })),
    buildings: solids.flatMap((solid) => clearing.cutBuilding(solid, notes)).map(toBuilding),
  };
  checkDetail(map, CURE);
  return map;
}

function toBuilding({ polygon: [footprint, ...holes], height, base, floors }: Solid): BuildingData {
  return { footprint, ...(holes.length > 0 && { holes }), height, ...(base > 0 && { base }), floors };
}
