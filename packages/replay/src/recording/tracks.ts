import { viewHelicopters, type ActorView, type HelicopterView, type Room } from '@foi/ai';
import { placeOf, TAU, type Vec3 } from '@foi/sim';
import { lookFrom, Sighting, valuesOf, Wardrobe, type Look } from './looks';

/** Tracks are kept once in so many ticks, which is 10 Hz. */
export const TRACK_TICKS = 6;

/** An actor as the tracks have it: to a centimetre, to a 1,024th of a turn, and in whole health. */
export type TrackedActor = Look & Pick<ActorView, 'id' | 'x' | 'y' | 'z' | 'heading' | 'health' | 'car'>;

export type TrackedHelicopter = Omit<HelicopterView, 'pitch' | 'roll'>;

/**
 * A row of numbers for each slot in the table of bodies, so that nobody's row moves when another comes or goes:
 * x, z, heading and y, which move, and then a place in `looks`, health, car and id. A free slot has 0 for all.
 */
export interface TrackFrame {
  numbers: Int32Array;
  looks: readonly Look[];
}

export const STRIDE = 8;
export const MOVING = 4;
export const LOOK = 4;
export const ID = 7;
const TURN = 1024;
const MOST_CENTIMETRES = 0x7fff_ffff;

/** A helicopter is kept as two more actors, of a kind of their own: itself, and where its light falls. */
const AIRBORNE = 'helicopter' as Look['kind'];

/** How many frames there are in so many ticks from one on. */
export function framesIn(from: number, ticks: number): number {
  return Math.floor((from + ticks) / TRACK_TICKS) - Math.floor(from / TRACK_TICKS);
}

const sighting = new Sighting();

function centimetres(metres: number): number {
  return Math.floor(Math.max(Math.min(100 * metres + 0.5, MOST_CENTIMETRES), -MOST_CENTIMETRES));
}

/** Frames, one after another, read straight from a room's state. */
export class Tracks {
  numbers = new Int32Array(64 * STRIDE);
  /** Where in `numbers` each frame starts, and the next will. */
  readonly starts = [0];
  wardrobe = new Wardrobe();

  add({ scene }: Room): void {
    const { starts } = this;
    const { bodies } = scene.world;
    const helicopters = scene.helicopters.rows.length > 0 ? viewHelicopters(scene) : undefined;
    const start = starts[starts.length - 1];
    const before = starts.length > 1 ? start - starts[starts.length - 2] : 0;
    const end = start + STRIDE * (bodies.used + 2 * (helicopters?.length ?? 0));
    if (end > this.numbers.length) {
      const old = this.numbers;
      (this.numbers = new Int32Array(2 * end)).set(old);
    }
    const { numbers, wardrobe } = this;
    let at = start;
    for (let slot = 0; slot < bodies.used; slot++, at += STRIDE) {
      const body = bodies.inSlot(slot);
      if (!body) {
        for (let i = 0; i < STRIDE; i++) numbers[at + i] = 0;
        continue;
      }
      sighting.read(scene, body);
      this.putRow(at, body);
      numbers[at + LOOK] = wardrobe.numberOf(sighting, at - start < before ? numbers[at - before + LOOK] : 0);
    }
    if (helicopters) this.addHelicopters(helicopters, at);
    starts.push(end);
  }

  /** Keeps so many frames. */
  rewind(frames: number): void {
    this.starts.length = frames + 1;
    if (frames === 0) this.wardrobe = new Wardrobe();
  }

  private addHelicopters(helicopters: readonly HelicopterView[], at: number): void {
    for (const helicopter of helicopters) {
      const { id, player: car, phase, heading, lightRadius: health } = helicopter;
      const look = new Sighting();
      look.kind = look.role = AIRBORNE;
      look.mode = phase;
      for (const { x, y, z } of [helicopter, helicopter.light]) {
        this.putRow(at, { x, y, z, heading, id, health, car });
        this.numbers[at + LOOK] = this.wardrobe.numberOf(look, 0);
        at += STRIDE;
      }
    }
  }

  private putRow(at: number, row: Vec3 & Pick<ActorView, 'heading' | 'id' | 'health' | 'car'>): void {
    const { numbers } = this;
    numbers[at] = centimetres(row.x);
    numbers[at + 1] = centimetres(row.z);
    numbers[at + 2] = Math.floor((row.heading * TURN) / TAU + 0.5);
    numbers[at + 3] = centimetres(row.y);
    numbers[at + 5] = Math.ceil(row.health);
    numbers[at + 6] = row.car;
    numbers[at + ID] = row.id;
  }
}

/** The room as its tracks would have it now. */
export function frameOf(room: Room): TrackFrame {
  const tracks = new Tracks();
  tracks.add(room);
  const looks = tracks.wardrobe.looks.map(valuesOf).map(lookFrom);
  return { numbers: tracks.numbers.subarray(0, tracks.starts[1]), looks };
}

export function actorsOf(frame: TrackFrame): TrackedActor[] {
  return rowsOf(frame).filter(({ kind }) => kind !== AIRBORNE);
}

export function helicoptersOf(frame: TrackFrame): TrackedHelicopter[] {
  const parts = rowsOf(frame).filter(({ kind }) => kind === AIRBORNE);
  return parts.flatMap(({ id, car: player, mode, x, y, z, heading, health: lightRadius }, i) => {
    if (i % 2 === 1 || i + 1 === parts.length) return [];
    const phase = mode as HelicopterView['phase'];
    return [{ id, player, phase, x, y, z, heading, light: placeOf(parts[i + 1]), lightRadius }];
  });
}

function rowsOf({ numbers, looks }: TrackFrame): TrackedActor[] {
  const rows: TrackedActor[] = [];
  for (let at = 0; at < numbers.length; at += STRIDE) {
    const [x, z, turn, y, look, health, car, id] = numbers.subarray(at, at + STRIDE);
    const heading = (turn * TAU) / TURN;
    if (id !== 0) rows.push({ id, ...looks[look], health, car, x: x / 100, y: y / 100, z: z / 100, heading });
  }
  return rows;
}
