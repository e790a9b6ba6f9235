import type { Table, TableDefinition } from '@foi/hash';
import {
  Bearing,
  exitMode,
  fit,
  FoiError,
  gapTo,
  random,
  respawn,
  toTicks,
  wrapAngle,
  type BaseEvent,
  type Body,
  type Car,
  type ExitMode,
  type Passable,
  type Person,
  type Placement,
  type Point,
  type WorldState,
} from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { Spot } from '../brain/spot';
import type { Moment } from '../brain/think';
import type { Driver, DriveStatus } from '../driving/driver';
import { dropOrder, orderDrive, orderStop, type DriveOrder } from '../driving/orders';
import { forget, tell, type Senses } from '../perception/senses';
import { stopWalking, walkTo } from '../walking/orders';
import { PACE, WalkGoal, type Walker, type WalkStatus } from '../walking/walker';
import { keepFromBlazes } from './blazes';
import { callOut } from './call-out';
import { runFrom } from './run';
import type { Stage } from './stage';
import type { NpcRow } from './trigger';

/** How long what held back a shot is remembered, which outlasts a pause between bursts. */
const HINDRANCE_TICKS = toTicks(3);

const goal = new WalkGoal();
const bearing = new Bearing();
const threats: Point[] = [new Spot()];

/** What a brain is handed: one NPC's senses, legs, hands and wheel. It is valid for one thought only. */
export class Npc implements Moment {
  tick = 0;
  /** Its place, motion, stance and controls. Write only the controls. */
  body!: Body;
  senses!: Senses;
  walker!: Walker;
  /** The car that it sits in, and that car's driving state if it has the wheel. */
  car: Car | undefined = undefined;
  driver: Driver | undefined = undefined;
  /** The map, the tuning and the tables. A fair brain reads no enemy from it. */
  readonly world: WorldState;
  /** The cars that are on fire in this tick. */
  readonly blazes: Car[] = [];
  /** The nodes that have gone into finding places to park in this tick. */
  kerbNodes = 0;
  private row!: NpcRow;
  /** The last table asked for, which nearly every thought asks for again. */
  private minds: Table<unknown> | undefined = undefined;

  constructor(private readonly stage: Stage) {
    this.world = stage.world;
  }

  /** Points this at an NPC, and follows it into or out of a driver's seat. */
  become(id: number): this {
    const { stage } = this;
    const row = (this.row = stage.npcs.get(id) as NpcRow);
    const body = (this.body = row.body);
    this.tick = stage.tick;
    this.senses = stage.senses.get(id) as Senses;
    this.walker = stage.walkers.get(id) as Walker;
    const car = (this.car = this.world.cars.get(body.car));
    const wheel = car?.seats.get(0) === id && body.stance !== 'dead' ? car.id : 0;
    if (wheel !== row.wheel) this.changeWheel(wheel);
    this.driver = wheel ? (stage.drivers.get(wheel) ?? stage.drivers.add(wheel)) : undefined;
    return this;
  }

  private changeWheel(wheel: number): void {
    const { stage, row, body } = this;
    const left = stage.drivers.get(row.wheel);
    if (left && stage.hasPilot(left.car)) dropOrder(left);
    else if (left && !stage.npcs.get(left.car.seats.get(0))?.wheel) stage.drivers.remove(row.wheel);
    body.throttle = body.steer = body.brake = 0;
    row.wheel = wheel;
  }

  get person(): Person {
    return this.world.people.get(this.body.id) as Person;
  }

  /** Which doors it can get through, for the questions that `world.map.navigation` answers. */
  get passable(): Passable {
    return this.stage.passable[this.walker.doors];
  }

  emit<Event extends BaseEvent>(event: Event): void {
    this.stage.emit(event);
  }

  /** From 0 up to 1, out of its own stream. */
  random(): number {
    return random(this.body);
  }

  /** The rows of everybody who has a brain. */
  mindsOf<Row>(brain: { readonly table: TableDefinition<Row> }): Table<Row> {
    if (this.minds?.definition !== brain.table) this.minds = this.world.store.table(brain.table);
    return this.minds as Table<Row>;
  }

  /** Finds the people on foot in a circle, and returns how many of `nearby` they are. */
  findPeople(circle: Circle): number {
    return this.stage.neighbours.findPeople(circle);
  }

  get nearby(): readonly Body[] {
    return this.stage.neighbours.people;
  }

  sensesOf(id: number): Senses | undefined {
    return this.stage.senses.get(id);
  }

  /** Takes another's word for where their target is. */
  learnFrom(other: Senses): void {
    const { freshUntil, sensedTick } = other;
    tell(this.senses, other.target, other, sensedTick);
    this.senses.freshUntil = freshUntil;
  }

  /** Tells the friends who are within 8 m, can hear, and know no better: where its target is, or else where it is. */
  callOut(): void {
    callOut(this);
  }

  /** Makes what it last knew of its target fresh again. */
  dwell(): void {
    this.senses.isFresh = this.senses.target !== 0;
    this.senses.freshUntil = this.tick + this.senses.memoryTicks;
  }

  forget(): void {
    forget(this.senses);
  }

  /** Walks until told otherwise, at `pace` m/s, to within so many metres. Repeat it as the point moves. */
  walkTo(point: Point, pace: number = PACE.walk, within = 0.5): WalkStatus {
    goal.x = point.x;
    goal.y = point.y ?? 0;
    goal.z = point.z;
    goal.pace = pace;
    goal.within = within;
    return this.walk(goal);
  }

  /** The same, with no fractions for an engine to box. */
  walk(to: WalkGoal): WalkStatus {
    return walkTo(this.walker, this.stage, to);
  }

  /** Sprints away from a point, round what its rays find. */
  runFrom(point: Point): void {
    stopWalking(this.walker);
    threats[0].x = point.x;
    threats[0].z = point.z;
    runFrom(this.body, this.world.space, threats, this.world.cars.rows);
  }

  /** Call it last in a thought: near a burning car, it overrules where the NPC was going. */
  keepFromFire(): void {
    if (this.blazes.length > 0) keepFromBlazes(this, this.blazes);
  }

  /** Stands still, or at a wheel, brakes. */
  stop(): void {
    const { body } = this;
    stopWalking(this.walker);
    body.moveX = body.moveZ = 0;
    body.sprint = false;
    if (this.driver) orderStop(this.driver);
  }

  face(point: Point): void {
    const { body, senses } = this;
    // A read that has seen many kinds of point allocates, so the commonest kind has one of its own.
    bearing.x = (point === senses ? senses.x : point.x) - body.x;
    bearing.z = (point === senses ? senses.z : point.z) - body.z;
    bearing.findAngle();
    body.aiming = true;
    body.aim = bearing.angle;
  }

  faceHeading(heading: number): void {
    this.body.aiming = true;
    this.body.aim = wrapAngle(heading);
  }

  /** Faces the way that it goes. */
  faceAhead(): void {
    this.body.aiming = false;
  }

  /** Fires at its target until `holdFire`, whenever that is up, in sight and in range, and never through anybody. */
  shoot(aimError = 0.03): void {
    if (!Number.isFinite(aimError)) this.refuse('shoot needs a finite aimError');
    this.row.mark = this.senses.target;
    this.row.aimError = aimError;
    this.body.fire = false;
  }

  holdFire(): void {
    this.row.mark = 0;
    this.body.fire = false;
  }

  /** Whether somebody or a car was in the way of its last shot. */
  get isShotBlocked(): boolean {
    return this.row.blocked && this.tick - this.row.triedTick < HINDRANCE_TICKS;
  }

  /** Whether it saw its target at its last shot, but a wall hid them from the muzzle. */
  get isTargetCovered(): boolean {
    return this.row.covered && this.tick - this.row.triedTick < HINDRANCE_TICKS;
  }

  /** Drives until told otherwise. Anywhere but at a wheel it does nothing, and is `idle`. */
  drive(order: DriveOrder): DriveStatus {
    const { x, z, vx, vz, gap, topSpeed, daring, lane, heading = 0 } = order;
    if (!Number.isFinite(x + z + vx + vz + gap + topSpeed + daring + lane + heading))
      this.refuse('drive needs a DriveOrder of finite numbers');
    return this.driver ? orderDrive(this.driver, this.stage, order) : 'idle';
  }

  /** Leaves the driving to the car's own brain, if it has one, and returns whether it has. */
  leaveToPilot(): boolean {
    const { driver } = this;
    if (!driver || !this.stage.wouldPilot(driver.car, this.body)) return false;
    // With no order, a manoeuvre is the pilot's own, which dropping one would cut short.
    if (driver.order !== 'none') dropOrder(driver);
    return true;
  }

  get exitMode(): ExitMode {
    return this.car ? exitMode(this.world, this.car) : 'step';
  }

  /** Presses to leave its car. The world decides by `exitMode`. */
  getOut(): void {
    this.body.wantedCar = this.body.car;
    this.body.interact = !this.person.pressUsed;
  }

  /** Goes to a car and gets into a seat. Repeat it until it sits there, and then `letGo`. */
  board(car: Car, seat: number, pace: number = PACE.run): WalkStatus {
    const { body } = this;
    if (body.stance === 'boarding') return 'walking';
    this.faceAhead();
    const isNear = gapTo(car, body) < 0.7 * this.world.tuning.boarding.range;
    if (isNear || body.wantedCar) body.interact = isNear && !this.person.pressUsed;
    body.wantedCar = isNear ? car.id : 0;
    body.wantedSeat = isNear ? seat + 1 : 0;
    return this.walkTo(car.body, pace, 0.5);
  }

  /** Stops pressing to get into or out of a car. */
  letGo(): void {
    const { body } = this;
    if (!body.wantedCar) return;
    body.interact = false;
    body.wantedCar = body.wantedSeat = 0;
  }

  /** Comes back to life at a place. Returns false if it does not fit there now. */
  respawnAt(place: Placement): boolean {
    if (!Number.isFinite(place.x + place.z + place.heading)) this.refuse('respawnAt needs a finite place');
    const spot = fit(this.world, place, place.heading);
    if (spot && !this.body.hosted) respawn(this.world, this.person, spot);
    if (spot) this.stage.neighbours.forget();
    return this.body.stance !== 'dead';
  }

  private refuse(problem: string): never {
    throw new FoiError('bad-argument', `npc ${this.body.id}: ${problem}; check what its brain passes`);
  }
}
