import type { CompiledMap, NavigationCell, Vec3 } from '@foi/sim';
import type { Ground, MapOverlay } from './overlay';

type Cell = NavigationCell & { middle: Vec3 };

const cellsByMap = new WeakMap<CompiledMap, Cell[]>();

function cellsOf(map: CompiledMap): Cell[] {
  const cells =
    cellsByMap.get(map) ?? map.navigation.cells().map((cell) => ({ ...cell, middle: middleOf(cell) }));
  cellsByMap.set(map, cells);
  return cells;
}

function middleOf({ corners }: NavigationCell): Vec3 {
  const mean = (axis: keyof Vec3): number => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length;
  return { x: mean('x'), y: mean('y'), z: mean('z') };
}

/** The ground is never lifted away, which spares asking about most cells. */
function isCellShown({ level, middle }: Cell, { isShown }: Ground): boolean {
  return level === 0 || isShown(middle);
}

export const MESH: MapOverlay = {
  name: 'Navigation mesh',
  key: { walkable: '#2fc4d6', 'door or weak wall': '#ff9f2e', 'stairs or ramp': '#c9a2ff' },
  pixels: 1.5,
  versionOf: (ground) =>
    cellsOf(ground.map).reduce((sum, cell, i) => sum + (isCellShown(cell, ground) ? i : 0), 0),
  drawMap(sketch, ground) {
    for (const cell of cellsOf(ground.map)) {
      if (!isCellShown(cell, ground)) continue;
      const { corners, gates, onSlope } = cell;
      const meaning = gates.length > 0 ? 'door or weak wall' : onSlope ? 'stairs or ramp' : 'walkable';
      sketch.pen(this.key[meaning]).loop(corners);
      sketch.fan(corners[0], corners.slice(1), meaning === 'walkable' ? 0.16 : 0.5);
    }
  },
};

/** Stations between two arrows. */
const ARROW_STATIONS = 3;

export const ROADS: MapOverlay = {
  name: 'Road graph',
  key: { 'two-way': '#7f9cff', 'one-way': '#ff9ecb', 'short cut': '#55d68b', junction: '#ffffff' },
  pixels: 3,
  drawMap(sketch, { map: { roads } }) {
    for (const { stations, oneWay, offRoad } of roads.links) {
      sketch.pen(this.key[offRoad ? 'short cut' : oneWay ? 'one-way' : 'two-way']).path(stations);
      if (!oneWay) continue;
      for (let i = 1; i < stations.length; i += ARROW_STATIONS)
        sketch.arrow(stations[i - 1], stations[i], 1.8);
    }
    sketch.pen(this.key.junction);
    for (const junction of roads.junctions) sketch.disc(junction, 0.9, 0.5, 8);
  },
};
