import { heightOf, ScratchPoint, seesLine, type Body } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { officerOf } from '../police/sighting';
import type { Hunt } from './spread';

/** The most officers who look at one place. */
const MOST_LOOKS = 4;
const EYE_SHARE = 0.89;

class Eye extends ScratchPoint {
  id = 0;
  car = 0;
  dirX = 0.5;
  dirZ = 0.5;
  range = 0.5;
  viewCos = 0.5;
}

/** The officers who can look in this tick, with one pair of eyes for each car. */
class Eyes {
  /** The place to look at, at its own height. */
  readonly at = new ScratchPoint();
  private readonly eyes: Eye[] = [];
  private count = 0;

  gather(hunt: Hunt): void {
    const { count, bodies } = hunt.roster.membersOf(PARTY.police);
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const body = bodies[i];
      const senses = officerOf(hunt, body);
      if (!senses || this.hasMateOf(body)) continue;
      if (this.count === this.eyes.length) this.eyes.push(new Eye());
      const eye = this.eyes[this.count++];
      eye.id = body.id;
      eye.car = body.car;
      eye.x = body.x;
      eye.y = body.y + EYE_SHARE * heightOf(body);
      eye.z = body.z;
      eye.dirX = body.dirX;
      eye.dirZ = body.dirZ;
      eye.range = senses.sightRange;
      eye.viewCos = senses.wary ? -2 : senses.viewCos;
    }
  }

  /** The id of an officer who sees `at`, or 0. With many about, they take turns by the tick. */
  whoSees({ world, tick }: Hunt): number {
    const { at, count } = this;
    let looks = 0;
    for (let i = 0; i < count; i++) {
      const eye = this.eyes[(i + ((tick / 24) | 0)) % count];
      const dx = at.x - eye.x;
      const dz = at.z - eye.z;
      const metres = Math.sqrt(dx * dx + dz * dz);
      if (metres > eye.range || dx * eye.dirX + dz * eye.dirZ < (metres - 1) * eye.viewCos) continue;
      if (looks++ < MOST_LOOKS && seesLine(world, eye, at)) return eye.id;
    }
    return 0;
  }

  /** The id of an officer within so many whole metres of `at`, or 0. */
  whoIsWithin(metres: number): number {
    for (let i = 0; i < this.count; i++) {
      const dx = this.at.x - this.eyes[i].x;
      const dz = this.at.z - this.eyes[i].z;
      if (dx * dx + dz * dz < metres * metres) return this.eyes[i].id;
    }
    return 0;
  }

  private hasMateOf({ car }: Body): boolean {
    for (let i = 0; i < this.count && car; i++) if (this.eyes[i].car === car) return true;
    return false;
  }
}

export const eyes = new Eyes();
