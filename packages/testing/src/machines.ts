import { NPVCore, PedestrianBrain, SWAT_TRANSITIONS, type Room, type RoomEvent } from '@foi/ai';

/** For each mode, those that may follow it. */
export type Transitions = Readonly<Record<string, readonly string[]>>;

export interface Change {
  from: string;
  to: string;
}

/** A state machine in a room. */
export interface Machine {
  name: string;
  transitions: Transitions;
  /** The mode of each who has it, by id. */
  modes(): Map<number, string>;
  /** What an event says of a machine of this kind, if anything. */
  read(event: RoomEvent): { id: number; from?: string; to: string } | undefined;
}

export function machinesOf({ scene }: Room): Machine[] {
  const crowd = scene.pedestrians ? [{ brain: PedestrianBrain, minds: scene.pedestrians.minds }] : [];
  const casts = [...scene.casts, { brain: NPVCore, minds: scene.cruisers }, ...crowd];
  const brains = casts.map(({ brain: { name, transitions }, minds }): Machine => ({
    name,
    transitions,
    modes: () => new Map(minds.rows.map(({ id, mode }) => [id, mode])),
    read: (event) => (event.type === 'modeChanged' ? event : undefined),
  }));
  const swat: Machine = {
    name: 'swatTeam',
    transitions: SWAT_TRANSITIONS,
    modes: () => new Map(scene.teams.rows.map(({ unit, phase }) => [unit.callSign, phase])),
    read: (event) => (event.type === 'swatPhase' ? { id: event.team, to: event.phase } : undefined),
  };
  return [...brains, swat];
}

export function allows(transitions: Transitions, { from, to }: Change): boolean {
  return Object.hasOwn(transitions, from) && transitions[from].includes(to);
}

/** The changes in the step that has just run: those that events told of, and any written straight into a row. */
function changesOf(
  machine: Machine,
  before: ReadonlyMap<number, string>,
  events: readonly RoomEvent[],
): (Change & { id: number })[] {
  const [modes, now] = [new Map(before), machine.modes()];
  const changes: (Change & { id: number })[] = [];
  const enter = (id: number, to: string): void => {
    const from = modes.get(id);
    if (from !== undefined && from !== to) changes.push({ id, from, to });
    modes.set(id, to);
  };
  for (const event of events) {
    const told = machine.read(event);
    // Two machines can share a body, and an event does not say whose it is.
    if (!told || !(modes.has(told.id) || now.has(told.id))) continue;
    const { id, from, to } = told;
    if (!Object.hasOwn(machine.transitions, to) || !Object.hasOwn(machine.transitions, from ?? to)) continue;
    if (from !== undefined) enter(id, from);
    enter(id, to);
  }
  for (const [id, mode] of now) enter(id, mode);
  return changes;
}

/** Follows a machine from step to step. Call `beforeStep` before each, and `afterStep` for its changes. */
export class Follower {
  private modes = new Map<number, string>();
  private nextTick = -1;

  constructor(
    private readonly room: Room,
    readonly machine: Machine,
  ) {}

  /** Commands change modes too, so it looks afresh only at the start and after a rollback. */
  beforeStep(): void {
    if (this.room.tick === this.nextTick) return;
    this.modes = this.machine.modes();
    for (const event of this.room.state.events)
      this.modes.delete(this.machine.read(event as RoomEvent)?.id ?? 0);
  }

  afterStep(events: readonly RoomEvent[]): (Change & { id: number })[] {
    const changes = changesOf(this.machine, this.modes, events);
    this.modes = this.machine.modes();
    this.nextTick = this.room.tick;
    return changes;
  }
}
