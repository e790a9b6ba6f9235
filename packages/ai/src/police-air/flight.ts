import { Bearing, TICK_SECONDS } from '@foi/sim';
import { isOnCase, type Airfield, type Helicopter } from './helicopter';
import { skylineOf } from './skyline';

/** Seconds that the pilot takes to mend an error of speed, and that the rotor takes to tilt. */
const SPEED_LAG = 1.2;
const TILT_LAG = 0.4;
/** m/s up or down, and m/s² into that. */
const CLIMB = { speed: 8, acceleration: 4 };
/** Radians a second. */
const YAW_RATE = 0.9;
/** m/s below which it faces its searchlight, and not the way that it goes. */
const HOVER_SPEED = 14;
/** Metres that it likes between itself and a roof, and the least that it flies on with. */
const HEADROOM = { liked: 15, least: 4 };
/** Metres between looks at the skyline, and the seconds of flight that they cover beyond its stopping distance. */
const LOOK = { metres: 14, seconds: 3 };
/** The share of its acceleration that it plans to stop with. */
const BRAKING = 0.5;

/** The velocity that a pilot is asked for. */
export class Course {
  vx = 0.5;
  vz = 0.5;
}

/** What lies along one way: given its velocity, the highest roof, and the most m/s that those above it allow. */
class Outlook extends Course {
  top = 0.5;
  speed = 0.5;
}

const outlook = new Outlook();
const trig = new Bearing();

/** Flies for a tick, as near to a course as its speed, its rotor and the buildings allow. */
export function fly(field: Airfield, self: Helicopter, course: Course): void {
  const { speed, acceleration, altitude } = field.helicopter;
  outlook.top = 0;
  outlook.speed = speed;
  outlook.vx = self.vx;
  outlook.vz = self.vz;
  lookAhead(field, self);
  outlook.vx = course.vx;
  outlook.vz = course.vz;
  lookAhead(field, self);

  const share = Math.min(
    outlook.speed / (Math.sqrt(course.vx * course.vx + course.vz * course.vz) + 1e-9),
    1,
  );
  const ax = (course.vx * share - self.vx) / SPEED_LAG;
  const az = (course.vz * share - self.vz) / SPEED_LAG;
  const tilt = Math.min(acceleration / (Math.sqrt(ax * ax + az * az) + 1e-9), 1);
  self.ax += ((ax * tilt - self.ax) * TICK_SECONDS) / TILT_LAG;
  self.az += ((az * tilt - self.az) * TICK_SECONDS) / TILT_LAG;
  const vx = self.vx + self.ax * TICK_SECONDS;
  const vz = self.vz + self.az * TICK_SECONDS;
  const governed = Math.min(speed / (Math.sqrt(vx * vx + vz * vz) + 1e-9), 1);
  self.vx = vx * governed;
  self.vz = vz * governed;

  const rise = Math.max(altitude, outlook.top + HEADROOM.liked) - self.y;
  const climb = Math.min(Math.max(rise / 2, -CLIMB.speed / 2), CLIMB.speed) - self.vy;
  const most = CLIMB.acceleration * TICK_SECONDS;
  self.vy += Math.min(Math.max(climb, -most), most);
  self.x += self.vx * TICK_SECONDS;
  self.y += self.vy * TICK_SECONDS;
  self.z += self.vz * TICK_SECONDS;
  turnNose(self);
}

/** Raises `top` and lowers `speed` by what stands in the way of `outlook`'s velocity. */
function lookAhead({ world, helicopter }: Airfield, self: Helicopter): void {
  const skyline = skylineOf(world.map);
  const { x, y, z } = self;
  const braking = BRAKING * helicopter.acceleration;
  const length = Math.sqrt(outlook.vx * outlook.vx + outlook.vz * outlook.vz) + 1e-9;
  const speed = Math.min(length, helicopter.speed);
  const looks = 2 + Math.floor(((speed * speed) / (2 * braking) + speed * LOOK.seconds) / LOOK.metres);
  for (let i = 0; i < looks; i++) {
    skyline.x = x + (outlook.vx * i * LOOK.metres) / length;
    skyline.z = z + (outlook.vz * i * LOOK.metres) / length;
    skyline.measure();
    outlook.top = Math.max(outlook.top, skyline.top);
    const room = Math.max((i - 1) * LOOK.metres - speed * SPEED_LAG, 0);
    // It may go on as fast as still lets it stop short, or climb over in time.
    const below = skyline.top + HEADROOM.least - y;
    const allowed = Math.max(Math.sqrt(2 * braking * room), room / (Math.abs(below) / CLIMB.speed + 2));
    if (below > 0) outlook.speed = Math.min(outlook.speed, allowed);
  }
}

function turnNose(self: Helicopter): void {
  const { x, z, vx, vz, lightX, lightZ, heading } = self;
  const isHovering = isOnCase(self) && vx * vx + vz * vz < HOVER_SPEED * HOVER_SPEED;
  trig.x = isHovering ? lightX - x : vx;
  trig.z = isHovering ? lightZ - z : vz;
  trig.findAngle();
  trig.angle -= heading;
  trig.wrap();
  trig.angle = heading + Math.min(Math.max(2 * trig.angle, -YAW_RATE), YAW_RATE) * TICK_SECONDS;
  trig.wrap();
  self.heading = trig.angle;
}
