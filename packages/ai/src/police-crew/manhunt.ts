import type { Body, Vec3 } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { notePlace, tell, type Senses } from '../perception/senses';
import { workBeat } from '../police-search/beats';
import type { CrimeRecord } from '../police/record';
import { clearBuilding, nextRoom } from '../police/siege';
import { unitOf, type Member, type Unit } from '../police/unit';
import type { Walker } from '../walking/walker';
import { isRoadworthy, type Station } from './cruiser-unit';
import { findHunch } from './posts';

/** Metres within which an officer goes back to the car, for a suspect who could be driving. */
const REMOUNT_METRES = 100;

const place = { x: 0.5, y: 0.5, z: 0.5 };

/** Has an officer take part in a search that reasons. Returns false if there is none, or it has nothing for them. */
export function joinsSearch(station: Station, self: Chaser, unit: Unit, record: CrimeRecord): boolean {
  const spread = record.identified ? undefined : station.spreads.get(record.id);
  if (!spread?.isActedOn || !station.kinds[unit.kind].takesBeats || unit.suspect !== record.id) return false;
  const { body } = self;
  const car = isRoadworthy(station, unit) && station.cruisers.get(unit.vehicle)?.body;
  if (self.posted || station.senses.get(self.id)?.isFresh) return false;
  if (body.car && (!car || body.car !== car.id)) return false;
  const isNearCar = !!car && Math.abs(car.x - body.x) + Math.abs(car.z - body.z) < REMOUNT_METRES;
  const remounts = !body.car && isNearCar && spread.car !== 0 && spread.road !== 0;
  if (!remounts && !workBeat(station, self, spread, record)) return false;
  self.recalled = remounts;
  (station.members.get(self.id) as Member).drivenTick = station.tick;
  // No door is broken on a guess.
  (station.walkers.get(self.id) as Walker).doors = 'open';
  return true;
}

/** Sends an officer to the last known position first, and then to one likely place after another. */
export function directSearch(station: Station, self: Chaser, senses: Senses, record: CrimeRecord): void {
  if (senses.target !== record.id || record.seenTick > senses.sensedTick) {
    tell(senses, record.id, record, record.seenTick);
    senses.freshUntil = 0;
    senses.isFresh = false;
  } else if (
    (self.mode === 'idle' || isLate(station, senses, record)) &&
    !self.posted &&
    !self.recalled &&
    senses.news === self.heeded
  ) {
    const next = nextPlace(station, self.body, record);
    if (next) notePlace(senses, next, 'told', station.tick);
  }
}

/** Those who come on foot come by the same few ways, and would all crowd into a place that is known to be empty. */
function isLate(station: Station, senses: Senses, record: CrimeRecord): boolean {
  const isBoundThere = senses.x === record.x && senses.z === record.z;
  return record.checked && isBoundThere && !record.building && !!unitOf(station, senses.id)?.cameOnFoot;
}

function nextPlace(station: Station, officer: Body, record: CrimeRecord): Vec3 | undefined {
  if (officer.car) return record.car === 0 ? record : undefined;
  if (record.car !== 0 && !record.checked) return record;
  if (!record.building) return findHunch(station, record, officer, place) ? place : undefined;
  const room = nextRoom(station, record, officer);
  if (!room && isSweepOver(station, record)) clearBuilding(station, record, officer.id);
  return room;
}

function isSweepOver(station: Station, record: CrimeRecord): boolean {
  const { rows } = station.chasers;
  for (let i = 0; i < rows.length; i++) {
    const { mode, body, id } = rows[i];
    if (mode !== 'idle' && mode !== 'dead' && !body.car && unitOf(station, id)?.suspect === record.id)
      return false;
  }
  return true;
}
