import type { Difference, Snapshot } from '@foi/hash';
import type { CompiledMap } from '../compile/compile-map';
import { findPath } from '../compile/find-path';
import { lineOfSight } from '../compile/line-of-sight';
import type { Point } from '../math/plane';
import type { Pose } from '../physics/hosted';
import { mustGet, type WorldState } from '../state/world-state';
import { wheelOf } from '../vehicles/drive';
import type { CarOptions, PersonOptions, WorldCommand } from './commands';
import { readControls, type Controls } from './controls';

/** The calls that a world and a room share. Each one that changes anything is a command underneath. */
export abstract class WorldCalls {
  constructor(
    /** The tables. Read them freely; change them only through commands, or recordings will not replay. */
    readonly state: WorldState,
  ) {}

  /** Checks a command and applies it at once. Returns the id of what it added, or 0. If it throws, nothing changed. */
  abstract apply(command: WorldCommand): number;

  get map(): CompiledMap {
    return this.state.map;
  }

  /** How many ticks have run. */
  get tick(): number {
    return this.state.clock.tick;
  }

  addPerson(options: PersonOptions): number {
    return this.apply({ ...options, type: 'addPerson' });
  }

  addCar(options: CarOptions): number {
    return this.apply({ ...options, type: 'addCar' });
  }

  remove(id: number): void {
    this.apply({ type: 'remove', id });
  }

  /** Presses controls for a person, who drives if at a wheel, or for a car that has no driver. */
  setInput(id: number, controls: Partial<Controls>): void {
    this.apply({ type: 'setInput', id, controls });
  }

  /** Says where a hosted body is. */
  setPose(id: number, pose: Pose): void {
    this.apply({ type: 'setPose', id, pose });
  }

  /** Puts a person in a car at once, in the given seat or the first free one. Car 0 puts them out beside it. */
  setSeat(id: number, car: number, seat?: number): void {
    this.apply({ type: 'setSeat', id, car, seat });
  }

  /** What is being pressed for a person, or at the wheel of a car. */
  controls(id: number): Controls & { brake: number } {
    const car = this.state.cars.get(id);
    return readControls(car ? wheelOf(this.state, car) : mustGet(this.state.bodies, id, 'anything'));
  }

  lineOfSight(from: Point, to: Point): boolean {
    return lineOfSight(this.map, from, to);
  }

  findPath(from: Point, to: Point): ReturnType<typeof findPath> {
    return findPath(this.map, from, to);
  }

  /** Eight hex digits that stand for the whole state. */
  hash(): string {
    return this.state.store.hash();
  }

  /** Copies the state. Give it an earlier snapshot to reuse that one's memory. */
  snapshot(into?: Snapshot): Snapshot {
    return this.state.store.snapshot(into);
  }

  /** Goes back to a snapshot from here, or from anywhere with the same map, tuning, limits and brains. */
  restore(snapshot: Snapshot): void {
    this.state.store.restore(snapshot);
  }

  /** Every field that differs between two snapshots, or between one and the state now. */
  diff(before: Snapshot, after?: Snapshot): Difference[] {
    return this.state.store.diff(before, after);
  }
}
