import { Overlap } from '../collision/overlap';
import { STEP_HEIGHT } from '../map/geometry';
import { TICK_SECONDS, toTicks } from '../math/time';
import type { Body, Car } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { collide, Hull } from './hull';
import { reportCrash } from './move';
import { slide } from './slide';

/** Metres a tick that bodies found overlapping are eased apart, beyond what they closed in that tick. */
const EASE_APART = 0.15;

/** The longest that somebody is on a car for, and how long they must then be off one. */
const CLIMB_TICKS = toTicks(8);
const CLIMB_REST_TICKS = toTicks(2);

const first = new Hull();
const second = new Hull();
const contact = new Overlap();

/** Parts two bodies that may overlap, and trades momentum between them by mass. */
export function resolvePair(world: WorldState, one: Body, other: Body): void {
  if ((one.hosted && other.hosted) || one.passes === other.id || other.passes === one.id) return;
  // If either is a car, `a` is.
  const a = one.kind === 'car' ? one : other;
  const b = a === one ? other : one;
  const carA = world.cars.get(a.id);
  const carB = world.cars.get(b.id);
  // People step over those who are down.
  if (!carA && (a.stance === 'down' || b.stance === 'down')) return;
  first.load(a, carA, world.tuning);
  second.load(b, carB, world.tuning);
  if (!overlaps() || (carA && b.climb && climbs(world, b, a))) return;

  const closed = -(contact.movedX * contact.normalX + contact.movedZ * contact.normalZ);
  if (!isArriving(world, a) && !isArriving(world, b)) {
    // A hosted car gives way to nothing. A hosted person keeps their weight, or they would stop cars dead.
    if (a.hosted && carA) first.inverseMass = first.inverseInertia = 0;
    if (b.hosted && carB) second.inverseMass = second.inverseInertia = 0;
    const aLed = (a.vx + b.vx) * contact.normalX + (a.vz + b.vz) * contact.normalZ >= 0;
    collide(first, second, contact, world.tuning.crash);
    if (carA && aLed) reportCrash(world, a, b.id, second);
    else if (carB) reportCrash(world, b, a.id, second);
  }
  contact.depth = Math.min(contact.depth, Math.max(closed, 0) + EASE_APART);
  part(world, a, carA, b, carB);
}

function overlaps(): boolean {
  if (first.y + STEP_HEIGHT >= second.y + second.height) return false;
  if (second.y + STEP_HEIGHT >= first.y + first.height) return false;
  contact.movedX = (second.vx - first.vx) * TICK_SECONDS;
  contact.movedZ = (second.vz - first.vz) * TICK_SECONDS;
  if (first.round) return contact.ofDiscs(first.box, second.box);
  if (second.round) return contact.ofBoxAndDisc(first.box, second.box);
  if (!contact.ofBoxes(first.box, second.box)) return false;
  contact.locate(first.box, second.box);
  return true;
}

/** A climb is limited in time, or the inside of a car would be a place to hide from bullets. */
function climbs({ people, clock: { tick } }: WorldState, body: Body, car: Body): boolean {
  const person = people.get(body.id);
  if (!person || body.stance !== 'standing' || car.vx * car.vx + car.vz * car.vz > 1) return false;
  if (person.climbUntil === 0 || tick > person.climbUntil + CLIMB_REST_TICKS) person.climbSince = tick;
  if (tick - person.climbSince > CLIMB_TICKS) return false;
  person.climbUntil = tick + 1;
  return true;
}

function isArriving(world: WorldState, body: Body): boolean {
  const hosted = body.hosted ? world.hosted.get(body.id) : undefined;
  if (!hosted?.arriving) return false;
  hosted.touched = true;
  return true;
}

/** The lighter body gives more ground, and what a wall keeps one from giving, the other gives. */
function part(world: WorldState, a: Body, carA: Car | undefined, b: Body, carB: Car | undefined): void {
  const { normalX, normalZ, depth } = contact;
  // People do not shift cars.
  const aYields = !a.hosted && (!carA || carB !== undefined);
  let left = depth;
  if (!b.hosted) {
    const share = aYields ? second.inverseMass / (first.inverseMass + second.inverseMass) : 1;
    second.moveX = normalX * depth * share;
    second.moveZ = normalZ * depth * share;
    shove(world, second, b, carB);
    left -= (second.box.x - b.x) * normalX + (second.box.z - b.z) * normalZ;
    second.store(b, carB);
  }
  if (a.hosted) return;
  if (aYields && left > 0) {
    first.moveX = -normalX * left;
    first.moveZ = -normalZ * left;
    shove(world, first, a, carA);
  }
  first.store(a, carA);
}

function shove(world: WorldState, hull: Hull, body: Body, car: Car | undefined): void {
  hull.hitSpeed = 0;
  slide(world, hull);
  if (car) reportCrash(world, body, 0, hull);
}
