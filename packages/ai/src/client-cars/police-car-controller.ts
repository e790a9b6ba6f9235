import { FoiError } from '@foi/hash';
import {
  check,
  clamp,
  finite,
  floorAt,
  lockAt,
  stepWorld,
  whole,
  WORLD_OPTIONS,
  WORLD_TUNING,
} from '@foi/sim';
import type { Car, CompiledMap, Overrides } from '@foi/sim';
import * as v from 'valibot';
import { isTurnToThink, think } from '../brain/think';
import { forwardSpeed } from '../driving/driver';
import { DRIVER_SEARCHES, planRoutes } from '../driving/queue';
import { CRUISER_TUNING, type Cruiser, type CruiserMode } from '../police-car/cruiser';
import { NPVCore } from '../police-car/npv-core';
import { POLICE_TUNING } from '../police/tuning';
import { putBody } from './carry';
import { CrimeRecordCache } from './crime-record-cache';
import {
  poseOfCar,
  rulesOf,
  type CarPose,
  type CarReport,
  type ClientUpdate,
  type SharedTuning,
} from './messages';
import { Replica } from './replica';

export interface ControllerOptions {
  map: CompiledMap;
  cache: CrimeRecordCache;
  /** What the server gave `createRoom`. */
  tuning?: Overrides<SharedTuning> | object;
  /** For your own physics: where a car is now. Without it, foi's physics moves the cars. */
  poseOf?: (car: number) => CarPose;
}

/** A car that this client drives, as of the last step. */
export interface DrivenCar extends CarPose {
  id: number;
  mode: CruiserMode;
  /** It has just come from the server. With your own physics, put its body at this pose. */
  placed: boolean;
  throttle: number;
  brake: number;
  steer: number;
  /** `steer` as radians at the front wheels. */
  wheelAngle: number;
  /** Radians, nose up. */
  tilt: number;
  /** Its nose has left the ground at speed: hold it level. */
  level: boolean;
  /** The car that it must not collide with, or 0. */
  passes: number;
}

interface Drive {
  offer: number;
  /** It counts the car's own steps, so that setting the clock does not show as a jump. */
  tick: number;
  placed: boolean;
  passes: number;
}

const optionsSchema = v.strictObject({
  map: WORLD_OPTIONS.map,
  cache: v.instance(CrimeRecordCache, 'must be a CrimeRecordCache'),
  tuning: v.optional(v.object({ ...WORLD_TUNING, police: POLICE_TUNING, cruiser: CRUISER_TUNING }), {}),
  poseOf: v.optional(v.function('must be a function')),
});
const poseSchema = v.object(v.entriesFromList(['x', 'y', 'z', 'heading', 'vx', 'vz', 'yawRate'], finite));
const ticksSchema = whole(1, 60);

const SEARCHES = [DRIVER_SEARCHES];
const ROUTE_NODES = 400;
/** The most ticks that a client runs ahead of an update, and the share of each new timing that it believes. */
const MOST_LEAD = 45;
const CLOCK_GAIN = 0.1;
/** m/s above which a car is levelled, once the floor is so many metres below its front bumper. */
const LEVEL = { speed: 8, drop: 0.3 };

/** Runs NPVCore on a client, for the cars that have been handed to it and no others. */
export class PoliceCarController {
  private readonly replica: Replica;
  private readonly cache: CrimeRecordCache;
  private readonly poseOf: ControllerOptions['poseOf'];
  private readonly rules: string;
  private readonly drives = new Map<number, Drive>();
  private loaded: ClientUpdate | undefined;
  private steps = 0;
  /** The server's tick when a report arrives, less `steps` when it was sent. */
  private offset: number | undefined;

  constructor(options: ControllerOptions) {
    const { map, cache, tuning } = check(optionsSchema, options, 'PoliceCarController');
    this.replica = new Replica(map, tuning);
    this.cache = cache;
    this.poseOf = options.poseOf;
    this.rules = rulesOf(map, tuning);
  }

  /** Advances by so many sixtieths of a second, and returns the cars that it drives. */
  step(ticks = 1): DrivenCar[] {
    check(ticksSchema, ticks, 'PoliceCarController.step: ticks');
    const { replica, drives, poseOf } = this;
    for (const [id, drive] of drives) {
      if (poseOf) this.place(replica.carOf(id), check(poseSchema, poseOf(id), `poseOf(${id})`));
      drive.tick += ticks;
      drive.placed = false;
    }
    this.steps += ticks;
    for (let i = 0; i < ticks && drives.size > 0; i++) this.advance(drives.keys(), !poseOf);
    if (this.cache.latest !== this.loaded) this.sync(this.cache.latest);
    return Array.from(drives, ([id, drive]) => this.describe(id, drive));
  }

  /** What to send to the server, for `room.reportCars`. With no car to drive there is nothing. */
  report(): CarReport | undefined {
    const poses = Array.from(this.drives, ([id, { offer, tick }]) => ({
      id,
      offer,
      tick,
      ...poseOfCar(this.replica.carOf(id)),
    }));
    return poses.length > 0 ? { sent: this.steps, poses } : undefined;
  }

  private place(car: Car, pose: CarPose): void {
    putBody(car.body, pose);
    car.yawRate = pose.yawRate;
  }

  /** One tick, in the room's order. Thoughts are staggered by the server's ids, so they fall where they would there. */
  private advance(ids: Iterable<number>, moves: boolean): void {
    const { replica } = this;
    replica.neighbours.forget();
    planRoutes(replica.planner, SEARCHES, replica, ROUTE_NODES);
    for (const id of ids)
      if (isTurnToThink(id, replica.tick, NPVCore.thinkTicks)) think(NPVCore, this.mindOf(id), replica);
    if (moves) stepWorld(replica.world);
    else replica.state.clock.tick++;
  }

  private mindOf(id: number): Cruiser {
    return this.replica.cruisers.get(this.replica.carOf(id).id) as Cruiser;
  }

  private sync(update: ClientUpdate | undefined): void {
    const { replica, drives } = this;
    if (update?.offers.length && update.rules !== this.rules)
      throw new FoiError(
        'mismatch',
        "the server's map or tuning is another; give the controller what createRoom got",
      );
    for (const [id, drive] of drives) {
      if (update?.offers.some((each) => each.id === id && each.offer === drive.offer)) continue;
      replica.unseat(id);
      drives.delete(id);
    }
    const tick = update ? this.tickFor(update) : 0;
    this.loaded = update;
    if (!update) return void (this.offset = undefined);
    this.takeOver(update, tick);
    replica.load(update, tick, drives);
    for (const offer of update.offers) {
      const drive = drives.get(offer.id);
      if (!drive) continue;
      drive.passes = offer.passes;
      replica.follow(offer);
    }
  }

  /** A client runs ahead of its news by the round trip, so that each pose arrives in the tick that it is for. */
  private tickFor({ tick, echo }: ClientUpdate): number {
    if (echo && echo[1] !== this.loaded?.echo?.[1] && echo[0] <= this.steps) {
      const sample = echo[1] - echo[0];
      const { offset = sample } = this;
      this.offset =
        Math.abs(sample - offset) > MOST_LEAD / 3 ? sample : offset + CLOCK_GAIN * (sample - offset);
    }
    const wanted = clamp(Math.round(this.steps + (this.offset ?? -Infinity)), tick, tick + MOST_LEAD);
    // A clock that is nearly right is left alone, since each change skips or repeats a thought.
    return this.drives.size > 0 && Math.abs(wanted - this.replica.tick) <= 3 ? this.replica.tick : wanted;
  }

  /** Drives each newly offered car on from the update's tick, as the server is doing, so that the two meet. */
  private takeOver(update: ClientUpdate, tick: number): void {
    const { replica, drives } = this;
    const fresh = update.offers.filter(({ id, start }) => start && !drives.has(id));
    if (fresh.length === 0) return;
    const others = Array.from(drives.keys(), (id) => replica.carOf(id));
    const saved = others.map(
      ({ body: { x, y, z, heading, vx, vy, vz, airborne }, yawRate, wheelAngle, tilt }) => ({
        pose: { x, y, z, heading, vx, vz, yawRate },
        body: { vy, airborne },
        car: { wheelAngle, tilt },
      }),
    );
    replica.load(update, update.tick, new Set());
    for (const offer of fresh) {
      if (offer.start) replica.seat(offer.id, offer.start);
      replica.follow(offer);
      drives.set(offer.id, { offer: offer.offer, tick, placed: true, passes: offer.passes });
    }
    const ids = fresh.map(({ id }) => id);
    while (replica.tick < tick) this.advance(ids, true);
    others.forEach((car, i) => {
      this.place(Object.assign(car, saved[i].car), saved[i].pose);
      Object.assign(car.body, saved[i].body);
    });
  }

  private describe(id: number, { placed, passes }: Drive): DrivenCar {
    const { replica } = this;
    const car = replica.carOf(id);
    const { body, halfLength, tilt } = car;
    const { throttle, brake, steer } = replica.wheelOf(car);
    const speed = forwardSpeed(body);
    const bumper = { x: body.x + body.dirX * halfLength, y: body.y, z: body.z + body.dirZ * halfLength };
    const under = floorAt(replica.space, body);
    const drop = body.y - floorAt(replica.space, bumper);
    // Down a slope the floor falls away from the bumper too, but no more than it rises behind the middle.
    const tail = { x: 2 * body.x - bumper.x, y: body.y, z: 2 * body.z - bumper.z };
    const slope = Math.max(floorAt(replica.space, tail) - under, 0);
    return {
      id,
      ...poseOfCar(car),
      mode: this.mindOf(id).mode,
      placed,
      throttle: replica.tick < car.stalledUntil ? 0 : throttle,
      brake,
      steer,
      wheelAngle: steer * lockAt(replica.models[car.model], speed),
      tilt,
      level: speed > LEVEL.speed && drop - slope > LEVEL.drop,
      passes,
    };
  }
}
