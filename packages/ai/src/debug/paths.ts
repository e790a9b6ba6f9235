import { Box, cos, placeOf, sin, type Handling, type Point, type Vec3 } from '@foi/sim';
import { Axle } from '../driving/axle';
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

const axle = new Axle();
const box = new Box();

export function viewPaths(scene: Scene): PathView[] {
  const walkers = scene.walkers.rows.filter(
    ({ status, body }) => status === 'walking' && body.car === 0 && body.stance !== 'dead',
  );
  const drivers = scene.drivers.rows.filter((driver) => isUnderWay(driver, scene));
  return [
    ...walkers.map(viewWalk),
    ...drivers.map((driver) => viewDrive(driver, scene)),
    ...viewTraffic(scene),
  ];
}

/** Each car's way as far as it may go: to the junction ahead, or across it once it has its turn. */
function viewTraffic({ motorists }: Scene): PathView[] {
  if (!motorists) return [];
  const { ways } = motorists.network;
  return motorists.table.rows
    .filter(({ mode }) => mode !== 'rejoining')
    .map(({ id, car, way, point, next, turn }) => {
      const beyond = turn === 'taken' && !ways[way].from ? ways[next].points : [];
      const ahead = [...ways[way].points.slice(point + 1), ...beyond].map(([x, z]) => ({ x, y: 0, z }));
      const points = [placeOf(car.body), ...ahead];
      return { id, kind: 'drive', points, goal: points[points.length - 1] };
    });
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

function viewDrive(driver: Driver, { models }: Scene): PathView {
  const { id, car, goalX: x, goalZ: z } = driver;
  const { y } = car.body;
  const ahead = driver.manoeuvre === 'none' ? lineOf(driver) : arcsOf(driver, models[car.model]);
  const points = [placeOf(car.body), ...ahead.map((point) => ({ ...point, y }))];
  return { id, kind: 'drive', points, goal: { x, y, z } };
}

function lineOf({ lineX, lineZ, progress }: Driver): Point[] {
  return lineX
    .toJSON()
    .map((x, at) => ({ x, z: lineZ.get(at) }))
    .slice(progress + 1);
}

/** Where the middle of the car goes in its manoeuvre, about once a metre. */
function arcsOf({ moves, movesLeft, moveX, moveZ, moveHeading }: Driver, { wheelbase }: Handling): Point[] {
  const points: Point[] = [];
  axle.x = moveX;
  axle.z = moveZ;
  axle.dirX = sin(moveHeading);
  axle.dirZ = cos(moveHeading);
  axle.arm = wheelbase / 2;
  for (let at = 2 * movesLeft - 1; at > 0; at -= 2) {
    const steps = Math.ceil(Math.abs(moves.get(at)));
    for (let step = 0; step < steps; step++) {
      axle.curvature = moves.get(at - 1);
      axle.metres = moves.get(at) / steps;
      axle.roll();
      axle.carry(box);
      points.push({ x: box.x, z: box.z });
    }
  }
  return points;
}
