import { clearRun, distance, gapTo, PERSON_RADIUS, type Car, type Drum } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import type { Npc } from '../npc/npc';
import type { WalkGoal } from '../walking/walker';

/** Metres from a car's side to somebody at its door. */
const DOOR_METRES = PERSON_RADIUS + 0.25;
/** Metres from a door within which somebody has it, and from a car within which they have a side of it. */
const HELD_METRES = 0.8;
const SIDE_METRES = 8;
/** Metres past an end of a car that the way round it goes. As much again has to be free of other cars. */
const ROUND_METRES = 0.9;

const PIN: Drum = { radius: 0.1, height: 1.5 };
const circle = new Circle();
/** Metres ahead of the car's middle and to its left: of the NPC, and of the place being tried. */
const own = { ahead: 0.5, left: 0.5 };
const place = { ahead: 0.5, left: 0.5 };

/**
 * Makes the goal a door of the target's car, or the next corner on the way there. It is the driver's door, unless a
 * friend is on that side already or the way round is between two bumpers. With no door free, it is the nearer end.
 * Returns false if that is not free either.
 */
export function findDoor(npc: Npc, car: Car, goal: WalkGoal): boolean {
  const { body, senses } = npc;
  const dx = body.x - senses.x;
  const dz = body.z - senses.z;
  own.ahead = dx * senses.dirX + dz * senses.dirZ;
  own.left = dx * senses.dirZ - dz * senses.dirX;
  const side = own.left < 0 ? -1 : 1;
  const crosses = side < 0 && !hasFriendOnLeft(npc);
  const isFound =
    (crosses && findWayAcross(npc, car, side)) ||
    findDoorOn(npc, car, side) ||
    findWayAcross(npc, car, side) ||
    findBumper(npc, car);
  goal.x = circle.x;
  goal.z = circle.z;
  return isFound;
}

function findDoorOn(npc: Npc, car: Car, side: number): boolean {
  place.left = side * (car.halfWidth + DOOR_METRES);
  for (let row = 0; row < 2; row++) {
    place.ahead = car.halfLength * (row ? -0.4 : 0.15);
    if (isOpen(npc, car, DOOR_METRES) && !isHeld(npc)) return true;
  }
  return false;
}

function findBumper(npc: Npc, car: Car): boolean {
  place.ahead = (own.ahead < 0 ? -1 : 1) * (car.halfLength + DOOR_METRES);
  place.left = 0;
  return isOpen(npc, car, DOOR_METRES);
}

function findWayAcross(npc: Npc, car: Car, side: number): boolean {
  if (!findDoorOn(npc, car, -side)) return false;
  const isPastEnd = Math.abs(own.ahead) > car.halfLength + PERSON_RADIUS;
  for (let tries = 0, end = own.ahead < 0 ? -1 : 1; tries < 2; tries++, end = -end) {
    place.ahead = end * (car.halfLength + ROUND_METRES);
    place.left = 0;
    if (!isOpen(npc, car, ROUND_METRES)) continue;
    place.left = (isPastEnd && tries === 0 ? -side : side) * (car.halfWidth + DOOR_METRES);
    if (isOpen(npc, car, DOOR_METRES)) return true;
  }
  return false;
}

/** Puts the circle at the place, and returns whether no wall is before it and no other car so near to it. */
function isOpen({ senses, world }: Npc, car: Car, metres: number): boolean {
  circle.x = senses.x + senses.dirX * place.ahead + senses.dirZ * place.left;
  circle.z = senses.z + senses.dirZ * place.ahead - senses.dirX * place.left;
  const { rows } = world.cars;
  for (let i = 0; i < rows.length; i++) if (rows[i] !== car && gapTo(rows[i], circle) < metres) return false;
  return clearRun(world.space, car.body, circle, PIN) === 1;
}

function isHeld(npc: Npc): boolean {
  const { body, nearby } = npc;
  circle.radius = HELD_METRES;
  for (let i = npc.findPeople(circle) - 1; i >= 0; i--)
    if (nearby[i].stance === 'standing' && distance(nearby[i], circle) < distance(body, circle)) return true;
  return false;
}

function hasFriendOnLeft(npc: Npc): boolean {
  const { body, senses, nearby } = npc;
  circle.x = senses.x;
  circle.z = senses.z;
  circle.radius = SIDE_METRES;
  for (let i = npc.findPeople(circle) - 1; i >= 0; i--) {
    const { x, z, party, stance } = nearby[i];
    const isLeft = (x - senses.x) * senses.dirZ > (z - senses.z) * senses.dirX;
    if (isLeft && party === body.party && stance === 'standing') return true;
  }
  return false;
}
