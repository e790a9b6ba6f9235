import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import {
  CarTable,
  hypot,
  type Body,
  type Car,
  type CompiledMap,
  type Handling,
  type Point,
  type Ring,
  type Space,
} from '@foi/sim';
import type { Neighbours } from '../brain/neighbours';
import type { Forecast } from './forecast';

export const MAX_LINE_POINTS = 24;

const MAX_MOVES = 8;

const lineList = field.list(field.f32, MAX_LINE_POINTS);

const STATUSES = ['idle', 'driving', 'arrived', 'short', 'stuck'] as const;

/** `short` is parked as near to the goal as a car gets. */
export type DriveStatus = (typeof STATUSES)[number];

/** What an NPC at a car's wheel has in mind, whichever brain it has. */
export const DriverTable = defineTable(
  'driver',
  {
    // Its standing order. With none, a brain of the car's own may work the rest of these fields.
    order: field.enum(['none', 'drive', 'stop']),
    status: field.enum(STATUSES),
    orderX: field.f32,
    orderZ: field.f32,
    orderVx: field.f32,
    orderVz: field.f32,
    orderGap: field.f32,
    orderHeading: field.f32,
    orderAligned: field.flag,
    orderTick: field.i32,
    /** Its goal has been creeping from one order to the next, and counts as on the move until this tick. */
    driftUntil: field.i32,
    /** It draws back from a car that it has rammed, or from what it stuck on, until these ticks. */
    recoilUntil: field.i32,
    backOutUntil: field.i32,

    // Its style, which the brain sets.
    /** m/s. */
    topSpeed: field.f32,
    /** From 0 to 1: how much of the tyres and of the road it uses. */
    daring: field.f32,
    /** Metres to the left of the road's middle that it keeps, where there is room. */
    lane: field.f32,

    // Its goal.
    goalX: field.f32,
    goalZ: field.f32,
    /** The speed to arrive at, and how many metres short. */
    goalSpeed: field.f32,
    goalGap: field.f32,
    /** A car or person that it makes no effort to miss. */
    quarry: field.ref('body'),

    /** Where it is as to the zones that it may not enter, and a number that changes when those do. */
    zone: field.enum(['none', 'outside', 'inside']),
    zoneSum: field.i32,

    // The line that it follows, with the most that it can do at each point.
    lineX: lineList,
    lineZ: lineList,
    lineSpeed: lineList,
    /** The line is to be carried on (`open`), or ends at the goal, or as near to it as a car gets (`short`). */
    lineEnd: field.enum(['open', 'goal', 'short']),
    /** The line came from a route, and not from looking straight at the goal. */
    routed: field.flag,
    routedX: field.f32,
    routedZ: field.f32,
    routedTick: field.i32,
    /** The point of the line that it last passed. */
    progress: field.u8,
    /** It has been waiting for a route since `queuedTick`. */
    queued: field.flag,
    queuedTick: field.i32,
    /** Where it last got stuck, which routes avoid until `snagUntil`. */
    snagX: field.f32,
    snagZ: field.f32,
    snagUntil: field.i32,

    // Close work, which takes the place of the line: to its spot, round a body that stands, or out of a tight corner.
    manoeuvre: field.enum(['none', 'parking', 'passing', 'freeing']),
    /** The curvature and the metres of each arc, last first, and how many of them are still to drive. */
    moves: field.list(field.f32, 2 * MAX_MOVES),
    movesLeft: field.u8,
    /** Where on those arcs its rear axle should be. */
    moveX: field.f32,
    moveZ: field.f32,
    moveHeading: field.f32,
    /** Stands for what was about when a search found no move worth making. */
    sceneSum: field.i32,

    /** The car's m/s along its nose, as read at the start of this thought. */
    pace: field.f32,

    // What it wants of the car now.
    /** Radians at the front wheels, and m/s, negative in reverse. */
    angle: field.f32,
    speed: field.f32,
    /** Radians from its nose to the point that it steers for, and metres to that point. */
    bearing: field.f32,
    sight: field.f32,
    /** Metres to the left of the line that it holds to pass a car. */
    dodge: field.f32,
    /** When it next looks at the traffic, and the m/s that the last look allowed. */
    lookTick: field.i32,
    trafficSpeed: field.f32,
    /** At that look, somebody was about to be in its way, and somebody stood near it. */
    wary: field.flag,
    crowded: field.flag,
    /** Whether the arc that it is on is `clear`, and well clear of walls too. */
    road: field.enum(['tight', 'clear', 'roomy']),
    /** Under orders, when it is next steered. */
    steerTick: field.i32,
    /** A car or person stands in its way. */
    held: field.flag,
    /** It means to stand still. */
    settled: field.flag,
    /** `turning` is the reverse leg of a turn; `backing` follows the line tail first. */
    gear: field.enum(['forward', 'turning', 'backing']),
    gearTick: field.i32,
    /** The way round that it is turning: 1 is left, -1 right, 0 neither. */
    turnSide: field.i32,
    pidSum: field.f32,
    pidError: field.f32,
    pidTick: field.i32,

    /** The last tick in which it moved, or meant not to. */
    stuckTick: field.i32,
    /** The last tick in which it got clear of `anchorX`, `anchorZ`, or meant not to. */
    absoluteStuckTick: field.i32,
    anchorX: field.f32,
    anchorZ: field.f32,
  },
  CarTable,
);

export type Driver = RowOf<typeof DriverTable>;

/** All that driving needs to know. A room has it, and so could a client with no room. */
export interface Street {
  readonly tick: number;
  readonly map: CompiledMap;
  /** The map's walls, as they stand now. */
  readonly space: Space;
  readonly cars: readonly Car[];
  readonly neighbours: Neighbours;
  readonly drivers: Table<Driver>;
  readonly models: readonly Handling[];
  /** The side that the traffic keeps to, if there is any. On the left, every driver's `lane` is mirrored. */
  readonly trafficSide?: 'left' | 'right';
  /** Whose controls the car obeys. */
  wheelOf(car: Car): Body;
  driverOf(car: number): Driver | undefined;
  /** The driver of another car, if the two know each other's plans, as police do by radio. */
  colleagueOf(driver: Driver, other: Car): Driver | undefined;
  /** Fills in where a car of the traffic is plainly going, if it is one. */
  foresee?(car: Car, forecast: Forecast): boolean;
  /** The outlines that a car's body must keep out of. */
  barredTo(body: Body): readonly Ring[];
  /** Places that this driver's routes should keep away from. */
  threatsTo(driver: Driver): readonly Point[];
}

/** A scratch point. A literal would share its shape with objects that hold other things, and box every fraction. */
export class Place {
  x = 0.5;
  y = 0;
  z = 0.5;
}

/** Where to drive to. */
export class Goal extends Place {
  /** The speed to arrive at, in m/s, and how many metres short of the point. */
  speed = 0.5;
  gap = 0.5;
}

/** m/s along its nose; negative in reverse. */
export function forwardSpeed(body: Body): number {
  return body.vx * body.dirX + body.vz * body.dirZ;
}

/** Metres from the car's middle to the point that it was ordered to. */
export function metresToGo({ car: { body }, orderX, orderZ }: Driver): number {
  return hypot(orderX - body.x, orderZ - body.z);
}

/** The m/s² that a driver plans to corner at, leaving some grip for corrections. */
export function corneringOf(driver: Driver, model: Handling): number {
  return model.grip * (0.66 + 0.18 * driver.daring);
}

/** The curvature of its turning circle. */
export function tightest(model: Handling): number {
  return 2 / model.turningCircle;
}

export function brakingOf(driver: Driver, model: Handling): number {
  return model.braking * (0.7 + 0.16 * driver.daring);
}

/** The highest speed from which `metres` of braking comes down to `speed`. */
export function speedBefore(speed: number, metres: number, braking: number): number {
  return Math.sqrt(speed * speed + braking * (metres + Math.abs(metres)));
}

/** Joins the queue for a route, or for a manoeuvre if it has one in hand. */
export function askForSearch(driver: Driver, tick: number): void {
  if (!driver.queued) driver.queuedTick = tick;
  driver.queued = true;
}

/** Starts a driver's clocks, as on taking the wheel. */
export function takeWheel(driver: Driver, tick: number): Driver {
  driver.stuckTick = driver.absoluteStuckTick = driver.gearTick = tick;
  driver.anchorX = driver.car.body.x;
  driver.anchorZ = driver.car.body.z;
  return driver;
}
