import type { Point, Vec3 } from '@foi/sim';

export type FindingKind =
  | 'no-ground'
  | 'no-start'
  | 'no-hidden-start'
  | 'cut-off-ground'
  | 'road-blocked'
  | 'road-narrow'
  | 'road-island'
  | 'one-way-trap'
  | 'door-blocked'
  | 'door-unreachable'
  | 'sealed-room';

/** Something in a map that will spoil a chase. */
export interface Finding {
  kind: FindingKind;
  /** With an error, part of the map cannot be used as drawn. With a warning it can, but the chase is the worse. */
  severity: 'error' | 'warning';
  at: Vec3;
  /** Where it is in the map's data, such as `roads[3]`. */
  entry: string;
  /** What is wrong, in words that follow the entry. */
  problem: string;
  cure: string;
}

/** To the centimetre, and with no negative zero, which JSON would lose. */
export function spot({ x, y = 0, z }: Point): Vec3 {
  const round = (metres: number): number => Math.round(metres * 100) / 100 + 0;
  return { x: round(x), y: round(y), z: round(z) };
}
