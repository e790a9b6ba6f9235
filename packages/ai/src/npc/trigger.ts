import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import {
  Bearing,
  BodyTable,
  muzzleHeight,
  random,
  seesBody,
  spreadOf,
  type Body,
  type Person,
} from '@foi/sim';
import { findOpening, isLineClear, Shot, type FiringRange } from './line-of-fire';

/** What is kept for every NPC, whichever brain it has. */
export const NpcTable = defineTable(
  'npc',
  {
    /** Whom it wants to shoot, and the radians by which it may aim wide. */
    mark: field.ref('body'),
    aimError: field.f32,
    /** Its last shot was held back for somebody or a car in the way. */
    blocked: field.flag,
    /** It was held back for a wall that hides all of the mark from the muzzle. */
    covered: field.flag,
    /** When that was. */
    triedTick: field.i32,
    /** It does not take aim before this tick. */
    aimTick: field.i32,
    /** The car whose driver it gives orders to. */
    wheel: field.ref('body'),
  },
  BodyTable,
);

export type NpcRow = RowOf<typeof NpcTable>;

const NPC = NpcTable.places;

/** The seconds by which its aim trails a mark that runs across it, at the most. */
const TRACKING_LAG = 0.08;
/** Ticks until the next try, for one who had no line of fire and for one who had no shot at all. */
const RETRY_TICKS = { hindered: 12, shotless: 4 };

const rise = new Bearing();
const shot = new Shot();

/**
 * Pulls the trigger for one tick at a time, so that each shot is checked as things stand when it goes: the mark is
 * up and in sight, and no wall and nobody else is in the line of fire.
 */
export function workTriggers(npcs: Table<NpcRow>, range: FiringRange): void {
  const { tick } = range;
  const { i32 } = npcs.memory;
  for (let slot = 0, { used } = npcs; slot < used; slot++) {
    const at = 2 * npcs.startOf(slot);
    if ((+(i32[at + NPC.mark] === 0) | +(i32[at + NPC.aimTick] > tick)) !== 0) continue;
    const npc = npcs.inSlot(slot) as NpcRow;
    npc.body.fire = takeAim(npc, range);
  }
}

function takeAim(npc: NpcRow, range: FiringRange): boolean {
  const { world, tick } = range;
  const { body } = npc;
  const person = world.people.get(npc.id) as Person;
  npc.aimTick = tick < person.readyTick ? person.readyTick : tick + RETRY_TICKS.shotless;
  if (tick < person.readyTick || body.weapon === 'none' || body.stance !== 'standing') return false;
  const mark = world.bodies.get(npc.mark) as Body;
  const weapon = world.tuning.weapons[body.weapon];
  const { yaw } = shot;
  yaw.x = mark.x - body.x;
  yaw.z = mark.z - body.z;
  shot.metres = rise.z = Math.sqrt(yaw.x * yaw.x + yaw.z * yaw.z) + 1e-6;
  if (shot.metres > weapon.range + mark.reach) return false;
  if (mark.stance === 'down' || mark.stance === 'dead' || !range.mayShoot(body, mark)) return false;
  if (!seesBody(world, body, mark)) return false;

  const crossing = Math.abs((mark.vx - body.vx) * yaw.z - (mark.vz - body.vz) * yaw.x) / shot.metres;
  const error = npc.aimError + (TRACKING_LAG * crossing) / Math.max(shot.metres, 6);
  yaw.findAngle();
  yaw.angle += error * (random(body) - random(body));
  yaw.findDirection();
  shot.spread = 1.05 * spreadOf(world, person, weapon);
  shot.isSwing = weapon.class === 'melee';
  // A swing that is wide of the mark carries on to whoever stands beside it.
  shot.range = shot.isSwing ? Math.min(weapon.range, shot.metres + 0.3) : weapon.range;
  npc.triedTick = tick;
  npc.blocked = !isLineClear(range, body, mark, shot);
  npc.covered = !npc.blocked && !findOpening(world, body, mark, shot);
  const isHindered = npc.blocked || npc.covered;
  // After a shot, the next tick lets the trigger go.
  npc.aimTick = tick + (isHindered ? RETRY_TICKS.hindered : 1);
  if (isHindered) return false;

  rise.x = shot.y - muzzleHeight(body);
  rise.findAngle();
  body.aiming = true;
  body.aim = yaw.angle;
  body.pitch = rise.angle;
  return true;
}
