import type { Table } from '@foi/hash';
import { addCar, buildOf, fit, randomInt, toTicks } from '@foi/sim';
import { takeWheel, type Driver } from '../driving/driver';
import { PARTY } from '../perception/factions';
import type { UnitKind } from '../police/dispatch';
import type { Precinct } from '../police/police';
import type { Cruiser, CruiserTuning } from './cruiser';

export interface Garage extends Precinct {
  readonly cruiser: CruiserTuning;
  readonly cruisers: Table<Cruiser>;
  readonly drivers: Table<Driver>;
}

export const CRUISER_UNIT: UnitKind<Garage> = {
  name: 'cruiser',
  actors: 1,

  spawn(scene, at, suspect) {
    const { world } = scene;
    const build = buildOf(world, 'cruiser');
    const placement = fit(world, at, at.heading, build);
    if (!placement) return 0;
    const { id, body } = addCar(world, placement, build, 'reserved');
    scene.actors.add(id).role = 'cruiser';
    body.party = PARTY.police;
    takeWheel(scene.drivers.add(id), scene.tick);
    const cruiser = scene.cruisers.add(id);
    cruiser.modeTick = scene.tick;
    cruiser.maxSpeed = scene.cruiser.maxSpeed;
    cruiser.pursuitOvertake = randomInt(body, 3) - 1;
    cruiser.controller = suspect;
    return id;
  },

  isLost({ drivers, tick, police }, { id }) {
    return tick - (drivers.get(id)?.absoluteStuckTick ?? tick) > toTicks(police.giveUpSeconds);
  },
};
