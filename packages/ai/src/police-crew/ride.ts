import { distance, toTicks } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { isDrivingOff, metresTo, type CrimeRecord } from '../police/record';
import type { Member, Unit } from '../police/unit';
import { isRoadworthy, type Station } from './cruiser-unit';

/** A crew goes back to its car for a suspect who is this many metres away, and so much farther than when it got out. */
const REMOUNT_METRES = 70;
const GAINED_METRES = 40;
/** A car that has been held up for this long is left, within so many metres of a suspect who is going nowhere. */
const HELD_UP_TICKS = toTicks(6);
const WALK_METRES = 200;
/** m/s below which a suspect is going nowhere, and below which a car that gets no nearer is held up. */
const STILL = 1;
const SHUNTING = 8;

/** Has an officer go on foot when the car gets no nearer, and go back to it when legs will not do. */
export function directRide(station: Station, self: Chaser, unit: Unit, record: CrimeRecord): void {
  const { tick } = station;
  const { body } = self;
  const member = station.members.get(self.id) as Member;
  const isStill = record.vx * record.vx + record.vz * record.vz < STILL * STILL;
  const metres = metresTo(body, record);
  if (!body.car) {
    self.recalled = shouldRemount(station, self, unit, record, isStill, metres);
    member.drivenTick = tick;
    return;
  }

  self.recalled = false;
  const pilot = station.cruisers.get(body.car);
  const isCombing = !record.identified && pilot?.mode === 'search' && pilot.combing;
  const isGoing =
    body.vx * body.vx + body.vz * body.vz > SHUNTING * SHUNTING || metres < member.exitMetres - 2;
  if (isGoing || !isStill || isCombing || self.boxing || metres > WALK_METRES || member.drivenTick === 0) {
    member.drivenTick = tick;
    member.exitMetres = metres;
  }
  // A car that has gone on to comb the roads has been as near as it can get.
  const isOffRoad = isCombing && !record.checked && (isStill || record.car === 0);
  if (isOffRoad || tick - member.drivenTick > HELD_UP_TICKS) self.leaving = true;
}

function shouldRemount(
  station: Station,
  self: Chaser,
  unit: Unit,
  record: CrimeRecord,
  isStill: boolean,
  metres: number,
): boolean {
  const car = station.world.bodies.get(unit.vehicle);
  if (!car || self.posted || !isRoadworthy(station, unit)) return false;
  if (isDrivingOff(record) || (self.recalled && record.car !== 0 && !isStill)) return true;
  const { exitMetres } = station.members.get(self.id) as Member;
  const isFar = metres > Math.max(REMOUNT_METRES, exitMetres + GAINED_METRES);
  // A car that was standing when it was last seen is looked for on foot first.
  if (!record.identified && record.car !== 0) return self.recalled || isFar || !isStill || record.checked;
  return (isFar || (self.recalled && metres > REMOUNT_METRES / 2)) && distance(self.body, car) < metres / 2;
}
