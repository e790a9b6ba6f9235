import type { Polygon, Ring, Vec2 } from '@foi/sim';

/** Metres of clear ground that a car needs on each side of a road's centre line. */
export const CAR_CLEARANCE = 1.75;
/** Cars drive under anything at least this high. */
export const CAR_HEADROOM = 3;

/** A real place in metres, as a reader found it: uncropped, and with things in each other's way. */
export interface Town {
  roads: Route[];
  /** Footways are not part of a map. They only show where walkers get through walls and buildings. */
  footways: Route[];
  walls: Barrier[];
  gates: Gate[];
  entrances: Entrance[];
  buildings: Outline[];
}

export interface Route {
  id: string;
  points: Ring;
  width: number;
  oneWay: boolean;
  /** A `passage` is known to lead through a building, and a `tunnel` lies under the ground. */
  course: 'ground' | 'passage' | 'tunnel' | 'bridge';
}

export interface Barrier {
  id: string;
  points: Ring;
  height: number;
  thickness: number;
}

export interface Gate {
  at: Vec2;
  width: number;
}

/** A mapped way into whichever building's outline it lies on. */
export interface Entrance {
  id: string;
  at: Vec2;
  width?: number;
  /** A `sealed` one only looks like a way in, so no door is put there. */
  state: 'unlocked' | 'locked' | 'sealed';
}

export interface Storeys {
  height: number;
  base: number;
  floors: number;
}

/** A building as drawn. Its rings may wind either way, cross themselves and lie inside each other. */
export interface Outline extends Storeys {
  id: string;
  outers: Ring[];
  inners: Ring[];
}

/** One sound piece of a building. */
export interface Solid extends Storeys {
  id: string;
  polygon: Polygon;
}
