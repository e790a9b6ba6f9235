import { TICK_SECONDS, type Car } from '@foi/sim';
import type { CrimeRecord } from '../police/record';

/** Metres that the cruiser's nose is to be past the suspect's tail, and between their sides. */
const OVERLAP = 0.7;
const SIDE_GAP = 0.55;
/** From steering in until the cars touch, and the most m/s that it may be gaining by then. */
const SWING_SECONDS = 0.35;
const MOST_GAIN = 3;

/** A spun car goes on for so many seconds, then loses so many m/s², and drifts so many metres for each m/s. */
const SLIDE = { seconds: 0.8, braking: 7.5, aside: 0.2 };

/** Where a cruiser is from a suspect's rear quarter, by what was last seen of them. */
export class Quarter {
  /** The suspect's place, the way that they go, and their m/s. */
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dirX = 0.5;
  dirZ = 0.5;
  speed = 0.5;
  /** Metres that they would slide on if spun now, and toward the side that they were struck from. */
  slide = 0.5;
  drift = 0.5;
  /** Metres that the cruiser is short of its place, and to the left of the suspect's line. */
  short = 0.5;
  left = 0.5;
  /** Metres from that line that its place is, and at which the two would touch. */
  offset = 0.5;
  touching = 0.5;
  /** The cosine of the angle between its nose and their way, and the m/s that it gains on them. */
  alignment = 0.5;
  gain = 0.5;

  /** Of the suspect's car it reads only the size. */
  measure(own: Car, theirs: Car, record: CrimeRecord, tick: number): void {
    const { body } = own;
    const { vx, vz } = record;
    const seconds = (tick - record.seenTick) * TICK_SECONDS;
    this.speed = Math.sqrt(vx * vx + vz * vz) + 1e-9;
    const dirX = (this.dirX = vx / this.speed);
    const dirZ = (this.dirZ = vz / this.speed);
    const dx = body.x - (this.x = record.x + vx * seconds);
    const dz = body.z - (this.z = record.z + vz * seconds);
    this.y = record.y;
    this.slide = this.speed * (SLIDE.seconds + this.speed / (2 * SLIDE.braking));
    this.drift = SLIDE.aside * this.speed;
    this.short = -(dx * dirX + dz * dirZ) - (own.halfLength + theirs.halfLength - OVERLAP);
    this.left = dx * dirZ - dz * dirX;
    this.touching = own.halfWidth + theirs.halfWidth;
    this.offset = this.touching + SIDE_GAP;
    this.alignment = body.dirX * dirX + body.dirZ * dirZ;
    this.gain = body.vx * dirX + body.vz * dirZ - this.speed;
  }

  /** Whether its side is clear of theirs, so that it can draw level. */
  isOut(side: number): boolean {
    return side * this.left > this.touching + 0.1;
  }

  /** Whether to steer in now would catch them behind the rear wheel. */
  isInPlace(side: number): boolean {
    const short = this.short - SWING_SECONDS * this.gain;
    return (
      side * this.left > this.touching - 0.1 &&
      side * this.left < this.offset + 0.7 &&
      this.gain < MOST_GAIN &&
      short < 0.2 &&
      short > -0.7 &&
      this.alignment > 0.96
    );
  }
}
