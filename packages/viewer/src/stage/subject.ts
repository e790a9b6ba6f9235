import type { ActorView, RoomView } from '@foi/ai';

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
