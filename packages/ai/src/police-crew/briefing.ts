import { toTicks } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { isShift, isTurnOf } from '../perception/perceive';
import { forget, tell, type Senses } from '../perception/senses';
import { shouldPress } from '../police-car/pin';
import { isPinnable } from '../police-pit/pit';
import { hasStopped, rungOf, type CrimeRecord } from '../police/record';
import { unitOf, type Member, type Unit } from '../police/unit';
import { isRuled } from '../police/zones';
import type { DoorSkill, Walker } from '../walking/walker';
import { isRoadworthy, MOST_BALKS, type Station } from './cruiser-unit';
import { directSearch, joinsSearch } from './manhunt';
import { isIndoors, isPerimeter, setPost, takePost } from './perimeter';
import { assignPilot, checkForTheft } from './pilot';
import { directRide } from './ride';
import { findWayOut } from './posts';

/** Metres that officers keep from a suspect, by what they hold, and that they close to for an arrest. */
const STAND_OFF = { taser: 4.5, beanbag: 7, pistol: 11, arrest: 0.9 };
/** How long a crew fights from its windows before it gets out. */
const WINDOW_TICKS = toTicks(4);
/** How long a crew that is leaving tries to get back to its car, and stands about before it moves on again. */
const BOARDING_TICKS = toTicks(40);
const PAUSE_TICKS = toTicks(2);
const RETRY_TICKS = toTicks(6);
/** How long one who is leaving keeps after a suspect whom they glimpse, so as not to dither. */
const COMMITTED_TICKS = toTicks(3);
/** Metres at which officers open fire: on one who stands still, only once they are near enough to be surrendered to. */
const FIRE_RANGE = { still: 8, other: 30 };

/** Radians. Under fire, about half of their shots miss. */
const AIM_ERROR = { lethal: 0.1, other: 0.03 };

const place = { x: 0.5, y: 0.5, z: 0.5 };

/** Passes on to each crew what the book knows, and what the rules ask of it. */
export function briefCrews(station: Station): void {
  if (!isShift(station.tick)) return;
  const { rows, ids } = station.members;
  for (let i = 0; i < rows.length; i++) {
    const car = station.world.cars.get(ids[i]);
    if (car) checkForTheft(station, car);
    if (!isTurnOf(ids[i], station.tick)) continue;
    const unit = unitOf(station, ids[i]) as Unit;
    const officer = station.chasers.get(ids[i]);
    const cruiser = station.cruisers.get(ids[i]);
    if (cruiser) assignPilot(station, cruiser, unit);
    if (officer && officer.mode !== 'dead') brief(station, officer, unit);
  }
}

function brief(station: Station, self: Chaser, unit: Unit): void {
  const senses = station.senses.get(self.id) as Senses;
  const own = station.records.get(unit.suspect);
  const member = station.members.get(self.id) as Member;
  // One that was written off stays in a fight that it is still in.
  const isDismissed = unit.leaving === 'recalled' || unit.leaving === 'not needed';
  const isEngaged = senses.inSight || (unit.leaving !== 'no' && hasJustTurned(self, station.tick));
  const isFighting = isEngaged && !isDismissed && member.balks < MOST_BALKS;
  if (unit.leaving !== 'no' && !isFighting) return sendAway(station, self, senses, member);
  if (member.departing) member.departing = self.posted = self.recalled = false;
  if (unit.standby) return standBy(station, self, senses);
  if (!self.boxing) member.unboxedTick = station.tick;
  // A suspect in plain sight comes before one that is only on the radio.
  const record = (isEngaged && station.records.get(senses.target)) || own;
  if (!record) return standBy(station, self, senses);
  if (record.isPlace) return attend(self, senses, record);

  arm(self, senses, record);
  if (station.kinds[unit.kind].holdsPost) return;
  self.dismounts = shouldDismount(station, senses, record, member);
  const isRough = rungOf(station, record).ram || isPinnable(station.pits.get(record.id), station.tick);
  const mayRam = self.body.car !== 0 && senses.condition === 'up' && isRough;
  // To follow is to leave the wheel to the car's own brain.
  const isInTeam =
    !!station.roles.get(self.body.car) && senses.condition === 'up' && !hasStopped(record, station.tick);
  self.tactic = isInTeam || (mayRam && shouldPress(self.body, record, station.tick)) ? 'follow' : 'box-in';
  // On a map that is mostly indoors, those who start inside stay in.
  const staysIn = unit.cameOnFoot && !self.posted && isIndoors(station, self.body);
  const isHolding =
    isPerimeter(station, record) && !senses.inSight && !staysIn && takePost(station, self, record);
  const isEntryBarred = record.talk === 'talking' || (record.building !== 0 && isPerimeter(station, record));
  if (!isHolding && !(self.posted && isEntryBarred && senses.condition !== 'surrendering'))
    self.posted = false;
  if (record.talk === 'talking' && !self.posted && !self.body.car) setPost(self, self.body);
  (station.walkers.get(self.id) as Walker).doors = doorsFor(station, self, record, isEntryBarred);
  tryAgain(station, self, record, member);
  if (joinsSearch(station, self, unit, record)) return;
  directRide(station, self, unit, record);
  if (senses.inSight || (senses.isFresh && senses.target !== record.id && senses.source === 'hit')) return;
  if (record.identified) tell(senses, record.id, record, record.seenTick);
  else directSearch(station, self, senses, record);
}

function hasJustTurned({ mode, modeTick }: Chaser, tick: number): boolean {
  return (mode === 'alert' || mode === 'chase') && tick - modeTick < COMMITTED_TICKS;
}

/** What kept it from the suspect, such as a car in a gateway, may have gone. */
function tryAgain(station: Station, self: Chaser, record: CrimeRecord, member: Member): void {
  const { tick } = station;
  if (record.movedTick > self.modeTick || self.posted || self.body.car) member.balks = 0;
  if (!self.balked || tick - self.modeTick < RETRY_TICKS) return;
  self.balked = false;
  // At the edge of a zone, nobody else would do better.
  if (!isRuled(station, 'noEntry', record)) member.balks++;
}

/** No door is broken on a mere hunch, and the way to a post is round the building. */
function doorsFor(station: Station, self: Chaser, record: CrimeRecord, isEntryBarred: boolean): DoorSkill {
  if (!isEntryBarred) return record.checked && !record.building ? 'open' : 'force';
  return isIndoors(station, self.body) ? 'open' : 'none';
}

/** Tools that do not kill, until this suspect has used lethal force on the police. */
function arm(self: Chaser, senses: Senses, record: CrimeRecord): void {
  const isLethal = record.lethal || (senses.inSight && senses.target !== record.id);
  const weapon = isLethal ? 'pistol' : self.id & 1 ? 'beanbag' : 'taser';
  const isStopped = senses.vx * senses.vx + senses.vz * senses.vz < 1;
  const isSubdued = senses.condition !== 'up' || (senses.car !== 0 && isStopped && !isLethal);
  self.weapon = weapon;
  self.windowWeapon = isLethal ? 'pistol' : 'none';
  self.approachDistance = isSubdued && !self.body.car ? STAND_OFF.arrest : STAND_OFF[weapon];
  self.fireRange = isStopped && !isLethal ? FIRE_RANGE.still : FIRE_RANGE.other;
  self.aimError = isLethal ? AIM_ERROR.lethal : AIM_ERROR.other;
  self.flankOffset = isSubdued ? 1 : 2.5;
}

/** Not for a car that has only paused to turn, nor at once under fire. */
function shouldDismount({ tick }: Station, senses: Senses, record: CrimeRecord, member: Member): boolean {
  if (senses.condition !== 'up') return true;
  return hasStopped(record, tick) && (!record.lethal || tick - member.unboxedTick > WINDOW_TICKS);
}

/** One who came on foot walks to the place. In a car, the car's own brain drives there. */
function attend(self: Chaser, senses: Senses, record: CrimeRecord): void {
  if (self.body.car) return;
  if (!self.posted && !senses.isFresh) setPost(self, record);
}

/** All in one car forget together, or they would go on reminding each other. */
function dropCase(station: Station, senses: Senses): void {
  if (senses.source === 'none') return;
  const seats = station.world.cars.get(senses.body.car)?.seats;
  for (let seat = 0; seats && seat < seats.length; seat++) {
    const mate = station.members.get(seats.get(seat)) && station.senses.get(seats.get(seat));
    if (mate) forget(mate);
  }
  forget(senses);
}

function standBy(station: Station, self: Chaser, senses: Senses): void {
  dropCase(station, senses);
  self.posted = false;
  self.recalled = !self.body.car;
  self.homeX = self.body.x;
  self.homeY = self.body.y;
  self.homeZ = self.body.z;
}

/** Back to the car, and off to somewhere far from the players. */
function sendAway(station: Station, self: Chaser, senses: Senses, member: Member): void {
  const { body } = self;
  const unit = station.units.get(member.unit) as Unit;
  dropCase(station, senses);
  const hasRide = isRoadworthy(station, unit) && unit.leaving !== 'stuck';
  self.recalled = !body.car && hasRide && station.tick - unit.leftTick < BOARDING_TICKS;
  if (hasRide && body.car === unit.vehicle) self.leaving = false;
  const isThere = self.mode === 'idle' && station.tick - self.modeTick > PAUSE_TICKS;
  if (self.recalled) self.posted = member.departing = false;
  if (self.recalled || (member.departing && self.posted && !isThere)) return;
  findWayOut(station, body, place);
  setPost(self, place);
  member.departing = true;
  self.modeTick = station.tick;
}
