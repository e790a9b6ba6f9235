import { Bearing, random, TAU, toTicks } from '@foi/sim';
import type { CrimeRecord } from '../police/record';
import type { Airfield, Helicopter } from './helicopter';

/** The longest that it spends getting its light to one place. */
const SEARCH_TICKS = toTicks(10);
/** The share of the search's radius that its middle lies on, the way that the suspect was going. */
const ONWARD = 0.5;

const trig = new Bearing();

/** Picks a place that a lost suspect could have got to. */
export function pickPlaceToSearch({ tick }: Airfield, self: Helicopter, record: CrimeRecord): void {
  const radius = record.building ? 0 : record.searchRadius;
  const onward = (ONWARD * radius) / (Math.sqrt(record.vx * record.vx + record.vz * record.vz) + 1);
  const metres = (1 - ONWARD) * radius * Math.sqrt(random(self));
  trig.angle = TAU * random(self);
  trig.findDirection();
  self.searchX = record.x + record.vx * onward + trig.x * metres;
  self.searchZ = record.z + record.vz * onward + trig.z * metres;
  self.searchUntil = tick + SEARCH_TICKS;
}
