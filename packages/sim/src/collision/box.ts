import { hypot, type Vec2 } from '../math/plane';

/** A rectangle on the ground plan. Its length lies along `dir`; its side axis is `(dirZ, -dirX)`. */
export class Box {
  // Fractions, so that the engine lays these out as doubles from the start.
  x = 0.5;
  z = 0.5;
  dirX = 0.5;
  dirZ = 0.5;
  halfLength = 0.5;
  halfWidth = 0.5;
}

// Boxes that never move are packed eight numbers each, which is one cache line.
export const BOX_SIZE = 8;
export const X = 0;
export const Z = 1;
export const DIR_X = 2;
export const DIR_Z = 3;
export const HALF_LENGTH = 4;
export const HALF_WIDTH = 5;
export const BOTTOM = 6;
export const TOP = 7;

/** Packs the box along a segment, which may have no length. */
export function packBox(boxes: Float64Array, index: number, from: Vec2, to: Vec2, width: number): void {
  const at = index * BOX_SIZE;
  const length = hypot(to[0] - from[0], to[1] - from[1]);
  boxes[at + X] = (from[0] + to[0]) / 2;
  boxes[at + Z] = (from[1] + to[1]) / 2;
  boxes[at + DIR_X] = length > 0 ? (to[0] - from[0]) / length : 1;
  boxes[at + DIR_Z] = length > 0 ? (to[1] - from[1]) / length : 0;
  // A hair longer, so that rounding leaves no crack for a ray where two boxes meet.
  boxes[at + HALF_LENGTH] = length / 2 + 1e-6;
  boxes[at + HALF_WIDTH] = width / 2;
}

/** A point to measure from. Fill in the first three fields, and `measureTo` one packed box after another. */
export class Probe {
  x = 0.5;
  z = 0.5;
  /** How far round the point to look. */
  radius = 0.5;

  /** Where the point is on the box's own axes. */
  along = 0.5;
  across = 0.5;
  /** The square of its distance from the box. */
  gapSquared = 0.5;

  measureTo(boxes: Float64Array, index: number): void {
    const at = index * BOX_SIZE;
    const dx = this.x - boxes[at + X];
    const dz = this.z - boxes[at + Z];
    const dirX = boxes[at + DIR_X];
    const dirZ = boxes[at + DIR_Z];
    const side = Math.abs((this.across = dx * dirZ - dz * dirX)) - boxes[at + HALF_WIDTH];
    const tip = Math.abs((this.along = dx * dirX + dz * dirZ)) - boxes[at + HALF_LENGTH];
    // Twice the distance outside the box along each axis, or 0: no branch to mispredict.
    const outSide = side + Math.abs(side);
    const outEnd = tip + Math.abs(tip);
    this.gapSquared = (outSide * outSide + outEnd * outEnd) / 4;
  }
}

export function unpackBox(boxes: Float64Array, index: number, box: Box): void {
  const at = index * BOX_SIZE;
  box.x = boxes[at + X];
  box.z = boxes[at + Z];
  box.dirX = boxes[at + DIR_X];
  box.dirZ = boxes[at + DIR_Z];
  box.halfLength = boxes[at + HALF_LENGTH];
  box.halfWidth = boxes[at + HALF_WIDTH];
}
