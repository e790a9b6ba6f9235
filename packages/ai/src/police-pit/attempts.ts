import type { Table } from '@foi/hash';
import { NEVER, placeOf, TICK_SECONDS, toTicks, type Car } from '@foi/sim';
import type { Street } from '../driving/driver';
import { isTouching } from '../driving/together';
import { isShift } from '../perception/perceive';
import { metresTo, rungOf, type CrimeRecord, type Precinct } from '../police/record';
import { LOOK_TICKS } from '../police/sighting';
import { hasLane, isDeserted, isUnwalled } from './clear-ground';
import type { Pit, PitBeganEvent, PitEndedEvent, PitTuning } from './pit';
import { Quarter } from './quarter';

export interface Chase extends Precinct, Street {
  readonly pit: PitTuning;
  readonly pits: Table<Pit>;
  readonly cruisers: Table<{ readonly controller: number; readonly mode: string }>;
}

/** The longest that each phase lasts. */
const TICKS = { closing: toTicks(8), turning: toTicks(1.5), watching: toTicks(1) };
/** The cosines of how far the suspect has turned when the cruiser lets go, and when they count as spun. */
const TURNED = { enough: 0.6, spun: 0.5 };
/** A cruiser that goes for it is within so many metres of its place and of the suspect's line, and this cosine of their way. */
const LINED_UP = { behind: 15, metres: 6, cosine: 0.85 };
/** Metres that it may be beyond its place, and the m/s over the safe speed at which it may wait there. */
const OVERSHOOT = 2.5;
const EXCESS = 5;
/** How long after drawing back without trying that a cruiser may close again. */
const PAUSE_TICKS = toTicks(0.3);
/** m/s at which a car that was spun has got away again. */
const AWAY_SPEED = 15;

const quarter = new Quarter();

/** Has a cruiser go for each suspect who can be spun, says when to turn in, and tells what came of it. */
export function callPits(chase: Chase): void {
  if (!isShift(chase.tick)) return;
  const { rows, ids } = chase.records;
  for (let i = 0; i < rows.length; i++) {
    const record = rows[i];
    const pit = chase.pits.get(ids[i]) ?? (isAllowed(chase, record) ? chase.pits.add(ids[i]) : undefined);
    if (!pit) continue;
    notePace(chase, pit, record);
    if (pit.phase === 'none' || pit.phase === 'chasing') begin(chase, pit, record);
    else if (pit.phase === 'closing') close(chase, pit, record);
    else watch(chase, pit, record);
  }
}

/** The rung has it, and the suspect's car is identified, and was seen within so many ticks. */
function isAllowed(chase: Chase, record: CrimeRecord, sight = 0): boolean {
  const isInSight = record.identified && record.car !== 0 && chase.tick - record.seenTick <= sight;
  return isInSight && record.sharedWith === 0 && rungOf(chase, record).pit === true;
}

function notePace({ tick }: Chase, pit: Pit, { vx, vz }: CrimeRecord): void {
  const speed = Math.sqrt(vx * vx + vz * vz);
  pit.surge = (speed - pit.speed) / (LOOK_TICKS * TICK_SECONDS);
  pit.speed = speed;
  if (speed > AWAY_SPEED && tick >= pit.restUntil) pit.pinUntil = 0;
}

function enter({ tick }: Chase, pit: Pit, phase: Pit['phase']): void {
  pit.phase = phase;
  pit.phaseTick = tick;
}

/** Under its own brain, with nothing else to do. */
function isFollowing({ cruisers }: Chase, { id, body }: Car, record: CrimeRecord): boolean {
  const cruiser = cruisers.get(id);
  const mode = cruiser?.controller === record.id && body.passes === 0 && cruiser.mode;
  return mode === 'driveDirectly' || mode === 'drivePath' || mode === 'pit';
}

/** Whether a cruiser is placed to go for it. It leaves `quarter` measured. */
function isPlaced(chase: Chase, own: Car, record: CrimeRecord): boolean {
  const theirs = chase.world.cars.get(record.car);
  if (!theirs || !isFollowing(chase, own, record)) return false;
  const { slowest, fastest } = chase.pit;
  quarter.measure(own, theirs, record, chase.tick);
  const { speed, short, left, alignment } = quarter;
  const isGoingForward = quarter.dirX * record.dirX + quarter.dirZ * record.dirZ > LINED_UP.cosine;
  const isBehind = short > -OVERSHOOT && short < LINED_UP.behind && Math.abs(left) < LINED_UP.metres;
  const isPaced = speed > slowest && speed < fastest + EXCESS;
  return isGoingForward && isBehind && isPaced && alignment > LINED_UP.cosine;
}

/** The nearest cruiser that follows them is to catch up. Once it is lined up, it goes to the side that has room. */
function begin(chase: Chase, pit: Pit, record: CrimeRecord): void {
  const { tick, world } = chase;
  const { ids } = chase.cruisers;
  const isDue = tick >= pit.restUntil && isAllowed(chase, record, NEVER);
  let nearest: Car | undefined;
  let least = chase.pit.range;
  for (let i = 0; i < ids.length && isDue; i++) {
    const car = world.cars.get(ids[i]) as Car;
    const metres = metresTo(car.body, record);
    if (metres >= least || !isFollowing(chase, car, record)) continue;
    nearest = car;
    least = metres;
  }
  pit.car = nearest?.id ?? 0;
  pit.phase = nearest ? 'chasing' : 'none';
  if (
    !nearest ||
    tick - pit.phaseTick < PAUSE_TICKS ||
    record.seenTick < tick ||
    !isPlaced(chase, nearest, record)
  )
    return;
  pit.side = quarter.left > 0 ? 1 : -1;
  if (pickSide(chase, pit)) enter(chase, pit, 'closing');
}

/** Keeps its side while that has room for a spin, and changes while it is still far enough back. Returns whether it has one. */
function pickSide(chase: Chase, pit: Pit): boolean {
  const isOpen = hasLane(chase, quarter, pit.side);
  if (isOpen && isUnwalled(chase, quarter, pit.side)) return true;
  const isBetter =
    quarter.short > OVERSHOOT && hasLane(chase, quarter, -pit.side) && isUnwalled(chase, quarter, -pit.side);
  if (isBetter) pit.side = -pit.side;
  return isBetter || isOpen;
}

function close(chase: Chase, pit: Pit, record: CrimeRecord): void {
  const { tick } = chase;
  const own = chase.world.cars.get(pit.car);
  const isOn = own && tick - pit.phaseTick < TICKS.closing && isAllowed(chase, record);
  if (!isOn || !isPlaced(chase, own, record) || !pickSide(chase, pit)) return enter(chase, pit, 'chasing');
  const { side, car } = pit;
  const { speed } = quarter;
  if (!quarter.isInPlace(side) || speed > chase.pit.fastest) return;
  if (!isUnwalled(chase, quarter, side) || !isDeserted(chase, quarter, side, car, record.car)) return;
  pit.wayX = record.dirX;
  pit.wayZ = record.dirZ;
  pit.touched = false;
  enter(chase, pit, 'turning');
  chase.emit<PitBeganEvent>({
    tick,
    type: 'pitBegan',
    car,
    player: record.id,
    side: side > 0 ? 'left' : 'right',
    speed,
    at: placeOf(record),
  });
}

function watch(chase: Chase, pit: Pit, record: CrimeRecord): void {
  const { tick, world } = chase;
  const own = world.cars.get(pit.car);
  const theirs = world.cars.get(record.car);
  const turned = record.dirX * pit.wayX + record.dirZ * pit.wayZ;
  const ticks = tick - pit.phaseTick;
  const isTouched = own !== undefined && theirs !== undefined && isTouching(own, theirs);
  pit.touched ||= isTouched;
  if (pit.phase === 'turning') {
    // With nothing to push against, or only a door, to go on turning would only take it off the road.
    if (own && theirs) quarter.measure(own, theirs, record, tick);
    const isPast = quarter.short < -OVERSHOOT && turned > LINED_UP.cosine;
    const isPushing = !isPast && (isTouched || ticks < TICKS.turning / 2);
    if (!isPushing || turned < TURNED.enough || ticks >= TICKS.turning) enter(chase, pit, 'watching');
    return;
  }
  const isSpun = pit.touched && turned < TURNED.spun;
  if (!isSpun && ticks < TICKS.watching) return;
  if (isSpun) pit.pinUntil = tick + toTicks(chase.pit.pinSeconds);
  const result = isSpun ? 'spun' : pit.touched ? 'held' : 'missed';
  chase.emit<PitEndedEvent>({ tick, type: 'pitEnded', car: pit.car, player: record.id, result });
  enter(chase, pit, 'none');
  pit.car = 0;
  pit.restUntil = tick + toTicks(chase.pit.restSeconds);
}
