import { TICK_SECONDS } from '../math/time';
import { Bearing } from '../math/trig';
import { faceHeading, movePerson } from '../physics/move';
import { addBody, type Ownership, type Placement } from '../physics/place';
import { PERSON_RADIUS, type Body, type Person } from '../state/tables';
import type { WorldState } from '../state/world-state';

/** The way that a person wants to go, seen from the way that they face. */
const off = new Bearing();

export function addPerson(world: WorldState, at: Placement, ownership: Ownership): Person {
  const body = addBody(world, 'person', at, ownership);
  body.reach = PERSON_RADIUS;
  return world.people.add(body.id);
}

/** Turns everyone's controls into a tick of walking. */
export function walkPeople(world: WorldState): void {
  const { rows } = world.bodies;
  for (let i = 0; i < rows.length; i++) {
    const body = rows[i];
    if (body.kind === 'car' || body.car || body.hosted) continue;
    if (walk(world, body)) movePerson(world, body, i);
  }
}

/** Returns whether the person is moving. */
function walk(world: WorldState, body: Body): boolean {
  const { moveX, moveZ, vx, vz } = body;
  const push = moveX * moveX + moveZ * moveZ;
  const facing = moveX * body.dirX + moveZ * body.dirZ;
  if (body.aiming ? body.heading !== body.aim : facing * Math.abs(facing) < push * (1 - 1e-9))
    turn(world, body);
  if (body.airborne) return true;

  const { people } = world.tuning;
  // The greater of `push` and 1, without a branch: a full stick rounds to either side of 1 at random.
  const fullPush = (push + 1 + Math.abs(push - 1)) / 2;
  const pace = (body.sprint ? people.sprintSpeed : people.walkSpeed) / Math.sqrt(fullPush);
  const changeX = moveX * pace - vx;
  const changeZ = moveZ * pace - vz;
  const change = changeX * changeX + changeZ * changeZ;
  const most = people.acceleration * TICK_SECONDS;
  const share = change > most * most ? most / Math.sqrt(change) : 1;
  body.vx = vx + changeX * share;
  body.vz = vz + changeZ * share;
  return push > 0 || change > 0;
}

function turn(world: WorldState, body: Body): void {
  if (body.aiming) {
    body.heading = body.aim;
  } else {
    const { moveX, moveZ, dirX, dirZ } = body;
    off.x = moveX * dirZ - moveZ * dirX;
    off.z = moveX * dirX + moveZ * dirZ;
    off.findAngle();
    const most = world.tuning.people.turnRate * TICK_SECONDS;
    body.heading += Math.min(Math.max(off.angle, -most), most);
  }
  faceHeading(body);
}
