import { clamp } from '../math/plane';
import { fanArea, heightAt, type Mesh, type Spot } from './mesh';
import type { Regions } from './regions';

/** `u` picks a triangle by area, and what is left of it says how far out from the triangle's tip to go. */
export function pickSpot(mesh: Mesh, regions: Regions, u: number, v: number, out: Spot): void {
  const { corners, cornerStart } = mesh;
  const { runningArea, cells, largest } = regions;
  let area = u * runningArea[runningArea.length - 1];
  let low = 0;
  for (let high = runningArea.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (runningArea[middle] > area) high = middle;
    else low = middle + 1;
  }
  if (low > 0) area -= runningArea[low - 1];
  const cell = cells.items[cells.start[largest] + low];
  const tip = cornerStart[cell];
  let at = tip + 4;
  for (; at + 2 < cornerStart[cell + 1] && area >= fanArea(mesh, cell, at); at += 2)
    area -= fanArea(mesh, cell, at);
  const outward = Math.sqrt(clamp(area / fanArea(mesh, cell, at), 0, 1));
  out.x = corners[tip] + outward * (corners[at - 2] + (corners[at] - corners[at - 2]) * v - corners[tip]);
  out.z =
    corners[tip + 1] +
    outward * (corners[at - 1] + (corners[at + 1] - corners[at - 1]) * v - corners[tip + 1]);
  out.y = heightAt(mesh, cell, out.x, out.z);
  out.cell = cell;
}
