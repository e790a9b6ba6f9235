import {
  clearRun,
  cos,
  floorAt,
  hypot,
  inBounds,
  sin,
  TICK_SECONDS,
  wrapAngle,
  type Drum,
  type Space,
} from '@foi/sim';
import type { Breach, Lease, Lender } from './lease';
import type { CarPose } from './messages';

// Each allowance is for the whole drive, and not for each pose. What a pose does beyond the car's means is added to a
// debt, so many small steps gain no more than one large one.

/** The most debt of each kind: m/s gained, m/s of braking and cornering, radians, and metres. */
const MOST_DEBT = { surge: 2, swerve: 4, spin: 0.5, drift: 1.5 };
/** m/s by which positions may disagree with velocities. */
const DRIFT_SPEED = 0.2;
/** m/s that a car may run over its top speed, as down a slope. */
const OVERSPEED = 3;
/** Radians a second that a car may yaw faster than its steering turns it, as in a skid. */
const SKID_RATE = 1;
/** The steepest slope, and the metres that springs may move a car by. */
const STEEPEST = 0.7;
const SPRINGS = 1;
/** Metres that no crash throws a car by, beyond what the greatest speed would carry it. */
const JOLT_METRES = 3;

/** A car's middle never comes this near to a wall. */
const CORE: Drum = { radius: 0.1, height: 1 };
const LONG_GAP_TICKS = 15;

export type TimedPose = CarPose & { tick: number };

/** What no crash could explain. */
export function grossBreach({ garage }: Lender, lease: Lease, pose: TimedPose): Breach | undefined {
  const { car } = lease;
  const { topSpeed } = garage.models[car.model];
  const seconds = (pose.tick - lease.tick) * TICK_SECONDS;
  const fastest = Math.max(topSpeed, hypot(lease.vx, lease.vz)) + OVERSPEED;
  const metres = hypot(pose.x - lease.x, pose.z - lease.z);
  if (hypot(pose.vx, pose.vz) > fastest) return 'speed';
  if (metres > fastest * seconds + JOLT_METRES) return 'distance';
  if (!inBounds(garage.space.bounds, pose)) return 'wall';
  const rise = pose.y - lease.y;
  const isAloft = lease.y > floorAt(garage.space, lease) + 0.1;
  if (rise > STEEPEST * metres + SPRINGS || pose.y < -SPRINGS) return 'height';
  return !isAloft && -rise > STEEPEST * metres + SPRINGS ? 'height' : undefined;
}

/** Whether a wall stands between the last pose and this one. Over a long gap, the car may have gone round it. */
export function crossesWall(space: Space, lease: Lease, pose: TimedPose): boolean {
  const from = { x: lease.x, y: Math.max(lease.y, pose.y), z: lease.z };
  return pose.tick - lease.tick <= LONG_GAP_TICKS && clearRun(space, from, pose, CORE) < 1;
}

/** Adds what the pose does beyond the car's engine, brakes and tyres to its debts, and names one that is too great. */
export function handlingBreach(
  { garage, tuning }: Lender,
  lease: Lease,
  pose: TimedPose,
): Breach | undefined {
  const { car } = lease;
  const model = garage.models[car.model];
  const { slack } = tuning;
  const seconds = (pose.tick - lease.tick) * TICK_SECONDS;
  const before = hypot(lease.vx, lease.vz);
  const speed = hypot(pose.vx, pose.vz);
  const cap = Math.min(model.topSpeed, garage.cruiser.maxSpeed) + OVERSPEED;
  if (speed > cap && speed > before && pose.y >= lease.y) return 'speed';

  const pull = Math.min(model.acceleration, model.power / (before + 1e-9));
  const downhill = (garage.world.tuning.gravity * Math.max(lease.y - pose.y, 0)) / Math.max(speed, 1);
  lease.surge = Math.max(lease.surge + speed - before - slack * pull * seconds - downhill, 0);
  if (lease.surge > MOST_DEBT.surge) return 'acceleration';

  const hardest = slack * hypot(model.grip, model.braking);
  const [dvx, dvz] = [pose.vx - lease.vx, pose.vz - lease.vz];
  lease.swerve = Math.max(lease.swerve + hypot(dvx, dvz) - hardest * seconds, 0);
  const isAlong = Math.abs(dvx * sin(lease.heading) + dvz * cos(lease.heading)) > 0.7 * hypot(dvx, dvz);
  if (lease.swerve > MOST_DEBT.swerve) return isAlong ? 'acceleration' : 'turning';

  const fastest = Math.max(speed, before);
  const steered = Math.min((2 * fastest) / model.turningCircle, model.grip / (fastest + 1e-9));
  const rate = slack * (steered + SKID_RATE * Math.min(fastest / 5, 1));
  lease.spin = Math.max(lease.spin + Math.abs(wrapAngle(pose.heading - lease.heading)) - rate * seconds, 0);
  if (lease.spin > MOST_DEBT.spin) return 'turning';

  const driftX = lease.driftX + pose.x - lease.x - ((pose.vx + lease.vx) * seconds) / 2;
  const driftZ = lease.driftZ + pose.z - lease.z - ((pose.vz + lease.vz) * seconds) / 2;
  // Between poses that are far apart, the velocity may have been anything that the tyres allow.
  const unseen = Math.max(seconds - 0.1, 0);
  const drift = hypot(driftX, driftZ);
  const left = Math.max(drift - DRIFT_SPEED * seconds - (hardest * unseen * unseen) / 4, 0);
  lease.driftX = (driftX * left) / (drift + 1e-9);
  lease.driftZ = (driftZ * left) / (drift + 1e-9);
  return left > MOST_DEBT.drift ? 'distance' : undefined;
}
