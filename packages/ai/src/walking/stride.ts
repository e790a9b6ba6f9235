import type { Passable, Vec3 } from '@foi/sim';
import type { Ground, Walker } from './walker';

export const NO_GATE: Passable = () => false;

/** A class of its own, since the engine boxes the numbers of a shape that every `{ x, y, z }` shares. */
class ScratchPoint {
  x = 0.5;
  y = 0.5;
  z = 0.5;
}

export function scratchPoint(): Vec3 {
  return new ScratchPoint();
}

/** What the parts of one walker's decision hand to each other. Each decision overwrites it. */
export class Stride {
  readonly at = scratchPoint();
  passable = NO_GATE;

  /** The corner that it walks to, the metres and the direction to that, and the m/s that it would go if alone. */
  readonly corner = scratchPoint();
  metres = 0.5;
  wishX = 0.5;
  wishZ = 0.5;
  speed = 0.5;
  /** Seconds until it stops or turns, after which what stands straight on is no matter. */
  seconds = 0.5;

  /** The metres that it had left when it last looked. */
  toGoBefore = 0.5;
  /** Something is close enough that it should look again soon. */
  isAlert = false;
  /** A fire bars its way, and it stands until that has burnt out. */
  waitsForFire = false;
  /** The velocity decided on. */
  vx = 0.5;
  vz = 0.5;

  begin(walker: Walker, ground: Ground): void {
    const { at } = this;
    const { body } = walker;
    at.x = body.x;
    at.y = body.y;
    at.z = body.z;
    this.passable = ground.passable[walker.doors];
    this.isAlert = this.waitsForFire = false;
  }

  /** Turns to the walker's next corner. */
  face({ corners, next }: Walker): void {
    const { at, corner } = this;
    const dx = (corner.x = corners.get(next)) - at.x;
    corner.y = corners.get(next + 1);
    const dz = (corner.z = corners.get(next + 2)) - at.z;
    this.metres = Math.sqrt(dx * dx + dz * dz);
    this.wishX = dx / (this.metres + 1e-9);
    this.wishZ = dz / (this.metres + 1e-9);
  }
}
