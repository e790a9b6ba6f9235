import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { lineOfSight } from '@foi/sim';
import { city } from '../city';
import type { Comparison } from '../harness/benchmark';
import { race } from '../harness/timing';
import { pickTrips, type Trip } from '../paths/trips';
import { rapierCity } from './rapier-city';

const RAYS = 4000;
const EYE_HEIGHT = 1.6;

export function benchSight(): Comparison[] {
  const trips = pickTrips(city, RAYS, 0, 60);
  // With walls alone in its world, Rapier has no bodies to filter out. A step builds its query tree.
  const walls = rapierCity(city, EYE_HEIGHT, true);
  walls.step();
  const ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });

  const ours = (trip: Trip): boolean => lineOfSight(city, trip[0], trip[1]);
  const theirs = (trip: Trip): boolean => {
    ray.origin.x = trip[0].x;
    ray.origin.y = trip[0].z;
    ray.dir.x = trip[1].x - trip[0].x;
    ray.dir.y = trip[1].z - trip[0].z;
    return walls.castRay(ray, 1, true) === null;
  };
  const times = race(
    () => trips.forEach(ours),
    () => trips.forEach(theirs),
    { batch: RAYS },
  );

  const [ourHits, theirHits] = [ours, theirs].map((sees) => trips.filter((trip) => !sees(trip)).length);
  const agreed = trips.filter((trip) => ours(trip) === theirs(trip)).length;
  walls.free();
  const did = [
    `of ${RAYS} rays, ${ourHits} of ours hit and ${theirHits} of Rapier's; they agree on ${agreed}`,
  ];
  // They may differ over a ramp, which to Rapier is as high at its foot as at its top.
  return [
    {
      work: 'sight ray, up to 60 m',
      peer: 'Rapier 2D',
      ...times,
      target: 4,
      did,
      sound: agreed > 0.99 * RAYS,
    },
  ];
}
