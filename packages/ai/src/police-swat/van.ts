import { distance, toTicks } from '@foi/sim';
import { to } from '../brain/define-brain';
import { SHIFT_TICKS } from '../perception/perceive';
import { rungOf, type CrimeRecord } from '../police/record';
import { driveTo, type Orders } from './orders';
import { KERB_METRES, patrolSpot, stopSpot } from './stop-spot';
import { JOBS, type Next, type Squad } from './team';

/** The least time between one stop spot and the next. */
const REPICK_TICKS = toTicks(1);
/** m/s above which a suspect's car is on the move. */
const DRIVING = 4;
/** How long a van that is held up waits before the team walks, inside its band and outside it, and from how far. */
const HELD_TICKS = { inside: toTicks(1.5), outside: toTicks(6) };
const WALK_METRES = 120;
/** From here, to walk is quicker than to drive another way round whatever has shut the road. */
const SHORT_WALK_METRES = 70;
/** m/s. */
const PATROL_SPEED = 16;
/** How long it waits for doors that will not open. */
const DOOR_TICKS = toTicks(5);
/** How long it takes to act on an order. */
const ACT_TICKS = 5;

/** As last seen, however long ago that was. */
export function wasDrivingOff({ car, vx, vz }: CrimeRecord): boolean {
  return car !== 0 && vx * vx + vz * vz > DRIVING * DRIVING;
}

export function driving(squad: Squad): Next {
  const { base, team, record, van, driver } = squad;
  const { swat } = base;
  if (!van || driver?.body.car !== van.id) return to('deploying', 'the van goes no further');

  const metres = distance(van.body, record);
  const { speed } = rungOf(base, record);
  if (wasDrivingOff(record) && !record.identified && (team.patrolling || metres <= swat.stopMax))
    return patrol(squad, driver);
  if (team.patrolling) team.patrolling = team.hasGoal = false;
  // A car on the move will be elsewhere by then, so the van only keeps after it.
  if (wasDrivingOff(record) && metres > swat.stopMax) {
    team.hasGoal = false;
    return void driveTo(driver, record, speed, swat.stopMin);
  }
  const isStale = !team.hasGoal || hasMovedOn(squad, metres);
  if (!team.hasGoal || (isStale && base.tick - team.goalTick >= REPICK_TICKS)) {
    squad.setGoal(stopSpot(base.world, record, van.body, swat));
    team.forX = record.x;
    team.forZ = record.z;
  }
  const dx = team.goalX - team.forX;
  const dz = team.goalZ - team.forZ;
  const isKerb = dx * dx + dz * dz > swat.stopMax * swat.stopMax;
  driveTo(driver, squad.goal, speed, isKerb ? KERB_METRES : 0);

  const wheel = base.drivers.get(van.id);
  const isStanding = van.body.vx * van.body.vx + van.body.vz * van.body.vz < 1;
  team.standTicks = isStanding ? team.standTicks + SHIFT_TICKS : 0;
  if (!wheel || !isStanding || isStale || wasDrivingOff(record) || wheel.orderTick <= team.goalTick) return;
  if (wheel.status === 'arrived' || wheel.status === 'short') return to('deploying', 'pulled up');
  if (base.tick < wheel.snagUntil && metres < SHORT_WALK_METRES) return to('deploying', 'held up');
  const isInside = metres >= swat.stopMin && metres <= swat.stopMax;
  const isHeld =
    wheel.status === 'stuck' || team.standTicks > (isInside ? HELD_TICKS.inside : HELD_TICKS.outside);
  return isHeld && metres < WALK_METRES ? to('deploying', 'held up') : undefined;
}

/** With the car lost, it drives from one likely place to the next. */
function patrol(squad: Squad, driver: Orders): undefined {
  const { base, team, record } = squad;
  const isThere =
    base.drivers.get(driver.body.car)?.status !== 'driving' ||
    distance(driver.body, squad.goal) < base.swat.stopMin;
  if (!team.patrolling || (isThere && base.tick - team.goalTick >= REPICK_TICKS))
    squad.setGoal(patrolSpot(base.world, record, driver.body));
  team.patrolling = true;
  driveTo(driver, squad.goal, PATROL_SPEED, 0);
}

/** A spot that is still in the band will do, or one who paces up and down would keep the van shunting. */
function hasMovedOn({ base: { swat }, team, record, goal }: Squad, vanMetres: number): boolean {
  const moved = Math.abs(record.x - team.forX) + Math.abs(record.z - team.forZ);
  const metres = distance(goal, record);
  const isInside = metres > swat.stopMin + 1 && metres < swat.stopMax - 1;
  return moved > (isInside ? swat.stopMax / 2 : 2) + 0.1 * vanMetres;
}

export function deploying({ base, team, file, count }: Squad): Next {
  const ticks = base.tick - team.phaseTick;
  const all = Math.max(toTicks(base.swat.deploySeconds) - ACT_TICKS, 0);
  let aboard = 0;
  for (let i = 0; i < count; i++) {
    if (file[i].body.car) aboard++;
    if (ticks >= (all * i) / (JOBS.length - 1)) file[i].task = 'getOut';
  }
  return aboard === 0 || ticks > all + DOOR_TICKS ? to('advancing', 'all out') : undefined;
}
