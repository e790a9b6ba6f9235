import { distance, removeBody, toTicks, type Car } from '@foi/sim';
import { to } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { findWayOut } from '../police-crew/posts';
import { PACE } from '../walking/walker';
import { awaitBang } from './breach';
import { driveTo, sendTo } from './orders';
import { BACK_SEAT, type Next, type Squad } from './team';
import { wasDrivingOff } from './van';

/** How long the van waits for a member who does not come back, and for the dog once the rest are in. */
const BOARD_TICKS = toTicks(60);
const DOG_TICKS = toTicks(8);
/** How long it keeps to one way out, at the least. */
const WAY_OUT_TICKS = toTicks(5);
/** m/s. */
const AWAY_SPEED = 14;

const exit = new Spot();

/** Sends everybody to a seat, the hindmost to the wheel if the driver is lost. Returns whether all are in. */
function boardVan({ file, count, driver, team, base }: Squad, van: Car, pace: number): boolean {
  if (!driver && count > 0 && van.seats.get(0) === 0) team.driver = file[count - 1].id;
  let isFull = true;
  for (let i = 0; i < count; i++) {
    const orders = file[i];
    const isDriver = orders.id === team.driver;
    if (orders.body.car === van.id && isDriver === (van.seats.get(0) === orders.id)) continue;
    isFull = false;
    orders.task = orders.body.car ? 'getOut' : 'board';
    orders.van = van.id;
    orders.seat = isDriver ? 0 : BACK_SEAT + team.members.indexOf(orders.id);
    orders.pace = pace;
    orders.forces = true;
  }
  const dog = base.world.bodies.get(team.dog);
  return isFull && (!dog || dog.stance === 'dead' || dog.car !== 0 || team.standTicks++ > DOG_TICKS);
}

export function remounting(squad: Squad): Next {
  const { base, team, record, van, lead, count } = squad;
  if (!van) return to('advancing', 'the van is lost');
  if (count > 0 && !wasDrivingOff(record) && distance(lead.body, record) < base.swat.stopMax)
    return to('advancing', 'the player is near');

  if (boardVan(squad, van, PACE.sprint) && van.seats.get(0) === team.driver)
    return to('driving', 'all aboard');
  return base.tick - team.phaseTick > BOARD_TICKS ? to('advancing', 'no way back to the van') : undefined;
}

/** Each is gone on getting into the van, which drives off after the last. With no van, they walk away. */
export function leaving(squad: Squad): Next {
  const { base, team, van } = squad;
  if (awaitBang(squad)) return;
  const isWaiting = van && base.tick - team.phaseTick <= BOARD_TICKS && !boardVan(squad, van, PACE.run);
  if (!isWaiting) goAway(squad);
  for (let seat = 1; van && seat < van.seats.length; seat++) {
    const id = van.seats.get(seat);
    if (base.members.get(id)?.unit === team.id && id !== team.driver) removeBody(base.world, id);
  }
  return undefined;
}

function goAway(squad: Squad): void {
  const { base, team, van, driver, file, count } = squad;
  const atWheel = van && driver?.body.car === van.id ? driver : undefined;
  const body = atWheel ? van?.body : count > 0 ? file[0].body : undefined;
  if (!body) return;
  const isStanding = Math.abs(body.vx) + Math.abs(body.vz) < 0.2;
  if (!team.hasGoal || (isStanding && base.tick - team.goalTick > WAY_OUT_TICKS)) {
    findWayOut(base, (atWheel ?? file[0]).body, exit);
    squad.setGoal(exit);
  }
  for (let i = 0; i < count; i++) {
    sendTo(file[i], squad.goal, PACE.walk, 2);
    if (file[i].body.car) file[i].task = 'getOut';
  }
  if (atWheel) driveTo(atWheel, squad.goal, AWAY_SPEED, 0);
}
