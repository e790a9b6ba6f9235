import {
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
import { checkOptions, type RoomOptions } from './options';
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

export function createRoom(options: RoomOptions): Room {
  const { map, seed, tuning, limits } = checkOptions(
    options,
    UNIT_KINDS.map(({ name }) => name),
  );
  const world = new WorldState(map, seed, tuning, limits, {
    tables: aiTables(limits),
    reservedRows: limits.police,
    context: 0,
  });
  return new Room(new Scene(world, tuning, limits));
}

/** Eight hex digits that stand for the brains, the police book and the orders, and for nothing else. */
export function hashAiState(room: Room): string {
  return room.state.store.hash(room.scene.tables);
}
