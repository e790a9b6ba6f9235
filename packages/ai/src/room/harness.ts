import type { Fields } from '@foi/hash';
import { atan2, compileMap, FoiError, stepWorld, type Body, type CompiledMap, type Point } from '@foi/sim';
import type { Mind } from '../brain/define-brain';
import type { ModeChangedEvent } from '../brain/think';
import { ChaserBrain } from '../chaser/chaser';
import type { ProfileChoice } from '../chaser/profile';
import type { NpcBrain } from '../npc/enlist';
import { fade, forget, notePlace, pinpoint, type Senses } from '../perception/senses';
import { decide } from './ai-system';
import type { NpcOptions } from './npc-commands';
import { createRoom, type Room } from './room';

export interface HarnessOptions extends Omit<NpcOptions, 'brain'> {
  /** Default: open ground, 1 km a side, round the origin. */
  map?: CompiledMap;
  /** For the chaser's brain. Default `guard`. */
  profile?: ProfileChoice;
}

/** What a brain is made to perceive. With none of these, it perceives nothing new and its memory fades. */
export interface Percept {
  sees?: Point & { vx?: number; vz?: number; condition?: Senses['condition']; inCar?: boolean };
  hears?: Point;
  shotFrom?: Point;
  /** It is put out of any car that it is in, by somebody at this point. */
  carjackedBy?: Point;
  /** Its target is no more. */
  forgets?: boolean;
}

const OFF_STAGE = { x: 1e4, z: 1e4 };
const BOUNDS = { minX: -500, minZ: -500, maxX: 500, maxZ: 500 };

/** One brain alone, which perceives only what it is told to. Its legs, its gun and its car still work. */
export class Harness<State extends Fields, Mode extends string> {
  readonly room: Room;
  /** The NPC's id, and that of the stand-in for whomever it perceives. */
  readonly id: number;
  readonly target: number;
  private targetCar = 0;

  constructor(
    private readonly brain: NpcBrain<State, Mode>,
    { map, profile = 'guard', ...options }: HarnessOptions,
  ) {
    const isChaser = brain === (ChaserBrain as unknown);
    this.room = createRoom({
      map: map ?? compileMap({ format: 'foi-map', version: 1, bounds: BOUNDS }),
      brains: isChaser ? [] : [brain],
      limits: { people: 4, cars: 4, police: 0 },
    });
    const spawn = { at: { x: 0, z: 0 }, ...options };
    this.id = isChaser ? this.room.addChaser({ ...spawn, profile }) : this.room.addNpc({ ...spawn, brain });
    this.target = this.room.addPlayer({ at: OFF_STAGE, hosted: true });
  }

  /** The brain's row: its mode, its declared state and its body. */
  get self(): Mind<State, Mode> {
    const self = this.room.state.store.table(this.brain.table).get(this.id);
    if (self) return self;
    throw new FoiError('unknown-id', `${this.brain.name} ${this.id} has been removed; make another harness`);
  }

  /** Holds a percept for so many ticks, by default one thought, and returns the changes of mode. */
  step(percept: Percept = {}, ticks = this.brain.thinkTicks): ModeChangedEvent[] {
    const { room } = this;
    const changes: ModeChangedEvent[] = [];
    if (percept.carjackedBy) this.carjack();
    for (let tick = 0; tick < ticks; tick++) {
      const senses = room.scene.senses.get(this.id);
      if (senses) this.feed(senses, percept);
      decide(room.scene);
      for (const event of stepWorld(room.world) as ReturnType<Room['step']>)
        if (event.type === 'modeChanged') changes.push(event);
    }
    return changes;
  }

  private carjack(): void {
    const { room, id } = this;
    if (this.self.body.car) room.setSeat(id, 0);
    Object.assign(room.scene.npc.become(id).person, { jackedBy: this.target, jackedTick: room.tick });
  }

  /** Seats the stand-in or puts it on its feet, and returns the id of the body to move. */
  private mount(inCar: boolean): number {
    const { room, target } = this;
    if (inCar && !this.targetCar) {
      this.targetCar = room.addCar({ at: OFF_STAGE, hosted: true });
      room.setSeat(target, this.targetCar);
    } else if (!inCar && this.targetCar) {
      room.remove(this.targetCar);
      this.targetCar = 0;
    }
    return this.targetCar || target;
  }

  private feed(senses: Senses, { sees, hears, shotFrom, carjackedBy, forgets }: Percept): void {
    const { room, target } = this;
    const { state, tick } = room;
    const place = sees ?? shotFrom ?? carjackedBy;
    senses.inSight = false;
    senses.steadyUntil = 0;
    if (forgets) forget(senses);
    if (hears) notePlace(senses, { x: hears.x, y: hears.y ?? 0, z: hears.z }, 'sound', tick);
    if (place) {
      const { x, y, z } = place;
      const { vx = 0, vz = 0, inCar = false } = sees ?? {};
      room.setPose(this.mount(inCar), { x, y, z, heading: atan2(vx, vz), vx, vz });
      pinpoint(senses, state, state.bodies.get(target) as Body, sees ? 'sight' : 'hit');
      senses.condition = sees?.condition ?? 'up';
    }
    if (shotFrom || carjackedBy) senses.grudge = target;
    fade(senses, tick);
  }
}

export function createHarness<State extends Fields, Mode extends string>(
  brain: NpcBrain<State, Mode>,
  options: HarnessOptions = {},
): Harness<State, Mode> {
  return new Harness(brain, options);
}
