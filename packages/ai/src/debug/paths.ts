import { placeOf, type Vec3 } from '@foi/sim';
import type { Driver } from '../driving/driver';
import type { Scene } from '../room/scene';
import type { Walker } from '../walking/walker';

export interface PathView {
  /** A walker, or a car. */
  id: number;
  kind: 'walk' | 'drive';
  /** From where it is, along the stretch that it has planned, which may end before the goal. */
  points: Vec3[];
  goal: Vec3;
}

export function viewPaths(scene: Scene): PathView[] {
  const walkers = scene.walkers.rows.filter(
    ({ status, body }) => status === 'walking' && body.car === 0 && body.stance !== 'dead',
  );
  const drivers = scene.drivers.rows.filter((driver) => isUnderWay(driver, scene));
  return [...walkers.map(viewWalk), ...drivers.map(viewDrive)];
}

function viewWalk({ id, body, corners, next, goalX, goalY, goalZ }: Walker): PathView {
  const points = [placeOf(body)];
  for (let at = next; at < corners.length; at += 3)
    points.push({ x: corners.get(at), y: corners.get(at + 1), z: corners.get(at + 2) });
  return { id, kind: 'walk', points, goal: { x: goalX, y: goalY, z: goalZ } };
}

/** A car keeps its last line after it has stopped, or been left. */
function isUnderWay({ id, car, order, status, settled }: Driver, scene: Scene): boolean {
  if (car.body.stance === 'dead' || scene.world.bodies.get(car.seats.get(0))?.stance !== 'standing')
    return false;
  if (order !== 'none') return order === 'drive' && status === 'driving';
  return !settled && (scene.cruisers.get(id)?.mode ?? 'stop') !== 'stop';
}

function viewDrive({ id, car: { body }, lineX, lineZ, progress, manoeuvre, goalX, goalZ }: Driver): PathView {
  const { y } = body;
  const points = [placeOf(body)];
  // A manoeuvre takes the place of the line.
  if (manoeuvre === 'none')
    for (let at = progress + 1; at < lineX.length; at++)
      points.push({ x: lineX.get(at), y, z: lineZ.get(at) });
  return { id, kind: 'drive', points, goal: { x: goalX, y, z: goalZ } };
}
