import type { ActorView, RoomView } from '@foi/ai';
import { distance } from '@foi/sim';

/** Metres. Police count in full up to the first, and less and less up to the second. */
const COMPANY = { near: 28, far: 60 };
/** Whoever only watches a car need not see its road closely, and so is shown more of the chase. */
const CHASE = { near: 45, far: 120 };

/** A chaser, or a person with a user's brain. */
export function isThinker({ role }: ActorView): boolean {
  return role === 'chaser' || role === 'npc';
}

/** How many metres round a body the picture should take in, to show who is at it. */
export function companyOf({ actors }: RoomView, body: ActorView, isWatched: boolean): number {
  const { near, far } = isWatched && body.kind === 'car' ? CHASE : COMPANY;
  let most = 0;
  for (const actor of actors) {
    const counts = actor.police || (isWatched && isThinker(actor));
    if (!counts || actor.wrecked || actor.stance === 'dead') continue;
    const metres = distance(actor, body);
    most = Math.max(most, Math.min(metres, (near * (far - metres)) / (far - near)));
  }
  return most;
}

export function actorIn({ actors }: RoomView, id: number): ActorView | undefined {
  if (id !== 0) for (const actor of actors) if (actor.id === id) return actor;
  return undefined;
}

/** The car that an actor sits in, or else the actor. */
export function bodyOf(view: RoomView, actor: ActorView): ActorView {
  return actorIn(view, actor.car) ?? actor;
}

/** Who is most worth watching, when nobody was asked for. */
export function starOf(view: RoomView): ActorView | undefined {
  const { actors, wanted } = view;
  return (
    actorIn(view, wanted[0]?.player ?? 0) ??
    actors.find(({ role }) => role === 'player') ??
    actors.find(({ role }) => role !== 'civilian') ??
    actors[0]
  );
}
