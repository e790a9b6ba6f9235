import {
  clearRun,
  cos,
  gapTo,
  hypot,
  random,
  sin,
  TAU,
  type Body,
  type Car,
  type Drum,
  type Point,
  type Space,
} from '@foi/sim';
import { Spot } from '../brain/spot';

const FEELERS = 12;
const FEELER_METRES = 15;
const CAR_METRES = 5;
const SKIM_COST = 10;
const BODY: Drum = { radius: 0.28, height: 1.8 };

const end = new Spot();
const step = new Spot();
/** The cars within a few strides. */
const near: Car[] = [];

/** Sprints the way that gains the most ground on the threats, among those that rays find open. */
export function runFrom(
  body: Body,
  space: Space,
  threats: readonly Point[],
  cars: readonly Car[] = [],
): void {
  const { x, z, heading } = body;
  findNear(body, cars);
  let best = -Infinity;
  for (let i = 0; i < FEELERS; i++) {
    const turn = (i * TAU) / FEELERS;
    const dirX = sin(heading + turn);
    const dirZ = cos(heading + turn);
    end.x = x + dirX * FEELER_METRES;
    end.z = z + dirZ * FEELER_METRES;
    const metres = Math.min(FEELER_METRES * clearRun(space, body, end, BODY), metresToCar(body));
    let gain = threats.length > 0 ? Infinity : 0;
    for (let j = 0; j < threats.length; j++) {
      const dx = threats[j].x - x;
      const dz = threats[j].z - z;
      const squared = dx * dx + dz * dz;
      const along = dx * dirX + dz * dirZ;
      const nearest = Math.min(Math.max(along, 0), metres);
      const now = Math.sqrt(squared);
      const least = Math.sqrt(Math.abs(squared + nearest * (nearest - 2 * along)));
      const last = Math.sqrt(Math.abs(squared + metres * (metres - 2 * along)));
      // A way that ends far from a threat is no good if it skims it first.
      gain = Math.min(gain, last - now - SKIM_COST * (Math.min(last, now) - least));
    }
    // Keeping on is worth a little, or two equal ways would have it dither between them.
    const worth = metres + 0.7 * gain + 3 * cos(turn) + 0.3 * random(body);
    if (worth <= best) continue;
    best = worth;
    body.moveX = dirX;
    body.moveZ = dirZ;
  }
  body.sprint = true;
  near.length = 0;
}

function findNear({ x, z }: Body, cars: readonly Car[]): void {
  for (let i = 0; i < cars.length; i++) {
    const other = cars[i].body;
    if (hypot(other.x - x, other.z - z) <= CAR_METRES + other.reach) near.push(cars[i]);
  }
}

/** How far the feeler gets before a car that is near. */
function metresToCar(body: Body): number {
  let metres = FEELER_METRES;
  for (let i = 0; i < near.length; i++) {
    for (let along = 0.4; along < Math.min(metres, CAR_METRES); along += 0.7) {
      step.x = body.x + ((end.x - body.x) * along) / FEELER_METRES;
      step.z = body.z + ((end.z - body.z) * along) / FEELER_METRES;
      if (gapTo(near[i], step) < 0.25) metres = along;
    }
  }
  return metres;
}
