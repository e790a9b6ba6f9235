import { clamp, cos, hypot, sin, TICK_SECONDS, wrapAngle, type Body } from '@foi/sim';
import type { CarPose } from './messages';

/** m/s² sideways. A car that yaws faster than this allows is spinning, and its path does not follow its nose. */
const MOST_GRIP = 11;

/** Where a car is so many ticks later, or earlier, if it keeps its speed and its rate of turn. */
export function carried(pose: CarPose, ticks: number): CarPose {
  const { y, vx, vz, yawRate } = pose;
  const seconds = ticks * TICK_SECONDS;
  const most = MOST_GRIP / (hypot(vx, vz) + 1);
  const half = (clamp(yawRate, -most, most) * seconds) / 2;
  const [sine, cosine] = [sin(half), cos(half)];
  const meanX = vx * cosine + vz * sine;
  const meanZ = vz * cosine - vx * sine;
  return {
    x: pose.x + meanX * seconds,
    y,
    z: pose.z + meanZ * seconds,
    heading: wrapAngle(pose.heading + yawRate * seconds),
    vx: meanX * cosine + meanZ * sine,
    vz: meanZ * cosine - meanX * sine,
    yawRate,
  };
}

export function putBody(body: Body, { x, y, z, heading, vx, vz }: Omit<CarPose, 'yawRate'>): void {
  body.x = x;
  body.y = y;
  body.z = z;
  body.heading = heading;
  body.dirX = sin(heading);
  body.dirZ = cos(heading);
  body.vx = vx;
  body.vz = vz;
}
