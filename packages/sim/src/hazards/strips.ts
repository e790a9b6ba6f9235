import { burstTyre } from '../health/hurt';
import { distance, type Point, type Vec3 } from '../math/plane';
import { TICK_SECONDS } from '../math/time';
import { atan2 } from '../math/trig';
import type { Car } from '../state/tables';
import { placeOf, type Strip } from '../state/things';
import type { WorldState } from '../state/world-state';

/** Metres from a strip's line, and above or below it, within which a tyre meets its spikes. */
const HALF_DEPTH = 0.25;
const REACH_HEIGHT = 0.4;
/** Metres from a car's side to the middle of its tyres. */
const TYRE_INSET = 0.12;

/** Lays a strip from one point to another, on the floor of the first. The table must have room. */
export function layStrip(world: WorldState, from: Vec3, to: Point, by: number): Strip {
  const length = distance(from, to);
  const strip = Object.assign(world.strips.add(), {
    x: (from.x + to.x) / 2,
    y: from.y,
    z: (from.z + to.z) / 2,
    dirX: (to.x - from.x) / length,
    dirZ: (to.z - from.z) / length,
    halfLength: length / 2,
    by,
    raised: true,
  });
  world.report('stripLaid', { strip: strip.id, by, at: placeOf(strip), ...spanOf(strip) });
  return strip;
}

export function removeStrip(world: WorldState, id: number): void {
  world.strips.remove(id);
  world.report('stripRemoved', { strip: id });
}

export function spanOf({ dirX, dirZ, halfLength }: Strip): { heading: number; length: number } {
  return { heading: atan2(dirX, dirZ) + 0, length: 2 * halfLength };
}

/** Bursts each tyre that has rolled over a raised strip in this tick. */
export function spikeTyres(world: WorldState): void {
  const strips = world.strips.rows;
  const cars = world.cars.rows;
  for (let i = 0; i < cars.length && strips.length > 0; i++) {
    const car = cars[i];
    const { body } = car;
    if (body.airborne || (body.vx === 0 && body.vz === 0)) continue;
    const hosted = body.hosted ? world.hosted.get(car.id) : undefined;
    // A host's car with no velocity of its own jumps from pose to pose.
    const ticks = !hosted || hosted.coasting ? 2 : (hosted.inferredUntil - hosted.poseTick) >> 1;
    let spiked = 0;
    for (let j = 0; j < strips.length; j++) {
      const tyres = strips[j].raised ? tyresOn(world, car, strips[j], ticks) : 0;
      const fresh = tyres & ~spiked & ~(hosted?.spiked ?? 0);
      spiked |= tyres;
      for (let tyre = 0; fresh >> tyre; tyre++)
        if (fresh & (1 << tyre)) burstTyre(world, car, tyre, strips[j].by);
    }
    if (hosted) hosted.spiked = spiked;
  }
}

/** A bit for each tyre whose way over so many ticks touches the strip, so that no speed jumps it. */
function tyresOn(world: WorldState, car: Car, strip: Strip, ticks: number): number {
  const { body } = car;
  const { dirX, dirZ, halfLength } = strip;
  const dx = body.x - strip.x;
  const dz = body.z - strip.z;
  const across = dx * dirZ - dz * dirX;
  const movedAcross = (body.vx * dirZ - body.vz * dirX) * ticks * TICK_SECONDS;
  if (Math.abs(across) > body.reach + Math.abs(movedAcross) + HALF_DEPTH) return 0;
  if (Math.abs(body.y - strip.y) > REACH_HEIGHT) return 0;

  const along = dx * dirX + dz * dirZ;
  const movedAlong = (body.vx * dirX + body.vz * dirZ) * ticks * TICK_SECONDS;
  const cosine = body.dirX * dirX + body.dirZ * dirZ;
  const sine = body.dirX * dirZ - body.dirZ * dirX;
  const axle = world.models[car.model].wheelbase / 2;
  const track = car.halfWidth - TYRE_INSET;
  let tyres = 0;
  for (let tyre = 0; tyre < 4; tyre++) {
    const ahead = axle * (1 - (tyre & 2));
    const left = track * (1 - 2 * (tyre & 1));
    const now = across + ahead * sine + left * cosine;
    const back = Math.min(Math.max(now / (movedAcross || 1e-9), 0), 1);
    if (Math.abs(now - back * movedAcross) > HALF_DEPTH) continue;
    if (Math.abs(along + ahead * cosine - left * sine - back * movedAlong) <= halfLength) tyres |= 1 << tyre;
  }
  return tyres;
}
