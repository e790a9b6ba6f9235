import type { Bounds, RoadData, Vec2 } from '@foi/sim';
import type { Dice } from './dice';
import { PAVEMENT, type Block } from './site';

/** Metres from the centre line of one street to the next. */
const BLOCK_SIZE = { least: 62, most: 120 };
const STREET_WIDTH = 10;
export const AVENUE_WIDTH = 16;

/** Metres of open ground from the ring road's centre line to the edge of the map. */
export const VERGE = 24;

/** A street that runs the whole way across the grid. */
interface Line {
  at: number;
  width: number;
  /** 1 or -1 for one-way traffic up or down its axis, 0 for both ways. */
  flow: number;
  /** The stretches, by the block that they would pass, that were given up to merge two blocks. */
  gaps: Set<number>;
}

export interface StreetPlan {
  /** The centre line of the ring road. */
  ring: Bounds;
  roads: RoadData[];
  blocks: Block[];
  /** The blocks that the diagonal avenue crosses, from one corner to the other. */
  crossed: { block: Block; from: Vec2; to: Vec2 }[];
}

/** Lays out a grid in which every street can be reached from every other, one-way streets included. */
export function planStreets(count: number, dice: Dice): StreetPlan {
  const sizes = Array.from({ length: count }, () => dice.roll(BLOCK_SIZE.least, BLOCK_SIZE.most));
  // The diagonal is straight because the blocks that it crosses are square.
  const shift = count < 4 ? 0 : dice.roll(1, Math.floor(count / 4));
  const mirrored = dice.chance(0.5);
  const rowOf = (column: number): number => {
    const row = (column + shift) % count;
    return mirrored ? count - 1 - row : row;
  };
  const depths: number[] = [];
  sizes.forEach((size, column) => (depths[rowOf(column)] = size));
  const [columns, rows] = [layLines(sizes, dice), layLines(depths, dice)];

  const taken = new Set<number>();
  const crossed: StreetPlan['crossed'] = [];
  for (let column = 0; count > 1 && column < count - shift; column++) {
    const row = rowOf(column);
    const block = blockBetween(columns[column], columns[column + 1], rows[row], rows[row + 1]);
    const { minX, minZ, maxX, maxZ } = block.streets;
    crossed.push({ block, from: [minX, mirrored ? maxZ : minZ], to: [maxX, mirrored ? minZ : maxZ] });
    taken.add(row * count + column);
  }
  const blocks = formBlocks(columns, rows, taken, dice);
  const roads = [
    ...columns.flatMap((line) => roadsAlong(line, rows, (z) => [line.at, z])),
    ...rows.flatMap((line) => roadsAlong(line, columns, (x) => [x, line.at])),
  ];
  if (crossed.length > 0) {
    roads.push({ points: [crossed[0].from, ...crossed.map(({ to }) => to)], width: AVENUE_WIDTH });
  }
  const ring = { minX: VERGE, minZ: VERGE, maxX: columns[count].at, maxZ: rows[count].at };
  return { ring, roads, blocks, crossed };
}

function layLines(sizes: number[], dice: Dice): Line[] {
  const lines: Line[] = [];
  let at = VERGE;
  let nextAvenue = 0;
  let flow = dice.chance(0.5) ? 1 : -1;
  for (let i = 0; i <= sizes.length; i++) {
    const avenue = i === 0 || i === sizes.length || (i >= nextAvenue && i < sizes.length - 1);
    if (avenue) nextAvenue = i + dice.roll(3, 4);
    const oneWay = !avenue && sizes.length > 2 && i === nextAvenue - 2 && (i < 3 || dice.chance(0.6));
    if (oneWay) flow = -flow;
    lines.push({ at, width: avenue ? AVENUE_WIDTH : STREET_WIDTH, flow: oneWay ? flow : 0, gaps: new Set() });
    at += sizes[i] ?? 0;
  }
  return lines;
}

/** Makes a block of each cell that is not taken, merging some pairs across a two-way side street. */
function formBlocks(columns: Line[], rows: Line[], taken: Set<number>, dice: Dice): Block[] {
  const count = columns.length - 1;
  const blocks: Block[] = [];
  const merges = (line: Line, neighbour: number, stretch: number): boolean => {
    if (line.width !== STREET_WIDTH || line.flow !== 0 || taken.has(neighbour)) return false;
    if (count < 3 || !dice.chance(0.13)) return false;
    line.gaps.add(stretch);
    taken.add(neighbour);
    return true;
  };
  for (let cell = 0; cell < count * count; cell++) {
    if (taken.has(cell)) continue;
    const [column, row] = [cell % count, Math.floor(cell / count)];
    const wide = merges(columns[column + 1], cell + 1, row);
    const deep = !wide && merges(rows[row + 1], cell + count, column);
    const [east, south] = [columns[column + (wide ? 2 : 1)], rows[row + (deep ? 2 : 1)]];
    blocks.push(blockBetween(columns[column], east, rows[row], south));
  }
  return blocks;
}

function blockBetween(west: Line, east: Line, north: Line, south: Line): Block {
  const setback = (line: Line): number => line.width / 2 + PAVEMENT;
  return {
    streets: { minX: west.at, minZ: north.at, maxX: east.at, maxZ: south.at },
    land: {
      minX: west.at + setback(west),
      minZ: north.at + setback(north),
      maxX: east.at - setback(east),
      maxZ: south.at - setback(south),
    },
  };
}

function roadsAlong({ width, flow, gaps }: Line, crossings: Line[], place: (at: number) => Vec2): RoadData[] {
  const runs: Vec2[][] = [[]];
  crossings.forEach(({ at }, i) => {
    runs[runs.length - 1].push(place(at));
    if (gaps.has(i)) runs.push([]);
  });
  return runs
    .filter((points) => points.length > 1)
    .map((points) => ({ points: flow < 0 ? points.reverse() : points, width, oneWay: flow !== 0 }));
}
