import type { DoorData, InnerWallData, StairData, Vec2 } from '@foi/sim';

export const STOREY_HEIGHT = 3;
/** Metres on the plan from the foot of a flight to its head, which makes it 31° steep. */
export const STAIR_RUN = 5;
export const STAIR_WIDTH = 1.4;
/** Metres from a wall's line to the middle of a flight that runs along it. */
export const STAIR_INSET = 1.1;
export const DOOR_WIDTH = 1.2;

export interface Size {
  /** Along the front. */
  width: number;
  depth: number;
  floors: number;
}

/** A way in that a plan offers. It is built if there is room outside. */
export interface WayIn {
  name: 'front' | 'back' | 'left' | 'right';
  /** Metres across the plan for the front and back, and into it for the sides. */
  at: number;
  width?: number;
}

/** A layout that stretches to the building. Its points are `[across the front, in from the front]`. */
export interface Plan {
  floors: readonly [least: number, most: number];
  fits(width: number, depth: number): boolean;
  /** Draws the inside, and returns the ways in with the front door first. */
  draw(sheet: Sheet, size: Size): WayIn[];
}

/** Rooms side by side, each with a door in the wall that they share. */
export interface Row {
  /** Which way the row runs: `across` is parallel to the front. */
  runs: 'across' | 'inward';
  from: number;
  to: number;
  /** The lines of the wall with the doors and of the far wall, which is not drawn. */
  wall: number;
  far: number;
  rooms: number;
  /** Where the doors are along the wall. Default: the middle of each room. */
  doors?: readonly number[];
  floor?: number;
}

/** The inside of one building while it is drawn. Whatever names no floor is on every storey. */
export class Sheet {
  readonly walls: InnerWallData[] = [];
  readonly doors: DoorData[] = [];
  readonly stairs: StairData[] = [];

  constructor(private readonly floors: number) {}

  wall(points: Vec2[], floor?: number): void {
    this.walls.push({ points, ...(floor !== undefined && { floor }) });
  }

  /** A counter, shelf or crate on the ground floor. */
  furniture(from: Vec2, to: Vec2, size: { height: number; thickness: number }): void {
    this.walls.push({ points: [from, to], ...size, floor: 0 });
  }

  door(at: Vec2, floor?: number): void {
    for (let storey = floor ?? 0; storey <= (floor ?? this.floors - 1); storey++) {
      this.doors.push({ at, ...(storey > 0 && { floor: storey }) });
    }
  }

  flight(from: Vec2, to: Vec2, floor?: number): void {
    this.stairs.push({ from, to, width: STAIR_WIDTH, ...(floor !== undefined && { floor }) });
  }

  row({ runs, from, to, wall, far, rooms, doors, floor }: Row): void {
    const at = (along: number, off: number): Vec2 => (runs === 'across' ? [along, off] : [off, along]);
    const size = (to - from) / rooms;
    this.wall([at(from, wall), at(to, wall)], floor);
    for (let i = 0; i < rooms; i++) {
      const start = from + i * size;
      if (i > 0) this.wall([at(start, wall), at(start, far)], floor);
      this.door(at(doors?.[i] ?? start + size / 2, wall), floor);
    }
  }
}
