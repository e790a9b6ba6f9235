import type { Obstacle, Obstacles } from './obstacles';
import type { Spot } from './shot';

/** Cells a side, each a metre. */
const SIDE = 64;
const SHUT = 0;
const FAR = 0x7fff;
const STEPS = Int32Array.of(1, -1, SIDE, -SIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE);

/** How far it is to a spot from each square metre, for something as wide as a car that turns on the spot. */
export class Contours {
  /** Given: a place. Found: its metres from the spot, or Infinity. */
  x = 0.5;
  z = 0.5;
  metres = 0.5;
  private minX = 0.5;
  private minZ = 0.5;
  private grown = 0.5;
  /** In tenths of a metre, from 1. */
  private readonly tenths = new Int16Array(SIDE * SIDE);
  private readonly queue = new Uint16Array(SIDE * SIDE);

  draw(obstacles: Obstacles, spot: Spot): void {
    const { tenths, queue } = this;
    this.minX = obstacles.x - SIDE / 2;
    this.minZ = obstacles.z - SIDE / 2;
    // Less than the car, so that a gap which it fits always holds a cell.
    this.grown = obstacles.start.halfWidth - 0.55;
    const rim = Math.max(Math.floor(SIDE / 2 - 0.8 * obstacles.radius), 1);
    tenths.fill(SHUT);
    for (let row = rim; row < SIDE - rim; row++) tenths.fill(FAR, row * SIDE + rim, (row + 1) * SIDE - rim);
    for (let i = 0; i < obstacles.count; i++) this.shut(obstacles.all[i]);

    let end = 0;
    const reach = spot.gap + 0.75;
    const column = spot.x - this.minX - 0.5;
    const row = spot.z - this.minZ - 0.5;
    for (let z = Math.max(Math.ceil(row - reach), 0); z <= row + reach && z < SIDE; z++) {
      const half = Math.sqrt(Math.max(reach * reach - (z - row) * (z - row), 0));
      for (let x = Math.max(Math.ceil(column - half), 0); x <= column + half && x < SIDE; x++)
        if (tenths[z * SIDE + x] === FAR) tenths[(queue[end++] = z * SIDE + x)] = 1;
    }
    for (let at = 0; at < end; at++) {
      const cell = queue[at];
      for (let i = 0; i < 8; i++) {
        const next = cell + STEPS[i];
        const far = tenths[cell] + (i < 4 ? 10 : 14);
        if (far >= tenths[next]) continue;
        if (tenths[next] === FAR) queue[end++] = next;
        tenths[next] = far;
      }
    }
  }

  read(): void {
    const column = Math.floor(this.x - this.minX);
    const row = Math.floor(this.z - this.minZ);
    const tenths = (column | row) & -SIDE ? SHUT : this.tenths[row * SIDE + column];
    this.metres = tenths === SHUT || tenths === FAR ? Infinity : tenths / 10;
  }

  /** Each row crosses the box where it is between both pairs of its sides. */
  private shut({ x, z, dirX, dirZ, halfLength, halfWidth }: Obstacle): void {
    const length = halfLength + this.grown;
    const width = halfWidth + this.grown;
    const column = x - this.minX - 0.5;
    const middle = z - this.minZ - 0.5;
    const depth = length * Math.abs(dirZ) + width * Math.abs(dirX);
    const perX = 1 / (dirX || 1e-9);
    const perZ = 1 / (dirZ || 1e-9);
    for (let row = Math.max(Math.ceil(middle - depth), 0); row <= middle + depth && row < SIDE; row++) {
      const along = -(row - middle) * dirZ * perX;
      const across = (row - middle) * dirX * perZ;
      const west = Math.max(along - length * Math.abs(perX), across - width * Math.abs(perZ));
      const east = Math.min(along + length * Math.abs(perX), across + width * Math.abs(perZ));
      for (let i = Math.max(Math.ceil(column + west), 0); i <= column + east && i < SIDE; i++)
        this.tenths[row * SIDE + i] = SHUT;
    }
  }
}
