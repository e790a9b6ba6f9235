import { distance, FoiError, toTicks } from '@foi/sim';
import { to, type Transition } from '../brain/define-brain';
import { radio } from '../police/radio';
import type { CrimeRecord } from '../police/record';
import { stopWalking } from '../walking/orders';
import { advancing } from './advance';
import { flashing, stacking } from './breach';
import { clearing } from './clear';
import { faceAll } from './formation';
import { muster } from './muster';
import { face, type Orders } from './orders';
import {
  Squad,
  SWAT_TRANSITIONS,
  type Barracks,
  type Next,
  type SwatPhase,
  type SwatPhaseEvent,
  type SwatTeam,
} from './team';
import { deploying, driving } from './van';
import { leaving, remounting } from './withdraw';

const PHASES: Readonly<Record<SwatPhase, (squad: Squad) => Next>> = {
  driving,
  deploying,
  advancing,
  stacking,
  flashing,
  clearing,
  remounting,
  leaving,
};

/** m/s below which a player stands still. */
const STILL = 2;
/** How long one who stands still has to give up in, once the shield has stopped before them. */
const SUMMONS_TICKS = toTicks(2);

const squad = new Squad();

/** Gives one team's members their orders for this tick. */
export function command(base: Barracks, team: SwatTeam): void {
  const record = base.records.get(team.unit.suspect);
  squad.base = base;
  squad.team = team;
  squad.record = record as CrimeRecord;
  if (team.unit.leaving !== 'no' && team.phase !== 'leaving') change(to('leaving', team.unit.leaving));
  muster(squad);
  if (team.phase === 'leaving') return void leaving(squad);
  if (!record) return;

  const isHushed = isTalkOn(base, record);
  if (isHushed) hush(squad);
  if (isHushed && team.phase !== 'driving' && team.phase !== 'deploying') {
    team.phaseTick++;
    return faceAll(squad, record);
  }
  // A new phase acts in the tick that entered it.
  for (let changes = 0, next = act(); next; next = changes++ < 2 ? act() : undefined) {
    change(next);
    muster(squad);
  }
  if (!isHushed) allowFire(squad);
}

/** With nobody on foot, only the van has anything to do. */
function act(): Next {
  const { team, count } = squad;
  return count > 0 || team.phase === 'driving' || team.phase === 'remounting'
    ? PHASES[team.phase](squad)
    : undefined;
}

/** With this player, or with anybody in the same building. */
function isTalkOn({ records: { rows } }: Barracks, record: CrimeRecord): boolean {
  for (let i = 0; i < rows.length; i++) {
    const isThere = rows[i] === record || (record.building !== 0 && rows[i].building === record.building);
    if (isThere && rows[i].talk === 'talking') return true;
  }
  return false;
}

/** A member may not think again for a few ticks, in which a ram could land. */
function hush({ base, file, count, driver }: Squad): void {
  if (driver) driver.body.fire = false;
  for (let i = 0; i < count; i++) {
    const { body, id } = file[i];
    const walker = base.walkers.get(id);
    if (walker) stopWalking(walker);
    if (!body.car) body.interact = false;
    body.throw = 'none';
  }
}

function allowFire({ base, team, record, file, count, driver, van }: Squad): void {
  if (team.phase === 'remounting') return;
  const isOut = team.phase !== 'driving' && team.phase !== 'deploying';
  for (let i = 0; i < count; i++) {
    const orders = file[i];
    // Whoever is still aboard, as behind a blocked door, keeps trying.
    if (isOut && orders.body.car) orders.task = 'getOut';
    orders.shoots = !orders.body.car && !isToBeSpared(orders);
  }
  if (!driver || !van || driver.body.car !== van.id || record.isPlace) return;
  if (distance(van.body, record) < 2 * base.world.tuning.sonic.range) face(driver, record);
  driver.shoots =
    record.identified && record.heldBy === 0 && base.senses.get(driver.id)?.target === record.id;
}

/** One who stands still is not shot at until the team is near enough to be surrendered to. */
function isToBeSpared({ id, body }: Orders): boolean {
  const { base, team, record } = squad;
  const { lethal, vx, vz } = record;
  if (lethal || vx * vx + vz * vz > STILL * STILL || base.senses.get(id)?.target !== record.id) return false;
  return (
    team.phase !== 'clearing' &&
    team.standTicks < SUMMONS_TICKS &&
    distance(body, record) > base.swat.standOff / 2
  );
}

function change({ mode: phase, reason }: Transition<SwatPhase>): void {
  const { base, team } = squad;
  if (!SWAT_TRANSITIONS[team.phase].includes(phase))
    throw new FoiError(
      'bad-argument',
      `SWAT went from ${team.phase} to ${phase} (${reason}), which is not declared`,
    );
  if (team.phase === 'advancing')
    Object.assign(team, { breachClock: 0, stackedTicks: 0, ramming: false, bangTick: 0 });
  Object.assign(team, { phase, phaseTick: base.tick, hasGoal: false, standTicks: 0 });
  base.emit<SwatPhaseEvent>({ tick: base.tick, type: 'swatPhase', team: team.unit.callSign, phase, reason });
  if (phase === 'deploying') radio(base, 'megaphone', squad.record, team.driver);
}
