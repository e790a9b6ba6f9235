import { FoiError } from '@foi/hash';
import { isOpen } from '../collision/clearance';
import { floorAt, Footing } from '../collision/floors';
import { inBounds, type Point, type Vec3 } from '../math/plane';
import { scramble } from '../math/random';
import { cos, sin } from '../math/trig';
import { FULL_HEALTH, type Body, type Hosted } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { Hull, type CarShape } from './hull';
import { faceHeading } from './move';
import { slide } from './slide';

const hull = new Hull();
const footing = new Footing();

export interface Placement extends Vec3 {
  heading: number;
}

/**
 * Where a person, or a car of the given shape, would stand at the point: there, or nudged clear of a wall that
 * it grazes. Undefined if it does not fit. Other bodies are not considered, since they are eased apart.
 */
export function fit(world: WorldState, at: Point, heading: number, car?: CarShape): Placement | undefined {
  const { space } = world;
  const y = floorAt(space, at);
  if (!isOpen(space, { x: at.x, y, z: at.z })) return undefined;
  if (car && !hasHeadroom(world, { x: at.x, y, z: at.z }, car.height)) return undefined;

  if (car) hull.shapeAsCar(car);
  else hull.shapeAsPerson(world.tuning);
  hull.box.x = at.x;
  hull.box.z = at.z;
  hull.box.dirX = sin(heading);
  hull.box.dirZ = cos(heading);
  hull.y = y;
  hull.vx = hull.vz = hull.yawRate = hull.moveX = hull.moveZ = 0;
  if (!slide(world, hull)) return undefined;
  const { x, z } = hull.box;
  // Where two buildings share a wall, the nudge may be out of the one and into the other.
  const placement = { x, y: floorAt(space, { x, y, z }), z, heading };
  return (x === at.x && z === at.z) || isOpen(space, placement) ? placement : undefined;
}

function hasHeadroom({ space }: WorldState, at: Vec3, headroom: number): boolean {
  Object.assign(footing, at, { movedX: 0, movedZ: 0, headroom });
  footing.find(space);
  return footing.ceiling >= at.y + headroom;
}

/** As `fit`, but says why not. The host's own bodies go anywhere. */
export function mustFit(
  world: WorldState,
  at: Point,
  heading: number,
  hosted: boolean,
  car?: CarShape,
): Placement {
  if (hosted) return { x: at.x, y: at.y ?? floorAt(world.space, at), z: at.z, heading };
  const placement = fit(world, at, heading, car);
  if (placement) return placement;
  const { minX, minZ, maxX, maxZ } = world.space.bounds;
  const cause = inBounds(world.space.bounds, at)
    ? `a ${car ? 'car' : 'person'} there would be inside a wall or a ceiling; pick open ground`
    : `that is outside the map; keep x from ${minX} to ${maxX} and z from ${minZ} to ${maxZ}`;
  throw new FoiError('blocked', `cannot stand at (${at.x}, ${at.z}): ${cause}`);
}

/** Throws unless the limits leave room for one more of the kind. */
export function mustHaveRoom(world: WorldState, kind: Body['kind']): void {
  const name = kind === 'car' ? 'cars' : 'people';
  if (world[name].rows.length < world.limits[name]) return;
  let count = 0;
  for (const body of world.bodies.rows) if (body.kind === kind && !body.reserved) count++;
  if (count < world.limits[name]) return;
  throw new FoiError('full', `there are already ${count} ${name}; remove one or raise limits.${name}`);
}

/** Who a new body belongs to: the world, within its limits or in a reserved row, or the host. */
export type Ownership = 'world' | 'reserved' | 'hosted';

export function addBody(world: WorldState, kind: Body['kind'], at: Placement, ownership: Ownership): Body {
  const body = world.bodies.add();
  body.kind = kind;
  body.health = FULL_HEALTH;
  body.randomState = scramble(world.clock.seed ^ scramble(body.id));
  body.reserved = ownership === 'reserved';
  putAt(body, at);
  if (ownership === 'hosted') giveToHost(world, body).arriving = true;
  return body;
}

export function giveToHost(world: WorldState, body: Body): Hosted {
  const hosted = world.hosted.add(body.id);
  body.hosted = true;
  hosted.poseX = body.x;
  hosted.poseZ = body.z;
  hosted.poseTick = world.clock.tick;
  return hosted;
}

export function putAt(body: Body, { x, y, z, heading }: Placement): void {
  body.x = x;
  body.y = y;
  body.z = z;
  body.heading = heading;
  faceHeading(body);
}
