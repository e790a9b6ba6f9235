import { defineTable, field, type RowOf } from '@foi/hash';
import {
  Bearing,
  BodyTable,
  heightOf,
  muzzleHeight,
  random,
  seesBody,
  spreadOf,
  type Body,
  type Car,
  type Person,
  type Weapon,
} from '@foi/sim';
import type { Watch } from '../perception/perceive';

/** What is kept for every NPC, whichever brain it has. */
export const NpcTable = defineTable(
  'npc',
  {
    /** Whom it wants to shoot, and the radians by which it may aim wide. */
    mark: field.ref('body'),
    aimError: field.f32,
    /** Its last shot was held back for something in the way. */
    blocked: field.flag,
    /** The car whose driver it gives orders to. */
    wheel: field.ref('body'),
  },
  BodyTable,
);

export type NpcRow = RowOf<typeof NpcTable>;

/** Metres by which a shot must clear everybody else. */
const CLEARANCE = 0.2;
/** The seconds by which its aim trails a mark that runs across it, at the most. */
const TRACKING_LAG = 0.08;

const yaw = new Bearing();
const rise = new Bearing();
const shot = { metres: 0.5, spread: 0.5, range: 0.5, along: 0.5, across: 0.5, halfWidth: 0.5 };

/**
 * Pulls the trigger for one tick at a time, so that each shot is checked as things stand when it goes: the mark is
 * up and in sight, and nobody else is in the line of fire.
 */
export function workTriggers(rows: readonly NpcRow[], watch: Watch): void {
  for (let i = 0; i < rows.length; i++) if (rows[i].mark) rows[i].body.fire = takeAim(rows[i], watch);
}

function takeAim(npc: NpcRow, watch: Watch): boolean {
  const { world } = watch;
  const { body } = npc;
  const person = world.people.get(npc.id) as Person;
  if (watch.tick < person.readyTick || body.weapon === 'none' || body.stance !== 'standing') return false;
  const mark = world.bodies.get(npc.mark) as Body;
  if (mark.stance === 'down' || mark.stance === 'dead' || !watch.mayShoot(body, mark)) return false;
  if (!seesBody(world, body, mark)) return false;

  const weapon = world.tuning.weapons[body.weapon];
  yaw.x = mark.x - body.x;
  yaw.z = mark.z - body.z;
  shot.metres = rise.z = Math.sqrt(yaw.x * yaw.x + yaw.z * yaw.z) + 1e-6;
  if (shot.metres > weapon.range + mark.reach) return false;
  const crossing = Math.abs((mark.vx - body.vx) * yaw.z - (mark.vz - body.vz) * yaw.x) / shot.metres;
  const error = npc.aimError + (TRACKING_LAG * crossing) / Math.max(shot.metres, 6);
  yaw.findAngle();
  yaw.angle += error * (random(body) - random(body));
  yaw.findDirection();
  npc.blocked = !isLineClear(watch, person, mark, weapon);
  if (npc.blocked) return false;

  rise.x = mark.y + (mark.car ? 0.85 : 0.7) * heightOf(mark) - muzzleHeight(body);
  rise.findAngle();
  body.aiming = true;
  body.aim = yaw.angle;
  body.pitch = rise.angle;
  return true;
}

/** Only enemies may be in the cone, out to where the mark's car or the range ends it. */
function isLineClear(watch: Watch, person: Person, mark: Body, weapon: Weapon): boolean {
  const { world } = watch;
  const { body } = person;
  shot.spread = 1.05 * spreadOf(world, person, weapon);
  shot.range = weapon.class === 'melee' ? shot.metres : weapon.range;
  const cover = world.cars.get(mark.car);
  if (cover) measure(body, cover.body, cover);
  if (cover && shot.across + shot.along * shot.spread < shot.halfWidth) shot.range = shot.along;

  const { rows } = world.bodies;
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    const off = Math.abs((other.x - body.x) * yaw.z - (other.z - body.z) * yaw.x);
    if (off > other.reach + 1 + shot.range * shot.spread) continue;
    if (other.car || other === body || other.id === body.car || other.id === mark.car) continue;
    if (isInTheWay(watch, body, mark, other)) return false;
  }
  return true;
}

function isInTheWay(watch: Watch, body: Body, mark: Body, other: Body): boolean {
  const { world } = watch;
  const car = world.cars.get(other.id);
  if (!car && (other.stance === 'dead' || other === mark)) return false;
  if (!car && watch.roster.isHostile(body, other) && watch.mayShoot(body, other)) return false;
  measure(body, other, car);
  if (shot.along < (car ? -car.halfWidth : 0) || shot.along > shot.range + other.reach) return false;
  if (shot.across > shot.halfWidth + CLEARANCE + Math.max(shot.along, 0) * shot.spread) return false;
  // An empty car matters only as cover, and somebody behind a wall not at all.
  if (car && !car.seats.get(0) && !car.seats.get(1))
    return shot.along < shot.metres && shot.across < shot.halfWidth;
  return shot.along < shot.metres || seesBody(world, body, other);
}

/** Where something is along and across the aim, and how wide it looks. */
function measure(body: Body, other: Body, car: Car | undefined): void {
  const dx = other.x - body.x;
  const dz = other.z - body.z;
  shot.along = dx * yaw.x + dz * yaw.z;
  shot.across = Math.abs(dx * yaw.z - dz * yaw.x);
  shot.halfWidth = car
    ? Math.abs(other.dirX * yaw.z - other.dirZ * yaw.x) * car.halfLength +
      Math.abs(other.dirX * yaw.x + other.dirZ * yaw.z) * car.halfWidth
    : other.reach;
}
