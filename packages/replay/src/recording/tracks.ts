import type { ActorView } from '@foi/ai';
import { MAX_ROWS } from '@foi/hash';
import { TAU, whole } from '@foi/sim';
import * as v from 'valibot';

/** Tracks are kept once in so many ticks, which is 10 Hz. */
export const TRACK_TICKS = 6;

/** What is kept of an actor beside its pose. */
export type Look = Pick<ActorView, 'kind' | 'role' | 'police' | 'mode' | 'health' | 'car' | 'burning'> &
  Partial<
    Pick<ActorView, 'stance' | 'weapon' | 'shield' | 'model' | 'length' | 'width' | 'siren' | 'wrecked'>
  >;

/** An actor as the tracks have it: to a centimetre, to a 1,024th of a turn, and in whole health. */
export type TrackedActor = Look & Pick<ActorView, 'id' | 'x' | 'y' | 'z' | 'heading'>;

/** Five numbers an actor (id, x, y, z, heading), and its look. */
export interface TrackFrame {
  poses: Float64Array;
  looks: Look[];
}

const NUMBERS = 5;
const TURN = 1024;
/** As many as a chunk's ticks have. */
const MAX_FRAMES = 50;

function isSame(a: Look | undefined, b: ActorView): a is Look {
  return (
    a?.mode === b.mode &&
    a.health === Math.ceil(b.health) &&
    a.car === b.car &&
    a.stance === b.stance &&
    a.weapon === b.weapon &&
    a.burning === b.burning &&
    a.shield === b.shield &&
    a.siren === b.siren &&
    a.wrecked === b.wrecked &&
    a.police === b.police &&
    a.role === b.role &&
    a.length === b.length &&
    a.width === b.width &&
    a.model === b.model
  );
}

/** Looks that have not changed since `before` are shared with it. */
export function frameOf(actors: readonly ActorView[], before?: TrackFrame): TrackFrame {
  const poses = new Float64Array(NUMBERS * actors.length);
  const looks = actors.map((actor, i): Look => {
    poses[NUMBERS * i] = actor.id;
    poses[NUMBERS * i + 1] = Math.round(100 * actor.x);
    poses[NUMBERS * i + 2] = Math.round(100 * actor.y);
    poses[NUMBERS * i + 3] = Math.round(100 * actor.z);
    poses[NUMBERS * i + 4] = Math.round((actor.heading * TURN) / TAU);
    const last = before?.looks[i];
    if (isSame(last, actor)) return last;
    const {
      kind,
      role,
      police,
      mode,
      car,
      burning,
      stance,
      weapon,
      shield,
      model,
      length,
      width,
      siren,
      wrecked,
    } = actor;
    const health = Math.ceil(actor.health);
    return {
      kind,
      role,
      police,
      mode,
      health,
      car,
      burning,
      stance,
      weapon,
      shield,
      model,
      length,
      width,
      siren,
      wrecked,
    };
  });
  return { poses, looks };
}

export function actorsOf({ poses, looks }: TrackFrame): TrackedActor[] {
  return looks.map((look, i) => {
    const [id, x, y, z, heading] = poses.slice(NUMBERS * i, NUMBERS * i + NUMBERS).map((value) => value + 0);
    return { id, ...look, x: x / 100, y: y / 100, z: z / 100, heading: (heading * TAU) / TURN };
  });
}

/** Frames as a chunk holds them: the looks, the number of actors in each frame, and the bytes of the rest. */
export interface PackedTracks {
  looks: Look[];
  counts: number[];
}

export const tracksSchema = v.object({
  looks: v.array(
    v.looseObject({ id: v.optional(v.never()), kind: v.string(), role: v.string(), mode: v.string() }),
  ),
  counts: v.pipe(v.array(whole(0, MAX_ROWS)), v.maxLength(MAX_FRAMES)),
}) as v.GenericSchema as v.GenericSchema<unknown, PackedTracks>;

// Each of an actor's six numbers is stored as its miss from a guess: that it changes as it did in the last frame.
// A miss is a byte, or if it needs more, the byte `WIDE` and a double. Most are 0, and pack to almost nothing.
const STRIDE = NUMBERS + 1;
const WIDE = -128;

/** Guesses by the place in the frame, which keeps its actor unless somebody comes or goes. */
class Guesses {
  private readonly last: Float64Array;
  private readonly change: Float64Array;

  constructor(counts: readonly number[]) {
    this.last = new Float64Array(STRIDE * Math.max(...counts, 0));
    this.change = new Float64Array(this.last.length);
  }

  guess(at: number): number {
    return this.last[at] + this.change[at];
  }

  /** A jump, and a change of id or of look, is not taken to go on. */
  learn(at: number, value: number): void {
    const change = value - this.last[at];
    this.change[at] = at % STRIDE > 0 && at % STRIDE < NUMBERS && Math.abs(change) < 1000 ? change : 0;
    this.last[at] = value;
  }
}

export function packTracks(frames: readonly TrackFrame[]): [PackedTracks, Uint8Array] {
  const numbers = new Map<Look | string, number>();
  const looks: Look[] = [];
  const numberOf = (look: Look): number => {
    const known = numbers.get(look);
    if (known !== undefined) return known;
    // By content too, since which looks are one object depends on what was rolled back.
    const text = JSON.stringify(look);
    const number = numbers.get(text) ?? looks.push(look) - 1;
    numbers.set(text, number).set(look, number);
    return number;
  };
  const counts = frames.map((frame) => frame.looks.length);
  const guesses = new Guesses(counts);
  const view = new DataView(new ArrayBuffer(9 * STRIDE * counts.reduce((sum, count) => sum + count, 0)));
  let end = 0;
  let before: readonly Look[] = [];
  for (const frame of frames) {
    for (let i = 0, at = 0; i < frame.looks.length; i++) {
      const isAsBefore = i < before.length && before[i] === frame.looks[i];
      for (let j = 0; j < STRIDE; j++, at++) {
        const value =
          j < NUMBERS
            ? frame.poses[NUMBERS * i + j]
            : isAsBefore
              ? guesses.guess(at)
              : numberOf(frame.looks[i]);
        const miss = value - guesses.guess(at);
        guesses.learn(at, value);
        view.setInt8(end++, Math.abs(miss) < 128 ? miss : WIDE);
        if (Math.abs(miss) >= 128) view.setFloat64((end += 8) - 8, miss, true);
      }
    }
    before = frame.looks;
  }
  return [{ looks, counts }, new Uint8Array(view.buffer, 0, end)];
}

/** Undefined if the bytes do not fit the counts and the looks. */
export function unpackTracks({ looks, counts }: PackedTracks, bytes: Uint8Array): TrackFrame[] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const guesses = new Guesses(counts);
  const frames: TrackFrame[] = [];
  let next = 0;
  for (const count of counts) {
    if (next + STRIDE * count > bytes.length) return undefined;
    const frame: TrackFrame = { poses: new Float64Array(NUMBERS * count), looks: [] };
    for (let at = 0; at < STRIDE * count; at++) {
      const miss = next < bytes.length ? view.getInt8(next++) : WIDE;
      if (miss === WIDE && next + 8 > bytes.length) return undefined;
      const value = guesses.guess(at) + (miss === WIDE ? view.getFloat64((next += 8) - 8, true) : miss);
      guesses.learn(at, value);
      if (!Number.isInteger(value) || (at % STRIDE === NUMBERS && !looks[value])) return undefined;
      if (at % STRIDE < NUMBERS) frame.poses[NUMBERS * frame.looks.length + (at % STRIDE)] = value;
      else frame.looks.push(looks[value]);
    }
    frames.push(frame);
  }
  return next === bytes.length ? frames : undefined;
}
