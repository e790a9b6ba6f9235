import type { Table } from '@foi/hash';
import { addPerson, fit, NEVER, randomInt, takeSeat, toTicks, type Person } from '@foi/sim';
import type { Role } from '../brain/actor';
import { makeChaser } from '../chaser/add-chaser';
import { PROFILES } from '../chaser/profile';
import type { Chaser } from '../chaser/state';
import { takeWheel } from '../driving/driver';
import type { Npc } from '../npc/npc';
import type { Stage } from '../npc/stage';
import { PARTY } from '../perception/factions';
import type { CruiserTuning } from '../police-car/cruiser';
import type { Hunt } from '../police-search/spread';
import type { Pit } from '../police-pit/pit';
import type { PursuitRole } from '../police-team/role';
import { addMember } from '../police/dispatch';
import { isDrivingOff, metresTo, type CrimeRecord, type Precinct } from '../police/record';
import { standingRoom } from '../police/spawn';
import {
  firstOf,
  headcountOf,
  membersOf,
  unitOf,
  type Start,
  type Unit,
  type UnitKind,
} from '../police/unit';

/** What units that come with a crew of chasers work with. */
export interface Station extends Hunt, Stage {
  readonly npc: Npc;
  readonly cruiser: CruiserTuning;
  readonly pits: Table<Pit>;
  readonly roles: Table<PursuitRole>;
}

/** A crew with no car is of no use for a suspect this many metres away. */
const STRANDED_METRES = 120;
export const MOST_BALKS = 2;

/** Adds one of a unit's people, in the first free seat of its vehicle if it has one. */
export function addCrewman(station: Station, unit: Unit, at: Start, role: Role): Person {
  const { world } = station;
  const place = at.onFoot ? standingRoom(station, at, membersOf(station, unit)) : at;
  const person = addPerson(world, fit(world, place, at.heading) ?? at, 'reserved');
  const car = world.cars.get(unit.vehicle);
  addMember(station, unit, person.body, role);
  if (car && !at.onFoot && car.seats.indexOf(0) >= 0) takeSeat(world, person, car, car.seats.indexOf(0));
  return person;
}

/** Officers hear of the suspect by radio, and what they hear with their own ears goes to the book. */
export function addOfficer(station: Station, unit: Unit, at: Start): Chaser {
  const { sightRange, memorySeconds } = station.police;
  const profile = {
    ...PROFILES.officer,
    sightRange,
    memorySeconds,
    hearing: 0,
    searchSeconds: 2,
    searchRadius: 0,
    returnsHome: false,
    takesCars: false,
  };
  return makeChaser(station, addCrewman(station, unit, at, 'officer'), profile);
}

/** Puts NPVCore in a unit's car. */
export function fitPilot(station: Station, unit: Unit): void {
  const car = station.world.cars.get(unit.vehicle);
  if (!car) return;
  takeWheel(station.drivers.get(car.id) ?? station.drivers.add(car.id), station.tick);
  Object.assign(station.cruisers.add(car.id), {
    modeTick: station.tick,
    maxSpeed: station.cruiser.maxSpeed,
    pursuitOvertake: randomInt(car.body, 3) - 1,
    controller: unit.suspect,
  });
}

export function isRoadworthy({ world }: Precinct, { vehicle }: Unit): boolean {
  const car = world.cars.get(vehicle);
  return !!car && car.body.party === PARTY.police && !car.burnt && car.stalledUntil !== NEVER;
}

/** A car that is stuck far from the suspect is given up, and so is a crew that has lost its car and been left. */
export function whyCrewLost(station: Station, unit: Unit, record: CrimeRecord): 'lost' | 'stuck' | undefined {
  const { tick, police, drivers } = station;
  const first = firstOf(station, unit);
  if (!first) return 'lost';
  const driver = drivers.get(unit.vehicle);
  const isAtWheel = driver && unitOf(station, driver.car.seats.get(0)) === unit;
  if (isAtWheel && tick - driver.absoluteStuckTick > toTicks(police.giveUpSeconds)) return 'stuck';
  const isFar = metresTo(first, record) > STRANDED_METRES;
  // Its relief may have to walk too, so one that came on foot keeps on until a car has left it far behind.
  const isStranded = unit.cameOnFoot ? isFar && isDrivingOff(record) : isFar || isDrivingOff(record);
  return !isRoadworthy(station, unit) && isStranded ? 'lost' : undefined;
}

/** One of its crew keeps finding no way on foot. Their own car may be what blocks it, and others may come another way. */
function isThwarted({ members: { rows } }: Station, unit: Unit): boolean {
  for (let i = 0; i < rows.length; i++)
    if (rows[i].unit === unit.id && rows[i].balks >= MOST_BALKS) return true;
  return false;
}

export const CRUISER_UNIT: UnitKind<Station> = {
  name: 'cruiser',
  actors: 3,
  model: 'cruiser',
  isReusable: true,
  takesBeats: true,
  whyLost(station, unit, record) {
    // It takes two to get somebody out of a car.
    const isShort = record.car !== 0 && !record.lethal && headcountOf(station, unit) < 2;
    const isUseless = (isShort && !firstOf(station, unit)?.car) || isThwarted(station, unit);
    return isUseless ? 'lost' : whyCrewLost(station, unit, record);
  },
  man(station, unit, at) {
    fitPilot(station, unit);
    addOfficer(station, unit, at);
    addOfficer(station, unit, at);
  },
};
