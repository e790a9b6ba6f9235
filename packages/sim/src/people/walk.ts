import { TICK_SECONDS } from '../math/time';
import { atan2, wrapAngle } from '../math/trig';
import { movePerson, setHeading } from '../physics/move';
import { addBody, type Ownership, type Placement } from '../physics/place';
import { PERSON_RADIUS, type Body, type Person } from '../state/tables';
import type { WorldState } from '../state/world-state';

export function addPerson(world: WorldState, at: Placement, ownership: Ownership): Person {
  const body = addBody(world, 'person', at, ownership);
  body.reach = PERSON_RADIUS;
  return world.people.add(body.id);
}

/** Turns everyone's controls into a tick of walking. */
export function walkPeople(world: WorldState): void {
  const { rows } = world.people;
  for (let i = 0; i < rows.length; i++) {
    const { body } = rows[i];
    if (body.car || body.hosted) continue;
    if (walk(world, body)) movePerson(world, body);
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
  const pace = (body.sprint ? people.sprintSpeed : people.walkSpeed) / (push > 1 ? Math.sqrt(push) : 1);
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
  if (body.aiming) return setHeading(body, body.aim);
  const wanted = atan2(body.moveX, body.moveZ);
  const off = wrapAngle(wanted - body.heading);
  const most = world.tuning.people.turnRate * TICK_SECONDS;
  setHeading(body, Math.abs(off) <= most ? wanted : wrapAngle(body.heading + Math.sign(off) * most));
}
