import { floorAt } from '../collision/floors';
import { hypot, type Point } from '../math/plane';
import { TICK_SECONDS } from '../math/time';
import type { Hosted } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { putAt } from './place';

export interface Pose extends Point {
  heading: number;
  /** m/s. With any of these, the body is carried on until the next pose. */
  vx?: number;
  vy?: number;
  vz?: number;
}

/** m/s. A jump that would need more than this, and more than the host's own velocity, is a teleport. */
const FASTEST = { person: 30, car: 120 };
/** Poses further apart than this say nothing about speed. */
const MAX_POSE_GAP_TICKS = 30;

export function setPose(world: WorldState, hosted: Hosted, pose: Pose): void {
  const { body } = hosted;
  const { tick } = world.clock;
  const gap = Math.min(Math.max(tick - hosted.poseTick, 1), MAX_POSE_GAP_TICKS);
  const seconds = gap * TICK_SECONDS;
  const strayed = hypot(pose.x - body.x, pose.z - body.z);
  const teleported =
    strayed >
    Math.max(FASTEST[body.kind === 'car' ? 'car' : 'person'], hypot(pose.vx ?? 0, pose.vz ?? 0)) * seconds;

  hosted.coasting = pose.vx !== undefined || pose.vy !== undefined || pose.vz !== undefined;
  const infers = !hosted.coasting && !teleported && gap < MAX_POSE_GAP_TICKS;
  body.vx = infers ? (pose.x - hosted.poseX) / seconds : (pose.vx ?? 0);
  body.vz = infers ? (pose.z - hosted.poseZ) / seconds : (pose.vz ?? 0);
  body.vy = pose.vy ?? 0;
  putAt(body, { x: pose.x, y: pose.y ?? floorAt(world.space, pose), z: pose.z, heading: pose.heading });
  hosted.poseX = pose.x;
  hosted.poseZ = pose.z;
  hosted.poseTick = tick;
  hosted.inferredUntil = tick + 2 * gap;
  if (teleported) hosted.arriving = true;
}

/** Carries the host's bodies on by the velocities that it gave. */
export function carryHosted(world: WorldState): void {
  for (const hosted of world.hosted.rows) {
    const { body } = hosted;
    if (hosted.coasting) {
      body.x += body.vx * TICK_SECONDS;
      body.y += body.vy * TICK_SECONDS;
      body.z += body.vz * TICK_SECONDS;
    } else if (world.clock.tick >= hosted.inferredUntil) {
      body.vx = body.vz = 0;
    }
  }
}

/** A teleported body is an ordinary one again once it has stood clear of all others. */
export function settleArrivals(world: WorldState): void {
  for (const hosted of world.hosted.rows) {
    hosted.arriving = hosted.touched;
    hosted.touched = false;
  }
}
