import { toTicks } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { DriveOrder, orderDrive } from '../driving/orders';
import { isStanding } from '../driving/stuck';
import { LaneSpot } from './locate';
import { enter, type Motorist, type Town } from './motorist';
import type { Outlook } from './outlook';
import type { Way } from './way';

// Whatever is more than keeping to a lane is left to the driving layer: going round something, turning back, and
// getting back to the road after a crash.

/** m/s. */
const SPEED = 5;
/** Metres along its way, from where it is to be back in line, that it makes for. */
const LEAD = 7;
/** Metres from the line, and the cosine of the angle to it, within which it is back in line. */
const IN_LINE = { metres: 1.3, cosine: 0.9 };
/** How long it waits for a gap in what comes the other way, and how long it tries before it tries something else. */
const GAP_TICKS = toTicks(12);
const TRYING_TICKS = toTicks(16);
/** Metres up the road within which an oncoming car is waited for. */
const ONCOMING_METRES = 50;

const order = Object.assign(new DriveOrder(), { topSpeed: SPEED, daring: 0.2 });
const spot = new LaneSpot();
const circle = new Circle();

function begin(self: Motorist, town: Town): void {
  self.mode = 'rejoining';
  self.freeTick = town.tick;
  keepRejoining(self, town);
}

/** Moves the place where it is to be back in line on by so many points. */
function skip(self: Motorist, ways: readonly Way[], points: number): void {
  let way = ways[self.way];
  let point = self.point + points;
  // It stops short of a junction that it has no turn at, unless there is nowhere else to go.
  if (!way.from && self.turn !== 'taken' && point >= way.last && point < way.last + 2) point = way.last - 1;
  while (point >= way.last) {
    point -= way.last;
    enter(self, (way = ways[self.next]), 0);
  }
  self.point = point >= way.turnAt ? Math.max(point, way.turnedAt) : point;
}

export function turnRound(self: Motorist, town: Town, crossing: Way): void {
  self.point = crossing.turnedAt;
  begin(self, town);
}

/** Makes for the nearest lane, and for one that runs the way that the car points unless it is to turn back. */
export function rejoin(self: Motorist, town: Town, turnsBack = false): void {
  const { network } = town.motorists;
  const { body } = self.car;
  const old = network.ways[self.way];
  spot.dirX = turnsBack ? -old.dirX[self.point] : body.dirX;
  spot.dirZ = turnsBack ? -old.dirZ[self.point] : body.dirZ;
  const lane = spot.find(town.map.roads, network, body);
  // One that is just into a junction keeps its turn. Back at the line, it would roll on with none.
  const isOverLine = lane === old.from && lane !== undefined && spot.point + 2 >= lane.last;
  if (lane && !isOverLine) enter(self, lane, Math.min(spot.point + 2, lane.last - 1));
  begin(self, town);
}

export function goRound(self: Motorist, town: Town, outlook: Outlook): void {
  if (!outlook.blocker) return rejoin(self, town);
  if (town.tick - self.freeTick < GAP_TICKS && isOncoming(self, town)) return;
  const { ways } = town.motorists.network;
  // Police cars that stand with their lights on have closed the road.
  if (outlook.blocker.siren && ways[self.way].back) return rejoin(self, town, true);
  skip(self, ways, Math.ceil((outlook.beyond + self.car.halfLength + 1) / ways[self.way].step));
  begin(self, town);
}

function isOncoming({ car: { body } }: Motorist, { neighbours }: Town): boolean {
  circle.radius = ONCOMING_METRES / 2;
  circle.x = body.x + body.dirX * circle.radius;
  circle.z = body.z + body.dirZ * circle.radius;
  for (let i = 0, count = neighbours.findCars(circle); i < count; i++) {
    const other = neighbours.cars[i].body;
    if (!isStanding(other) && other.vx * body.dirX + other.vz * body.dirZ < 0) return true;
  }
  return false;
}

/** Keeps the driving layer's order up to date, and takes the wheel back once the car is in line. */
export function keepRejoining(self: Motorist, town: Town): void {
  const { ways } = town.motorists.network;
  const { body } = self.car;
  const way = ways[self.way];
  const dirX = way.dirX[self.point];
  const dirZ = way.dirZ[self.point];
  const along = (body.x - way.x[self.point]) * dirX + (body.z - way.z[self.point]) * dirZ;
  const left = (body.x - way.x[self.point]) * dirZ - (body.z - way.z[self.point]) * dirX;
  const isFacing = body.dirX * dirX + body.dirZ * dirZ > IN_LINE.cosine;
  if (along > -3 && along < 2 * LEAD && Math.abs(left) < IN_LINE.metres && isFacing) {
    town.drivers.remove(self.id);
    self.mode = 'cruising';
    self.freeTick = town.tick;
    self.steerTick = 0;
    return;
  }
  if (town.tick - self.freeTick > TRYING_TICKS) return rejoin(self, town, true);
  if (along > way.step && Math.abs(left) < LEAD) skip(self, ways, 1);

  const ahead = self.point + Math.round(LEAD / way.step);
  const goal = ahead > way.last && way.id === self.way ? ways[self.next] : way;
  const point = Math.min(
    goal === way ? ahead : ahead - way.last,
    goal.turnAt > 0 && goal !== way ? goal.turnAt : goal.last,
  );
  order.x = goal.x[point];
  order.z = goal.z[point];
  order.vx = goal.dirX[point] * 2;
  order.vz = goal.dirZ[point] * 2;
  orderDrive(town.drivers.get(self.id) ?? town.drivers.add(self.id), town, order);
}
