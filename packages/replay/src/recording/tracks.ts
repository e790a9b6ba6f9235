import type { ActorView, HelicopterView, RoomView } from '@foi/ai';
import { placeOf, TAU } from '@foi/sim';

/** Tracks are kept once in so many ticks, which is 10 Hz. */
export const TRACK_TICKS = 6;

/** What is kept of an actor that seldom changes, and that many have in common. */
export type Look = Pick<ActorView, 'kind' | 'role' | 'police' | 'mode' | 'burning'> &
  Partial<
    Pick<ActorView, 'stance' | 'weapon' | 'shield' | 'model' | 'length' | 'width' | 'siren' | 'wrecked'>
  >;

/** An actor as the tracks have it: to a centimetre, to a 1,024th of a turn, and in whole health. */
export type TrackedActor = Look & Pick<ActorView, 'id' | 'x' | 'y' | 'z' | 'heading' | 'health' | 'car'>;

export type TrackedHelicopter = Omit<HelicopterView, 'pitch' | 'roll'>;

/** For each actor, its look and its numbers: x, y, z and heading, which move, and then id, health and car. */
export interface TrackFrame {
  numbers: Float64Array;
  looks: Look[];
}

export const NUMBERS = 7;
export const MOVING = 4;
const TURN = 1024;

function isSame(a: Look | undefined, b: ActorView): a is Look {
  return (
    a?.mode === b.mode &&
    a.role === b.role &&
    a.police === b.police &&
    a.burning === b.burning &&
    a.kind === b.kind &&
    (b.kind === 'car'
      ? a.siren === b.siren &&
        a.wrecked === b.wrecked &&
        a.model === b.model &&
        a.length === b.length &&
        a.width === b.width
      : a.stance === b.stance && a.weapon === b.weapon && a.shield === b.shield)
  );
}

/** Looks that have not changed since `before` are shared with it. */
export function frameOf(actors: readonly ActorView[], before?: TrackFrame): TrackFrame {
  const numbers = new Float64Array(NUMBERS * actors.length);
  const looks = actors.map((actor, i): Look => {
    const at = NUMBERS * i;
    numbers[at] = Math.round(100 * actor.x);
    numbers[at + 1] = Math.round(100 * actor.y);
    numbers[at + 2] = Math.round(100 * actor.z);
    numbers[at + 3] = Math.round((actor.heading * TURN) / TAU);
    numbers[at + 4] = actor.id;
    numbers[at + 5] = Math.ceil(actor.health);
    numbers[at + 6] = actor.car;
    const last = before?.looks[i];
    if (isSame(last, actor)) return last;
    const {
      kind,
      role,
      police,
      mode,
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
    return {
      kind,
      role,
      police,
      mode,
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
  return { numbers, looks };
}

/** A helicopter is kept as two more actors, of a kind of their own: itself, and where its light falls. */
const AIRBORNE = 'helicopter' as Look['kind'];

/** All that the tracks keep of a view. */
export function trackedIn({ actors, helicopters }: RoomView): readonly ActorView[] {
  if (helicopters.length === 0) return actors;
  const parts = helicopters.flatMap(({ id, player, phase, x, y, z, heading, light, lightRadius }) => {
    const shared = {
      id,
      kind: AIRBORNE,
      role: AIRBORNE,
      mode: phase,
      heading,
      health: lightRadius,
      car: player,
    };
    return [
      { ...shared, x, y, z },
      { ...shared, ...light },
    ];
  });
  return [...actors, ...(parts as unknown as ActorView[])];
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
  return looks.map((look, i) => {
    const [x, y, z, heading, id, health, car] = numbers
      .subarray(NUMBERS * i, NUMBERS * (i + 1))
      .map((value) => value + 0);
    return { id, ...look, health, car, x: x / 100, y: y / 100, z: z / 100, heading: (heading * TAU) / TURN };
  });
}
