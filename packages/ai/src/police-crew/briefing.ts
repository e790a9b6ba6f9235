import { atan2, distance, toTicks, type Vec3 } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { PARTY } from '../perception/factions';
import { SENSE_TICKS } from '../perception/perceive';
import { forget, notePlace, tell, type Senses } from '../perception/senses';
import type { Cruiser } from '../police-car/cruiser';
import { rungOf, type CrimeRecord } from '../police/record';
import { clearBuilding, nextRoom } from '../police/siege';
import { isOn, unitOf, type Member, type Unit } from '../police/unit';
import type { Walker } from '../walking/walker';
import { isRoadworthy, type Station } from './cruiser-unit';
import { findHunch, findPost, findWayOut } from './posts';

/** Metres that officers keep from a suspect, by what they hold, and that they close to for an arrest. */
const STAND_OFF = { taser: 4.5, beanbag: 7, pistol: 11, arrest: 0.9 };
/** Beyond this many metres from a suspect, a crew goes back to a car that is less than half as far. */
const REMOUNT_METRES = 70;
/** How long a crew fights from its windows before it gets out. */
const WINDOW_TICKS = toTicks(4);
/** A perimeter is taken up within this many metres of the suspect. */
const POST_METRES = 80;
/** How long a perimeter waits for those who are to go in, before it goes in itself. */
const WAIT_TICKS = toTicks(45);

const place = { x: 0.5, y: 0.5, z: 0.5 };

/** Passes on to each crew what the book knows, and what the rules ask of it. */
export function briefCrews(station: Station): void {
  const { rows, ids } = station.members;
  for (let i = 0; i < rows.length; i++) {
    if ((station.tick + ids[i]) % SENSE_TICKS !== 0) continue;
    const unit = unitOf(station, ids[i]) as Unit;
    const officer = station.chasers.get(ids[i]);
    const cruiser = station.cruisers.get(ids[i]);
    if (cruiser) assignPilot(station, cruiser, unit);
    if (officer && officer.mode !== 'dead') brief(station, officer, unit);
  }
}

/** Keeps a cruiser's controlling player, siren and collision group in step with its unit. */
export function assignPilot(
  { world, police, records, cruisers, drivers }: Station,
  cruiser: Cruiser,
  unit: Unit,
): void {
  const { body, id } = cruiser;
  const driver = world.bodies.get(world.cars.get(id)?.seats.get(0) ?? 0);
  const isStolen = driver !== undefined && driver.party !== PARTY.police;
  cruiser.controller = unit.suspect;
  body.siren = !isStolen && records.get(unit.suspect) !== undefined;
  body.passes = police.passThrough && !isStolen ? (world.bodies.get(unit.suspect)?.car ?? 0) : 0;
  if (!isStolen) return;
  body.party = PARTY.civilians;
  cruisers.remove(id);
  drivers.remove(id);
}

function brief(station: Station, self: Chaser, unit: Unit): void {
  const senses = station.senses.get(self.id) as Senses;
  const own = station.records.get(unit.suspect);
  const member = station.members.get(self.id) as Member;
  // One that was written off stays in a fight that it is still in.
  const isFighting = senses.inSight && unit.leaving !== 'recalled' && unit.leaving !== 'not needed';
  if (unit.leaving !== 'no' && !isFighting) return sendAway(station, self, senses, member);
  if (member.departing) member.departing = self.posted = self.recalled = false;
  if (!self.boxing) member.unboxedTick = station.tick;
  // A suspect in plain sight comes before one that is only on the radio.
  const record = (senses.inSight && station.records.get(senses.target)) || own;
  if (!record || record.isPlace) return;

  arm(self, senses, record, station.tick - member.unboxedTick);
  const isHolding = isPerimeter(station, record) && !senses.inSight && takePost(station, self, record);
  const isEntryBarred = record.talk === 'talking' || (record.building !== 0 && isPerimeter(station, record));
  if (!isHolding && !(self.posted && isEntryBarred && senses.condition !== 'surrendering'))
    self.posted = false;
  if (record.talk === 'talking' && !self.posted && !self.body.car) setPost(self, self.body);
  (station.walkers.get(self.id) as Walker).doors = isEntryBarred ? 'open' : 'force';
  self.recalled = shouldRemount(station, self, unit, record);
  if (senses.inSight || (senses.isFresh && senses.target !== record.id && senses.source === 'hit')) return;
  if (record.identified) tell(senses, record.id, record, record.seenTick);
  else directSearch(station, self, senses, record);
}

/** Tools that do not kill, until this suspect has used lethal force on the police. */
function arm(self: Chaser, senses: Senses, record: CrimeRecord, boxingTicks: number): void {
  const isLethal = record.lethal || (senses.inSight && senses.target !== record.id);
  const weapon = isLethal ? 'pistol' : self.id & 1 ? 'beanbag' : 'taser';
  const isStopped = senses.vx * senses.vx + senses.vz * senses.vz < 1;
  const isSubdued = senses.condition !== 'up' || (senses.car !== 0 && isStopped && !isLethal);
  self.weapon = weapon;
  self.windowWeapon = isLethal ? 'pistol' : 'none';
  self.approachDistance = isSubdued && !self.body.car ? STAND_OFF.arrest : STAND_OFF[weapon];
  self.flankOffset = isSubdued ? 1 : 2.5;
  self.dismounts = !isLethal || senses.condition !== 'up' || boxingTicks > WINDOW_TICKS;
}

/** Whether the entry is for others to make, or has to wait for a talk. */
export function isPerimeter(station: Station, record: CrimeRecord): boolean {
  if (record.building === 0) return false;
  if (record.talk === 'talking' || (record.talk === 'awaited' && record.siegeTicks < WAIT_TICKS)) return true;
  const hasEntryTeam = station.units.rows.some(
    (unit) => isOn(unit, record) && station.kinds[unit.kind].makesEntry,
  );
  return hasEntryTeam || (rungOf(station, record).perimeter && record.siegeTicks < WAIT_TICKS);
}

function takePost(station: Station, self: Chaser, record: CrimeRecord): boolean {
  const { body } = self;
  if (body.car || distance(body, record) > POST_METRES) return false;
  if (self.posted) return true;
  const number = station.chasers.rows.filter(
    (other) => other.posted && unitOf(station, other.id)?.suspect === record.id,
  ).length;
  setPost(self, findPost(station, record, number, place) ? place : body);
  self.homeHeading = headingTo(place, record);
  return true;
}

function setPost(self: Chaser, { x, y, z }: Vec3): void {
  Object.assign(self, { posted: true, homeX: x, homeY: y, homeZ: z });
}

function shouldRemount(station: Station, self: Chaser, unit: Unit, record: CrimeRecord): boolean {
  const { body } = self;
  const car = station.world.bodies.get(unit.vehicle);
  if (body.car || !car || self.posted || !isRoadworthy(station, unit)) return false;
  if (!record.identified) return record.car !== 0;
  const metres = distance(body, record);
  return metres > (self.recalled ? REMOUNT_METRES / 2 : REMOUNT_METRES) && distance(body, car) < metres / 2;
}

/** The last known position first, and then one likely place after another. */
function directSearch(station: Station, self: Chaser, senses: Senses, record: CrimeRecord): void {
  const { body } = self;
  if (senses.target !== record.id || record.seenTick > senses.sensedTick) {
    tell(senses, record.id, record, record.seenTick);
    senses.freshUntil = 0;
    senses.isFresh = false;
  } else if (self.mode === 'idle' && !self.posted && !self.recalled && senses.news === self.heeded) {
    const room = record.building && !body.car ? nextRoom(station, record, body) : undefined;
    if (record.building && !body.car && !room && isLastOut(station, record))
      clearBuilding(station, record, self.id);
    if (room || (!body.car && !record.building && findHunch(station, record, body, place)))
      notePlace(senses, room ?? place, 'told', station.tick);
    else if (body.car && record.car === 0) notePlace(senses, record, 'told', station.tick);
  }
}

function isLastOut(station: Station, record: CrimeRecord): boolean {
  return station.chasers.rows.every(
    (other) =>
      other.mode === 'idle' ||
      other.mode === 'dead' ||
      other.body.car !== 0 ||
      unitOf(station, other.id)?.suspect !== record.id,
  );
}

/** Back to the car, and off to somewhere far from the players. */
function sendAway(station: Station, self: Chaser, senses: Senses, member: Member): void {
  const { body } = self;
  const unit = station.units.get(member.unit) as Unit;
  if (senses.source !== 'none') forget(senses);
  const hasRide = isRoadworthy(station, unit) && unit.leaving !== 'stuck';
  self.recalled = !body.car && hasRide && station.tick - unit.leftTick < toTicks(40);
  const isThere = self.mode === 'idle' && station.tick - self.modeTick > toTicks(2);
  if (self.recalled) self.posted = member.departing = false;
  if (self.recalled || (member.departing && self.posted && !isThere)) return;
  findWayOut(station, body, place);
  setPost(self, place);
  member.departing = true;
  self.modeTick = station.tick;
}

function headingTo(from: Vec3, to: Vec3): number {
  return atan2(to.x - from.x, to.z - from.z);
}
