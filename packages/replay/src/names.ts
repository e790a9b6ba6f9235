import type { Room } from '@foi/ai';
import type { Vec3 } from '@foi/sim';

/** After a name, it means the car that the bearer was added in. */
export const CAR_SUFFIX = '.car';

/** The names that a scenario has given to what is in a room. */
export class Names {
  readonly ids = new Map<string, number>();
  private readonly byId = new Map<unknown, string>();

  constructor(
    private readonly room: Room,
    ids: Readonly<Record<string, number>> = {},
  ) {
    for (const [name, id] of Object.entries(ids)) this.set(name, id);
  }

  /** Names an id, and the car that it sits in. */
  add(name: string, id: number): void {
    this.set(name, id);
    const car = this.room.view().actors.find((actor) => actor.id === id)?.car;
    if (car) this.set(name + CAR_SUFFIX, car);
  }

  private set(name: string, id: number): void {
    this.ids.set(name, id);
    if (!this.byId.has(id)) this.byId.set(id, name);
  }

  /** An id, or a list of them, with names for those that have one. */
  nameAll(value: unknown): unknown {
    return Array.isArray(value) ? value.map((id) => this.nameAll(id)) : (this.byId.get(value) ?? value);
  }

  /** Where the bearer of a name is now, unless it is gone. */
  placeOf(name: string): Vec3 | undefined {
    const actor = this.room.view().actors.find(({ id }) => id === this.ids.get(name));
    return actor && { x: actor.x, y: actor.y, z: actor.z };
  }
}
