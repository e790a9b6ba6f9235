import { FoiError, type TableDefinition } from '@foi/hash';
import {
  BodyTable,
  lastRun,
  mustGet,
  runCommand,
  stepWorld,
  World,
  WorldCalls,
  WorldState,
  type Point,
  type Snapshot,
  type ViewOptions,
  type ZoneRules,
} from '@foi/sim';
import { holdCrashed, lendCars } from '../client-cars/lending';
import type { ClientUpdate } from '../client-cars/messages';
import { emptyUpdate, updateFor } from '../client-cars/update';
import { rowsOf } from '../debug/units';
import type { CrimeName } from '../police/crimes';
import { witnessCrimes } from '../police/witness';
import { rowsFor } from '../population/population';
import { aiSystem } from './ai-system';
import { newsIn } from './client-commands';
import { ROOM_COMMANDS, type Command, type PlayerOptions } from './commands';
import { debugView, type DebugList, type DebugView } from './debug-view';
import { addKeys } from './event-keys';
import type { RoomEvent } from './events';
import type { ChaserOptions, NpcOptions } from './npc-commands';
import { checkOptions, type AnyBrain, type RoomOptions } from './options';
import type { DispatchOptions } from './police-commands';
import { writeSave } from './saved-room';
import { Scene, UNIT_KINDS } from './scene';
import { aiTables } from './tables';
import { studyMap } from './study-map';
import { viewRoom, type RoomView } from './view';
import type { WalkOptions } from './walk-commands';

/** Is told all that happens to a room, as a recorder is. It must not change the room. */
export interface RoomObserver {
  /** The command as it ran: rounded, and with its defaults. */
  applied?(command: Command): void;
  stepped?(events: readonly RoomEvent[]): void;
  tookSnapshot?(snapshot: Snapshot): void;
  /** It alone may throw, which refuses the restore. Another observer may yet refuse it. */
  willRestore?(snapshot: Snapshot): void;
  restored?(snapshot: Snapshot): void;
}

/** One match: a world, and the AI that thinks for it. */
export class Room extends WorldCalls {
  readonly world: World;
  /** Replaced and never changed, so that one that ends while they are being told makes no other miss its turn. */
  private observers: readonly RoomObserver[] = [];

  constructor(readonly scene: Scene) {
    super(scene.world);
    this.world = new World(scene.world);
  }

  apply(command: Command): number {
    // A brain's `start` may look round it.
    this.scene.neighbours.forget();
    const id = runCommand(ROOM_COMMANDS, this.scene, command);
    const { observers } = this;
    const ran = lastRun.command as Command;
    for (let i = 0; i < observers.length; i++) observers[i].applied?.(ran);
    return id;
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
    if (
      typeof options?.brain === 'object' &&
      this.scene.brains.some((own) => own.name === brain && own !== options.brain)
    )
      throw new FoiError(
        'bad-argument',
        `this room's brain named "${brain}" is another one; pass the one that createRoom got`,
      );
    return this.apply({ ...options, brain, type: 'addNpc' });
  }

  /** Every declared field of an actor, by table, as plain JSON. */
  inspect(id: number): Record<string, Record<string, unknown>> {
    mustGet(this.state.bodies, id, 'anything');
    const tables = this.state.store.tables.filter(({ definition }) => isAttachedToBodies(definition));
    return rowsOf(tables, id);
  }

  /** What the AI has in mind, as lists of plain JSON for a debugger: all, or those named. It changes nothing. */
  debugView<Name extends DebugList = DebugList>(lists?: readonly Name[]): Pick<DebugView, Name> {
    return debugView(this.scene, lists);
  }

  /** Sets a player's wanted level, from 0 to 6, and tells the police where they are now. */
  setStars(player: number, stars: number): void {
    this.apply({ type: 'setStars', player, stars });
  }

  /** Adds a crime's score. The police learn where it happened, by default where the player is, and no more. */
  reportCrime(player: number, crime: CrimeName, at?: Point): void {
    this.apply({ type: 'reportCrime', player, crime, at });
  }

  /** Sends a unit at a player, a place or a door, whatever the stars. Returns the id that it goes by. */
  dispatch(options: DispatchOptions): number {
    return this.apply({ ...options, type: 'dispatch' });
  }

  /** Sends a unit away, by its id or that of any of its members. */
  recall(id: number): void {
    this.apply({ type: 'recall', id });
  }

  /** Changes the rules of the map's zones with a name. Those left out stay as they are. */
  setZone(name: string, rules: ZoneRules): void {
    this.apply({ type: 'setZone', name, rules });
  }

  /** Gives a cruiser its controlling player. With 0, it idles. */
  assignCopCar(car: number, player: number): void {
    this.apply({ type: 'assignCopCar', car, player });
  }

  /** Plain JSON for a player's `CrimeRecordCache`. It changes nothing. */
  clientUpdate(player: number): ClientUpdate {
    const { lender } = this.scene;
    return lender ? updateFor(lender, player) : emptyUpdate(this.tick, player, '');
  }

  /** Takes whatever a player's client sent as its report. Returns false, and changes nothing, if that is of no use. */
  reportCars(player: number, report: unknown): boolean {
    const news = newsIn(this.scene, player, report);
    if (news) this.apply({ ...news, type: 'reportCars', player });
    return news !== undefined;
  }

  /** Says whether a player has a client that can drive cruisers. All but bots start with one. */
  setConnected(player: number, connected: boolean): void {
    this.apply({ type: 'setConnected', player, connected });
  }

  /** Sends a person on foot to a point, or with `null` stops them. The walk ends in `arrived` or `gaveUp`. */
  walkTo(id: number, to: Point | null, options: WalkOptions = {}): void {
    this.apply({ ...options, type: 'walkTo', id, to });
  }

  /** Advances one tick, a sixtieth of a second, and returns what happened in it. */
  step(): readonly RoomEvent[] {
    const { lender } = this.scene;
    aiSystem(this.scene);
    if (lender) lendCars(lender);
    const borrowed = this.state.events.length;
    const events = stepWorld(this.world);
    if (lender) holdCrashed(lender, events);
    witnessCrimes(this.scene, events);
    addKeys(events, this.tick - 1, borrowed);
    const { observers } = this;
    for (let i = 0; i < observers.length; i++) observers[i].stepped?.(events as RoomEvent[]);
    return events as RoomEvent[];
  }

  override snapshot(into?: Snapshot): Snapshot {
    const snapshot = super.snapshot(into);
    const { observers } = this;
    for (let i = 0; i < observers.length; i++) observers[i].tookSnapshot?.(snapshot);
    return snapshot;
  }

  override restore(snapshot: Snapshot): void {
    this.state.store.mustFit(snapshot);
    const { observers } = this;
    for (let i = 0; i < observers.length; i++) observers[i].willRestore?.(snapshot);
    super.restore(snapshot);
    for (let i = 0; i < observers.length; i++) observers[i].restored?.(snapshot);
  }

  /** The whole state, in a form that later releases can load too. The map is not in it. */
  save(): Uint8Array {
    return writeSave(this.scene);
  }

  /** Returns a function that ends it. */
  observe(observer: RoomObserver): () => void {
    this.observers = [...this.observers, observer];
    return () => void (this.observers = this.observers.filter((each) => each !== observer));
  }

  /** Everything needed to draw the room, as plain JSON. It reuses the actors of a view that is `spent`. */
  view(options?: ViewOptions, spent?: RoomView): RoomView {
    return viewRoom(this.scene, this.world.view(options, spent));
  }
}

function isAttachedToBodies(table: TableDefinition | undefined): boolean {
  return table !== undefined && (table === BodyTable || isAttachedToBodies(table.owner));
}

export function createRoom(options: RoomOptions): Room {
  const { map, seed, tuning, limits, population, brains } = checkOptions(
    options,
    UNIT_KINDS.map(({ name }) => name),
  );
  const civilians = rowsFor(population);
  const minds = brains.map(({ name, transitions, thinkTicks }) => [name, transitions, thinkTicks]);
  const world = new WorldState(map, seed, tuning, limits, {
    tables: aiTables(map, tuning, limits, brains, population),
    reservedRows: { people: limits.police + civilians.people, cars: limits.police + civilians.cars },
    context: population ? [minds, population] : minds,
  });
  studyMap(map);
  return new Room(new Scene(world, tuning, limits, brains, population));
}

/** Eight hex digits that stand for the brains, the police book and the orders, and for nothing else. */
export function hashAiState(room: Room): string {
  if (!(room instanceof Room))
    throw new FoiError('bad-argument', 'hashAiState needs what createRoom returned');
  return room.state.store.hash(room.scene.tables);
}
