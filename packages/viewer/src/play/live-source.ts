import { createRoom, type AnyBrain, type Room, type RoomEvent, type RoomTuning } from '@foi/ai';
import { Inbox, RELEASED } from '@foi/colyseus/client';
import { record, type Recorder } from '@foi/replay';
import { toTicks, type CompiledMap, type Controls, type Seed } from '@foi/sim';
import type { Frame, Source } from '../session/source';
import { Stepper } from '../session/stepper';
import { Street } from './street';

export interface LiveOptions {
  title: string;
  map: CompiledMap;
  /** One person with each is put on the map. */
  brains: readonly AnyBrain[];
  seed?: Seed;
  tuning?: RoomTuning;
  /** Whether there are traffic and pedestrians. */
  population?: boolean;
}

const RESPAWN_TICKS = toTicks(4);

/** A match that is played in this page, and recorded as it goes. */
export class LiveSource implements Source {
  readonly title: string;
  readonly map: CompiledMap;
  readonly room: Room;
  readonly player: number;
  private readonly street: Street;
  private readonly recorder: Recorder;
  private readonly stepper: Stepper;
  private readonly inbox = new Inbox();
  /** What is held down, to press again after a respawn. */
  private readonly held: Partial<Controls> = {};
  private respawnTick = 0;

  constructor(readonly options: LiveOptions) {
    const { title, map, brains, seed, tuning, population } = options;
    this.title = title;
    this.map = map;
    this.room = createRoom({ map, brains: [...brains], seed, tuning, population });
    this.street = new Street(this.room, brains);
    this.player = this.street.player;
    this.recorder = record(this.room, { rollbackTicks: 0 });
    this.stepper = new Stepper({ view: () => this.room.view(), step: () => this.step() });
  }

  advance(ms: number): Frame {
    return this.stepper.advance(ms);
  }

  press(controls: Partial<Controls>): void {
    this.inbox.add(controls);
  }

  setStars(stars: number): void {
    if (!this.respawnTick) this.room.setStars(this.player, stars);
  }

  /** A whole file of all that has been played. Play goes on. */
  recording(): Uint8Array {
    return this.recorder.soFar();
  }

  private step(): readonly RoomEvent[] {
    const { room, player } = this;
    const input = this.inbox.take();
    Object.assign(this.held, input);
    if (input && !this.respawnTick) this.apply(input);
    if (this.respawnTick && room.tick >= this.respawnTick) this.respawn();
    const events = room.step();
    for (const event of events) {
      const isArrest = event.type === 'arrested' && event.player === player;
      if (!isArrest && !(event.type === 'died' && event.id === player)) continue;
      this.respawnTick = room.tick + RESPAWN_TICKS;
      this.apply({ ...RELEASED, handbrake: true, surrender: isArrest });
    }
    return events;
  }

  private apply(input: Partial<Controls>): void {
    // The car that was in reach a frame ago may have been cleared away since.
    const isGone = input.car && !this.room.state.cars.get(input.car);
    this.room.setInput(this.player, isGone ? { ...input, car: 0 } : input);
  }

  private respawn(): void {
    this.respawnTick = 0;
    this.street.respawn();
    this.setStars(0);
    this.apply({ ...RELEASED, ...this.held, throw: null, fire: false });
  }
}
