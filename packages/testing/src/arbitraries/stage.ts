import type { Command, Role, Room } from '@foi/ai';
import type { ScenarioCommand } from '@foi/replay';
import { FoiError, random, type Body, type Bounds, type Point } from '@foi/sim';

/** The keys of a command that hold an id, and so can hold a name. */
const ID_KEYS = ['id', 'player', 'by', 'target', 'car'];

export interface Turn {
  act: ((stage: Stage) => void) | null;
  tag: number;
  /** Ticks. */
  wait: number;
}

function scramble(value: number): number {
  return random({ randomState: value | 0 }) * 4294967296;
}

/** A room in rehearsal. It notes each command that the room takes, as a scenario would write it. */
export class Stage {
  readonly commands: ScenarioCommand[] = [];
  /** The tick that it has got to. */
  tick = 0;
  /** The room threw. The scenario ends there, so that the test throws too, and the case is shrunk. */
  private hasCrashed = false;
  private readonly names = new Map<unknown, string>();
  /** What each body is known by, whatever id it gets: the tag of the move that added it. */
  private readonly tags = new Map<unknown, number>();
  private tag = 0;
  private readonly added = new Map<string, number>();

  constructor(
    /** Read it freely. Change it only through `apply`. */
    readonly room: Room,
    private readonly area: Bounds,
  ) {}

  /** Returns what the room returns, or nothing if it refuses, as it does a spawn in a wall. */
  apply(command: Command): number | undefined {
    if (this.hasCrashed) return undefined;
    const { room } = this;
    const hash = room.hash();
    const written = this.write(command);
    // Noted first, so that a command that crashes the room is in the scenario.
    this.commands.push(written);
    try {
      const id = room.apply(command);
      if (id && command.type.startsWith('add')) written.as = this.name(id, command);
      return id;
    } catch (error) {
      // A refusal that changed the room is a fault too.
      this.hasCrashed = !(error instanceof FoiError) || room.hash() !== hash;
      if (!this.hasCrashed) this.commands.pop();
      return undefined;
    }
  }

  /** Makes a move, and then steps the room. */
  take({ act, tag, wait }: Turn): void {
    this.tag = tag;
    act?.(this);
    try {
      for (let i = 0; i < wait && !this.hasCrashed; i++, this.tick++) this.room.step();
    } catch {
      this.hasCrashed = true;
    }
  }

  /** A place in the scenario's area, from shares of it between -1 and 1. */
  place({ x, z }: Point): Point {
    const { minX, minZ, maxX, maxZ } = this.area;
    const across = (share: number, min: number, max: number): number =>
      Math.round(50 * (min + max + share * (max - min))) / 100 + 0;
    return { x: across(x, minX, maxX), z: across(z, minZ, maxZ) };
  }

  /** One of a list, by a number from `picks`. It stays the same one while shrinking takes the others away. */
  pick<Item>(items: readonly Item[], pick: number): Item | undefined {
    const scores = items.map((item, i) => {
      const id = (item as { id?: number } | undefined)?.id;
      return scramble(pick ^ scramble(this.tags.get(id) ?? id ?? i));
    });
    return items[scores.indexOf(Math.max(...scores))];
  }

  /** The people who have any of the roles, or everybody. */
  people(...roles: Role[]): Body[] {
    const { state, scene } = this.room;
    return state.people.rows
      .filter(({ id }) => roles.length === 0 || roles.includes(scene.actors.get(id)?.role ?? 'civilian'))
      .map(({ body }) => body);
  }

  private write(command: Command): ScenarioCommand {
    const entries = Object.entries(command).map(([key, value]) => {
      const name = ID_KEYS.includes(key) ? this.names.get(value) : undefined;
      // Where a model's name can stand, only a name that ends in `.car` is read as an id.
      const isModel = key === 'car' && command.type.startsWith('add') && !name?.endsWith('.car');
      return [key, name && !isModel ? name : value];
    });
    return JSON.parse(JSON.stringify({ tick: this.tick, ...Object.fromEntries(entries) }));
  }

  private name(id: number, command: Command): string {
    const kind = command.type === 'addNpc' ? 'npc' : command.type.slice('add'.length).toLowerCase();
    const count = (this.added.get(kind) ?? 0) + 1;
    const name = `${kind}${count}`;
    this.added.set(kind, count);
    this.names.set(id, name);
    this.tags.set(id, this.tag++);
    const car = this.room.state.bodies.get(id)?.car;
    if (car && !this.names.has(car)) {
      this.names.set(car, `${name}.car`);
      this.tags.set(car, this.tag++);
    }
    return name;
  }
}
