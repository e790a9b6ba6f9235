import { defineTable, field, type RowOf } from '@foi/hash';
import { MAX_SEATS } from './car-models';
import { THROWABLES, WEAPONS } from './gear';

/** Everyone's, in metres. */
export const PERSON_RADIUS = 0.3;

export const FULL_HEALTH = 100;

/** A tick that never comes. */
export const NEVER = 0x3fffffff;

/** The one row that belongs to the world itself. */
export const ClockTable = defineTable('clock', {
  /** How many ticks have run, and so the number of the next. */
  tick: field.i32,
  /** Seeds each body's stream, together with its id. */
  seed: field.i32,
  randomState: field.i32,
  /** Counts every change to a door or a breakable wall, so that a path can tell when it may be stale. */
  gateChanges: field.i32,
  /** The tick from which every noise made so far has died away. */
  quietTick: field.i32,
});

/** What players press and brains write. Held until changed. */
const CONTROL_FIELDS = {
  moveX: field.f32,
  moveZ: field.f32,
  aim: field.f32,
  pitch: field.f32,
  throttle: field.f32,
  steer: field.f32,
  brake: field.f32,
  /** While set, a person faces `aim` and not the way they go. */
  aiming: field.flag,
  sprint: field.flag,
  handbrake: field.flag,
  crouch: field.flag,
  climb: field.flag,
  weapon: field.enum(WEAPONS),
  fire: field.flag,
  /** The world clears it once the thing is thrown. */
  throw: field.enum(['none', ...THROWABLES]),
  interact: field.flag,
  /** The car that `interact` is for, and the seat plus 1. With 0, the nearest, and the first to be had. */
  wantedCar: field.ref('body'),
  wantedSeat: field.u8,
  surrender: field.flag,
  siren: field.flag,
};

export const KINDS = ['person', 'car', 'dog'] as const;

/** People, dogs and cars share one table, so that the code that moves, senses and collides them sees one shape. */
export const BodyTable = defineTable('body', {
  kind: field.enum(KINDS),
  x: field.f64,
  z: field.f64,
  y: field.f64,
  vx: field.f64,
  vz: field.f64,
  vy: field.f64,
  heading: field.f64,
  /** The sine and cosine of the heading. */
  dirX: field.f64,
  dirZ: field.f64,
  /** The radius of a circle that holds it. */
  reach: field.f32,
  health: field.f32,
  /** It is on fire until this tick. */
  burningUntil: field.i32,
  /** Only a person who is `standing`, on foot or in a seat, obeys their controls. A `dead` car is a wreck. */
  stance: field.enum(['standing', 'boarding', 'stunned', 'down', 'dead']),
  /** Something about it needs tending in every tick. */
  busy: field.flag,
  /** People of one party share a car; others take it from each other. */
  party: field.u8,
  /** Corpses and wrecks are cleared away out of its sight. */
  watcher: field.flag,
  /** It is never cleared away, since it will come back to life. */
  kept: field.flag,
  /** The car that it sits in. */
  car: field.ref('body'),
  /** A body that it does not collide with. */
  passes: field.ref('body'),
  randomState: field.i32,
  airborne: field.flag,
  hosted: field.flag,
  /** It has one of the rows kept beyond the limits, which callers cannot use up. */
  reserved: field.flag,
  ...CONTROL_FIELDS,
});

/** For the loops that pass over every body in each tick, and so read the buffer itself. */
export const BODY = BodyTable.places;
export const CAR_KIND = KINDS.indexOf('car');

export const PersonTable = defineTable(
  'person',
  {
    seat: field.u8,
    /** When being stunned, down or at a car's door ends; for the dead, when they died. */
    stanceTick: field.i32,
    /** Who last hit them and when, who last brought them down, and who set them alight. */
    hitBy: field.ref('body'),
    hitTick: field.i32,
    downBy: field.ref('body'),
    burntBy: field.ref('body'),
    /** Who last took a car from them, and when. */
    jackedBy: field.ref('body'),
    jackedTick: field.i32,

    /** When their hands are next free to shoot, throw or ram. */
    readyTick: field.i32,
    /** The share of the magazine that is gone. It carries over to the next weapon, so that swapping reloads nothing. */
    spent: field.f32,
    shield: field.flag,
    mask: field.flag,
    /** They carry a ram, which breaks a door in one blow. */
    ram: field.flag,
    /** This press of `interact` has done its job; and that job was to close a door. */
    pressUsed: field.flag,
    pressClosed: field.flag,

    /** When they began to climb over a car, and the tick after the last that they were on one. */
    climbSince: field.i32,
    climbUntil: field.i32,

    gassedUntil: field.i32,
    dazedUntil: field.i32,
    /** How strong the sonic beam on them is, from 0 to 1, and the way that it points. */
    dazeX: field.f32,
    dazeZ: field.f32,

    /** The car and the seat that they are boarding, the seat whose door they use, and whether they are at it. */
    boardCar: field.ref('body'),
    boardSeat: field.u8,
    boardDoor: field.u8,
    atDoor: field.flag,
    /** The way to that door, in place of `moveX` and `moveZ`. */
    stepX: field.f32,
    stepZ: field.f32,
  },
  BodyTable,
);

export const CarTable = defineTable(
  'car',
  {
    yawRate: field.f64,
    /** Where the front wheels point, from straight ahead. */
    wheelAngle: field.f64,
    /** Nose up is positive. */
    tilt: field.f32,
    halfLength: field.f32,
    halfWidth: field.f32,
    height: field.f32,
    mass: field.f32,
    /** Who is in each seat. The first is the driver's. */
    seats: field.list(field.ref('body'), MAX_SEATS),
    /** Its place among the world's models. */
    model: field.u8,
    /** The engine is out until this tick. */
    stalledUntil: field.i32,
    /** When it was wrecked, or its fire went out. */
    wreckedTick: field.i32,
    /** Who last damaged it, and when. */
    hitBy: field.ref('body'),
    hitTick: field.i32,
    /** A bit for each burst tyre: front left, front right, rear left, rear right. */
    flats: field.u8,
    /** It is or has been on fire, and cannot be taken. */
    burnt: field.flag,
    exploded: field.flag,
  },
  BodyTable,
);

/** A sonic cannon, which the car's driver aims and fires. */
export const TurretTable = defineTable(
  'turret',
  {
    /** Radians from the car's nose. */
    angle: field.f32,
    /** From 0 to 1. At 1 it must rest until it is cold. */
    heat: field.f32,
    resting: field.flag,
    sounding: field.flag,
  },
  CarTable,
);

/** What is known of a body that the host moves. */
export const HostedTable = defineTable(
  'hosted',
  {
    poseX: field.f64,
    poseZ: field.f64,
    poseTick: field.i32,
    /** Without a velocity from the host, one is inferred for others to react to; it lapses at this tick. */
    inferredUntil: field.i32,
    /** The host gave a velocity, which carries the body on. */
    coasting: field.flag,
    /** It teleported, and has not been clear of other bodies since. */
    arriving: field.flag,
    touched: field.flag,
    /** A bit for each of a car's tyres that is on a spike strip, so that the host hears of it once. */
    spiked: field.u8,
  },
  BodyTable,
);

export type Clock = RowOf<typeof ClockTable>;
export type Body = RowOf<typeof BodyTable>;
export type Person = RowOf<typeof PersonTable>;
export type Car = RowOf<typeof CarTable>;
export type Turret = RowOf<typeof TurretTable>;
export type Hosted = RowOf<typeof HostedTable>;

/** Whoever is at the wheel, or else the car itself. */
export function blameFor(car: Car): number {
  return car.seats.get(0) || car.id;
}
