import { atan2, cos, EYE_HEIGHT, placeOf, Ray, sin, TAU, type Space, type Vec3 } from '@foi/sim';
import type { Senses } from '../perception/senses';
import type { Scene } from '../room/scene';

export interface SightView {
  id: number;
  at: Vec3;
  heading: number;
  range: number;
  /** The whole width, in radians. It is a full turn for one who is looking all round. */
  fieldOfView: number;
  /** The far edge of the cone, from one side to the other, cut by walls and shut doors but not by smoke. */
  edge: Vec3[];
  /** Whom it has in sight, or 0. */
  sees: number;
}

/** The most radians between two points of an edge. */
const EDGE_STEP = TAU / 120;

const ray = new Ray();
ray.radius = ray.height = ray.dy = 0;

export function viewSights({ senses, space }: Scene): SightView[] {
  return senses.rows
    .filter(({ body }) => body.stance === 'standing' || body.stance === 'boarding')
    .map((each) => viewSight(each, space));
}

function viewSight(senses: Senses, space: Space): SightView {
  const { id, body, sightRange: range, viewCos } = senses;
  const fieldOfView = senses.wary ? TAU : 2 * atan2(Math.sqrt(1 - viewCos * viewCos), viewCos);
  const { x, y, z, heading } = body;
  const steps = Math.max(Math.ceil(fieldOfView / EDGE_STEP), 1);
  const edge: Vec3[] = [];
  ray.x = x;
  ray.y = y + EYE_HEIGHT;
  ray.z = z;
  for (let step = 0; step <= steps; step++) {
    const way = heading + fieldOfView * (step / steps - 0.5);
    ray.dx = range * sin(way);
    ray.dz = range * cos(way);
    ray.cast(space);
    edge.push({ x: x + ray.dx * ray.share, y, z: z + ray.dz * ray.share });
  }
  return {
    id,
    at: placeOf(body),
    heading,
    range,
    fieldOfView,
    edge,
    sees: senses.inSight ? senses.target : 0,
  };
}
