import { atan2, distance, toTicks, type Vec3 } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { rungOf, type CrimeRecord } from '../police/record';
import { isOn, unitOf } from '../police/unit';
import type { Station } from './cruiser-unit';
import { findPost } from './posts';

/** A perimeter is taken up within this many metres of the suspect. */
const POST_METRES = 80;
/** How long a perimeter waits for those who are to go in, before it goes in itself. */
const WAIT_TICKS = toTicks(45);

const place = { x: 0.5, y: 0.5, z: 0.5 };

/** Whether the entry is for others to make, or has to wait for a talk. */
export function isPerimeter(station: Station, record: CrimeRecord): boolean {
  if (record.building === 0) return false;
  if (record.talk === 'talking' || (record.talk === 'awaited' && record.siegeTicks < WAIT_TICKS)) return true;
  const { rows } = station.units;
  for (let i = 0; i < rows.length; i++)
    if (isOn(rows[i], record) && station.kinds[rows[i].kind].makesEntry) return true;
  return rungOf(station, record).perimeter && record.siegeTicks < WAIT_TICKS;
}

/** Gives an officer on foot near the building a place in the perimeter. Returns whether they have one. */
export function takePost(station: Station, self: Chaser, record: CrimeRecord): boolean {
  const { body } = self;
  if (body.car || distance(body, record) > POST_METRES) return false;
  if (!self.posted) join(station, self, record);
  return true;
}

function join(station: Station, self: Chaser, record: CrimeRecord): void {
  const number = station.chasers.rows.filter(
    (other) => other.posted && unitOf(station, other.id)?.suspect === record.id,
  ).length;
  setPost(self, findPost(station, record, number, place) ? place : self.body);
  self.homeHeading = atan2(record.x - self.homeX, record.z - self.homeZ);
}

export function setPost(self: Chaser, { x, y, z }: Vec3): void {
  self.posted = true;
  self.homeX = x;
  self.homeY = y;
  self.homeZ = z;
}
