import type { Body, Vec3 } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { notePlace, tell, type Senses } from '../perception/senses';
import type { CrimeRecord } from '../police/record';
import { clearBuilding, nextRoom } from '../police/siege';
import { unitOf } from '../police/unit';
import type { Station } from './cruiser-unit';
import { findHunch } from './posts';

const place = { x: 0.5, y: 0.5, z: 0.5 };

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
