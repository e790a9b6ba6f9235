import { distance, removeBody, toTicks } from '@foi/sim';
import { to, type Transition } from '../brain/define-brain';
import { findWayOut } from '../police-crew/posts';
import { radio } from '../police/radio';
import { rungOf, type CrimeRecord } from '../police/record';
import { PACE } from '../walking/walker';
import { sendTo, type Orders } from './orders';
import { stopSpot } from './stop-spot';
import { JOBS, type Squad, type SwatPhase } from './team';

type Next = Transition<SwatPhase> | undefined;

/** The first of the van's back seats. */
export const BACK_SEAT = 4;
/** The player has moved on once they are this many metres from where a spot was picked for them. */
const MOVED_METRES = 6;
const REPICK_TICKS = toTicks(1);
/** m/s above which a suspect's car is on the move. */
const DRIVING = 4;
/** How long a van that is held up waits before the team walks, inside its band and outside it, and from how far. */
const HELD_TICKS = { inside: toTicks(1.5), outside: toTicks(6) };
const WALK_METRES = 120;
/** How long it waits for doors that will not open, and for a member who does not come back. */
const DOOR_TICKS = toTicks(5);
const BOARD_TICKS = toTicks(60);
/** m/s. */
const AWAY_SPEED = 14;

const goal = { x: 0.5, y: 0.5, z: 0.5 };

export function isDrivingOff({ car, vx, vz }: CrimeRecord): boolean {
  return car !== 0 && vx * vx + vz * vz > DRIVING * DRIVING;
}

export function driving(squad: Squad): Next {
  const { base, team, record, van, driver } = squad;
  const { tick, swat } = base;
  if (!van || driver?.body.car !== van.id) return to('deploying', 'the van goes no further');

  const moved = Math.abs(record.x - team.forX) + Math.abs(record.z - team.forZ);
  const metres = distance(van.body, record);
  if (!team.hasGoal || (moved > MOVED_METRES + 0.1 * metres && tick - team.goalTick >= REPICK_TICKS)) {
    // A car on the move will be elsewhere by then, so the van only keeps after it.
    const { x, z } =
      isDrivingOff(record) && metres > swat.stopMax ? record : stopSpot(base.world, record, van.body, swat);
    Object.assign(team, {
      goalX: x,
      goalY: 0,
      goalZ: z,
      forX: record.x,
      forZ: record.z,
      goalTick: tick,
      hasGoal: true,
    });
  }
  const isAtPlayer = team.goalX === team.forX && team.goalZ === team.forZ;
  driveTo(squad, driver, rungOf(base, record).speed || AWAY_SPEED, isAtPlayer ? swat.stopMin : 0);
  if (isAtPlayer && !isDrivingOff(record) && tick - team.goalTick >= REPICK_TICKS && moved > 0)
    team.hasGoal = false;

  const { status, orderTick } = base.drivers.get(van.id) ?? { status: 'idle', orderTick: 0 };
  const isStanding = van.body.vx * van.body.vx + van.body.vz * van.body.vz < 1;
  team.standTicks = isStanding ? team.standTicks + 1 : 0;
  if (isDrivingOff(record) || !isStanding || orderTick <= team.goalTick) return;
  if (status === 'arrived' || status === 'short') return to('deploying', 'pulled up');
  const isInside = metres >= swat.stopMin && metres <= swat.stopMax;
  const isHeld = team.standTicks > (isInside ? HELD_TICKS.inside : HELD_TICKS.outside) || status === 'stuck';
  return isHeld && metres < WALK_METRES ? to('deploying', 'held up') : undefined;
}

function driveTo({ team }: Squad, driver: Orders, speed: number, gap: number): void {
  goal.x = team.goalX;
  goal.y = team.goalY;
  goal.z = team.goalZ;
  sendTo(driver, goal, speed, gap);
  driver.task = 'drive';
}

export function deploying(squad: Squad): Next {
  const { base, team, file, count } = squad;
  const ticks = base.tick - team.phaseTick;
  if (ticks === 0) radio(base, 'megaphone', squad.record, team.driver);
  // The last is told a moment early, which is how long it takes to act on an order.
  const all = Math.max(toTicks(base.swat.deploySeconds) - 5, 0);
  let aboard = 0;
  for (let i = 0; i < count; i++) {
    if (file[i].body.car) aboard++;
    if (ticks >= (all * i) / (JOBS.length - 1)) file[i].task = 'getOut';
  }
  return aboard === 0 || ticks > all + DOOR_TICKS ? to('advancing', 'all out') : undefined;
}

/** Sends everybody to a seat, the hindmost to the wheel if the driver is lost. Returns how many are not yet in. */
function boardVan({ van, file, count, driver, team, base }: Squad, pace: number): number {
  if (!van) return count;
  if (!driver && count > 0 && van.seats.get(0) === 0) team.driver = file[count - 1].id;
  let out = 0;
  for (let i = 0; i < count; i++) {
    const orders = file[i];
    const own = orders.id === team.driver ? 0 : BACK_SEAT + team.members.indexOf(orders.id);
    if (orders.body.car === van.id && (own === 0) !== (van.seats.get(0) === orders.id))
      orders.task = 'getOut';
    if (orders.body.car === van.id) continue;
    out++;
    Object.assign(orders, {
      task: orders.body.car ? 'getOut' : 'board',
      van: van.id,
      seat: own,
      pace,
      forces: true,
    });
  }
  const dog = base.world.bodies.get(team.dog);
  return out + (dog && dog.stance !== 'dead' && !dog.car && distance(dog, van.body) < 40 ? 1 : 0);
}

export function remounting(squad: Squad): Next {
  const { base, team, record, van, lead } = squad;
  if (!van) return to('advancing', 'the van is lost');
  if (!isDrivingOff(record) && distance(lead.body, record) < base.swat.stopMax)
    return to('advancing', 'the player is near');

  const out = boardVan(squad, PACE.sprint);
  if (out === 0 && van.seats.get(0) === team.driver) return to('driving', 'all aboard');
  return base.tick - team.phaseTick > BOARD_TICKS ? to('advancing', 'no way back to the van') : undefined;
}

/** Each is gone on getting into the van, which drives off after the last. With no van, they walk away. */
export function leaving(squad: Squad): Next {
  const { base, team, van, driver, file, count } = squad;
  const isLate = base.tick - team.phaseTick > BOARD_TICKS;
  const out = van && !isLate ? boardVan(squad, PACE.run) : 0;
  for (let seat = 1; van && seat < van.seats.length; seat++) {
    const id = van.seats.get(seat);
    if (base.members.get(id) && id !== team.driver) removeBody(base.world, id);
  }
  const isDriven = van !== undefined && driver?.body.car === van.id;
  const first = isDriven ? driver : count > 0 && base.orders.get(file[0].id);
  if (out > 0 || !first) return;

  const hasArrived =
    (base.tick - team.goalTick) % REPICK_TICKS === 0 &&
    Math.abs(first.body.vx) + Math.abs(first.body.vz) < 0.2;
  if (!team.hasGoal || (hasArrived && base.tick - team.goalTick > 5 * REPICK_TICKS)) {
    findWayOut(base, first.body, goal);
    Object.assign(team, { goalX: goal.x, goalY: goal.y, goalZ: goal.z, goalTick: base.tick, hasGoal: true });
  }
  for (let i = 0; i < count; i++) {
    if (!base.orders.get(file[i].id)) continue;
    driveTo(squad, file[i], PACE.walk, 2);
    file[i].task = file[i].body.car ? 'getOut' : 'go';
  }
  if (isDriven) driveTo(squad, driver, AWAY_SPEED, 0);
}
