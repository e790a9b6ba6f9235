import { hypot } from '../math/plane';
import { TICK_SECONDS } from '../math/time';
import { atan2, Bearing } from '../math/trig';
import { faceHeading, movePerson } from '../physics/move';
import { addBody, type Ownership, type Placement } from '../physics/place';
import { BODY, CAR_KIND, PERSON_RADIUS, type Body, type Person } from '../state/tables';
import type { WorldState } from '../state/world-state';

/** m/s² that slows somebody who lies on the ground. */
const SLIDING_FRICTION = 9;
/** The share of a walk that a crouch or a climb goes at. */
const CROUCH_SHARE = 0.55;

/** The way that a person wants to go, seen from the way that they face. */
const off = new Bearing();

export function addPerson(world: WorldState, at: Placement, ownership: Ownership): Person {
  const body = addBody(world, 'person', at, ownership);
  body.reach = PERSON_RADIUS;
  return world.people.add(body.id);
}

/** Turns everyone's controls into a tick of walking. */
export function walkPeople(world: WorldState): void {
  const { bodies } = world;
  const { i32, u8 } = bodies.memory;
  for (let slot = 0, { used } = bodies; slot < used; slot++) {
    const at = bodies.startOf(slot);
    if (u8[8 * at + BODY.kind] === CAR_KIND || (i32[2 * at + BODY.car] | u8[8 * at + BODY.hosted]) !== 0)
      continue;
    const body = bodies.inSlot(slot);
    if (body !== undefined && walk(world, body)) movePerson(world, body, slot);
  }
}

/** The stick that moves a person, after all that hinders or carries them. */
class Stick {
  x = 0.5;
  z = 0.5;
  driftX = 0.5;
  driftZ = 0.5;
  pace = 0.5;
  acceleration = 0.5;
}

const stick = new Stick();

/** Fills in the stick. Returns whether the person obeys their controls at all. */
function readStick(world: WorldState, body: Body): boolean {
  const { people } = world.tuning;
  stick.x = body.moveX;
  stick.z = body.moveZ;
  stick.driftX = stick.driftZ = 0;
  stick.pace = body.sprint ? (body.kind === 'dog' ? people.dogSpeed : people.sprintSpeed) : people.walkSpeed;
  stick.acceleration = people.acceleration;
  return !(body.busy || body.crouch || body.climb || body.surrender) || hinder(world, body);
}

/** What a person's controls come to, after all that hinders them, for a host's character controller. */
export interface WantedWalk {
  /** m/s. */
  vx: number;
  vz: number;
  heading: number;
}

export function wantedWalk(world: WorldState, body: Body): WantedWalk {
  if (body.car) return { vx: 0, vz: 0, heading: body.heading };
  const aims = readStick(world, body) && body.aiming;
  const push = hypot(stick.x, stick.z);
  const pace = stick.pace / Math.max(push, 1);
  const heading = aims ? body.aim : push > 0 ? atan2(stick.x, stick.z) : body.heading;
  return { vx: stick.x * pace + stick.driftX, vz: stick.z * pace + stick.driftZ, heading };
}

/** Returns whether the person is moving. */
function walk(world: WorldState, body: Body): boolean {
  const isFree = readStick(world, body);
  const { x: moveX, z: moveZ } = stick;
  const { vx, vz } = body;
  const push = moveX * moveX + moveZ * moveZ;
  const facing = moveX * body.dirX + moveZ * body.dirZ;
  const aims = isFree && body.aiming;
  if (aims ? body.heading !== body.aim : facing * Math.abs(facing) < push * (1 - 1e-9))
    turn(world, body, aims);
  if (body.airborne) return true;

  // A full stick rounds to either side of 1 at random.
  const pace = push > 1 + 1e-6 ? stick.pace / Math.sqrt(push) : stick.pace;
  const changeX = moveX * pace + stick.driftX - vx;
  const changeZ = moveZ * pace + stick.driftZ - vz;
  const change = changeX * changeX + changeZ * changeZ;
  const most = stick.acceleration * TICK_SECONDS;
  const share = change > most * most ? most / Math.sqrt(change) : 1;
  body.vx = vx + changeX * share;
  body.vz = vz + changeZ * share;
  return push > 0 || change > 0 || vx !== 0 || vz !== 0;
}

/** Changes the stick for a person who is not at their best. Returns whether they obey their controls at all. */
function hinder(world: WorldState, body: Body): boolean {
  const { tuning, clock } = world;
  const person = world.people.get(body.id) as Person;
  const { stance } = body;
  if (stance !== 'standing' || body.surrender) {
    stick.x = person.stepX;
    stick.z = person.stepZ;
  }
  if (stance === 'down' || stance === 'dead') {
    stick.acceleration = SLIDING_FRICTION;
    return false;
  }
  if (body.crouch || body.climb) stick.pace = CROUCH_SHARE * tuning.people.walkSpeed;
  if (person.shield) stick.pace *= 1 - tuning.shield.slow;
  if (clock.tick < person.gassedUntil) stick.pace *= 1 - tuning.gas.slow;
  const { dazeX, dazeZ } = person;
  stick.pace *= 1 - tuning.sonic.slow * Math.sqrt(dazeX * dazeX + dazeZ * dazeZ);
  stick.driftX = dazeX * tuning.sonic.push;
  stick.driftZ = dazeZ * tuning.sonic.push;
  return stance === 'standing';
}

function turn(world: WorldState, body: Body, aims: boolean): void {
  if (aims) {
    body.heading = body.aim;
  } else {
    const { x: moveX, z: moveZ } = stick;
    const { dirX, dirZ } = body;
    off.x = moveX * dirZ - moveZ * dirX;
    off.z = moveX * dirX + moveZ * dirZ;
    off.findAngle();
    const most = world.tuning.people.turnRate * TICK_SECONDS;
    body.heading += Math.min(Math.max(off.angle, -most), most);
  }
  faceHeading(body);
}
