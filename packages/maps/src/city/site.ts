import { boundsOf, type Bounds, type BuildingData, type RampData, type RoadData } from '@foi/sim';
import type { Vec2, WallData } from '@foi/sim';
import type { Dice } from './dice';

/** Metres between a kerb and anything built. */
export const PAVEMENT = 3;

/** A city while it is being built. */
export interface Site {
  dice: Dice;
  /** The middle of the tall district, and how far that district reaches. */
  downtown: { at: Vec2; radius: number };
  roads: RoadData[];
  walls: WallData[];
  buildings: BuildingData[];
  ramps: RampData[];
}

/** The ground between four streets. */
export interface Block {
  /** The centre lines of the streets around it. */
  streets: Bounds;
  /** What is left inside their pavements. */
  land: Bounds;
}

/** A block measured from a corner of its land, so that one layout serves every way that it can face. */
export interface Frame {
  length: number;
  depth: number;
  at(along: number, across: number): Vec2;
  plot(along: [number, number], across: [number, number]): Bounds;
  /** The values of `across` at the centre lines of the near and the far street. */
  streets: [near: number, far: number];
}

/** A frame whose length is the longer side of the block, with either long side as the near one. */
export function frameOf({ land, streets }: Block, dice: Dice): Frame {
  const [sizeX, sizeZ] = sizeOf(land);
  const wide = sizeX >= sizeZ;
  const depth = Math.min(sizeX, sizeZ);
  const flipped = dice.chance(0.5);
  const turn = (across: number): number => (flipped ? depth - across : across);
  const at = (along: number, across: number): Vec2 =>
    wide ? [land.minX + along, land.minZ + turn(across)] : [land.minX + turn(across), land.minZ + along];
  const [a, b] = wide
    ? [turn(streets.minZ - land.minZ), turn(streets.maxZ - land.minZ)]
    : [turn(streets.minX - land.minX), turn(streets.maxX - land.minX)];
  return {
    length: Math.max(sizeX, sizeZ),
    depth,
    at,
    plot: (along, across) => boundsOf([at(along[0], across[0]), at(along[1], across[1])]),
    streets: [Math.min(a, b), Math.max(a, b)],
  };
}

export function sizeOf({ minX, minZ, maxX, maxZ }: Bounds): Vec2 {
  return [maxX - minX, maxZ - minZ];
}
