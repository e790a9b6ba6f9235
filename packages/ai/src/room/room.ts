import { FoiError, type TableDefinition } from '@foi/hash';
import {
  BodyTable,
  mustGet,
  runCommand,
  stepWorld,
  World,
  WorldCalls,
  WorldState,
  type Point,
  type ViewOptions,
  type WorldEvent,
} from '@foi/sim';
import type { ModeChangedEvent } from '../brain/think';
import type { DispatchedEvent, DispatchFailedEvent, RetiredEvent } from '../police/dispatch';
import type { SightedEvent, SightLostEvent, StarsChangedEvent } from '../police/police';
import type { ArrivedEvent, GaveUpEvent } from '../walking/walker';
import { aiSystem } from './ai-system';
import { ROOM_COMMANDS, type Command, type PlayerOptions } from './commands';
import type { ChaserOptions, NpcOptions } from './npc-commands';
import { checkOptions, type AnyBrain, type RoomOptions } from './options';
import { aiTables, Scene, UNIT_KINDS } from './scene';
import { viewRoom, type RoomView } from './view';
import type { WalkOptions } from './walk-commands';

export type RoomEvent =
  | WorldEvent
  | ModeChangedEvent
  | ArrivedEvent
  | GaveUpEvent
  | StarsChangedEvent
  | SightedEvent
  | SightLostEvent
  | DispatchedEvent
  | DispatchFailedEvent
  | RetiredEvent;

/** One match: a world, and the AI that thinks for it. */
export class Room extends WorldCalls {
  readonly world: World;

  constructor(readonly scene: Scene) {
    super(scene.world);
    this.world = new World(scene.world);
  }

  apply(command: Command): number {
    return runCommand(ROOM_COMMANDS, this.scene, command);
  }

  /** Returns the player's id. */
  addPlayer(options: PlayerOptions = {}): number {
    return this.apply({ ...options, type: 'addPlayer' });
  }

  /** Returns the chaser's id. Its home is where it starts. */
  addChaser(options: ChaserOptions): number {
    return this.apply({ ...options, type: 'addChaser' });
  }

  /** Adds a person with one of the room's `brains`, given as itself or by name, and returns their id. */
  addNpc(options: Omit<NpcOptions, 'brain'> & { brain: AnyBrain | string }): number {
    const brain = typeof options?.brain === 'object' ? options.brain?.name : options?.brain;
    return this.apply({ ...options, brain, type: 'addNpc' });
  }

  /** Every declared field of an actor, by table, as plain JSON. */
  inspect(id: number): Record<string, Record<string, unknown>> {
    mustGet(this.state.bodies, id, 'anything');
    const tables = this.state.store.tables.filter(
      (table) => isAttachedToBodies(table.definition) && table.get(id),
    );
    return JSON.parse(
      JSON.stringify(Object.fromEntries(tables.map((table) => [table.definition.name, table.get(id)]))),
    );
  }

  /** Sets a player's wanted level, from 0 to 6, and tells the police where they are now. */
  setStars(player: number, stars: number): void {
    this.apply({ type: 'setStars', player, stars });
  }

  /** Sends a person on foot to a point, or with `null` stops them. The walk ends in `arrived` or `gaveUp`. */
  walkTo(id: number, to: Point | null, options: WalkOptions = {}): void {
    this.apply({ ...options, type: 'walkTo', id, to });
  }

  /** Advances one tick, a sixtieth of a second, and returns what happened in it. */
  step(): readonly RoomEvent[] {
    aiSystem(this.scene);
    return stepWorld(this.world);
  }

  /** Everything needed to draw the room, as plain JSON. */
  view(options?: ViewOptions): RoomView {
    return viewRoom(this.scene, this.world.view(options));
  }
}

function isAttachedToBodies(table: TableDefinition | undefined): boolean {
  return table !== undefined && (table === BodyTable || isAttachedToBodies(table.owner));
}

export function createRoom(options: RoomOptions): Room {
  const { map, seed, tuning, limits, brains } = checkOptions(
    options,
    UNIT_KINDS.map(({ name }) => name),
  );
  const world = new WorldState(map, seed, tuning, limits, {
    tables: aiTables(limits, brains),
    reservedRows: limits.police,
    context: brains.map(({ name, transitions, thinkTicks }) => [name, transitions, thinkTicks]),
  });
  return new Room(new Scene(world, tuning, limits, brains));
}

/** Eight hex digits that stand for the brains, the police book and the orders, and for nothing else. */
export function hashAiState(room: Room): string {
  if (!(room instanceof Room))
    throw new FoiError('bad-argument', 'hashAiState needs what createRoom returned');
  return room.state.store.hash(room.scene.tables);
}
