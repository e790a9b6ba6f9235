import { defineTable, field, type RowOf } from '@foi/hash';
import { MAX_SEATS } from './car-models';

/** Everyone's, in metres. */
export const PERSON_RADIUS = 0.3;

export const FULL_HEALTH = 100;

/** The one row that belongs to the world itself. */
export const ClockTable = defineTable('clock', {
  /** How many ticks have run, and so the number of the next. */
  tick: field.i32,
  /** Seeds each body's stream, together with its id. */
  seed: field.i32,
  randomState: field.i32,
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
};

/** People and cars share one table, so that the code that moves, senses and collides them sees one shape. */
export const BodyTable = defineTable('body', {
  kind: field.enum(['person', 'car']),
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
  /** The car that it sits in. */
  car: field.ref('body'),
  randomState: field.i32,
  airborne: field.flag,
  hosted: field.flag,
  /** It has one of the rows kept beyond the limits, which callers cannot use up. */
  reserved: field.flag,
  ...CONTROL_FIELDS,
});

export const PersonTable = defineTable('person', { seat: field.u8 }, BodyTable);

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
  },
  BodyTable,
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
  },
  BodyTable,
);

export type Clock = RowOf<typeof ClockTable>;
export type Body = RowOf<typeof BodyTable>;
export type Person = RowOf<typeof PersonTable>;
export type Car = RowOf<typeof CarTable>;
export type Hosted = RowOf<typeof HostedTable>;
