import { atan2, buildingAt, cos, distance, sin, toTicks, type Body, type Point, type Vec3 } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { premisesOf, type Entrance } from '../police/premises';
import { metresTo, rungOf, type CrimeRecord } from '../police/record';
import { isOn, unitOf } from '../police/unit';
import type { Station } from './cruiser-unit';

/** A perimeter is taken up within this many metres of the suspect. */
const POST_METRES = 80;
/** How long a perimeter waits for those who are to go in, before it goes in itself. */
const WAIT_TICKS = toTicks(45);
/** Radians from straight out, and metres from the doorstep, that posts are at. */
const POST_TURNS = [0.55, 0.95, 1.3, Math.PI / 2];
const POST_RADII = [10, 12.5, 15];
const STEP_METRES = 0.8;
/** No post is nearer to a door, where it would be in the way of a team and of what the team throws. */
const CLEAR_METRES = 9;
/** Metres farther that an officer goes, for a door with one fewer covering it. */
const COVERED_METRES = 60;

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
  if (body.car || metresTo(body, record) > POST_METRES) return false;
  if (!self.posted) join(station, self, record);
  return true;
}

/** The nearest door that is short of cover. With no post to be had, the officer stays put. */
function join(station: Station, self: Chaser, record: CrimeRecord): void {
  const { body } = self;
  const { map } = station.world;
  const { doors } = premisesOf(map, record.building - 1);
  const taken = station.chasers.rows
    .filter((other) => other.posted && unitOf(station, other.id)?.suspect === record.id)
    .map(({ homeX, homeZ }) => ({ x: homeX, z: homeZ }));
  const nearestDoor = (point: Point): Entrance =>
    doors.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
  const costOf = (door: Entrance): number =>
    distance(door, body) + COVERED_METRES * taken.filter((post) => nearestDoor(post) === door).length;
  const isFree = (post: Vec3): boolean =>
    buildingAt(map, post) < 0 &&
    distance(nearestDoor(post), post) >= CLEAR_METRES &&
    taken.every((other) => distance(other, post) > 2) &&
    map.navigation.isWalkable(post) &&
    map.navigation.isReachable(body, post, station.passable[isIndoors(station, body) ? 'open' : 'none']);

  for (const door of [...doors].sort((a, b) => costOf(a) - costOf(b))) {
    const step = { x: door.x + door.outX * STEP_METRES, y: door.y, z: door.z + door.outZ * STEP_METRES };
    const post = postsRound(door, step).find(
      (each) => isFree(each) && map.navigation.isWalkClear(step, each),
    );
    if (!post) continue;
    self.homeHeading = atan2(door.x - post.x, door.z - post.z);
    return setPost(self, post);
  }
  self.homeHeading = atan2(record.x - body.x, record.z - body.z);
  setPost(self, body);
}

/** Best first. The last are along the wall, for a narrow way. */
function postsRound({ outX, outZ }: Entrance, step: Vec3): Vec3[] {
  const heading = atan2(outX, outZ);
  return POST_TURNS.flatMap((turn) =>
    POST_RADII.flatMap((metres) =>
      [heading + turn, heading - turn].map((way) => ({
        x: step.x + metres * sin(way),
        y: step.y,
        z: step.z + metres * cos(way),
      })),
    ),
  );
}

export function isIndoors({ world }: Station, body: Body): boolean {
  return buildingAt(world.map, body) >= 0;
}

export function setPost(self: Chaser, { x, y, z }: Vec3): void {
  self.posted = true;
  self.homeX = x;
  self.homeY = y;
  self.homeZ = z;
}
