import { fingerprint } from '@foi/hash';
import { quantised, whole, type CompiledMap, type DoorState, type Ring, type WorldTuning } from '@foi/sim';
import * as v from 'valibot';
import type { CruiserTuning } from '../police-car/cruiser';
import type { PoliceTuning } from '../police/tuning';

/** Where a car is and how it moves. `y` is under its wheels, and `yawRate` is radians a second. */
export interface CarPose {
  x: number;
  y: number;
  z: number;
  heading: number;
  vx: number;
  vz: number;
  yawRate: number;
}

/** The part of a crime record that driving reads. */
export interface CachedRecord {
  player: number;
  score: number;
  stars: number;
  identified: boolean;
  x: number;
  y: number;
  z: number;
  vx: number;
  vz: number;
  dirX: number;
  dirZ: number;
  seenTick: number;
  movedTick: number;
  car: number;
}

export interface NearCar extends CarPose {
  id: number;
  police: boolean;
  /** The player whose client it has been handed to, or 0. */
  controller: number;
  build: [model: number, halfLength: number, halfWidth: number, height: number, mass: number];
}

export interface NearPerson {
  id: number;
  x: number;
  y: number;
  z: number;
  vx: number;
  vz: number;
}

export type PlainRow = Record<string, number | boolean | string | number[]>;

/** A car for this client to drive now. */
export interface Offer {
  id: number;
  /** It changes whenever the client must start again from the server's car. */
  offer: number;
  passes: number;
  flats: number;
  stalledUntil: number;
  /** Where the server wants it to search. */
  comb?: [x: number, z: number];
  /** Whether it is to pass through that place or stop at it, and pick no other. */
  beat?: 'pass' | 'stop';
  /** Where the server wants it to cut the suspect off. */
  junction?: [x: number, z: number];
  /** What its driver has in mind, until the client has taken over. */
  start?: Record<'body' | 'car' | 'driver' | 'cruiser', PlainRow>;
}

/** From the server to one client. Each is whole, so any may be lost. */
export interface ClientUpdate {
  tick: number;
  player: number;
  rules: string;
  /** The stamp on the client's latest report, and the tick in which that came. */
  echo?: [sent: number, arrived: number];
  records: CachedRecord[];
  offers: Offer[];
  cars: NearCar[];
  people: NearPerson[];
  doors: [gate: number, state: DoorState, rammable: boolean][];
  /** The zones that police may not enter, by their place in the map. */
  noEntry: number[];
  /** The outlines of their roadblocks and spike strips, while there are any. */
  shut?: readonly Ring[];
}

/** From a client to the server. */
export interface CarReport {
  sent: number;
  poses: (CarPose & { id: number; offer: number; tick: number })[];
}

/** The most cars that one client drives, and the most cars and people that it is told of. */
export const MOST = { driven: 16, cars: 64, people: 64 };

const { angle, metres, velocity } = quantised;
const count = whole(0, 0x3fff_ffff);

const pose = v.strictObject({
  id: count,
  offer: count,
  tick: count,
  x: metres,
  y: metres,
  z: metres,
  heading: angle,
  vx: velocity,
  vz: velocity,
  yawRate: velocity,
});

export const REPORT = {
  sent: count,
  poses: v.pipe(v.array(pose), v.maxLength(MOST.driven, `must have at most ${MOST.driven} poses`)),
};

export interface SharedTuning extends WorldTuning {
  police: PoliceTuning;
  cruiser: CruiserTuning;
}

/** Stands for what a server and its clients must agree on. */
export function rulesOf(map: CompiledMap, { cars, gravity, police, cruiser }: SharedTuning): string {
  return fingerprint([map.fingerprint, cars, gravity, police.ladder, cruiser]);
}

/** To a thousandth, which keeps the JSON short. */
export function short(value: number): number {
  return quantised.toThousandths(value, 1e9);
}

export function poseOfCar({ body, yawRate }: { body: Omit<CarPose, 'yawRate'>; yawRate: number }): CarPose {
  const [x, y, z, heading, vx, vz] = [body.x, body.y, body.z, body.heading, body.vx, body.vz].map(short);
  return { x, y, z, heading, vx, vz, yawRate: short(yawRate) };
}
