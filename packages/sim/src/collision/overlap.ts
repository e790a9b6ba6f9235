import type { Box } from './box';

/** How two shapes overlap. The normal points from the first to the second. */
export class Overlap {
  /** Given: how far the second shape moved against the first this tick, which tells the side it came in by. */
  movedX = 0.5;
  movedZ = 0.5;

  depth = 0.5;
  normalX = 0.5;
  normalZ = 0.5;
  /** Where they touch. */
  x = 0.5;
  z = 0.5;

  private rank = 0.5;
  /** From the first shape to the second, and how deep they overlap across and along the box that is considered. */
  private dx = 0.5;
  private dz = 0.5;
  private side = 0.5;
  private end = 0.5;

  /** For a disc, whose radius is its `halfWidth`, against another. */
  ofDiscs(a: Box, b: Box): boolean {
    const dx = b.x - a.x;
    const dz = b.z - a.z;
    const apart = Math.sqrt(dx * dx + dz * dz);
    this.depth = a.halfWidth + b.halfWidth - apart;
    this.normalX = apart > 0 ? dx / apart : 1;
    this.normalZ = apart > 0 ? dz / apart : 0;
    this.x = a.x + this.normalX * a.halfWidth;
    this.z = a.z + this.normalZ * a.halfWidth;
    return this.depth > 0;
  }

  ofBoxAndDisc(box: Box, disc: Box): boolean {
    const { dirX, dirZ } = box;
    const dx = (this.dx = disc.x - box.x);
    const dz = (this.dz = disc.z - box.z);
    const along = dx * dirX + dz * dirZ;
    const across = dx * dirZ - dz * dirX;
    const pastEnd = Math.abs(along) - box.halfLength;
    const pastSide = Math.abs(across) - box.halfWidth;
    const radius = disc.halfWidth;
    if (pastEnd >= radius || pastSide >= radius) return false;
    if (pastEnd > 0 && pastSide > 0) {
      const apart = Math.sqrt(pastEnd * pastEnd + pastSide * pastSide);
      const forward = (along < 0 ? -pastEnd : pastEnd) / apart;
      const sideways = (across < 0 ? -pastSide : pastSide) / apart;
      this.depth = radius - apart;
      this.normalX = dirX * forward + dirZ * sideways;
      this.normalZ = dirZ * forward - dirX * sideways;
    } else {
      this.rank = Infinity;
      this.side = radius - pastSide;
      this.end = radius - pastEnd;
      this.consider(box);
    }
    this.x = disc.x - this.normalX * (radius - this.depth);
    this.z = disc.z - this.normalZ * (radius - this.depth);
    return this.depth > 0;
  }

  /** Finds the depth and the normal; `locate` then finds the point. */
  ofBoxes(a: Box, b: Box): boolean {
    const dx = (this.dx = b.x - a.x);
    const dz = (this.dz = b.z - a.z);
    const cosine = Math.abs(a.dirX * b.dirX + a.dirZ * b.dirZ);
    const sine = Math.abs(a.dirX * b.dirZ - a.dirZ * b.dirX);
    const acrossA = dx * a.dirZ - dz * a.dirX;
    const sideOfA = a.halfWidth + b.halfLength * sine + b.halfWidth * cosine - Math.abs(acrossA);
    if (sideOfA <= 0) return false;
    const alongA = dx * a.dirX + dz * a.dirZ;
    const acrossB = dx * b.dirZ - dz * b.dirX;
    const alongB = dx * b.dirX + dz * b.dirZ;
    const endOfA = a.halfLength + b.halfLength * cosine + b.halfWidth * sine - Math.abs(alongA);
    const sideOfB = b.halfWidth + a.halfLength * sine + a.halfWidth * cosine - Math.abs(acrossB);
    const endOfB = b.halfLength + a.halfLength * cosine + a.halfWidth * sine - Math.abs(alongB);
    if (endOfA <= 0 || sideOfB <= 0 || endOfB <= 0) return false;
    this.rank = Infinity;
    this.side = sideOfA;
    this.end = endOfA;
    this.consider(a);
    this.side = sideOfB;
    this.end = endOfB;
    this.consider(b);
    return true;
  }

  /** Finds where two overlapping boxes touch: along the face that meets the other's, weighted by depth. */
  locate(a: Box, b: Box): void {
    const aLeads = this.alignment(a) >= this.alignment(b);
    const face = aLeads ? a : b;
    const other = aLeads ? b : a;
    const nx = aLeads ? this.normalX : -this.normalX;
    const nz = aLeads ? this.normalZ : -this.normalZ;
    const onEnd = Math.abs(face.dirX * nx + face.dirZ * nz) > Math.SQRT1_2;
    const faceOut = onEnd ? face.halfLength : face.halfWidth;
    const faceHalf = onEnd ? face.halfWidth : face.halfLength;

    // The other box's nearest side, as its middle and half its span, measured out of the face and along it.
    const facing = other.dirX * nx + other.dirZ * nz;
    const sideways = other.dirX * nz - other.dirZ * nx;
    const endOn = Math.abs(facing) > Math.abs(sideways);
    const back = endOn ? Math.sign(facing) * other.halfLength : -Math.sign(sideways) * other.halfWidth;
    const half = endOn ? other.halfWidth : other.halfLength;
    const dx = other.x - face.x;
    const dz = other.z - face.z;
    const out = dx * nx + dz * nz - faceOut - back * (endOn ? facing : -sideways);
    const along = dx * nz - dz * nx - back * (endOn ? sideways : facing);
    const halfAlong = half * Math.abs(endOn ? facing : sideways);
    const tilt = endOn ? -sideways / facing : facing / sideways;

    const first = Math.min(Math.max(along - halfAlong, -faceHalf), faceHalf);
    const last = Math.min(Math.max(along + halfAlong, -faceHalf), faceHalf);
    const firstDepth = Math.max(-out - (first - along) * tilt, 1e-9);
    const lastDepth = Math.max(-out - (last - along) * tilt, 1e-9);
    const middle = (first * firstDepth + last * lastDepth) / (firstDepth + lastDepth);
    this.x = face.x + nx * faceOut + nz * middle;
    this.z = face.z + nz * faceOut - nx * middle;
  }

  private alignment({ dirX, dirZ }: Box): number {
    const { normalX, normalZ } = this;
    return Math.max(Math.abs(dirX * normalX + dirZ * normalZ), Math.abs(dirX * normalZ - dirZ * normalX));
  }

  /**
   * Keeps the best way out so far, of a box's two axes. An axis that the shapes were apart on a tick ago beats any other, or a fast
   * car would be pushed out sideways and pass through; among the rest, the shallowest wins.
   */
  private consider({ dirX, dirZ }: Box): void {
    for (let axis = 0; axis < 2; axis++) {
      const axisX = axis === 0 ? dirZ : dirX;
      const axisZ = axis === 0 ? -dirX : dirZ;
      const depth = axis === 0 ? this.side : this.end;
      const offset = this.dx * axisX + this.dz * axisZ;
      const moved = this.movedX * axisX + this.movedZ * axisZ;
      const before = offset - moved;
      const gapBefore = Math.abs(before) - Math.abs(offset) - depth;
      const rank = gapBefore > 0 ? -gapBefore / Math.abs(moved) : depth;
      if (rank >= this.rank) continue;
      const sign = (gapBefore > 0 ? before : offset) < 0 ? -1 : 1;
      this.rank = rank;
      this.depth = depth + Math.abs(offset) - sign * offset;
      this.normalX = axisX * sign;
      this.normalZ = axisZ * sign;
    }
  }
}
