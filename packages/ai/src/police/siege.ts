import { buildingAt, clearRun, toTicks, type Drum, type Vec3 } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { premisesOf } from './premises';
import { radio } from './radio';
import { MAX_ROOMS, rungOf, type CrimeRecord, type Precinct } from './record';

/** Officers within this many metres of a building, or in it, surround it; and it takes so many of them. */
const CORDON_METRES = 30;
const CORDON_OFFICERS = 2;
/** A suspect who goes out of sight is taken to have gone on for this long, as through a door. */
const ONWARD_SECONDS = 0.8;

const PIN: Drum = { radius: 0.05, height: 1.5 };
const point = { x: 0.5, y: 0.5, z: 0.5 };
const onward = { x: 0.5, y: 0.5, z: 0.5 };

/** Notes the building that the last known position is in. Another building, or none, begins another siege. */
export function noteBuilding(precinct: Precinct, record: CrimeRecord): void {
  const { map } = precinct.world;
  point.x = record.x;
  point.y = record.y;
  point.z = record.z;
  const found = buildingAt(map, point);
  const building = found >= 0 && premisesOf(map, found).doors.length > 0 ? found + 1 : 0;
  // Wherever they were looked for, they may be there now.
  record.swept.clear();
  if (building === record.building) return;
  endSiege(record);
  record.building = building;
  if (building && !record.isPlace) radio(precinct, 'suspectInside', record);
}

function endSiege(record: CrimeRecord): void {
  record.building = record.siegeTicks = 0;
  record.surrounded = false;
  record.talk = 'none';
}

/** Call it once the suspect has been out of sight for a moment. */
export function guessBuilding(precinct: Precinct, record: CrimeRecord): void {
  if (record.building || record.car) return;
  onward.x = record.x + record.vx * ONWARD_SECONDS;
  onward.y = record.y;
  onward.z = record.z + record.vz * ONWARD_SECONDS;
  const share = clearRun(precinct.world.space, record, onward, PIN);
  onward.x = record.x + (onward.x - record.x) * share;
  onward.z = record.z + (onward.z - record.z) * share;
  if (buildingAt(precinct.world.map, onward) < 0) return;
  record.x = onward.x;
  record.z = onward.z;
  record.vx = record.vz = 0;
  noteBuilding(precinct, record);
}

/** Notes whether police surround the building, and gives it up once they have had it surrounded for too long. */
export function keepSiege(precinct: Precinct, record: CrimeRecord, ticks: number): void {
  if (!record.building) return;
  const premises = premisesOf(precinct.world.map, record.building - 1);
  premises.study();
  const { bounds } = premises;
  const { count, bodies } = precinct.roster.membersOf(PARTY.police);
  let near = 0;
  for (let i = 0; i < count; i++) {
    const { x, z, stance, kind } = bodies[i];
    const outside = Math.max(bounds.minX - x, x - bounds.maxX, bounds.minZ - z, z - bounds.maxZ);
    if (outside < CORDON_METRES && stance !== 'dead' && kind === 'person') near++;
  }
  record.surrounded = near >= CORDON_OFFICERS;
  if (!record.surrounded || record.talk === 'talking') return;
  if (record.siegeTicks === 0 && rungOf(precinct, record).perimeter) radio(precinct, 'perimeter', record);
  record.siegeTicks += ticks;
  const isStale = precinct.tick - record.seenTick > toTicks(precinct.police.siegeSeconds);
  if (isStale && record.siegeTicks > toTicks(precinct.police.siegeSeconds)) clearBuilding(precinct, record);
}

/** The building has been searched, and the suspect is not in it. */
export function clearBuilding(precinct: Precinct, record: CrimeRecord, by = 0): void {
  endSiege(record);
  radio(precinct, 'buildingClear', record, by);
}

/** Hands out the place in the building that is best searched next, nearest the last sighting first, or none. */
export function nextRoom({ world }: Precinct, record: CrimeRecord, from: Vec3): Vec3 | undefined {
  const { swept } = record;
  const rooms = premisesOf(world.map, record.building - 1).rooms;
  while (swept.length < MAX_ROOMS / 32) swept.push(0);
  let best = -1;
  let least = Infinity;
  for (let i = 0; i < rooms.length; i++) {
    if (swept.get(i >> 5) & (1 << (i & 31))) continue;
    const cost = effort(from, rooms[i]) + 0.5 * effort(record, rooms[i]);
    if (cost >= least) continue;
    least = cost;
    best = i;
  }
  if (best >= 0) swept.set(best >> 5, swept.get(best >> 5) | (1 << (best & 31)));
  return rooms[best];
}

/** A storey counts for a long way, so that one is finished before the next is begun. */
function effort(a: Vec3, b: Vec3): number {
  return Math.abs(a.x - b.x) + Math.abs(a.z - b.z) + 15 * Math.abs(a.y - b.y);
}
