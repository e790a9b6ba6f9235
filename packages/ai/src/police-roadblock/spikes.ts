import type { Body, Ring, Strip } from '@foi/sim';
import { STRIP_AHEAD } from './layout';
import type { Cordon, Roadblock } from './roadblock';

/** Metres that police cars keep from a strip, and that a block's ground reaches behind its line. */
const BERTH = 0.6;
const BEHIND = 4.5;
/** A strip is lowered for a car that is within so many metres of it, or will be in a tenth of a second. */
const LOWER_METRES = 1;

/** Lowers each of the police's strips while a car that they are not after is over it, and notes when one has bitten. */
export function workSpikes(cordon: Cordon): void {
  const { rows } = cordon.spikes;
  const cars = cordon.world.cars.rows;
  for (let i = 0; i < rows.length; i++) {
    const spike = rows[i];
    const { strip } = spike;
    let isBiting = false;
    strip.raised = true;
    for (let j = 0; j < cars.length; j++) {
      const { id, body, flats } = cars[j];
      if (!isOver(body, strip)) continue;
      if (!isSought(cordon, id)) strip.raised = false;
      // The host keeps its own cars' tyres.
      else isBiting ||= flats !== 0 || body.hosted;
    }
    if (isBiting) spike.state = 'biting';
    else if (spike.state === 'biting') spike.state = 'spent';
  }
}

function isOver(car: Body, strip: Strip): boolean {
  const { dirX, dirZ } = strip;
  const dx = car.x - strip.x;
  const dz = car.z - strip.z;
  const reach = car.reach + LOWER_METRES + 0.1 * Math.abs(car.vx * dirZ - car.vz * dirX);
  return (
    Math.abs(dx * dirZ - dz * dirX) < reach && Math.abs(dx * dirX + dz * dirZ) < strip.halfLength + reach
  );
}

function isSought({ records: { rows } }: Cordon, car: number): boolean {
  for (let i = 0; i < rows.length; i++) if (rows[i].car === car && rows[i].stars > 0) return true;
  return false;
}

/** The ground that police cars keep off: their blocks and strips, and the zones that they may not enter. */
export class ShutGround {
  /** Blocks and strips alone. */
  readonly own: Ring[] = [];
  readonly outlines: Ring[] = [];
  private count = 0;
  private readonly box = new Oblong();

  /** Call it at the start of a tick. An outline is made anew only when it has changed. */
  update({ roadblocks, spikes }: Cordon, zones: readonly Ring[]): void {
    const { own, outlines } = this;
    this.count = 0;
    for (let i = 0; i < roadblocks.rows.length; i++) this.addBlock(roadblocks.rows[i]);
    for (let i = 0; i < spikes.rows.length; i++)
      if (spikes.rows[i].isOnTurnOff) this.addStrip(spikes.rows[i].strip);
    if (own.length > this.count) own.length = this.count;
    for (let i = 0; i < zones.length; i++) outlines[i] = zones[i];
    for (let i = 0; i < own.length; i++) outlines[zones.length + i] = own[i];
    if (outlines.length > zones.length + own.length) outlines.length = zones.length + own.length;
  }

  private addBlock({ x, z, dirX, dirZ, left, right }: Roadblock): void {
    const { box } = this;
    const halfDepth = (STRIP_AHEAD + BERTH + BEHIND) / 2;
    const halfWidth = (left + right) / 2;
    box.x = x + dirX * (BEHIND - halfDepth) + dirZ * (left - halfWidth);
    box.z = z + dirZ * (BEHIND - halfDepth) - dirX * (left - halfWidth);
    box.longX = dirZ * halfWidth;
    box.longZ = -dirX * halfWidth;
    box.shortX = dirX * halfDepth;
    box.shortZ = dirZ * halfDepth;
    this.keep();
  }

  private addStrip({ x, z, dirX, dirZ, halfLength }: Strip): void {
    const { box } = this;
    box.x = x;
    box.z = z;
    box.longX = dirX * halfLength;
    box.longZ = dirZ * halfLength;
    box.shortX = -dirZ * BERTH;
    box.shortZ = dirX * BERTH;
    this.keep();
  }

  private keep(): void {
    const { own, box } = this;
    if (this.count === own.length || !box.is(own[this.count])) own[this.count] = box.outline();
    this.count++;
  }
}

const LONG = [1, 1, -1, -1];
const SHORT = [1, -1, -1, 1];

/** A rectangle, by its middle and half of each side. */
class Oblong {
  x = 0.5;
  z = 0.5;
  longX = 0.5;
  longZ = 0.5;
  shortX = 0.5;
  shortZ = 0.5;

  outline(): Ring {
    const { x, z, longX, longZ, shortX, shortZ } = this;
    return LONG.map((long, i) => [
      x + long * longX + SHORT[i] * shortX,
      z + long * longZ + SHORT[i] * shortZ,
    ]);
  }

  is(ring: Ring): boolean {
    for (let i = 0; i < 4; i++) {
      if (ring[i][0] !== this.x + LONG[i] * this.longX + SHORT[i] * this.shortX) return false;
      if (ring[i][1] !== this.z + LONG[i] * this.longZ + SHORT[i] * this.shortZ) return false;
    }
    return true;
  }
}
