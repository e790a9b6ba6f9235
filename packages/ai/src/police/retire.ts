import { removeBody, toTicks, type BaseEvent, type Body } from '@foi/sim';
import { PARTY } from '../perception/factions';
import type { Dispatcher } from './dispatch';
import { surplusOf } from './quota';
import { isPlayerWithin, type CrimeRecord, type Precinct } from './record';
import { firstOf, isOn, metresOff, release, type Unit } from './unit';
import { isUnseen, SPREAD } from './unseen';

/** The last of a unit has gone. */
export interface RetiredEvent extends BaseEvent {
  type: 'retired';
  id: number;
  reason: Exclude<Unit['leaving'], 'no'>;
}

const REVIEW_TICKS = 30;
/** Metres lost to an identified suspect, beyond which a fresh unit would get there sooner. */
const LEFT_BEHIND_METRES = 250;
/** Nothing goes within this many metres of a player, who would be round the corner in a moment, until it has waited. */
const NEAR_METRES = 40;
const LINGER_TICKS = toTicks(20);

export function reviewUnits<Scene extends Dispatcher<Scene>>(scene: Scene): void {
  const { rows, ids } = scene.units;
  for (let i = 0; i < rows.length; i++) {
    if ((scene.tick + 7 * ids[i]) % REVIEW_TICKS !== 0) continue;
    if (rows[i].leaving === 'no') review(scene, rows[i]);
    if (rows[i].leaving !== 'no') fadeOut(scene, rows[i]);
  }
}

function review<Scene extends Dispatcher<Scene>>(scene: Scene, unit: Unit): void {
  const kind = scene.kinds[unit.kind];
  const record = scene.records.get(unit.suspect);
  const first = firstOf(scene, unit);
  if (!record) {
    // One that was given a clean player waits for them to be wanted.
    const isWaiting = unit.standby || (unit.mission && unit.suspect !== 0);
    if (!first || !isWaiting) release(scene, unit, first ? 'not needed' : 'lost');
    return;
  }

  const loss = first ? kind.whyLost(scene, unit, record) : 'lost';
  if (loss) record.nextDispatchTick = scene.tick + toTicks(scene.police.replaceSeconds);
  if (loss) return release(scene, unit, loss);
  if (kind.isStillNeeded?.(scene, unit, record) === false) return release(scene, unit, 'not needed');
  if (unit.mission) return;
  if (record.identified && metresOff(scene, unit) - unit.startMetres > LEFT_BEHIND_METRES)
    release(scene, unit, 'left behind');
  else if (surplusOf(scene, record, unit.kind) > 0 && isFarthest(scene, unit, record))
    release(scene, unit, 'not needed');
}

function isFarthest(precinct: Precinct, unit: Unit, record: CrimeRecord): boolean {
  const metres = metresOff(precinct, unit);
  const { rows } = precinct.units;
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    if (
      other.kind === unit.kind &&
      isOn(other, record) &&
      !other.mission &&
      metresOff(precinct, other) > metres
    )
      return false;
  }
  return true;
}

/** Removes what no player sees of a unit that is leaving: a car with all in it, or somebody on foot. */
function fadeOut(precinct: Precinct, unit: Unit): void {
  const { tick, world, members } = precinct;
  const { rows } = members;
  let going: Body[] | undefined;
  for (let i = 0; i < rows.length; i++)
    if (rows[i].unit === unit.id && canGo(precinct, unit, rows[i].body)) (going ??= []).push(rows[i].body);
  if (going) {
    const ids = going.flatMap(({ id }) => [...(world.cars.get(id)?.seats.toJSON() ?? []), id]);
    for (const id of ids) if (world.bodies.get(id)) removeBody(world, id);
    precinct.roster.forget();
  }

  for (let i = 0; i < rows.length; i++) if (rows[i].unit === unit.id) return;
  const reason = unit.leaving as RetiredEvent['reason'];
  precinct.emit<RetiredEvent>({ tick, type: 'retired', id: unit.callSign, reason });
  precinct.units.remove(unit.id);
}

function canGo(precinct: Precinct, unit: Unit, body: Body): boolean {
  const { tick, world, police, members } = precinct;
  const ticks = tick - unit.leftTick;
  const isOverdue = ticks > toTicks(police.leaveSeconds);
  if (!isOverdue && members.get(body.car)?.unit === unit.id) return false;
  const seats = world.cars.get(body.id)?.seats;
  for (let seat = 0; seats && seat < seats.length; seat++)
    if (seats.get(seat) !== 0 && members.get(seats.get(seat))?.unit !== unit.id) return false;
  // A car that somebody took stays as long as they are about.
  const mustBeAlone = body.party !== PARTY.police || (ticks <= LINGER_TICKS && !isOverdue);
  if (mustBeAlone && isPlayerWithin(precinct, body, NEAR_METRES)) return false;
  if (isOverdue || !unit.cameOnFoot) return isOverdue || isUnseen(precinct, body);
  return (body.kind === 'dog' || !hasDog(precinct, unit)) && isUnseen(precinct, body, SPREAD.person);
}

/** A dog that was left behind would have nobody to follow out of sight. */
function hasDog({ members: { rows } }: Precinct, { id }: Unit): boolean {
  for (let i = 0; i < rows.length; i++)
    if (rows[i].unit === id && rows[i].body.kind === 'dog' && rows[i].body.stance !== 'dead') return true;
  return false;
}
