import { defineCommand, FoiError, mustGet, quantised, type Point } from '@foi/sim';
import * as v from 'valibot';
import { stopWalking, walkTo } from '../walking/orders';
import { DOOR_SKILLS, PACE, WalkGoal, type DoorSkill } from '../walking/walker';
import type { Scene } from './scene';

export interface WalkOptions {
  /** Default false. */
  sprint?: boolean;
  /** Default `open`. */
  doors?: DoorSkill;
}

export type WalkCommand = { type: 'walkTo'; id: number; to: Point | null } & WalkOptions;

const order = {
  id: quantised.id,
  to: v.nullable(quantised.point),
  sprint: v.optional(v.boolean(), false),
  doors: v.optional(v.picklist(DOOR_SKILLS), 'open'),
};

/** Metres that a point without a height may be from the floor that it means. */
const FLOOR_METRES = 0.5;

export const orderWalk = defineCommand(order, (scene: Scene, { id, to, sprint, doors }): undefined => {
  const { body } = mustGet(scene.world.people, id, 'a person');
  if (body.hosted)
    throw new FoiError('bad-argument', `${id} is hosted, so the room cannot walk it; use setPose`);
  if (!to) return void cancelWalk(scene, id);

  const walker = scene.walkers.get(id) ?? scene.walkers.add(id);
  // Every order is answered, even one for where the last ended.
  if (walker.status !== 'walking' || walker.doors !== doors) stopWalking(walker);
  const goal = new WalkGoal();
  if (to.y === undefined) scene.map.navigation.nearestWalkable(to, FLOOR_METRES, goal);
  goal.x = to.x;
  goal.y = to.y ?? goal.y;
  goal.z = to.z;
  goal.pace = sprint ? PACE.sprint : scene.tuning.people.walkSpeed;
  walker.doors = doors;
  walkTo(walker, scene, goal);
  walker.ordered = true;
});

/** Returns whether the person had a goal. */
export function cancelWalk(scene: Scene, id: number): boolean {
  const walker = scene.walkers.get(id);
  if (!walker || walker.status === 'idle') return false;
  stopWalking(walker);
  return true;
}
