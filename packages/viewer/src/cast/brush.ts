import type { Vec3 } from '@foi/sim';
import type { Stage } from '../stage/stage';
import { Kit } from './kit';

/** A kit that can also draw light. */
export class Brush extends Kit {
  constructor(readonly stage: Stage) {
    super();
  }

  /** A soft light that faces the camera. */
  halo(x: number, y: number, z: number, colour: number, size: number, strength: number): void {
    const { position } = this.stage.camera;
    const [dx, dy, dz] = [position.x - x, position.y - y, position.z - z];
    this.pen.start(x, y, z, Math.atan2(dx, dz), -Math.atan2(Math.hypot(dx, dz), dy)).opacity = strength;
    // Brought forward, so that the ground does not slice it.
    this.pen.draw(this.glow, colour, 0, Math.min(size * 0.5, 5), 0, size);
  }

  /** Light on the floor. */
  pool({ x, y, z }: Vec3, colour: number, size: number, strength: number): void {
    this.pen.start(x, y + 0.05, z).opacity = strength;
    this.pen.draw(this.glow, colour, 0, 0, 0, size);
  }

  beam(
    from: Vec3,
    to: Vec3,
    start: number,
    end: number,
    colour: number,
    width: number,
    opacity: number,
  ): void {
    const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
    const length = Math.hypot(dx, dy, dz);
    this.pen.start(from.x, from.y, from.z, Math.atan2(dx, dz), Math.atan2(dy, Math.hypot(dx, dz))).opacity =
      opacity;
    this.pen.draw(
      this.lamp,
      colour,
      0,
      0,
      (length * (start + end)) / 2,
      width,
      width,
      length * (end - start),
    );
  }
}
