import { Circle } from '../brain/neighbours';
import type { Npc } from '../npc/npc';
import type { Chaser, Chasers } from './state';

/** Metres within which chasers after one target make a group. */
const GROUP_METRES = 24;
/** A leader looks for a group to join so often. */
const REGROUP_TICKS = 128;
/** Places in one arc of the fan. Those after them stand in arcs further out. */
export const ARC = 7;
const MAX_SLOT = 4 * ARC - 1;

const circle = new Circle();
circle.radius = GROUP_METRES;

/** How many flank offsets a place is to the left of the leader's: 0, 1, -1, 2, -2 and so on. */
export function stepsOf(slot: number): number {
  const place = slot % ARC;
  return ((place + 1) >> 1) * (place & 1 ? 1 : -1);
}

/** The chaser that this one fans out from, which may be itself. */
export function findLeader(self: Chaser, npc: Npc, chasers: Chasers): Chaser {
  const leader = chasers.get(self.leader);
  const isDue = leader === self && npc.tick >= self.regroupTick;
  return leader && !isDue && leads(leader, npc) ? leader : enlist(self, npc, chasers);
}

/** A leader is on foot after the same target, and on this side of it. */
function leads(other: Chaser, npc: Npc): boolean {
  const { body, senses } = npc;
  if (other.leader !== other.id || other.mode !== 'chase' || other.body.car) return false;
  if (other.body.stance !== 'standing' || npc.sensesOf(other.id)?.target !== senses.target) return false;
  const dx = other.body.x - body.x;
  const dz = other.body.z - body.z;
  return dx * dx + dz * dz < 2 * GROUP_METRES * GROUP_METRES;
}

function enlist(self: Chaser, npc: Npc, chasers: Chasers): Chaser {
  const { body, senses, nearby } = npc;
  circle.x = body.x;
  circle.z = body.z;
  const count = npc.findPeople(circle);
  const fromX = body.x - senses.x;
  const fromZ = body.z - senses.z;
  let leader = self;
  for (let i = 0; i < count; i++) {
    const other = chasers.get(nearby[i].id);
    if (!other || other === self || !leads(other, npc)) continue;
    const isAcross = (other.body.x - senses.x) * fromX + (other.body.z - senses.z) * fromZ < 0;
    // Two leaders agree on who joins whom.
    if (!isAcross && (other.id < leader.id || (leader === self && self.leader !== self.id))) leader = other;
  }
  self.leader = leader.id;
  self.regroupTick = npc.tick + REGROUP_TICKS;
  self.flankSlot = 0;
  if (leader === self) return self;

  let taken = 1;
  const { rows } = chasers;
  for (let i = 0; i < rows.length; i++) if (rows[i].leader === leader.id) taken |= 1 << rows[i].flankSlot;
  const isLeft = fromX * (leader.body.z - senses.z) - fromZ * (leader.body.x - senses.x) >= 0;
  let least = Infinity;
  self.flankSlot = MAX_SLOT;
  for (let slot = 1; slot <= MAX_SLOT; slot++) {
    // A place on its own side spares it crossing the others' fire.
    const cost = slot + (stepsOf(slot) > 0 === isLeft ? 0 : ARC - 2);
    if (taken & (1 << slot) || cost >= least) continue;
    least = cost;
    self.flankSlot = slot;
  }
  return leader;
}
