import { contains, span, type Body, type Ring, type Vec3 } from '@foi/sim';
import { scratchPoint, type Stride } from './stride';
import { TRESPASSING, type Ground } from './walker';

/** Metres beyond a zone's edge that a way out leads to, and between the ways that are tried. */
const EXIT_METRES = 1;

const polygon: Ring[] = [[]];
const trial = scratchPoint();

function isInside(outlines: readonly Ring[], { x, z }: Vec3): boolean {
  for (let i = 0; i < outlines.length; i++) {
    polygon[0] = outlines[i];
    if (contains(polygon, x, z)) return true;
  }
  return false;
}

/** What a walker's `barring` should be now. It changes when the zones do, and as the walker leaves one. */
export function barringOf(body: Body, ground: Ground): number {
  const barred = ground.barredTo(body);
  if (barred.length === 0) return 0;
  trial.x = body.x;
  trial.z = body.z;
  if (isInside(barred, trial)) return TRESPASSING;
  const { zones } = ground.world.map.data;
  let sum = 0;
  for (let i = 0; i < zones.length; i++)
    sum = (Math.imul(sum, 31) + +barred.includes(zones[i].outline)) & 0x1fffffff;
  return sum + 1;
}

/** Writes the nearest place in reach that is outside all the outlines, or with none, where the walker is. */
export function findExit(outlines: readonly Ring[], { at, navigation, passable }: Stride, exit: Vec3): void {
  let least = Infinity;
  exit.x = at.x;
  exit.y = at.y;
  exit.z = at.z;
  trial.y = 0;
  for (const outline of outlines) {
    for (let i = 0; i < outline.length; i++) {
      const from = outline[i];
      const to = outline[(i + 1) % outline.length];
      const metres = span(from, to);
      const dirX = (to[0] - from[0]) / metres;
      const dirZ = (to[1] - from[1]) / metres;
      for (let along = 0; along < metres; along += EXIT_METRES) {
        // The map has turned every outline so that this is outward.
        trial.x = from[0] + dirX * along + dirZ * EXIT_METRES;
        trial.z = from[1] + dirZ * along - dirX * EXIT_METRES;
        const squared = (trial.x - at.x) * (trial.x - at.x) + (trial.z - at.z) * (trial.z - at.z);
        if (squared >= least || isInside(outlines, trial) || !navigation.isWalkable(trial, passable))
          continue;
        if (!navigation.isReachable(at, trial, passable)) continue;
        least = squared;
        exit.x = trial.x;
        exit.y = trial.y;
        exit.z = trial.z;
      }
    }
  }
}
