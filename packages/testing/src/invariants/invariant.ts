import type { Command, Room, RoomEvent } from '@foi/ai';

/** A rule that holds at every tick. `Note` is whatever it must remember from before a step. */
export interface Invariant<Note = unknown> {
  readonly name: string;
  /** Runs before each step. `last` is its last note, or nothing at the start and after a rollback. */
  before?(room: Room, last: Note | undefined): Note;
  /** Runs after each step, and returns what is wrong, if anything. */
  check(room: Room, events: readonly RoomEvent[], note: Note): string | undefined;
  /** Runs after each command that the room takes. `id` is what it added, or 0. */
  checkCommand?(room: Room, command: Command, id: number, last: Note | undefined): string | undefined;
}

/** An invariant did not hold. */
export class Breach extends Error {
  override readonly name = 'Breach';

  constructor(
    readonly invariant: string,
    readonly tick: number,
    fault: string,
  ) {
    super(`${invariant} broke in tick ${tick}: ${fault}`);
  }
}

/** The first fault that any of the things has. */
export function firstFault<Thing>(
  things: Iterable<Thing>,
  faultOf: (thing: Thing) => string | undefined,
): string | undefined {
  for (const thing of things) {
    const fault = faultOf(thing);
    if (fault) return fault;
  }
  return undefined;
}
