import type { Table } from '@foi/hash';
import { placeOf, TICK_SECONDS, toTicks, type Car } from '@foi/sim';
import type { Street } from '../driving/driver';
import { isTouching } from '../driving/together';
import { rungOf, type CrimeRecord, type Precinct } from '../police/record';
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
/** A cruiser that goes for it is within so many metres of the suspect's line, and this cosine of their way. */
const LINED_UP = { metres: 6, cosine: 0.85 };
/** Metres that it may be beyond its place, and the m/s over the safe speed at which it may wait there. */
const OVERSHOOT = 2.5;
const EXCESS = 5;
/** How long after drawing back without trying that a cruiser may close again. */
const PAUSE_TICKS = toTicks(0.3);

const quarter = new Quarter();

/** Has a cruiser go for each suspect who can be spun, says when to turn in, and tells what came of it. */
export function callPits(chase: Chase): void {
  const { rows, ids } = chase.records;
  for (let i = 0; i < rows.length; i++) {
    if ((chase.tick + ids[i]) % LOOK_TICKS !== 0) continue;
    const record = rows[i];
    const pit = chase.pits.get(ids[i]) ?? (isAllowed(chase, record) ? chase.pits.add(ids[i]) : undefined);
    if (pit?.phase === 'none') begin(chase, pit, record);
    if (pit?.phase === 'closing') close(chase, pit, record);
    else if (pit && pit.phase !== 'none') watch(chase, pit, record);
  }
}

/** The rung has it, and the suspect's car is in plain sight. */
function isAllowed(chase: Chase, record: CrimeRecord): boolean {
  const isInSight = record.identified && record.car !== 0 && record.seenTick === chase.tick;
  return isInSight && record.sharedWith === 0 && rungOf(chase, record).pit === true;
}

function enter({ tick }: Chase, pit: Pit, phase: Pit['phase']): void {
  pit.phase = phase;
  pit.phaseTick = tick;
}

/** Under its own brain, with nothing else to do. */
function isFollowing({ cruisers }: Chase, { id }: Car, record: CrimeRecord): boolean {
  const cruiser = cruisers.get(id);
  const mode = cruiser?.controller === record.id && cruiser.mode;
  return mode === 'driveDirectly' || mode === 'drivePath' || mode === 'pit';
}

/** Whether a cruiser is placed to go for it. It leaves `quarter` measured. */
function isPlaced(chase: Chase, own: Car, record: CrimeRecord): boolean {
  const theirs = chase.world.cars.get(record.car);
  if (!theirs || own.body.passes === theirs.id || !isFollowing(chase, own, record)) return false;
  const { slowest, fastest, range } = chase.pit;
  quarter.measure(own, theirs, record, chase.tick);
  const { speed, short, left, alignment } = quarter;
  const isGoingForward = quarter.dirX * record.dirX + quarter.dirZ * record.dirZ > LINED_UP.cosine;
  const isBehind = short > -OVERSHOOT && short < range && Math.abs(left) < LINED_UP.metres;
  const isPaced = speed > slowest && speed < fastest + EXCESS;
  return isGoingForward && isBehind && isPaced && alignment > LINED_UP.cosine;
}

/** The nearest cruiser that is placed for it goes, to the side that has room. */
function begin(chase: Chase, pit: Pit, record: CrimeRecord): void {
  if (chase.tick < pit.restUntil || !isAllowed(chase, record)) return;
  const { ids } = chase.cruisers;
  let nearest: Car | undefined;
  let least = Infinity;
  for (let i = 0; i < ids.length; i++) {
    const car = chase.world.cars.get(ids[i]);
    if (!car || !isPlaced(chase, car, record) || quarter.short >= least) continue;
    nearest = car;
    least = quarter.short;
  }
  if (!nearest || !isPlaced(chase, nearest, record)) return;
  pit.side = quarter.left > 0 ? 1 : -1;
  if (!pickSide(chase, pit)) return;
  pit.car = nearest.id;
  pit.speed = quarter.speed;
  enter(chase, pit, 'closing');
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
  if (!isOn || !isPlaced(chase, own, record) || !pickSide(chase, pit))
    return standDown(chase, pit, PAUSE_TICKS);
  const { side, car } = pit;
  const { speed } = quarter;
  pit.surge = (speed - pit.speed) / (LOOK_TICKS * TICK_SECONDS);
  pit.speed = speed;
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
    // With nothing to push against, to go on turning would only take it off the road.
    const isPushing = isTouched || ticks < TICKS.turning / 2;
    if (!isPushing || turned < TURNED.enough || ticks >= TICKS.turning) enter(chase, pit, 'watching');
    return;
  }
  const isSpun = pit.touched && turned < TURNED.spun;
  if (!isSpun && ticks < TICKS.watching) return;
  if (isSpun) pit.pinUntil = tick + toTicks(chase.pit.pinSeconds);
  const result = isSpun ? 'spun' : pit.touched ? 'held' : 'missed';
  chase.emit<PitEndedEvent>({ tick, type: 'pitEnded', car: pit.car, player: record.id, result });
  standDown(chase, pit, toTicks(chase.pit.restSeconds));
}

function standDown(chase: Chase, pit: Pit, ticks: number): void {
  enter(chase, pit, 'none');
  pit.car = 0;
  pit.restUntil = chase.tick + ticks;
}
