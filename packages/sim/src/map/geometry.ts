import type { Bounds, Polygon, Vec2 } from '../math/plane';

/** Bodies step over, and onto, anything up to this high. */
export const STEP_HEIGHT = 0.35;

/** People walk under anything at least this high. */
export const PERSON_HEIGHT = 1.8;

/** The shapes that a map compiles to: exactly what bodies collide with, rays stop at and paths go round. */
export interface Geometry {
  bounds: Bounds;
  walls: Wall[];
  surfaces: Surface[];
  blocks: Block[];
  /** The room that each of the map's buildings takes, whether it is solid or hollow. */
  buildings: Block[];
  levels: Level[];
  slopes: Slope[];
  /** Every level's gates, by index. */
  gates: MapGate[];
}

/**
 * - `solid` stops everything.
 * - `skirt` is the side of a slope: it stops what comes from outside, and lets what is on the slope leave.
 * - `window` stops bodies and gas, and not sight or bullets.
 * - `rail` is the balustrade of a flight or a stairwell: it stops bodies, and not sight or bullets.
 * - `edge` is the edge of the map: it stops bodies and nothing else.
 */
export type WallKind = 'solid' | 'window' | 'rail' | 'skirt' | 'edge';

/** An upright box along a segment. A face of a block or slope has no thickness, and its inside is toward +z of +x. */
export interface Wall {
  kind: WallKind;
  from: Vec2;
  to: Vec2;
  thickness: number;
  bottom: number;
  /** The height of its top at `from` and at `to`. */
  tops: readonly [number, number];
}

/** A plane that carries bodies and stops rays, at the height `y + slopeX * x + slopeZ * z`. */
export interface Surface {
  polygon: Polygon;
  y: number;
  slopeX: number;
  slopeZ: number;
  /** The bottom of a block, which nothing can stand on. */
  underside: boolean;
}

/** A volume that nothing can be inside. */
export interface Block {
  polygon: Polygon;
  bottom: number;
  top: number;
}

/** Whether someone on a floor at height `y` can neither step over the block nor walk under it. */
export function isInTheWay({ bottom, top }: Block, y: number): boolean {
  return bottom < y + PERSON_HEIGHT && top > y + STEP_HEIGHT;
}

/** A flat floor as walkers see it. Level 0 is the ground. */
export interface Level {
  y: number;
  area: Polygon;
  /** What stands in the way, at its true size. They may overlap each other and the edge of the area. */
  obstacles: Polygon[];
  gates: Gate[];
}

/** A stretch of wall that may or may not let walkers through: a door, or a wall that can be broken. */
export interface Gate {
  /** Unique across the map, counted from 0. */
  index: number;
  from: Vec2;
  to: Vec2;
  thickness: number;
}

/** A gate, with what the world needs to open and shut it. It is shut until a world says otherwise. */
export interface MapGate extends Gate {
  kind: 'door' | 'wall';
  /** Several gates may share one, as the stretches of a breakable wall do. */
  name?: string;
  /** The height of its floor. */
  y: number;
  /** Its place among the geometry's walls. */
  wall: number;
  locked: boolean;
  /** Its building's place in the map, or -1. */
  building: number;
  /** It is in a building's outside wall, and the inside is toward +z of +x. */
  outer: boolean;
}

/** A ramp or a flight of stairs, entered by its ends only. `from` is the middle of its foot. */
export interface Slope {
  from: Vec2;
  to: Vec2;
  width: number;
  bottom: number;
  top: number;
  /** The level that it stands on. */
  lower: number;
  /** The level that it leads to, or -1 for a ramp that ends in the air. */
  upper: number;
}
