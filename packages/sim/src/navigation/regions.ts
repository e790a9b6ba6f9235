import { groupBy, type Groups } from './groups';
import { fanArea, type Mesh } from './mesh';

/** A region is a joined set of cells of one zone: whoever can stand in one of them can walk to all the rest. */
export interface Regions {
  ofCell: Int32Array;
  cells: Groups;
  neighbours: Groups;
  /** The region of most area, or -1 in a mesh with no cells. */
  largest: number;
  /** Twice the area of the largest region's cells, up to and with each. */
  runningArea: Float64Array;
}

export function findRegions(mesh: Mesh): Regions {
  const { cellZone, portalStart, portalTo } = mesh;
  const ofCell = new Int32Array(cellZone.length).fill(-1);
  const from: number[] = [];
  const to: number[] = [];
  const lastMetBy: number[] = [];
  let largest = -1;
  let mostArea = 0;
  for (let seed = 0; seed < ofCell.length; seed++) {
    if (ofCell[seed] >= 0) continue;
    const region = lastMetBy.push(-1) - 1;
    const pending = [seed];
    let area = 0;
    ofCell[seed] = region;
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      area += twiceArea(mesh, cell);
      for (let portal = portalStart[cell]; portal < portalStart[cell + 1]; portal++) {
        const beyond = portalTo[portal];
        const other = ofCell[beyond];
        if (other < 0 && cellZone[beyond] === cellZone[seed]) {
          ofCell[beyond] = region;
          pending.push(beyond);
        } else if (other >= 0 && other !== region && lastMetBy[other] !== region) {
          lastMetBy[other] = region;
          from.push(region, other);
          to.push(other, region);
        }
      }
    }
    if (area > mostArea) [largest, mostArea] = [region, area];
  }
  const cells = groupBy(ofCell, lastMetBy.length);
  const members = largest < 0 ? [] : cells.items.subarray(cells.start[largest], cells.start[largest + 1]);
  let sum = 0;
  const runningArea = Float64Array.from(members, (cell) => (sum += twiceArea(mesh, cell)));
  return { ofCell, cells, neighbours: groupBy(from, lastMetBy.length, to), largest, runningArea };
}

function twiceArea(mesh: Mesh, cell: number): number {
  let sum = 0;
  for (let at = mesh.cornerStart[cell] + 4; at < mesh.cornerStart[cell + 1]; at += 2)
    sum += fanArea(mesh, cell, at);
  return sum;
}
