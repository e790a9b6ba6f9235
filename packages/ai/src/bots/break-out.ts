import { clearRun, cos, gapTo, hypot, ScratchPoint, sin, toTicks, type Car, type Drum } from '@foi/sim';
import { tightest, type Driver } from '../driving/driver';
import { dropOrder } from '../driving/orders';
import type { Npc } from '../npc/npc';
import type { Bot } from './bot';
import { minimap } from './minimap';

/** How long it is pinned, with the police within so many metres, before it stops minding its paint. */
const PATIENCE_TICKS = toTicks(0.5);
const BESET_METRES = 14;
/** How long it keeps its foot down, and then leaves to careful driving. */
const FLOOR_TICKS = toTicks(1.3);
const REST_TICKS = toTicks(0.4);
/** Metres that it looks along each way, and the turns of the wheel that it tries. */
const REACH = 10;
const STEERS = [0, 0.5, -0.5, 1, -1];

const BUMPER: Drum = { radius: 0.7, height: 1.4 };
const middle = new ScratchPoint();
const bumper = new ScratchPoint();

/** Floors it, in either gear, where there is most room, scraping by cars and shoving people. Returns whether it is. */
export function breakOut(self: Bot, npc: Npc, driver: Driver): boolean {
  const { body, tick } = npc;
  if (tick < self.floorUntil && driver.order === 'none') return true;
  if (
    self.pinnedTicks < PATIENCE_TICKS ||
    minimap.metres > BESET_METRES ||
    tick < self.floorUntil + REST_TICKS
  )
    return false;

  const { x, z, reach } = driver.car.body;
  const cars = npc.world.cars.rows.filter(
    (car) => car !== driver.car && hypot(car.body.x - x, car.body.z - z) < REACH + reach + car.body.reach,
  );
  let best = -Infinity;
  for (const way of [1, -1]) {
    for (const steer of STEERS) {
      // Chance keeps it from trying the same way twice.
      const worth =
        roomFor(npc, driver.car, cars, way, steer) + 1.5 * way - Math.abs(steer) + 2 * npc.random();
      if (worth <= best) continue;
      best = worth;
      body.throttle = way;
      body.steer = steer;
    }
  }
  body.brake = 0;
  dropOrder(driver);
  self.floorUntil = tick + FLOOR_TICKS;
  return true;
}

/** Metres that the leading bumper gets along an arc before a wall or a car. */
function roomFor({ world }: Npc, car: Car, others: Car[], way: number, steer: number): number {
  const curvature = steer * tightest(world.models[car.model]);
  middle.x = car.body.x;
  middle.y = car.body.y;
  middle.z = car.body.z;
  for (let metres = 0; metres < REACH; metres++) {
    const heading = car.body.heading + way * curvature * (metres + 1);
    const [dx, dz] = [way * sin(heading), way * cos(heading)];
    middle.x += dx;
    middle.z += dz;
    const reach = car.halfLength - BUMPER.radius;
    bumper.x = middle.x + dx * reach;
    bumper.z = middle.z + dz * reach;
    if (clearRun(world.space, middle, bumper, BUMPER) < 1) return metres;
    if (others.some((other) => gapTo(other, bumper) < BUMPER.radius)) return metres;
  }
  return REACH;
}
