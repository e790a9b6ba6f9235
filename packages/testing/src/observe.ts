import type { Command, Room, RoomEvent } from '@foi/ai';
import { FoiError } from '@foi/sim';

/** The room's calls as they were before anybody observed it. */
export type BareCalls = Pick<Room, 'step' | 'apply'>;

export interface Observer {
  beforeStep?(): void;
  afterStep?(events: readonly RoomEvent[], bare: BareCalls): void;
  beforeCommand?(): void;
  /** Only for a command that the room took. `id` is what it returned. */
  afterCommand?(command: Command, id: number, bare: BareCalls): void;
}

const observed = new WeakMap<Room, Set<Observer>>();

export function mustBeRoom(room: Room, caller: string): void {
  if (typeof room?.step !== 'function' || !room.scene)
    throw new FoiError('bad-argument', `${caller} needs a room; pass what createRoom returned`);
}

/** Calls an observer round every later step and command of this one room. Returns a function that ends that. */
export function observe(room: Room, observer: Observer): () => void {
  const observers = observed.get(room) ?? wrapCalls(room);
  observers.add(observer);
  return () => void observers.delete(observer);
}

/** A room is wrapped once, so that one observer's replays are hidden from the others. */
function wrapCalls(room: Room): Set<Observer> {
  const observers = new Set<Observer>();
  const bare: BareCalls = { step: room.step.bind(room), apply: room.apply.bind(room) };
  room.step = () => {
    for (const observer of observers) observer.beforeStep?.();
    const events = bare.step();
    for (const observer of observers) observer.afterStep?.(events, bare);
    return events;
  };
  room.apply = (command) => {
    for (const observer of observers) observer.beforeCommand?.();
    const id = bare.apply(command);
    for (const observer of observers) observer.afterCommand?.(command, id, bare);
    return id;
  };
  observed.set(room, observers);
  return observers;
}
