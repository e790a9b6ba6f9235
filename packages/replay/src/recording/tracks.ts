import type { ActorView } from '@foi/ai';
import { TAU } from '@foi/sim';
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
  poses: number[];
  looks: Look[];
}

const NUMBERS = 5;
const TURN = 1024;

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
  const poses: number[] = [];
  const looks = actors.map((actor, i): Look => {
    const { id, x, y, z, heading, kind, role, police, mode, car, burning } = actor;
    poses.push(
      id,
      Math.round(100 * x),
      Math.round(100 * y),
      Math.round(100 * z),
      Math.round((heading * TURN) / TAU),
    );
    const last = before?.looks[i];
    if (isSame(last, actor)) return last;
    const { stance, weapon, shield, model, length, width, siren, wrecked } = actor;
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

/** Frames as a chunk holds them. Each is six numbers an actor: how its pose and its look's number have changed. */
export interface PackedTracks {
  looks: Look[];
  frames: number[][];
}

export const tracksSchema = v.object({
  looks: v.array(v.looseObject({ kind: v.string(), role: v.string(), mode: v.string() })),
  frames: v.array(
    v.custom<number[]>(
      (frame) => Array.isArray(frame) && frame.length % (NUMBERS + 1) === 0 && frame.every(Number.isInteger),
      'must be six whole numbers an actor',
    ),
  ),
}) as v.GenericSchema as v.GenericSchema<unknown, PackedTracks>;

export function packTracks(frames: readonly TrackFrame[]): PackedTracks {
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
  const last: number[] = [];
  const packed = frames.map(({ poses, looks }) => {
    const frame: number[] = [];
    for (let i = 0; i < looks.length; i++) {
      for (let j = 0; j <= NUMBERS; j++) {
        const value = j < NUMBERS ? poses[NUMBERS * i + j] : numberOf(looks[i]);
        const at = frame.length;
        frame.push(value - (at < last.length ? last[at] : 0));
        last[at] = value;
      }
    }
    return frame;
  });
  return { looks, frames: packed };
}

/** Undefined if a frame names a look that there is not. */
export function unpackTracks({ looks, frames }: PackedTracks): TrackFrame[] | undefined {
  const last: number[] = [];
  const unpacked = frames.map((changes) => {
    const values = changes.map((change, at) => (last[at] = (last[at] ?? 0) + change));
    const isLook = (at: number): boolean => at % (NUMBERS + 1) === NUMBERS;
    return {
      poses: values.filter((_, at) => !isLook(at)),
      looks: values.filter((_, at) => isLook(at)).map((number) => looks[number]),
    };
  });
  return unpacked.every((frame) => frame.looks.every(Boolean)) ? unpacked : undefined;
}
