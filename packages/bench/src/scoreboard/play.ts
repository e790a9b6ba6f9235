import type { ActorView, Room, RoomEvent, RoomView } from '@foi/ai';
import { distance, TICKS_PER_SECOND } from '@foi/sim';

const SAMPLE_TICKS = 6;
export const SAMPLE_SECONDS = SAMPLE_TICKS / TICKS_PER_SECOND;
/** m/s above which a car has hit a wall hard. */
const HARD_HIT = 5;

/** Either may return true to end the trial. */
interface Judge {
  event?(event: RoomEvent): unknown;
  sample?(view: RoomView, player: ActorView): unknown;
}

/** Steps a room for so many seconds more, showing a judge each event and ten views a second. Returns whether it ended it. */
export function play(room: Room, player: number, seconds: number, judge: Judge): boolean {
  for (const last = room.tick + seconds * TICKS_PER_SECOND; room.tick < last;) {
    let isOver = false;
    for (const event of room.step()) isOver = judge.event?.(event) === true || isOver;
    if (isOver) return true;
    if (!judge.sample || room.tick % SAMPLE_TICKS > 0) continue;
    const view = room.view();
    if (judge.sample(view, view.actors.find(({ id }) => id === player) as ActorView) === true) return true;
  }
  return false;
}

export function secondsOf(room: Room): number {
  return room.tick / TICKS_PER_SECOND;
}

/** Whether any of the police are within so many metres of somebody, and in sight of them. */
export function isInContact(room: Room, { actors }: RoomView, suspect: ActorView, metres: number): boolean {
  return actors.some(
    (actor) => actor.police && distance(actor, suspect) <= metres && room.lineOfSight(actor, suspect),
  );
}

export function isWallHit(event: RoomEvent): event is Extract<RoomEvent, { type: 'crash' }> {
  return event.type === 'crash' && event.other === 0 && event.speed > HARD_HIT;
}

export type Outcome = 'arrested' | 'escaped' | 'died' | 'running';

/** How the event ends a player's pursuit, if it does. */
export function outcomeOf(event: RoomEvent, player: number): Outcome | undefined {
  if (event.type === 'died') return event.id === player ? 'died' : undefined;
  if (event.type === 'arrested') return event.player === player ? 'arrested' : undefined;
  return event.type === 'evaded' && event.player === player ? 'escaped' : undefined;
}
