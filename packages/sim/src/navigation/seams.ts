import { boundsOf } from '../math/plane';
import type { Draft } from './cells';
import type { Lane } from './lane';
import type { ShapeGrid } from './shape-grid';

/** Metres that rounding may have moved a side off the line where a slope ends. */
export const SEAM_SLACK = 0.003;

/** The part of a cell's outline that lies on the end of a lane, in metres to the left of its middle. */
interface Lip {
  cell: number;
  right: number;
  left: number;
}

/** Joins the cells at the end of a slope's lane, `along` metres from its foot, to those that face them there. */
export function sewSeam(
  draft: Draft,
  grid: ShapeGrid,
  lane: Lane,
  along: number,
  isBefore: (surface: number) => boolean,
  isAfter: (surface: number) => boolean,
): void {
  const before: Lip[] = [];
  const after: Lip[] = [];
  const count = grid.gather(boundsOf(lane.stretch(along, along), SEAM_SLACK));
  for (let i = 0; i < count; i++) {
    const cell = grid.found[i];
    if (isBefore(draft.cellSurface[cell])) addLips(before, draft, cell, lane, along, 1);
    if (isAfter(draft.cellSurface[cell])) addLips(after, draft, cell, lane, along, -1);
  }
  for (const a of before) {
    for (const b of after) {
      const from = Math.max(a.right, b.right);
      const to = Math.min(a.left, b.left);
      if (to - from < SEAM_SLACK) continue;
      const right = lane.at(along, from);
      const left = lane.at(along, to);
      draft.addOpening(a.cell, b.cell, right[0], right[1], left[0], left[1]);
    }
  }
}

function addLips(lips: Lip[], draft: Draft, cell: number, lane: Lane, along: number, facing: 1 | -1): void {
  const { corners, cornerStart } = draft;
  const isOnSeam = (at: number): boolean =>
    Math.abs(lane.along(corners[at], corners[at + 1]) - along) < SEAM_SLACK;
  for (let b = cornerStart[cell], a = cornerStart[cell + 1] - 2; b < cornerStart[cell + 1]; a = b, b += 2) {
    if (!isOnSeam(a) || !isOnSeam(b)) continue;
    const from = lane.aside(corners[a], corners[a + 1]);
    const to = lane.aside(corners[b], corners[b + 1]);
    if ((to - from) * facing > 0) lips.push({ cell, right: Math.min(from, to), left: Math.max(from, to) });
  }
}
