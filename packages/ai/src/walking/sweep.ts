/** Metres from an obstacle that a walker's middle must keep, and that it aims to. */
export const CLEARANCE = 0.34;
export const BERTH = 0.55;

/** A rectangle on the ground that the mesh does not know. */
export class Obstacle {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dirX = 0.5;
  dirZ = 0.5;
  halfLength = 0.5;
  halfWidth = 0.5;
  vx = 0.5;
  vz = 0.5;
  /** It is the ground that a fire or a blast can reach: nothing holds a walker off it, and it will go. */
  isHot = false;
}

/** A straight move, tested against obstacles. Fill in the first five fields. */
export class Sweep {
  x = 0.5;
  z = 0.5;
  dx = 0.5;
  dz = 0.5;
  margin = 0.5;
  /** How much of the move comes before the last hit found, from 0 to 1. */
  share = 0.5;

  /** False for most that `hits` is false for, at a fraction of the cost. */
  comesNear({ x, z, halfLength, halfWidth }: Obstacle): boolean {
    const { dx, dz } = this;
    const aside = (x - this.x) * dz - (z - this.z) * dx;
    const reach = halfLength + halfWidth + 2 * this.margin;
    return aside * aside <= reach * reach * (dx * dx + dz * dz);
  }

  /** A move that starts inside the margin may still leave or run alongside. */
  hits({ x, z, dirX, dirZ, halfLength, halfWidth }: Obstacle): boolean {
    const along = (this.x - x) * dirX + (this.z - z) * dirZ;
    const across = (this.x - x) * dirZ - (this.z - z) * dirX;
    const gap = Math.max(Math.abs(along) - halfLength, Math.abs(across) - halfWidth);
    const margin = Math.min(this.margin, gap - 0.02);
    const perAlong = 1 / (this.dx * dirX + this.dz * dirZ || 1e-30);
    const perAcross = 1 / (this.dx * dirZ - this.dz * dirX || 1e-30);
    const halfAlong = Math.abs((halfLength + margin) * perAlong);
    const halfAcross = Math.abs((halfWidth + margin) * perAcross);
    const enter = Math.max(-along * perAlong - halfAlong, -across * perAcross - halfAcross);
    const leave = Math.min(-along * perAlong + halfAlong, -across * perAcross + halfAcross);
    this.share = enter;
    return enter >= 0 && enter < leave && enter < 1;
  }
}
