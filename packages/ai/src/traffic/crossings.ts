import { clearanceAt, span, type CompiledMap, type Vec2 } from '@foi/sim';
import { WALL_ROOM } from './streets';
import { directions, evenly, Way } from './way';

/** m/s across a junction, and into a turn that goes back. */
const CROSSING_SPEED = 11;
const TURNING_SPEED = 4;
/** Metres: the tightest bend that a car follows, give or take a cut corner. */
const TIGHTEST = 4.9;
/** Metres between two crossings at which cars on them pass: both straight, and with a nose swinging wide. */
const ROOM = { straight: 2.6, turning: 4 };
const STRAIGHT_RADIUS = 25;
/** How many times likelier a car is to go straight on than to turn. */
const STRAIGHT_APPEAL = 3;
const CURVE_STEPS = 12;
/** Points at each end of a short street that a crossing cuts, on its way along it. */
const CORNER_POINTS = 4;

/** A place, and the way that a line points there. */
type Pose = readonly [at: Vec2, way: Vec2];

function poseOf({ points, dirX, dirZ }: Way, i: number): Pose {
  return [points[i], [dirX[i], dirZ[i]]];
}

/** A cubic that is as near to an arc as its ends allow. */
function curve([from, out]: Pose, [to, into]: Pose): Vec2[] {
  const halfCosine = Math.sqrt(Math.max(1 + out[0] * into[0] + out[1] * into[1], 0) / 2);
  const handle = (2 * span(from, to)) / (3 * (1 + halfCosine));
  return Array.from({ length: CURVE_STEPS }, (_, i) => {
    const t = (i + 1) / CURVE_STEPS;
    const u = 1 - t;
    const [x, z] = [0, 1].map(
      (k) =>
        u * u * (u * from[k] + 3 * t * (from[k] + out[k] * handle)) +
        t * t * (t * to[k] + 3 * u * (to[k] - into[k] * handle)),
    );
    return [x, z];
  });
}

function join(crossing: Way, from: Way, to: Way): Way {
  crossing.from = from;
  crossing.next = [to];
  return crossing;
}

/** The crossing between two lanes, by way of the lines of any short streets between them, if a car can drive it. */
export function crossingOf(
  { space }: CompiledMap,
  from: Way,
  via: readonly Vec2[][],
  to: Way,
): Way | undefined {
  const between = via.flatMap((line) =>
    directions(line)
      .map((way, i): Pose => [line[i], way])
      .slice(CORNER_POINTS, -CORNER_POINTS)
      .filter((_, i, all) => i % 3 === Math.min(1, (all.length - 1) >> 1)),
  );
  const poses = [poseOf(from, from.last), ...between, poseOf(to, 0)];
  const line = [poses[0][0], ...poses.slice(1).flatMap((pose, i) => curve(poses[i], pose))];
  const crossing = new Way(evenly(line), CROSSING_SPEED);
  const drum = { radius: WALL_ROOM + (crossing.radius < STRAIGHT_RADIUS ? 0.5 : 0), height: 2.6 };
  const fits = crossing.points.every(([x, z]) => clearanceAt(space, { x, z }, drum) >= drum.radius - 0.01);
  if (!fits || crossing.radius < TIGHTEST) return undefined;
  const isStraight = from.dirX[from.last] * to.dirX[0] + from.dirZ[from.last] * to.dirZ[0] > 0.8;
  crossing.appeal = (to.appeal * (isStraight ? STRAIGHT_APPEAL : 1)) / (1 + via.length * via.length);
  return join(crossing, from, to);
}

/** The crossing that goes on along `there`, turns round, and comes `back`. */
export function turnBack(from: Way, there: readonly Vec2[], back: readonly Vec2[], to: Way): Way {
  const crossing = new Way(evenly([...there, ...back]), TURNING_SPEED);
  crossing.turnAt = Math.max((crossing.last >> 1) - 3, 1);
  crossing.turnedAt = Math.min(crossing.last - crossing.turnAt + 1, crossing.last - 1);
  return join(crossing, from, to);
}

function lastClash(one: Way, other: Way): number {
  if (one.turnAt > 0 || other.turnAt > 0) return one.last;
  // Cars from one lane keep their distance as they did in it.
  if (one.from === other.from) return -1;
  const room = Math.min(one.radius, other.radius) < STRAIGHT_RADIUS ? ROOM.turning : ROOM.straight;
  for (let i = one.last; i >= 0; i--)
    for (let j = 0; j <= other.last; j++) {
      // Most pairs are plainly apart, which the packed copies of the points show soonest.
      const isFar = Math.abs(one.x[i] - other.x[j]) > room + 1 || Math.abs(one.z[i] - other.z[j]) > room + 1;
      if (!isFar && span(one.points[i], other.points[j]) < room) return i;
    }
  return -1;
}

/** Works out which of the crossings of one junction get in each other's way. */
export function findClashes(crossings: readonly Way[]): void {
  crossings.forEach((crossing, place) => {
    crossing.place = place;
    crossing.clashes = Int16Array.from(crossings, (other) => lastClash(crossing, other));
  });
}
