import { atan2, clearRun, distance, fit, type Car, type Drum } from '@foi/sim';
import { Spot } from '../brain/spot';
import type { Npc } from '../npc/npc';
import { SIDES, type Chaser, type Chasers } from './state';

/** Metres left between the two cars. */
const GAP = 0.9;
/** Drivers within this many metres of a stopped car share out its sides. */
export const BOX_METRES = 60;

const PIN: Drum = { radius: 0.1, height: 1.4 };

/** Where a side is, after `placeSide`. */
export const berth = new Spot();

export function placeSide(
  side: Chaser['side'],
  { senses }: Pick<Npc, 'senses'>,
  own: Car,
  theirs: Car,
): void {
  const ahead = side === 'ahead' ? 1 : side === 'behind' ? -1 : 0;
  const left = side === 'left' ? 1 : side === 'right' ? -1 : 0;
  const along = ahead * (theirs.halfLength + own.halfLength + GAP);
  const across = left * (theirs.halfWidth + own.halfWidth + GAP);
  berth.x = senses.x + senses.dirX * along + senses.dirZ * across;
  berth.y = senses.y;
  berth.z = senses.z + senses.dirZ * along - senses.dirX * across;
}

/** The side of the target's car that a car is on already. */
export function sideAt({ senses }: Npc, { body }: Car, theirs: Car): Chaser['side'] {
  const dx = body.x - senses.x;
  const dz = body.z - senses.z;
  const ahead = dx * senses.dirX + dz * senses.dirZ;
  if (Math.abs(ahead) > theirs.halfLength) return ahead > 0 ? 'ahead' : 'behind';
  return dx * senses.dirZ - dz * senses.dirX > 0 ? 'left' : 'right';
}

function isOpen(side: Chaser['side'], npc: Npc, own: Car, theirs: Car): boolean {
  const { senses, world } = npc;
  placeSide(side, npc, own, theirs);
  const place = fit(world, berth, atan2(senses.dirX, senses.dirZ), own);
  return !!place && distance(place, berth) < GAP - 0.3 && clearRun(world.space, senses, berth, PIN) === 1;
}

/**
 * Claims a side of the target's car. So many drivers fill that many of ahead, behind, left and right, in that order
 * and without those that a wall takes, and each has the free one that it is best placed for.
 */
export function claimSide(self: Chaser, npc: Npc, chasers: Chasers, own: Car, theirs: Car): void {
  const rivals = chasers.rows.filter((other) => other !== self && isAfter(other, npc, theirs));
  const sides = SIDES.slice(1).filter((side) => isOpen(side, npc, own, theirs));
  const unplaced = rivals.filter((other) => other.side === 'none');
  let least = Infinity;
  for (const side of sides.slice(0, rivals.length + 1)) {
    if (rivals.some((other) => other.side === side)) continue;
    placeSide(side, npc, own, theirs);
    // Measured against the others, so that two do not cross to get to each other's side.
    const others =
      unplaced.reduce((sum, other) => sum + distance(other.body, berth), 0) / (unplaced.length || 1);
    const cost = distance(own.body, berth) - others;
    if (cost >= least) continue;
    least = cost;
    self.side = side;
  }
}

function isAfter(other: Chaser, npc: Npc, theirs: Car): boolean {
  if (other.side === 'none' && (other.tactic !== 'box-in' || other.mode !== 'chase')) return false;
  const car = npc.world.cars.get(other.body.car);
  if (car?.seats.get(0) !== other.id || npc.sensesOf(other.id)?.car !== theirs.id) return false;
  return other.side !== 'none' || distance(car.body, npc.senses) < BOX_METRES;
}
