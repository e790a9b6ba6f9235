import type { Difference } from '@foi/hash';
import type { CompiledMap } from '../compile/compile-map';
import { findPath, type Path } from '../compile/find-path';
import { insideBuilding } from '../compile/inside-building';
import { seesPoint } from '../hazards/sight';
import { checkPoint } from '../input/check';
import type { Point } from '../math/plane';
import { wantedWalk, type WantedWalk } from '../people/walk';
import type { Pose } from '../physics/hosted';
import type { DoorState } from '../state/gates';
import { mustGet, type WorldSnapshot as Snapshot, type WorldState } from '../state/world-state';
import { exitMode, type ExitMode } from '../vehicles/boarding';
import { wantedDrive, wheelOf, type WantedDrive } from '../vehicles/drive';
import type { CarOptions, PersonOptions, WorldCommand } from './commands';
import { readControls, type Controls } from './controls';
import type { CrashReport, DamageOptions, RespawnOptions, ShotReport, StripOptions } from './host-commands';
import type { Status } from './status';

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

  /** Takes any body over from the world, or gives it back. It keeps its place, its speed and its brain. */
  setHosted(id: number, hosted: boolean): void {
    this.apply({ type: 'setHosted', id, hosted });
  }

  /** Says where a hosted body is. */
  setPose(id: number, pose: Pose): void {
    this.apply({ type: 'setPose', id, pose });
  }

  /** Puts a person in a car at once, in the given seat or the first free one. Car 0 puts them out beside it. */
  setSeat(id: number, car: number, seat?: number): void {
    this.apply({ type: 'setSeat', id, car, seat });
  }

  /** Says how a body is, and what a person carries. */
  setStatus(id: number, status: Status): void {
    this.apply({ type: 'setStatus', id, status });
  }

  /** Says that a person fired. It is seen and heard, and hurts nobody: the host does that with `damage`. */
  reportShot(id: number, shot?: ShotReport): void {
    this.apply({ ...shot, type: 'reportShot', id });
  }

  /** Says that a car ran into something in the host's physics. It is heard, hurts, and may be a crime, as any crash. */
  reportCrash(id: number, crash: CrashReport): void {
    this.apply({ ...crash, type: 'reportCrash', id });
  }

  /** Hurts a person or a car. For a hosted one it only raises the `hit`. */
  damage(id: number, amount: number, options?: DamageOptions): void {
    this.apply({ ...options, type: 'damage', id, amount });
  }

  /** Brings a person back, whole and on foot, under the same id. */
  respawn(id: number, options?: RespawnOptions): void {
    this.apply({ ...options, type: 'respawn', id });
  }

  /** Tyres are 0 to 3: front left, front right, rear left, rear right. */
  burstTyre(id: number, tyre: number): void {
    this.apply({ type: 'burstTyre', id, tyre });
  }

  /** Lays a spike strip, which bursts each tyre that rolls over it. Returns its id among the strips. */
  layStrip(options: StripOptions): number {
    return this.apply({ ...options, type: 'layStrip' });
  }

  removeStrip(strip: number): void {
    this.apply({ type: 'removeStrip', strip });
  }

  /** Sets the doors with a name, or one by its place in `map.geometry.gates`. */
  setDoor(door: string | number, state: DoorState, options?: { rammable?: boolean }): void {
    this.apply({ ...options, type: 'setDoor', door, state });
  }

  /** Removes a breakable wall, or puts it back. */
  setWall(wall: string | number, intact: boolean): void {
    this.apply({ type: 'setWall', wall, intact });
  }

  /** What pressing `interact` in the car would do now. */
  exitMode(car: number): ExitMode {
    return exitMode(this.state, mustGet(this.state.cars, car, 'a car'));
  }

  /** What is being pressed for a person, or at the wheel of a car. */
  controls(id: number): Controls & { brake: number } {
    const car = this.state.cars.get(id);
    return readControls(car ? wheelOf(this.state, car) : mustGet(this.state.bodies, id, 'anything'));
  }

  /** A car's controls as a wheel angle and accelerations, for a host that drives it. */
  wantedDrive(car: number): WantedDrive {
    return wantedDrive(this.state, mustGet(this.state.cars, car, 'a car'));
  }

  /** A person's controls as a velocity and a heading, for a host that walks them. */
  wantedWalk(id: number): WantedWalk {
    return wantedWalk(this.state, mustGet(this.state.people, id, 'a person').body);
  }

  /** As the map's, but past the doors as they are now, and not through smoke. */
  lineOfSight(from: Point, to: Point): boolean {
    checkPoint(from, 'lineOfSight: from');
    checkPoint(to, 'lineOfSight: to');
    return seesPoint(this.state, from, to);
  }

  insideBuilding(point: Point): boolean {
    return insideBuilding(this.map, point);
  }

  /** As the map's, but through every door that is not locked now. */
  findPath(from: Point, to: Point): Path {
    return findPath(this.map, from, to, (gate) => this.state.gates.state(gate) !== 'locked');
  }

  /** Eight hex digits that stand for the whole state. */
  hash(): string {
    return this.state.store.hash();
  }

  /** Copies the state. Give it an earlier snapshot to reuse that one's memory. */
  snapshot(into?: Snapshot): Snapshot {
    return this.state.snapshot(into);
  }

  /** Goes back to a snapshot from here, or from anywhere with the same map, tuning, limits and brains. */
  restore(snapshot: Snapshot): void {
    this.state.restore(snapshot);
  }

  /** Every field that differs between two snapshots, or between one and the state now. */
  diff(before: Snapshot, after?: Snapshot): Difference[] {
    return this.state.store.diff(before, after);
  }
}
