import {
  clamp,
  clearanceAt,
  copySpace,
  fit,
  floorAt,
  hypot,
  TICK_SECONDS,
  wrapAngle,
  type Car,
} from '@foi/sim';
import { carried, putBody } from './carry';
import { crossesWall, grossBreach, handlingBreach, type TimedPose } from './check-pose';
import { hold, type Breach, type Lease, type Lender } from './lease';
import { takeBack } from './lending';
import type { CarPose, CarReport } from './messages';

/** Ticks that a pose may be late or early by: the first of an offer, and any other. */
const MOST_AGE = { first: 12, other: 30 };
/** How far a pose may be from the server's car, in metres, m/s and radians, before the client must start again. */
const MOST_OFF = { metres: 3, speed: 6, angle: 0.6, height: 2 };
/** The most that the server's car is moved toward a pose for each tick since the last, so that it never jumps. */
const EASE = { metres: 0.06, speed: 0.4, angle: 0.015, yawRate: 0.15, ticks: 6 };
/** Metres between two bodies at which a client, whose news is old, may have seen them meet. */
const NEAR_MISS = 3;
const MOST_MISSES = 8;

/** The lease that a pose is news for. Anybody else's, an old offer's and one that has been overtaken have none. */
export function leaseFor(
  { leases }: Lender,
  player: number,
  pose: CarReport['poses'][number],
): Lease | undefined {
  const lease = leases.get(pose.id);
  if (lease?.player !== player || lease.phase === 'held' || lease.offer !== pose.offer) return undefined;
  return lease.phase === 'offered' || pose.tick > lease.tick ? lease : undefined;
}

export function takePoses(lender: Lender, player: number, { sent, poses }: CarReport): void {
  const { tick } = lender.garage;
  const client = lender.clients.get(player);
  for (const pose of poses) {
    const lease = leaseFor(lender, player, pose);
    if (!lease || !client) continue;
    client.sent = sent;
    client.arrived = lease.heardTick = tick;
    const verdict = judge(lender, lease, pose);
    if (verdict === 'again' && ++lease.misses < MOST_MISSES) hold(lease, tick);
    else if (verdict) takeBack(lender, lease, verdict === 'again' ? 'out of step' : verdict);
  }
}

/** Moves the car if the pose passes. One that an honest client might have sent, but that will not do, is `again`. */
function judge(lender: Lender, lease: Lease, pose: TimedPose): Breach | 'again' | undefined {
  const { tick, world } = lender.garage;
  const { car } = lease;
  const isFirst = lease.phase === 'offered';
  const age = tick - pose.tick;
  if (Math.abs(age) > (isFirst ? MOST_AGE.first : MOST_AGE.other)) return 'again';
  const breach = isFirst ? undefined : breachOf(lender, lease, pose);
  if (breach) return breach;

  const now = carried(pose, age);
  if (isFarFrom(car, now, age)) return 'again';
  if (isFirst) {
    lease.phase = 'driven';
    lease.surge = lease.swerve = lease.spin = lease.driftX = lease.driftZ = 0;
    lease.movedTick = tick - 1;
  } else {
    lease.misses = 0;
  }
  const { x, y, z, heading, vx, vz } = pose;
  Object.assign(lease, { tick: pose.tick, x, y, z, heading, vx, vz });
  ease(world, car, now, Math.min(tick - lease.movedTick, EASE.ticks));
  lease.movedTick = tick;
}

function breachOf(lender: Lender, lease: Lease, pose: TimedPose): Breach | 'again' | undefined {
  const gross = grossBreach(lender, lease, pose);
  if (gross) return gross;
  const { space, map } = lender.garage;
  if (crossesWall(space, lease, pose)) {
    // The client may have smashed a door that still stands here, or not have heard that it was shut.
    const wallBits = space.wallBits.slice();
    for (const { wall } of map.geometry.gates) wallBits[wall] = 0;
    return crossesWall(copySpace(space, wallBits), lease, pose) ? 'wall' : 'again';
  }
  const { body } = lease.car;
  const isOverFlat = !body.airborne && body.vy === 0 && floorAt(space, pose) === body.y;
  if (isOverFlat && pose.y > body.y + MOST_OFF.height && pose.y > lease.y) return 'height';
  const breach = handlingBreach(lender, lease, pose);
  return breach && mayHaveCrashed(lender, lease, pose) ? 'again' : breach;
}

/** Whether anything was near enough to have been hit since the last pose, the foot of a slope included. */
function mayHaveCrashed({ garage }: Lender, lease: Lease, pose: TimedPose): boolean {
  const { space, world } = garage;
  const { body, height } = lease.car;
  const moved = hypot(pose.x - lease.x, pose.z - lease.z);
  const radius = body.reach + moved / 2 + 0.2;
  const middle = { x: (pose.x + lease.x) / 2, y: Math.min(pose.y, lease.y), z: (pose.z + lease.z) / 2 };
  if (Math.abs(pose.y - lease.y) > 0.05 || clearanceAt(space, middle, { radius, height }) < radius)
    return true;
  const seconds = (Math.abs(garage.tick - pose.tick) + MOST_AGE.first) * TICK_SECONDS;
  return world.bodies.rows.some((other) => {
    if (other === body || other.car) return false;
    const reach = radius + other.reach + NEAR_MISS + hypot(other.vx, other.vz) * seconds;
    return hypot(other.x - middle.x, other.z - middle.z) < reach;
  });
}

function isFarFrom({ body }: Car, pose: CarPose, age: number): boolean {
  const climb = (Math.abs(age) * TICK_SECONDS * hypot(pose.vx, pose.vz)) / 2;
  return (
    hypot(pose.x - body.x, pose.z - body.z) > MOST_OFF.metres ||
    hypot(pose.vx - body.vx, pose.vz - body.vz) > MOST_OFF.speed ||
    Math.abs(wrapAngle(pose.heading - body.heading)) > MOST_OFF.angle ||
    Math.abs(pose.y - body.y) > MOST_OFF.height + climb
  );
}

/** The car keeps its own height and its own flight, and is never moved into a wall. */
function ease(world: Lender['garage']['world'], car: Car, pose: CarPose, ticks: number): void {
  const { body } = car;
  const share = (off: number, most: number): number => Math.min((most * ticks) / (off + 1e-9), 1);
  const move = share(hypot(pose.x - body.x, pose.z - body.z), EASE.metres);
  const push = share(hypot(pose.vx - body.vx, pose.vz - body.vz), EASE.speed);
  const turn = clamp(wrapAngle(pose.heading - body.heading), -EASE.angle * ticks, EASE.angle * ticks);
  const to = { x: body.x + (pose.x - body.x) * move, y: body.y, z: body.z + (pose.z - body.z) * move };
  const at = body.airborne || ticks === 0 ? undefined : fit(world, to, wrapAngle(body.heading + turn), car);
  // At the lip of a ramp the floor is another one.
  if (!at || Math.abs(at.y - body.y) > 0.25) return;
  putBody(body, {
    ...at,
    vx: body.vx + (pose.vx - body.vx) * push,
    vz: body.vz + (pose.vz - body.vz) * push,
  });
  car.yawRate += clamp(clamp(pose.yawRate, -3, 3) - car.yawRate, -EASE.yawRate * ticks, EASE.yawRate * ticks);
}
