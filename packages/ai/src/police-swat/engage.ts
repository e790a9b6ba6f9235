import { hypot, seesPoint, toTicks } from '@foi/sim';
import type { Senses } from '../perception/senses';
import { PACE } from '../walking/walker';
import { faceAll, moveOn } from './formation';
import { sendTo } from './orders';
import type { Squad } from './team';

/** How long after a sighting the player counts as in view. */
export const IN_VIEW_TICKS = toTicks(1.5);
/** A team that has stood off this long to no effect closes in, to so many metres. */
const PATIENCE_TICKS = toTicks(8);
const CLOSE_METRES = 1.5;
/** Metres that the player may drift off before a lead who has stopped moves again. */
const SLACK = 0.5;
/** Metres within which the team keeps its eyes on where the player was. */
const WATCH_METRES = 35;

/** What the first member who has the player in sight sees. */
function sightOf({ base, file, count, record }: Squad): Senses | undefined {
  for (let i = 0; i < count; i++) {
    const senses = base.senses.get(file[i].id);
    if (senses?.inSight && senses.target === record.id) return senses;
  }
  return undefined;
}

/**
 * Moves on the player's last known position, stops short of it once that is in view, and sends the nearest two to
 * arrest one who can be taken. Returns whether the lead is as near as it means to get.
 */
export function closeOn(squad: Squad, standOff: number, isOpen: boolean): boolean {
  const { base, team, record, lead } = squad;
  const metres = hypot(lead.body.x - record.x, lead.body.z - record.z);
  const isInView = Math.abs(lead.body.y - record.y) < 1.5 && seesPoint(base.world, lead.body, record);
  const isPatient = team.standTicks < PATIENCE_TICKS || record.isPlace;
  const within = isInView && isPatient ? standOff : CLOSE_METRES;
  moveOn(squad, record, within, isOpen);
  if (isInView || metres < WATCH_METRES / 3) faceAll(squad, record);
  const status = base.walkers.get(lead.id)?.status;
  const isThere = (isInView && metres < within + SLACK) || status === 'unreachable' || status === 'stuck';
  if (isInView && metres <= within + (status === 'idle' ? SLACK : 0)) lead.task = 'wait';
  if (isThere) team.standTicks++;
  else if (metres > standOff + 3) team.standTicks = 0;

  const sight = sightOf(squad);
  const isParked = sight && sight.car !== 0 && sight.vx * sight.vx + sight.vz * sight.vz < 1;
  if (sight && (sight.condition !== 'up' || (isParked && (!record.lethal || !isPatient))))
    moveInToArrest(squad);
  return isThere && !isPatient;
}

function moveInToArrest({ file, count, record }: Squad): void {
  const { x, z } = record;
  for (let i = 0; i < count; i++) {
    const metres = hypot(file[i].body.x - x, file[i].body.z - z);
    let nearer = 0;
    for (let j = 0; j < count; j++) if (hypot(file[j].body.x - x, file[j].body.z - z) < metres) nearer++;
    if (nearer < 2) sendTo(file[i], record, PACE.sprint, record.car ? 0.3 : 0.9);
  }
}
