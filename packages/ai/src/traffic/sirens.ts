import { isSirenOn, toTicks, type Body } from '@foi/sim';
import type { Town } from './motorist';
import type { Way } from './way';

/** Metres within which a siren is heeded while it comes nearer, and within which it is passing. */
const COMING_METRES = 80;
const PASSING_METRES = 14;
/** m/s above which a car is under way, and how long one that is held up still counts as such. */
const UNDER_WAY = 2;
const HELD_TICKS = toTicks(8);

/** Metres from a lane within which a car that stands with its lights on has closed it. */
const CLOSED_METRES = 8;

/** The cars with a siren on. Traffic pulls over for those that are under way, and keeps away from those that stand. */
export class Sirens {
  private count = 0;
  private readonly bodies: Body[] = [];
  private parkedCount = 0;
  private readonly parked: Body[] = [];

  gather({ world, cars, drivers, tick }: Town): void {
    this.count = this.parkedCount = 0;
    for (let i = 0; i < cars.length; i++) {
      if (!isSirenOn(world, cars[i])) continue;
      const { body, id } = cars[i];
      const driver = drivers.get(id);
      const isTrying = !!driver && !driver.settled && tick - driver.absoluteStuckTick < HELD_TICKS;
      if (isTrying || body.vx * body.vx + body.vz * body.vz > UNDER_WAY * UNDER_WAY)
        this.bodies[this.count++] = body;
      else this.parked[this.parkedCount++] = body;
    }
  }

  hasClosed(lane: Way): boolean {
    for (let i = 0; i < this.parkedCount; i++) {
      const { x, z } = this.parked[i];
      for (let point = 0; point <= lane.last; point += 3) {
        const dx = lane.x[point] - x;
        const dz = lane.z[point] - z;
        if (dx * dx + dz * dz < CLOSED_METRES * CLOSED_METRES) return true;
      }
    }
    return false;
  }

  nearestTo({ x, z }: Body): 'none' | 'coming' | 'passing' {
    let isComing = false;
    for (let i = 0; i < this.count; i++) {
      const siren = this.bodies[i];
      const dx = x - siren.x;
      const dz = z - siren.z;
      const squared = dx * dx + dz * dz;
      if (squared < PASSING_METRES * PASSING_METRES) return 'passing';
      isComing ||= squared < COMING_METRES * COMING_METRES && dx * siren.dirX + dz * siren.dirZ > 0;
    }
    return isComing ? 'coming' : 'none';
  }
}
