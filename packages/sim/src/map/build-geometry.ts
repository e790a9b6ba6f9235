import { boundsRing, strip } from '../math/plane';
import type { CheckedMap } from './check-map';
import { MAP_LIMITS } from './data';
import { isInTheWay, STEP_HEIGHT, type Block, type Geometry, type Level } from './geometry';
import { addInterior } from './interior/add-interior';
import { drawPlan } from './interior/plan';
import { Surroundings } from './interior/surroundings';
import { addBlock, addFaces, addGate, addSlope, addWall, stretchesOf } from './solids';

export interface BuiltGeometry {
  geometry: Geometry;
  /** The ground and the ramps as cars are routed over them: every building is solid, and every gate is a wall. */
  outdoors: Geometry;
}

/** Turns what a map says into the shapes that it means. Throws for an interior that cannot be built. */
export function buildGeometry(map: CheckedMap): BuiltGeometry {
  const outline = boundsRing(map.bounds);
  const [ground, forCars] = [0, 1].map((): Level => ({ y: 0, area: [outline], obstacles: [], gates: [] }));
  const geometry: Geometry = {
    bounds: map.bounds,
    walls: [],
    surfaces: [],
    blocks: [],
    buildings: map.buildings.map(({ footprint, holes, base, height }) => ({
      polygon: [footprint, ...holes],
      bottom: base,
      top: height,
    })),
    levels: [ground],
    slopes: [],
    gates: [],
  };
  addFaces(geometry, outline.toReversed(), 'edge', 0, 100 * MAP_LIMITS.height);
  const walls = map.walls.flatMap((wall) => addFreeWall(geometry, wall));
  for (const block of [...walls, ...geometry.buildings]) {
    if (isInTheWay(block, 0)) forCars.obstacles.push(block.polygon);
  }
  geometry.buildings.forEach((block, i) => {
    if (map.buildings[i].doors.length > 0) return;
    addBlock(geometry, block);
    if (isInTheWay(block, 0)) ground.obstacles.push(block.polygon);
  });
  const ramps = map.ramps.map(({ from, to, width, height }): Block => {
    addSlope(geometry, { from, to, width, bottom: 0, top: height, lower: 0, upper: -1 });
    return { polygon: [strip(from, to, width)], bottom: 0, top: height };
  });
  const outdoors = { ...geometry, levels: [forCars], slopes: [...geometry.slopes] };

  let surroundings: Surroundings | undefined;
  map.buildings.forEach((building, i) => {
    if (building.doors.length === 0) return;
    surroundings ??= new Surroundings([...geometry.buildings, ...walls, ...ramps]);
    addInterior(geometry, drawPlan(building, i), surroundings);
  });
  return { geometry, outdoors };
}

/** Returns the room that each stretch of it takes. */
function addFreeWall(geometry: Geometry, wall: CheckedMap['walls'][number]): Block[] {
  const { points, height, thickness, breakable, name } = wall;
  const [ground] = geometry.levels;
  return stretchesOf(points, thickness).map(([from, to]) => {
    const place = addWall(geometry, 'solid', { from, to, width: thickness }, 0, height);
    const polygon = [strip(from, to, thickness)];
    if (breakable) {
      const gate = addGate(geometry, place, {
        kind: 'wall',
        name,
        locked: false,
        building: -1,
        outer: false,
      });
      if (height > STEP_HEIGHT) ground.gates.push(gate);
    } else if (height > STEP_HEIGHT) ground.obstacles.push(polygon);
    return { polygon, bottom: 0, top: height };
  });
}
