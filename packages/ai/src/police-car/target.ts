import { clearRun, distance, hypot, TICK_SECONDS, type Drum } from '@foi/sim';
import type { CrimeRecord } from '../police/police';
import type { Entity } from './cruiser';

/** How long after a sighting the suspect is taken to have kept going. */
const GUESS_SECONDS = 1.5;
/** m/s below which a suspect counts as stopped. */
const STOPPED_SPEED = 3;
/** Metres to the side that an overtaking car aims. */
const OVERTAKE_METRES = 3;
/** About half the length of a suspect's car, and the room that one on foot is given. */
const SUSPECT_REACH = 2.4;
/** m/s faster than the suspect that a ram lands at. */
const RAM_SPEED = 2;

const DRUM: Drum = { radius: 1.3, height: 1.5 };
const from = { x: 0.5, y: 0.5, z: 0.5 };

/** Aims a little ahead of an identified suspect, and at the bare last known position of any other. */
export function setTarget(entity: Entity, record: CrimeRecord): void {
  const { self, driver, scene, profile, target } = entity;
  const speed = hypot(record.vx, record.vz);
  const isMoving = speed > STOPPED_SPEED;
  const { body } = self;
  const metres = distance(body, record) + 1e-9;
  const leaving = ((record.x - body.x) * record.vx + (record.z - body.z) * record.vz) / metres;
  const isOncoming = isMoving && leaving < -0.5 * speed;
  self.safeDistance = !(profile.ram && record.identified && record.car !== 0 && isMoving && !isOncoming);
  driver.quarry = self.safeDistance || self.pursuitOvertake !== 0 ? 0 : record.car;
  target.x = record.x;
  target.z = record.z;
  target.speed = isMoving && !isOncoming ? speed : 0;
  target.gap = 0;
  if (!record.identified) return;

  const { leadSeconds, safeGap } = scene.cruiser;
  const seconds = Math.min((scene.tick - record.seenTick) * TICK_SECONDS, GUESS_SECONDS) + leadSeconds;
  const lead = shiftTarget(entity, record, record.vx * seconds, record.vz * seconds) * speed * seconds;
  const behind = Math.min(lead, speed * leadSeconds) + SUSPECT_REACH + driver.car.halfLength;
  const aside = isMoving ? (self.pursuitOvertake * OVERTAKE_METRES) / speed : 0;
  const isAlongside = aside !== 0 && shiftTarget(entity, record, record.vz * aside, -record.vx * aside) > 0.8;
  if (self.safeDistance) target.gap = behind + safeGap + 0.15 * target.speed;
  else if (isAlongside) target.gap = Math.min(lead, 2);
  else target.gap = behind - RAM_SPEED;
}

/** Moves the target, but not into a wall. Returns the share of the move that it made. */
function shiftTarget({ target, scene }: Entity, record: CrimeRecord, dx: number, dz: number): number {
  from.x = target.x;
  from.y = record.y;
  from.z = target.z;
  target.x += dx;
  target.z += dz;
  const share = clearRun(scene.space, from, target, DRUM);
  target.x = from.x + dx * share;
  target.z = from.z + dz * share;
  return share;
}
