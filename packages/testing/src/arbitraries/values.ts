import { PROFILES, type Percept, type ProfileChoice, type ProfileName } from '@foi/ai';
import { THROWABLES, WEAPONS, type Controls, type Point } from '@foi/sim';
import fc from 'fast-check';

/** In hundredths, which read well and spread evenly. fast-check's own fractions crowd round zero. */
export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc
    .noBias(fc.integer({ min: Math.round(100 * min), max: Math.round(100 * max) }))
    .map((n) => n / 100);
}

/** Evenly, and shrinking toward the first. */
export function oneOf<const Value>(...values: readonly Value[]): fc.Arbitrary<Value> {
  return fc.noBias(fc.constantFrom(...values));
}

/** An object of the fields. Each is there about once in `rarity` times, and shrinks to being left out. */
export function someOf<Value>(
  fields: { [Key in keyof Value]: fc.Arbitrary<Value[Key]> },
  rarity = 2,
): fc.Arbitrary<Partial<Value>> {
  const entries = Object.entries<fc.Arbitrary<unknown>>(fields).map(([key, values]) =>
    fc.oneof(
      { withCrossShrink: true },
      { arbitrary: fc.constant([]), weight: Math.round(10 * rarity) - 10 },
      { arbitrary: values.map((value) => [[key, value]]), weight: 10 },
    ),
  );
  return fc.noBias(fc.tuple(...entries)).map((found) => Object.fromEntries(found.flat()));
}

export const flag = oneOf(false, true);
export const rarely = oneOf(false, false, false, false, true);
export const heading = between(-3.14, 3.14);
const stick = between(-1, 1);

/** What a player presses, on foot or at a wheel, for `setInput`. */
export function inputs(): fc.Arbitrary<Partial<Controls>> {
  return someOf<Omit<Controls, 'car' | 'weapon'>>(
    {
      moveX: stick,
      moveZ: stick,
      sprint: flag,
      crouch: rarely,
      climb: rarely,
      aim: fc.option(heading),
      pitch: between(-0.6, 0.6),
      fire: rarely,
      throw: oneOf(...Array<null>(12).fill(null), ...THROWABLES),
      interact: oneOf(false, false, true),
      seat: fc.option(fc.nat(3), { freq: 2 }),
      surrender: oneOf(...Array<boolean>(7).fill(false), true),
      throttle: oneOf(0, 1, 1, 0.4, -1),
      steer: stick,
      brake: oneOf(0, 0, 0, 0, 1),
      handbrake: rarely,
      siren: rarely,
    },
    1.3,
  );
}

/** A stock profile's name, or changes to one, for `addChaser`. */
export function profiles(): fc.Arbitrary<ProfileChoice> {
  const stock = oneOf(...(Object.keys(PROFILES) as ProfileName[]));
  const seconds = (max: number): fc.Arbitrary<number> =>
    fc.oneof(fc.constant(0), between(0, max), between(0, max));
  return fc.oneof(
    { withCrossShrink: true },
    stock,
    someOf({
      like: stock,
      faction: oneOf('guards', 'gang'),
      weapon: oneOf(...WEAPONS),
      doors: oneOf('open', 'none', 'force'),
      tactic: oneOf('follow', 'ram', 'box-in'),
      sightRange: between(0, 100),
      fieldOfView: between(0, 6.2),
      hearing: between(0, 3),
      pace: between(0.1, 12),
      approachDistance: between(0.6, 25),
      flankOffset: between(0, 10),
      fireRange: between(0, 80),
      aimError: between(0, 1),
      searchRadius: between(0, 30),
      exitDistance: between(0, 60),
      daring: between(0, 1),
      memorySeconds: seconds(6),
      reactionSeconds: seconds(4),
      leadSeconds: seconds(10),
      pauseSeconds: seconds(2),
      searchSeconds: seconds(4),
      respawnSeconds: seconds(3),
      fleeSeconds: seconds(4),
      tracks: flag,
      returnsHome: flag,
      respawns: flag,
      getsOut: flag,
      dismounts: flag,
      takesCars: flag,
    }),
  );
}

const near = (metres: number): fc.Arbitrary<Point> =>
  fc.record({ x: between(-metres, metres), z: between(-metres, metres) });

/** What a brain at the origin might perceive, for a harness's `step`. */
export function percepts(): fc.Arbitrary<Percept> {
  const speed = fc.oneof(fc.constant(0), between(-8, 8));
  const sees = fc.record({
    x: between(-30, 30),
    z: between(-30, 30),
    vx: speed,
    vz: speed,
    inCar: flag,
    condition: oneOf('up', 'up', 'up', 'surrendering', 'down', 'floored'),
  });
  return fc.oneof(
    { withCrossShrink: true },
    { weight: 4, arbitrary: fc.constant({}) },
    { weight: 2, arbitrary: fc.record({ sees }) },
    { weight: 2, arbitrary: fc.record({ hears: near(8) }) },
    fc.record({ shotFrom: near(30) }),
    fc.constant({ sees: { x: 0, z: 0 } }),
    fc.record({ carjackedBy: near(3) }),
    fc.constant({ forgets: true }),
  );
}
