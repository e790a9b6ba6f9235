import {
  atan2,
  distance,
  gapTo,
  heightOf,
  muzzleHeight,
  nearestShare,
  between,
  TICK_SECONDS,
  type Body,
} from '@foi/sim';
import type { Npc } from '../npc/npc';
import { PARTY } from '../perception/factions';
import { BOT_TICKS } from './bot';
import { policeInSight } from './minimap';

/** Radians that it may aim wide by, and metres by which a shot must clear a bystander. */
const AIM_ERROR = 0.015;
const CLEARANCE = 0.6;

/**
 * Aims at the nearest of the police in range, fires if the line is clear, and returns them. It works its own trigger,
 * since an NPC's would spare one officer who stood behind another.
 */
export function openFire(npc: Npc): Body | undefined {
  const { body, world, person, tick } = npc;
  if (body.weapon === 'none') body.weapon = 'pistol';
  const mark = policeInSight(npc, world.tuning.weapons[body.weapon].range + 0.3);
  body.fire = false;
  if (!mark || person.readyTick >= tick + BOT_TICKS) return mark;

  const seconds = Math.max(person.readyTick - tick, 0) * TICK_SECONDS;
  const dx = mark.x - body.x + (mark.vx - body.vx) * seconds;
  const dz = mark.z - body.z + (mark.vz - body.vz) * seconds;
  const rise = mark.y + (mark.car ? 0.85 : 0.7) * heightOf(mark) - muzzleHeight(body);
  npc.faceHeading(atan2(dx, dz) + AIM_ERROR * (npc.random() - npc.random()));
  body.pitch = atan2(rise, distance(body, mark));
  body.fire = !isScreened(npc, mark);
  return mark;
}

/** Whether a bystander, or a car that is not the police's, is between the bot and its mark. */
export function isScreened({ body, world }: Npc, mark: Body): boolean {
  const [from, to] = [[body.x, body.z] as const, [mark.x, mark.z] as const];
  return world.bodies.rows.some((other) => {
    if (other.party === PARTY.police || other === body || other.car || other.id === body.car) return false;
    if (other.id === mark.car || (other.kind !== 'car' && other.stance === 'dead')) return false;
    const share = nearestShare(from, to, [other.x, other.z]);
    const [x, z] = between(from, to, share);
    const car = world.cars.get(other.id);
    if (share === 0 || Math.abs(other.y - body.y - (mark.y - body.y) * share) > 2) return false;
    return car ? gapTo(car, { x, z }) <= 0 : distance(other, { x, z }) < CLEARANCE;
  });
}
