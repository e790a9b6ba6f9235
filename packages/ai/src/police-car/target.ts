import { clearRun, hypot, ScratchPoint, TICK_SECONDS, type Drum } from '@foi/sim';
import { speedBefore } from '../driving/driver';
import { pullUpSpeed } from '../driving/together';
import { isPinnable } from '../police-pit/pit';
import { hasStopped, type CrimeRecord } from '../police/record';
import type { Entity } from './cruiser';
import { isHeldUp } from './pin';

/** How long after a sighting the suspect is taken to have kept going. */
const GUESS_SECONDS = 1.5;
/** m/s below which a suspect counts as stopped. */
const STOPPED_SPEED = 3;
/** Metres to the side that an overtaking car aims. */
const OVERTAKE_METRES = 3;
/** About half the length of a suspect's car, and the room that one on foot is given. */
const SUSPECT_REACH = 2.4;
/** m/s below which a suspect who has stopped is left to be boxed in, and at which one who is held up is closed on. */
const SPARED_SPEED = 1;
const PRESS_SPEED = 7;
/** A car that is getting away at less than this speed is headed off, by aiming so many metres more ahead of it. */
const CUT_OFF = { speed: 10, metres: 3.5 };
/** Metres short of a suspect on foot that the road to them may end. */
const KERB_METRES = 20;

/** Metres past the suspect's bumper that a ram is driven for, which lands it some 10 m/s faster than they go. */
const RAM_METRES = 10;
/** A car this far behind, ahead of and to the side of the suspect turns in, to so many metres across their line. */
const SPIN = { behind: 5.5, ahead: 3, nearest: 1.2, farthest: 5, across: 2 };
/** m/s that a block may be met at, which those in both cars walk away from, and the seconds out that it slows to that. */
const BLOCK = { closing: 26, least: 4, seconds: 2.5 };

const DRUM: Drum = { radius: 1.3, height: 1.5 };
const from = new ScratchPoint();

/**
 * Aims a little ahead of an identified suspect, and at the bare last known position of any other. A car that may make
 * contact rams from behind, turns in from alongside to spin them, and from ahead drives into their path.
 */
export function setTarget(entity: Entity, record: CrimeRecord): void {
  const { self, driver, scene, profile, target } = entity;
  const speed = hypot(record.vx, record.vz) + 1e-9;
  const isMoving = speed > STOPPED_SPEED;
  const { body } = self;
  const metres = hypot(record.x - body.x, record.z - body.z);
  const back = ((record.x - body.x) * record.vx + (record.z - body.z) * record.vz) / speed;
  const left = ((body.x - record.x) * record.vz - (body.z - record.z) * record.vx) / speed;
  const isOncoming = isMoving && back < -0.5 * metres;
  const isTooFast = isOncoming && speed > BLOCK.closing - BLOCK.least;
  const mayRam = (profile.ram || isPinnable(entity.pit, scene.tick)) && record.identified && record.car !== 0;
  const isSpared = speed < SPARED_SPEED && hasStopped(record, scene.tick);
  self.safeDistance = !mayRam || isSpared || isTooFast;
  if (!self.safeDistance && isHeldUp(record))
    driver.topSpeed = Math.min(driver.topSpeed, speedBefore(PRESS_SPEED, metres - 10, 10));
  if (record.car === 0 && !isMoving && !(self.mode === 'search' && self.combing))
    driver.topSpeed = Math.min(driver.topSpeed, pullUpSpeed(metres - KERB_METRES));
  driver.quarry = self.safeDistance ? 0 : record.car;
  target.x = record.x;
  target.z = record.z;
  target.speed = isMoving && !isOncoming ? speed : 0;
  target.gap = 0;
  if (!record.identified) return;

  const { leadSeconds, safeGap } = scene.cruiser;
  const cutsOff = !self.safeDistance && !isHeldUp(record) && speed < CUT_OFF.speed;
  const unseen = Math.min((scene.tick - record.seenTick) * TICK_SECONDS, GUESS_SECONDS);
  const seconds = unseen + leadSeconds + (Number(cutsOff) * CUT_OFF.metres) / speed;
  const lead = shiftTarget(entity, record, record.vx * seconds, record.vz * seconds) * speed * seconds;
  if (!self.safeDistance && isOncoming) {
    target.speed = BLOCK.closing - speed;
    if (metres < BLOCK.seconds * BLOCK.closing) driver.topSpeed = Math.min(driver.topSpeed, target.speed);
    return;
  }
  const isLevel = back < SPIN.behind && back > -SPIN.ahead;
  const spins =
    !self.safeDistance && isLevel && Math.abs(left) > SPIN.nearest && Math.abs(left) < SPIN.farthest;
  const side = spins ? -Math.sign(left) * SPIN.across : self.pursuitOvertake * OVERTAKE_METRES;
  const aside = isMoving ? side / speed : 0;
  const isAlongside = aside !== 0 && shiftTarget(entity, record, record.vz * aside, -record.vx * aside) > 0.8;
  const behind = Math.min(lead, speed * leadSeconds) + SUSPECT_REACH + driver.car.halfLength;
  if (self.safeDistance) target.gap = behind + safeGap + 0.15 * target.speed;
  else if (!spins) target.gap = isAlongside ? Math.min(lead, 2) : behind - RAM_METRES;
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
