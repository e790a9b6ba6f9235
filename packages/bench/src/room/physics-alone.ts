import { city } from '../city';
import { RapierEngine } from '../physics/rapier-engine';
import { Scene } from '../physics/scene';
import { castOf, type Hunt } from './hunt';
import type { Match } from './server';

/** The hunters' bodies in Rapier, kept moving by orders that are not timed. */
export class PhysicsAlone extends Scene<RapierEngine> implements Match {
  constructor(hunt: Hunt) {
    const cast = castOf(hunt);
    super(city, cast, new RapierEngine(city, cast));
  }

  tick(): void {
    this.engine.tick();
  }
}
