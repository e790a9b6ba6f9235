import { hypot, type Point, type Ring } from '@foi/sim';
import { brakingOf, Place, speedBefore, type Driver, type Street } from './driver';
import { Feelers } from './feelers';
import { Fence, Run } from './fence';
import { PEDAL_LAG } from './follow';
import { clearLine } from './line';
import { endManoeuvre } from './manoeuvre';

/** Metres beyond the edge that a car inside a zone makes for, and between the places that it tries. */
const WAY_OUT = 9;
const WAY_OUT_SPACING = 4;
/** m/s below which the arc that the wheels are on says more than the way that the car is going. */
const CRAWL = 4;

const fence = new Fence();
const run = new Run();
const feelers = new Feelers();
const trial = new Place();

/** Drops a driver's plans when the zones that it may not enter have changed, or it has got into or out of one. */
export function noteZones(driver: Driver, street: Street): void {
  const outlines = (fence.outlines = street.barredTo(driver.car.body));
  if (outlines.length === 0 && driver.zoneSum === 0) return;
  const zone = outlines.length === 0 ? 'none' : isInside(driver) ? 'inside' : 'outside';
  const sum = sumOf(outlines);
  if (zone === driver.zone && sum === driver.zoneSum) return;
  driver.zone = zone;
  driver.zoneSum = sum;
  endManoeuvre(driver);
  clearLine(driver);
  driver.routed = false;
}

function sumOf(outlines: readonly Ring[]): number {
  let sum = 0;
  for (let i = 0; i < outlines.length; i++) {
    const ring = outlines[i];
    sum = (31 * sum + 977 * ring[0][0] + 131 * ring[0][1] + 17 * ring[2][0] + 7 * ring[2][1]) | 1;
  }
  return sum;
}

/** Either end is over an edge. A car that was inside stays so until all of it is well clear. */
function isInside({ car: { body, halfLength, halfWidth }, zone }: Driver): boolean {
  for (let end = -1; end <= 1; end++) {
    fence.x = body.x + body.dirX * halfLength * end;
    fence.z = body.z + body.dirZ * halfLength * end;
    fence.measure();
    if (fence.gap < (zone === 'inside' ? halfWidth + 0.5 : 0)) return true;
  }
  return false;
}

/** Moves the goal to the handiest place outside the zones that the car can get to, if there is one. */
export function findWayOut(driver: Driver, street: Street, goal: Point): void {
  const { body } = driver.car;
  const outlines = (fence.outlines = street.barredTo(body));
  let best = Infinity;
  for (let i = 0; i < outlines.length; i++) {
    const ring = outlines[i];
    for (let j = 0, from = ring[ring.length - 1]; j < ring.length; from = ring[j++]) {
      const edgeX = ring[j][0] - from[0];
      const edgeZ = ring[j][1] - from[1];
      const length = hypot(edgeX, edgeZ);
      // Each place along the edge is tried on both sides of it.
      for (let n = 0; n * WAY_OUT_SPACING < 2 * length; n++) {
        const along = (n >> 1) * WAY_OUT_SPACING;
        const aside = n & 1 ? WAY_OUT : -WAY_OUT;
        fence.x = trial.x = from[0] + (edgeX * along + edgeZ * aside) / length;
        fence.z = trial.z = from[1] + (edgeZ * along - edgeX * aside) / length;
        const metres = hypot(trial.x - body.x, trial.z - body.z) + 1e-9;
        const facing = ((trial.x - body.x) * body.dirX + (trial.z - body.z) * body.dirZ) / metres;
        const cost = metres + (1 - facing) * (10 + 2 * Math.abs(driver.pace));
        if (cost >= best) continue;
        fence.measure();
        const { openGround } = street.map;
        if (fence.gap < WAY_OUT - 1 || !openGround.isWalkable(trial) || !openGround.isReachable(body, trial))
          continue;
        best = cost;
        goal.x = trial.x;
        goal.z = trial.z;
      }
    }
  }
}

/** The last resort, whatever the plan and in either gear: lowers `speed` to what stops short of an edge. */
export function brakeForEdges(driver: Driver, street: Street): void {
  if (driver.zone !== 'outside' || driver.speed === 0) return;
  const { body, halfLength } = driver.car;
  const model = street.models[driver.car.model];
  const braking = brakingOf(driver, model);
  const way = driver.speed < 0 ? -1 : 1;
  const speed = Math.max(way * driver.pace, 0);
  const lag = speed * PEDAL_LAG;
  const stopping = lag + (speed * speed) / (2 * braking);
  const range = stopping + halfLength + 10;
  run.begin(driver, street);
  run.toX = body.x + way * body.dirX * range;
  run.toZ = body.z + way * body.dirZ * range;
  run.radius = run.share = 1;
  run.stopAtEdge();
  const limit = run.share < 1 ? speedBefore(0, range * run.share - halfLength - lag, braking) : Infinity;
  driver.speed = way * Math.min(way * driver.speed, Math.max(limit, CRAWL));

  feelers.range = way * Math.min(stopping + 0.4, 15);
  feelers.margin = 0.1;
  const most = model.grip / (speed * speed + 1e-9);
  feelers.curvature = Math.min(Math.max(driver.angle / model.wheelbase, -most), most);
  feelers.gatherEdges(driver, street);
  feelers.feel();
  if (feelers.room < Math.abs(feelers.range)) driver.speed = 0;
}
