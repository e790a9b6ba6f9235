import { Axle } from './axle';
import { type Driver, type Street } from './driver';
import { Obstacles } from './obstacles';

/** Seconds before it would brake otherwise, and the most that it looks ahead. */
const REACTION = 0.3;
const HORIZON = 1;
const STEPS = 4;
/** m/s that whatever comes at it is taken to have, at the most. */
const ONCOMING = 6;

const obstacles = new Obstacles();
const axle = new Axle();

/**
 * The last resort, whatever the plan and in either gear: stamps on the brake if, with the wheels as they are,
 * a moment later would be too late to miss a car or a person.
 */
export function brakeInTime(driver: Driver, street: Street): void {
  const { body } = driver.car;
  if (driver.speed === 0 || (driver.speed > 0 && street.tick < driver.lookTick && !driver.wary)) return;
  const model = street.models[driver.car.model];
  const way = driver.speed < 0 ? -1 : 1;
  const actual = Math.max(way * driver.pace, 0);
  const speed = Math.min(Math.max(way * driver.speed, actual), actual + 1);
  const step = Math.min(REACTION + speed / model.braking, HORIZON) / STEPS;
  const half = (way * speed * step * STEPS) / 2;
  obstacles.x = body.x + body.dirX * half;
  obstacles.z = body.z + body.dirZ * half;
  obstacles.radius = way * half + body.reach + ONCOMING * step * STEPS;
  obstacles.margin = 0.02 + 0.1 * Number(driver.manoeuvre === 'none');
  obstacles.begin(driver);
  obstacles.addBodies(driver, street, true);
  axle.arm = model.wheelbase / 2;
  axle.putUnder(obstacles.start);
  const most = model.grip / (speed * speed + 1e-9);
  axle.curvature = Math.min(Math.max(driver.angle / model.wheelbase, -most), most);
  for (let i = 0; i < STEPS && obstacles.count > 0; i++) {
    axle.metres = way * step * Math.max(speed - model.braking * Math.max((i + 0.5) * step - REACTION, 0), 0);
    axle.roll();
    axle.carry(obstacles.pose);
    for (let j = 0; j < obstacles.count; j++) {
      const other = obstacles.all[j];
      if (!other.body) continue;
      other.x += other.body.vx * step;
      other.z += other.body.vz * step;
      other.measure(obstacles.pose);
      if (other.depth <= other.allowed) continue;
      // Braking is no help against what comes from behind.
      const { x, z, dirX, dirZ } = obstacles.pose;
      if (way * ((other.x - x) * dirX + (other.z - z) * dirZ) < -1.5 && speed > 5) continue;
      driver.speed = 0;
      return;
    }
  }
}
