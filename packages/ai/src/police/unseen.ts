import { ScratchPoint, seesAcross, seesBeside, type Body, type Vec3 } from '@foi/sim';
import { findPlayers, players } from '../brain/actor';
import type { Precinct } from './record';

/** A margin for a seat, which is off the middle of the car that others measure from. */
export const SEAT_METRES = 4;

/** Metres to each side of a start that are looked over for slits. */
const GLIMPSE_METRES = 2.5;

/** Whether a player sees some of a start through a slit that `isUnseen` misses. It takes many rays, so ask it last. */
export function isGlimpsed(precinct: Precinct, start: Vec3, within = precinct.police.unseenWithin): boolean {
  const { x, y, z } = start;
  const range = within + SEAT_METRES;
  for (let i = 0, count = findPlayers(precinct.actors); i < count; i++) {
    placeEye(players[i]);
    if ((eye.x - x) * (eye.x - x) + (eye.z - z) * (eye.z - z) > range * range) continue;
    corner.x = x;
    corner.y = y;
    corner.z = z;
    if (seesBeside(precinct.world.space, eye, corner, GLIMPSE_METRES)) return true;
  }
  return false;
}

function placeEye(body: Body): void {
  eye.x = body.x;
  eye.y = body.y;
  eye.z = body.z;
}

/** The middle and the corners of a square, and half its side in decimetres for a vehicle and for one person. */
const OUTLINE_X = [0, 0.1, 0.1, -0.1, -0.1];
const OUTLINE_Z = [0, 0.1, -0.1, 0.1, -0.1];
export const SPREAD = { vehicle: 30, person: 8 };
const corner = new ScratchPoint();
const eye = new ScratchPoint();

export function isUnseen(
  { world, police, actors }: Precinct,
  { x, y, z }: Vec3,
  spread = SPREAD.vehicle,
  within = police.unseenWithin,
): boolean {
  const range = within + SEAT_METRES;
  for (let i = 0, count = findPlayers(actors); i < count; i++) {
    placeEye(players[i]);
    if ((eye.x - x) * (eye.x - x) + (eye.z - z) * (eye.z - z) > range * range) continue;
    for (let j = 0; j < OUTLINE_X.length; j++) {
      corner.x = x + spread * OUTLINE_X[j];
      corner.y = y;
      corner.z = z + spread * OUTLINE_Z[j];
      if (seesAcross(world.space, eye, corner)) return false;
    }
  }
  return true;
}
