import { ScratchPoint, seesPoint, TICK_SECONDS, toTicks, type Body } from '@foi/sim';
import type { CrimeRecord } from '../police/record';
import { LOOK_TICKS } from '../police/sighting';
import { Course } from './flight';
import { isOnCase, type Airfield, type Helicopter } from './helicopter';
import { pickPlaceToSearch } from './sweep';

/** m/s that the light crosses the ground at: after a suspect, and slowly enough to search by. */
const SLEW = { chasing: 90, searching: 55 };
/** How long a suspect who has gone out of sight is taken to keep going. */
const GUESS_SECONDS = 4;
/** How long the light rests on a place, and on somebody who may be the suspect. */
const DWELL_TICKS = toTicks(0.5);
const STARE_TICKS = toTicks(1.5);

/** The place that a helicopter attends to, and how that moves. */
export class Focus extends Course {
  x = 0.5;
  z = 0.5;
}

const eye = new ScratchPoint();
const sight = new ScratchPoint();

/** Sets the focus by the record alone: on an identified suspect, or on the next place that they may be. */
export function findFocus(field: Airfield, self: Helicopter, record: CrimeRecord, focus: Focus): void {
  const { tick } = field;
  const { x, z, vx, vz } = record;
  const seconds = (tick - record.seenTick) * TICK_SECONDS;
  const ahead = Math.min(seconds, GUESS_SECONDS);
  const isGoing = record.identified && seconds < GUESS_SECONDS;
  if (record.identified || (seconds < GUESS_SECONDS && tick - self.sawTick > STARE_TICKS)) {
    self.searchX = x + vx * ahead;
    self.searchZ = z + vz * ahead;
    self.searchUntil = 0;
  } else if (tick >= self.searchUntil) pickPlaceToSearch(field, self, record);
  focus.x = self.searchX;
  focus.z = self.searchZ;
  focus.vx = isGoing ? vx : 0;
  focus.vz = isGoing ? vz : 0;
}

/** Swings the light toward the focus, as far as it reaches. */
export function aimLight(field: Airfield, self: Helicopter, record: CrimeRecord, focus: Focus): void {
  const { x, z, lightX, lightZ } = self;
  const { tick, helicopter } = field;
  const dx = focus.x - lightX;
  const dz = focus.z - lightZ;
  const step = (record.identified ? SLEW.chasing : SLEW.searching) * TICK_SECONDS;
  const share = Math.min(step / (Math.sqrt(dx * dx + dz * dz) + 1e-9), 1);
  const outX = lightX + dx * share - x;
  const outZ = lightZ + dz * share - z;
  const reach = Math.min(helicopter.lightRange / (Math.sqrt(outX * outX + outZ * outZ) + 1e-9), 1);
  self.lightX = x + outX * reach;
  self.lightY = record.identified && record.building === 0 ? record.y : 0;
  self.lightZ = z + outZ * reach;
  if (share === 1 && reach === 1 && tick - self.sawTick > STARE_TICKS)
    self.searchUntil = Math.min(self.searchUntil, tick + DWELL_TICKS);
}

/** Whether a point is in its light, with no roof, wall or smoke between. */
function isLit({ world, helicopter }: Airfield, self: Helicopter, point: ScratchPoint): boolean {
  const dx = point.x - self.lightX;
  const dz = point.z - self.lightZ;
  eye.x = self.x;
  eye.y = self.y;
  eye.z = self.z;
  const isInBeam = dx * dx + dz * dz < helicopter.lightRadius * helicopter.lightRadius;
  return isOnCase(self) && isInBeam && seesPoint(world, eye, point);
}

export function isSeenFromAir(field: Airfield, point: ScratchPoint): boolean {
  const { rows } = field.helicopters;
  for (let i = 0; i < rows.length; i++) if (isLit(field, rows[i], point)) return true;
  return false;
}

/** Has every observer look for a suspect. Returns the whole metres from the nearest who sees them, or 0. */
export function lookFromAir(field: Airfield, record: CrimeRecord): number {
  const { rows } = field.helicopters;
  let least = 0;
  for (let i = 0; i < rows.length; i++) {
    const metres = look(field, rows[i], record, record.body);
    if (metres > 0 && (least === 0 || metres < least)) least = metres;
  }
  return least;
}

function look(field: Airfield, self: Helicopter, record: CrimeRecord, person: Body): number {
  const { tick } = field;
  const isOwn = self.suspect === record.id;
  const dx = (sight.x = person.x) - self.x;
  const dy = (sight.y = person.y) - self.y;
  const dz = (sight.z = person.z) - self.z;
  if (!isLit(field, self, sight)) {
    if (isOwn && record.identified && self.sawTick === tick - LOOK_TICKS) self.missedTick = tick;
    return 0;
  }
  // A car that the police are not looking for is one of many, and draws no second look.
  if (isOwn && (record.identified || person.car === 0 || person.car === record.car)) {
    self.sawTick = tick;
    self.searchX = sight.x;
    self.searchZ = sight.z;
    self.searchUntil = tick + STARE_TICKS;
  }
  return (Math.sqrt(dx * dx + dy * dy + dz * dz) | 0) + 1;
}
