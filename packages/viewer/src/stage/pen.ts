import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import type { Batch } from './batch';

const [place, size, turn, angles] = [
  new Vector3(),
  new Vector3(),
  new Quaternion(),
  new Euler(0, 0, 0, 'YXZ'),
];
const local = new Matrix4();

/** Draws shapes in a thing's own space, where +z is ahead, +y is up and +x is to its left. */
export class Pen {
  opacity = 1;
  private readonly frames = Array.from({ length: 6 }, () => new Matrix4());
  private depth = 0;

  /** Starts afresh, at a place in the world. */
  start(x: number, y: number, z: number, heading = 0, pitch = 0, roll = 0): this {
    this.depth = 0;
    this.opacity = 1;
    return this.push(x, y, z, heading, pitch, roll);
  }

  /** Moves to a joint, until `pop`. A positive pitch raises what is ahead, and swings forward what hangs below. */
  push(x: number, y: number, z: number, heading = 0, pitch = 0, roll = 0): this {
    local.compose(
      place.set(x, y, z),
      turn.setFromEuler(angles.set(-pitch, heading, roll)),
      size.setScalar(1),
    );
    this.frames[this.depth + 1].multiplyMatrices(this.frames[this.depth++], local);
    return this;
  }

  pop(): this {
    this.depth--;
    return this;
  }

  /** Draws a shape of unit size, by its middle, width, height and length. */
  draw(
    batch: Batch,
    colour: number,
    x: number,
    y: number,
    z: number,
    wide: number,
    high = wide,
    long = wide,
  ): this {
    local.makeScale(wide, high, long).setPosition(x, y, z).premultiply(this.frames[this.depth]);
    batch.add(local, colour, this.opacity);
    return this;
  }
}
