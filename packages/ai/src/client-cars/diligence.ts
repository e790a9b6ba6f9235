import { distance, hypot, TICK_SECONDS } from '@foi/sim';
import { Place, type Driver } from '../driving/driver';
import type { Departure } from '../driving/leg';
import { routerOf } from '../driving/router';
import { hold, type Garage, type Lease } from './lease';

// The server's own NPVCore goes on thinking for a car that a client drives, so it knows what the car should be doing.

const LOOK_TICKS = 30;
/** A car is slow below this share of the speed wanted of it, if that is over so many m/s. */
const SLOW = { share: 0.6, wanted: 3 };
/** A slow car dawdles unless it gains this share of what its engine could. Each look at speed pays some off. */
const DAWDLE = { pull: 0.3, looks: 8, paid: 0.5 };
/** Two honest brains can fall out, as over which way to turn. After so many looks or lost metres, the server
 * shows its way for so many ticks. */
const DOUBT = { looks: 4, metres: 60, ticks: 90 };
/** m/s above which a car is getting on with a turn. */
const SHUNTING = 0.5;
/** It should gain this share of the metres that it drives, and so many m/s, on a goal that is over `near` metres off. */
const HEADWAY = { share: 0.3, speed: 2, near: 40 };
/** Metres that it may fail to gain. A way round a river loses them in a straight line alone, and a missed turn by road. */
const MOST_LOST = 150;
/** Routes are searched only for a car that has lost so many. */
const DOUBTFUL_METRES = 30;

class Then extends Place {
  dirX = 0.5;
  dirZ = 0.5;
  vx = 0.5;
  vz = 0.5;
}

const then = new Then();
const goal = new Place();

export function startLooking(lease: Lease): void {
  const { body } = lease.car;
  lease.lookX = body.x;
  lease.lookY = body.y;
  lease.lookZ = body.z;
  lease.lookDirX = body.dirX;
  lease.lookDirZ = body.dirZ;
  lease.lookVx = body.vx;
  lease.lookVz = body.vz;
}

/** False once a client has parked the car, held it back or driven it away. */
export function isPursuing(garage: Garage, lease: Lease): boolean {
  if ((garage.tick + lease.id) % LOOK_TICKS !== 0) return true;
  const driver = garage.driverOf(lease.id) as Driver;
  const isClients = lease.phase === 'driven' && garage.tick - lease.movedTick < LOOK_TICKS;
  if (isClients) noteDawdling(garage, lease, driver);
  const wasLost = Math.min(lease.lostStraight, lease.lostByRoad);
  noteHeadway(garage, lease, driver, isClients);
  const lost = Math.min(lease.lostStraight, lease.lostByRoad);
  if (wasLost < DOUBT.metres && lost >= DOUBT.metres) hold(lease, garage.tick, DOUBT.ticks);
  startLooking(lease);
  return lease.dawdled < DAWDLE.looks && lost < MOST_LOST;
}

function noteDawdling({ tick, models }: Garage, lease: Lease, { car, gear, speed: signed }: Driver): void {
  const speed = hypot(car.body.vx, car.body.vz);
  const { topSpeed, acceleration, power, airDrag } = models[car.model];
  const wanted = Math.min(Math.abs(signed), topSpeed);
  const gain = (speed - hypot(lease.lookVx, lease.lookVz)) / (LOOK_TICKS * TICK_SECONDS);
  const pull = Math.min(acceleration, power / (speed + 1e-9)) - airDrag * speed * speed;
  const isAble = tick >= car.stalledUntil && car.flats === 0 && !car.body.airborne && car.body.vy <= 0;
  if (wanted <= SLOW.wanted || speed >= SLOW.share * wanted)
    lease.dawdled = Math.max(lease.dawdled - DAWDLE.paid, 0);
  else if (isAble && gain < DAWDLE.pull * pull && (gear === 'forward' || speed < SHUNTING)) {
    if (Math.floor(++lease.dawdled) === DOUBT.looks) hold(lease, tick, DOUBT.ticks);
  }
}

/** Both ends are measured to where the goal is now, so a suspect who outruns the car costs it nothing. */
function noteHeadway(garage: Garage, lease: Lease, driver: Driver, isClients: boolean): void {
  const { body } = lease.car;
  goal.x = driver.goalX;
  goal.z = driver.goalZ;
  then.x = lease.lookX;
  then.y = lease.lookY;
  then.z = lease.lookZ;
  then.dirX = lease.lookDirX;
  then.dirZ = lease.lookDirZ;
  then.vx = lease.lookVx;
  then.vz = lease.lookVz;
  const metres = distance(body, goal);
  if (metres < HEADWAY.near) lease.lostStraight = lease.lostByRoad = 0;
  if (metres < HEADWAY.near || !isClients || driver.settled) return;

  const due = Math.max(HEADWAY.share * distance(body, then), HEADWAY.speed * LOOK_TICKS * TICK_SECONDS);
  lease.lostStraight = Math.max(lease.lostStraight + due - (distance(then, goal) - metres), 0);
  if (lease.lostStraight < DOUBTFUL_METRES) return void (lease.lostByRoad = 0);
  const gained = metresByRoad(garage, lease, then) - metresByRoad(garage, lease, body);
  // It may go below nothing, since a route's length jumps as one way or another becomes the quicker.
  lease.lostByRoad = Math.max(lease.lostByRoad + due - gained, -MOST_LOST);
}

function metresByRoad(garage: Garage, { car }: Lease, from: Departure): number {
  const leg = routerOf(garage.map).route(from, goal, [], undefined, garage.barredTo(car.body));
  return leg ? leg.metres + leg.metresOff : distance(from, goal);
}
