import { distance, TICK_SECONDS, toTicks, type BaseEvent, type Body } from '@foi/sim';
import { tryArrest } from './arrest';
import { commit } from './crimes';
import { radio, type RadioLine } from './radio';
import { isPlayer, openRecord, rungOf, type CrimeRecord, type Precinct } from './record';
import { guessBuilding, keepSiege } from './siege';
import { identify, LOOK_TICKS, lookFor } from './sighting';
import { isOn, release } from './unit';

export type { CrimeRecord } from './record';

export interface StarsChangedEvent extends BaseEvent {
  type: 'starsChanged';
  player: number;
  stars: number;
}

export interface ArrestedEvent extends BaseEvent {
  type: 'arrested';
  player: number;
  by: number;
  /** What they had when it happened. */
  stars: number;
}

export interface EvadedEvent extends BaseEvent {
  type: 'evaded';
  player: number;
  stars: number;
}

/** m/s that a search spreads at, for a suspect last seen on foot and in a car, and the metres that it stops at. */
const SPREAD = { foot: 2.5, car: 12, footMost: 90, carMost: 600 };
/** A clean driver is seen carrying a suspect, at over so many m/s, for this long before it counts. */
const CARRY_SPEED = 4;
const CARRY_TICKS = toTicks(2);

/** Gives a player the score for so many stars, and tells the police where they are. */
export function setStars(precinct: Precinct, player: Body, stars: number): void {
  if (stars === 0 && !precinct.records.get(player.id)) return;
  const record = openRecord(precinct, player.id);
  record.stars = stars;
  record.score = stars ? precinct.police.ladder[stars - 1].score : 0;
  if (stars === 0 && !hasMission(precinct, record)) closeRecord(precinct, record);
  else identify(precinct, record);
}

/** Keeps each record: what officers see, who shares a pursuit, and how it ends. */
export function keepBook(precinct: Precinct): void {
  const { rows, ids } = precinct.records;
  for (let i = 0; i < rows.length; i++) {
    announce(precinct, rows[i]);
    if ((precinct.tick + ids[i]) % LOOK_TICKS === 0) review(precinct, rows[i]);
  }
}

function announce(precinct: Precinct, record: CrimeRecord): void {
  const { id: player, stars } = record;
  if (stars === record.announcedStars) return;
  record.announcedStars = stars;
  precinct.emit<StarsChangedEvent>({ tick: precinct.tick, type: 'starsChanged', player, stars });
}

function review(precinct: Precinct, record: CrimeRecord): void {
  const { tick } = precinct;
  const { id: player, stars } = record;
  const isMission = hasMission(precinct, record);
  if (record.score === 0 && !isMission) return closeRecord(precinct, record);
  if (record.isPlace) return;
  if (record.body.stance === 'dead') return closeRecord(precinct, record, 'suspectDead');

  lookFor(precinct, record);
  if (record.identified && tick - record.seenTick === 2 * LOOK_TICKS) guessBuilding(precinct, record);
  keepSiege(precinct, record, LOOK_TICKS);
  if (record.seenTick === tick) checkDriver(precinct, record);
  record.sharedWith = leadOf(precinct, record);
  if (tryArrest(precinct, record, LOOK_TICKS)) {
    precinct.emit<ArrestedEvent>({ tick, type: 'arrested', player, by: record.heldBy, stars });
    return closeRecord(precinct, record, 'suspectArrested');
  }
  if (record.identified) return;

  const [speed, most] = record.car ? [SPREAD.car, SPREAD.carMost] : [SPREAD.foot, SPREAD.footMost];
  record.searchRadius = Math.min(speed * (tick - record.seenTick) * TICK_SECONDS, most);
  if (!record.surrounded && !isMission) record.evasion += LOOK_TICKS;
  if (record.evasion < toTicks(rungOf(precinct, record).evadeSeconds)) return;
  if (stars > 0) precinct.emit<EvadedEvent>({ tick, type: 'evaded', player, stars });
  closeRecord(precinct, record, 'searchCalledOff');
}

function hasMission({ units: { rows } }: Precinct, record: CrimeRecord): boolean {
  for (let i = 0; i < rows.length; i++) if (rows[i].mission && isOn(rows[i], record)) return true;
  return false;
}

/** Clears a record, and stands its units down. */
function closeRecord(precinct: Precinct, record: CrimeRecord, line?: RadioLine): void {
  if (line) radio(precinct, line, record, record.heldBy);
  record.stars = 0;
  announce(precinct, record);
  for (const unit of precinct.units.rows) if (isOn(unit, record)) release(precinct, unit, 'not needed');
  precinct.records.remove(record.id);
}

/** Of the wanted players last seen together in a car, the one with the most stars. It is 0 for that one. */
function leadOf({ records: { rows } }: Precinct, record: CrimeRecord): number {
  let lead = record;
  for (let i = 0; i < rows.length && record.car; i++) {
    const other = rows[i];
    if (other.car !== record.car || other.isPlace || distance(other, record) > 20) continue;
    if (other.stars > lead.stars || (other.stars === lead.stars && other.id < lead.id)) lead = other;
  }
  return lead === record ? 0 : lead.id;
}

/** A clean player who drives on with a suspect, in sight of the police, is wanted too. */
function checkDriver(precinct: Precinct, record: CrimeRecord): void {
  const { world } = precinct;
  const driver = world.bodies.get(world.cars.get(record.car)?.seats.get(0) ?? 0);
  if (
    !driver ||
    record.stars === 0 ||
    precinct.records.get(driver.id)?.stars ||
    !isPlayer(precinct, driver)
  ) {
    record.carried = 0;
  } else if (record.vx * record.vx + record.vz * record.vz > CARRY_SPEED * CARRY_SPEED) {
    record.carried += LOOK_TICKS;
    if (record.carried < CARRY_TICKS) return;
    record.carried = 0;
    const accomplice = commit(precinct, driver, 'harbouring');
    if (accomplice) identify(precinct, accomplice);
  }
}
