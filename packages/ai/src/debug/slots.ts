import { placeOf, type Vec3 } from '@foi/sim';
import { berth, placeSide } from '../chaser/box-in';
import type { Chaser } from '../chaser/state';
import type { Scene } from '../room/scene';

/** A place that somebody has been given. */
export interface SlotView {
  /** Whose it is. A side of a box is a car's. */
  id: number;
  kind: 'formation' | 'box' | 'post';
  at: Vec3;
}

export function viewSlots(scene: Scene): SlotView[] {
  const formation = scene.orders.rows
    .filter(({ task, body }) => task === 'go' && body.stance !== 'dead')
    .map((orders): SlotView => ({ id: orders.id, kind: 'formation', at: placeOf(orders) }));
  const dogs = scene.dogs.rows
    .filter(({ posted, mode }) => posted && mode === 'heel')
    .map(({ id, leadX: x, leadY: y, leadZ: z }): SlotView => ({ id, kind: 'formation', at: { x, y, z } }));
  return [...formation, ...dogs, ...scene.chasers.rows.flatMap((chaser) => slotOf(chaser, scene) ?? [])];
}

function slotOf(chaser: Chaser, scene: Scene): SlotView | undefined {
  const { id, body, side, homeX: x, homeY: y, homeZ: z } = chaser;
  if (body.stance === 'dead') return undefined;
  // One who is leaving is posted to the way out.
  if (chaser.posted && !scene.members.get(id)?.departing) return { id, kind: 'post', at: { x, y, z } };
  const senses = scene.senses.get(id);
  const own = scene.world.cars.get(body.car);
  const theirs = scene.world.cars.get(senses?.car ?? 0);
  if (side === 'none' || !senses || !own || !theirs) return undefined;
  placeSide(side, { senses }, own, theirs);
  return { id: own.id, kind: 'box', at: placeOf(berth) };
}
