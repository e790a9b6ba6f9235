import type { Bounds, Ring, Vec2 } from '../math/plane';

/** A map as plain JSON. Lengths are metres, points are `[x, z]`, and the ground is flat at y = 0. */
export interface MapData {
  /** For an editor: the path of `@foi/maps/map.schema.json`. It is no part of the compiled map. */
  $schema?: string;
  format: 'foi-map';
  version: 1;
  /** Credit or licence text to show with the map. */
  attribution?: string;
  /** The playable area. Its edge stops bodies. */
  bounds: Bounds;
  roads?: readonly RoadData[];
  walls?: readonly WallData[];
  buildings?: readonly BuildingData[];
  ramps?: readonly RampData[];
  zones?: readonly ZoneData[];
}

/** What the police do differently in a zone. Each is false by default. */
export interface ZoneRules {
  noSpawn?: boolean;
  /** They neither start in it nor go into it. */
  noEntry?: boolean;
  ignoreCrime?: boolean;
}

/** A named piece of the ground plan, on every floor. */
export interface ZoneData extends ZoneRules {
  name: string;
  outline: Ring;
}

/** Roads that share a point or cross are joined there. */
export interface RoadData {
  /** The centre line. */
  points: readonly Vec2[];
  /** Default 8. */
  width?: number;
  /** Whether traffic may only go from the first point toward the last. Default false. */
  oneWay?: boolean;
}

export interface WallData {
  /** The centre line. Repeat the first point to close it. */
  points: readonly Vec2[];
  /** Default 3. */
  height?: number;
  /** Default 0.2. */
  thickness?: number;
  /** The host can remove it and put it back, by its name, and a fast car breaks through. Default false. */
  breakable?: boolean;
  name?: string;
}

/** A wall inside a building, from floor to ceiling unless it has a `height`. */
export interface InnerWallData extends WallData {
  /** The storey that it is on, counted from 0. Without one, it is on every storey. */
  floor?: number;
}

/** A straight flight that rises one storey, from the middle of its foot to the middle of its head. */
export interface StairData {
  from: Vec2;
  to: Vec2;
  /** Default 1.2. */
  width?: number;
  /** The storey that it starts on. Without one, there is such a flight on every storey but the top. */
  floor?: number;
}

/** Stops bodies and gas, and lets sight and bullets through. */
export interface WindowData {
  /** Its middle, on an edge of the footprint or on an inner wall. */
  at: Vec2;
  /** Default 1.4. */
  width?: number;
  /** Without one, it is on every storey. */
  floor?: number;
}

export interface BuildingData {
  /** The outline, in either winding. */
  footprint: Ring;
  /** Courtyards: outlines inside the footprint that are open to the sky. */
  holes?: readonly Ring[];
  /** The height of the roof above the ground. Default 6. */
  height?: number;
  /** The height of the underside, for a canopy or the storeys over a passage. Default 0. */
  base?: number;
  /** How many storeys divide the height evenly. Default 1. */
  floors?: number;
  /** A building without doors is solid. */
  doors?: readonly DoorData[];
  walls?: readonly InnerWallData[];
  /** A storey that no flight leads up from gets one, where it fits. */
  stairs?: readonly StairData[];
  windows?: readonly WindowData[];
}

export interface DoorData {
  /** Its middle, on an edge of the footprint or of a courtyard, or on an inner wall. */
  at: Vec2;
  /** The storey that it is on. Default 0. */
  floor?: number;
  /** Default 1.2. */
  width?: number;
  locked?: boolean;
  name?: string;
}

/** A wedge that rises from the ground at `from` to `height` at `to`. */
export interface RampData {
  from: Vec2;
  to: Vec2;
  width: number;
  height: number;
}

/** Metres: the narrowest door that a person gets through, and the lowest storey with headroom on its stairs. */
export const NARROWEST_DOOR = 0.8;
export const LOWEST_STOREY = 2.2;

/** The largest map that `compileMap` and the importers take. */
export const MAP_LIMITS = Object.freeze({
  /** Metres along a side of the bounds. */
  side: 20_000,
  /** Metres from the origin to any point, along either axis. */
  reach: 100_000,
  /** Metres above the ground. */
  height: 1000,
  /** Points in all roads, walls, buildings, ramps and zones together. A building with doors counts once a storey. */
  points: 1_000_000,
  /** Points in the plan of one building with doors: its outline, walls, stairs, doors and windows. */
  planPoints: 10_000,
  zones: 256,
  /** Points in the outline of one zone. */
  zonePoints: 256,
  /** Metres of road, wall and outline together. */
  length: 5_000_000,
});
