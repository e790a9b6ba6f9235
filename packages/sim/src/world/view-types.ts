import type { Point, Vec3 } from '../math/plane';
import type { DoorState } from '../state/gates';
import type { WeaponName } from '../state/gear';
import type { Body } from '../state/tables';
import type { Cloud, Item } from '../state/things';

export interface ViewOptions {
  /** Leaves out what is more than `radius` metres from here. */
  near?: Point;
  /** Default 150. */
  radius?: number;
}

export interface BodyView extends Vec3 {
  id: number;
  kind: Body['kind'];
  heading: number;
  vx: number;
  vy: number;
  vz: number;
  /** m/s over the ground. */
  speed: number;
  health: number;
  airborne: boolean;
  hosted: boolean;
  burning: boolean;
  /** The car that it sits in, or 0. */
  car: number;
  /** Up is positive: a person's aim, or a car's nose. */
  pitch: number;

  // A person's.
  stance?: Body['stance'] | 'crouching' | 'climbing' | 'seated' | 'surrendering';
  /** The heading that they aim along. */
  aim?: number;
  weapon?: WeaponName;
  rounds?: number;
  shield?: boolean;
  mask?: boolean;
  gassed?: boolean;
  /** A sonic cannon is on them. */
  dazed?: boolean;
  /** In a car; the driver's is 0. */
  seat?: number;

  // A car's.
  model?: string;
  length?: number;
  width?: number;
  height?: number;
  wheelAngle?: number;
  siren?: boolean;
  stalled?: boolean;
  wrecked?: boolean;
  burnt?: boolean;
  /** A bit for each burst tyre: 1 front left, 2 front right, 4 rear left, 8 rear right. */
  flats?: number;
  /** Its cannon, if it has one. At a `heat` of 1 it must rest. */
  sonic?: { heading: number; on: boolean; heat: number };
}

/** A door or a breakable wall that differs from the map. `door` is its place in `map.geometry.gates`. */
export interface DoorView {
  door: number;
  kind: 'door' | 'wall';
  name?: string;
  state: DoorState;
  rammable: boolean;
}

export interface WorldView {
  tick: number;
  actors: BodyView[];
  doors: DoorView[];
  /** Things in flight, or lying where they fell. */
  items: (Vec3 & { id: number; item: Item['item'] })[];
  clouds: (Vec3 & { id: number; kind: Cloud['kind']; radius: number })[];
  fires: (Vec3 & { id: number; radius: number })[];
  /** Spike strips, by their middles. Each lies along its `heading`. */
  strips: (Vec3 & { id: number; heading: number; length: number; raised: boolean })[];
}
