import { distance, TICK_SECONDS, toTicks, type BaseEvent, type Body } from '@foi/sim';
import { isShift } from '../perception/perceive';
import { tryArrest } from './arrest';
import { commit } from './crimes';
import { radio, type RadioLine } from './radio';
import { isPlayer, openRecord, rungOf, type CrimeRecord, type Precinct } from './record';
import { guessBuilding, keepSiege } from './siege';
import { identify, LOOK_TICKS, lookFor } from './sighting';
import { isOn, release } from './unit';
import { isRuled } from './zones';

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
const SPREAD = { foot: { speed: 2.5, most: 90 }, car: { speed: 12, most: 600 } };
/** A clean driver is seen carrying a suspect, at over so many m/s, for this long before it counts. */
const CARRY_SPEED = 4;
const CARRY_TICKS = toTicks(2);

/** Gives a player the score for so many stars, and tells the police where they are. */
export function setStars(precinct: Precinct, player: Body, stars: number): void {
  if (stars === 0) precinct.witnesses?.forget(player.id);
  if (stars === 0 && !precinct.records.get(player.id)) return;
  const record = openRecord(precinct, player.id);
  if (stars === 0) return clearStars(precinct, record);
  record.stars = stars;
  record.score = precinct.police.ladder[stars - 1].score;
  identify(precinct, record);
}

/** A record that a unit has a warrant for stays open, with a clean sheet. */
function clearStars(precinct: Precinct, record: CrimeRecord, line?: RadioLine): void {
  if (!hasWarrant(precinct, record)) return closeRecord(precinct, record, line);
  record.stars = record.score = record.evasion = 0;
  record.lethal = false;
}

/** Closes the record of a player who has died, if they have one. */
export function noteDeath(precinct: Precinct, player: number): void {
  const record = precinct.records.get(player);
  precinct.witnesses?.forget(player);
  if (record && !record.isPlace) closeRecord(precinct, record, 'suspectDead');
}

/** Keeps each record: what officers see, who shares a pursuit, and how it ends. */
export function keepBook(precinct: Precinct): void {
  const { rows } = precinct.records;
  for (let i = 0; i < rows.length; i++) {
    announce(precinct, rows[i]);
    if (isShift(precinct.tick)) review(precinct, rows[i]);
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
  record.warrant = hasWarrant(precinct, record);
  if (record.score === 0 && !record.warrant) return closeRecord(precinct, record);
  if (record.isPlace) return;
  if (record.body.stance === 'dead') return noteDeath(precinct, player);

  lookFor(precinct, record);
  if (record.identified && Math.ceil((tick - record.seenTick) / LOOK_TICKS) === 2)
    guessBuilding(precinct, record);
  keepSiege(precinct, record, LOOK_TICKS);
  if (record.seenTick === tick) checkDriver(precinct, record);
  record.sharedWith = leadOf(precinct, record);
  if (tryArrest(precinct, record, LOOK_TICKS)) {
    precinct.emit<ArrestedEvent>({ tick, type: 'arrested', player, by: record.heldBy, stars });
    precinct.witnesses?.forget(player);
    return closeRecord(precinct, record, 'suspectArrested');
  }
  if (!record.identified) keepSearch(precinct, record);
}

/** Widens the search for a suspect who has been lost, and in the end calls it off. */
function keepSearch(precinct: Precinct, record: CrimeRecord): void {
  const { tick } = precinct;
  const { id: player, stars } = record;
  const { speed, most } = record.car ? SPREAD.car : SPREAD.foot;
  record.searchRadius = Math.min(speed * (tick - record.seenTick) * TICK_SECONDS, most);
  if (!record.surrounded && record.score > 0) record.evasion += LOOK_TICKS;
  if (record.score === 0 || record.evasion < toTicks(rungOf(precinct, record).evadeSeconds)) return;
  if (stars > 0) precinct.emit<EvadedEvent>({ tick, type: 'evaded', player, stars });
  clearStars(precinct, record, stars > 0 ? 'searchCalledOff' : undefined);
}

function hasWarrant({ units: { rows } }: Precinct, record: CrimeRecord): boolean {
  for (let i = 0; i < rows.length; i++) if (rows[i].warrant && isOn(rows[i], record)) return true;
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
    !isPlayer(precinct, driver) ||
    isRuled(precinct, 'ignoreCrime', driver)
  ) {
    record.carried = 0;
  } else if (record.vx * record.vx + record.vz * record.vz > CARRY_SPEED * CARRY_SPEED) {
    record.carried += LOOK_TICKS;
    if (record.carried < CARRY_TICKS) return;
    record.carried = 0;
    const accomplice = commit(precinct, driver, 'harbouring');
    if (accomplice?.stars === 0) setStars(precinct, driver, 1);
    else if (accomplice) identify(precinct, accomplice);
  }
}
