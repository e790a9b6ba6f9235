import { whole } from '../input/check';
import { group, setting } from '../input/settings';
import * as v from 'valibot';
import { WEAPON_TUNING } from './gear';

// Lengths are metres, speeds m/s and angles radians. Health runs from 0 to 100, for people and cars alike.

/** The settings of all that hurts, opens, burns and is cleared away. */
export const RULE_TUNING = {
  weapons: WEAPON_TUNING,
  health: group({
    /** A car slower than this only pushes a person. A faster one knocks them down. */
    knockDownSpeed: setting(3, 0, 200),
    /** A car this fast kills. Damage goes with the square of the speed. */
    deadlyCarSpeed: setting(18, 1, 500),
    /** Landings faster than the first hurt, and at the second they kill. */
    safeFallSpeed: setting(9, 0, 200),
    deadlyFallSpeed: setting(17, 1, 500),
    downSeconds: setting(2, 0, 600),
  }),
  carDamage: group({
    /** Changes of speed in one crash: harmless to a car, enough to stall it, and enough to wreck a sound one. */
    harmlessJolt: setting(4, 0, 500),
    stallJolt: setting(16, 0, 500),
    wreckJolt: setting(30, 1, 500),
    stallSeconds: setting(2, 0, 600),
    /** The same for those inside: harmless, and deadly. */
    safeJolt: setting(12, 0, 500),
    deadlyJolt: setting(31, 1, 500),
    /** With this much health or less, an engine has stalled for good. */
    stallHealth: setting(25, 0, 99),
    /** The share of a bullet's damage that a car takes. */
    bulletShare: setting(0.15, 0, 10),
    /** The chance that a bullet through a window, in line with somebody, hits them. */
    windowChance: setting(0.7, 0, 1),
    /** The share of an axle's grip that each burst tyre takes, and the m/s² that it drags by at 20 m/s. */
    flatGrip: setting(0.25, 0, 0.49),
    flatDrag: setting(1.2, 0, 50),
    /** The health that each costs for every 100 m on its rim, down to `stallHealth`. */
    rimWear: setting(10, 0, 1000),
  }),
  boarding: group({
    /** How far from a car's body `interact` finds it. */
    range: setting(4, 0, 50),
    enterSeconds: setting(0.7, 0, 60),
    carjackSeconds: setting(1.3, 0, 60),
    /** Up to this speed people step in and out; below the next they can bail out rolling. */
    crawlSpeed: setting(2, 0, 100),
    bailSpeed: setting(14, 0, 200),
  }),
  doors: group({
    blowsToBreak: v.optional(whole(1, 100), 3),
    blowSeconds: setting(0.7, 0.05, 60),
    /** A car this fast goes through a door or a breakable wall. */
    smashSpeed: setting(8, 0, 1000),
  }),
  throwing: group({
    speed: setting(13, 1, 100),
    /** How far above the aim a throw goes. */
    loft: setting(0.2, 0, 1),
    everySeconds: setting(1, 0.05, 600),
    fuseSeconds: setting(1.5, 0.05, 600),
    /** The share of its speed that a thing keeps off a wall or a floor. */
    bounce: setting(0.35, 0, 1),
  }),
  flashbang: group({ radius: setting(8, 0, 100), stunSeconds: setting(4, 0, 600) }),
  gas: group({
    radius: setting(5, 0.1, 100),
    spreadSeconds: setting(3, 0.05, 600),
    seconds: setting(18, 0.1, 3600),
    /** The share of their pace that it takes from people, and the spread that it adds to their aim. */
    slow: setting(0.5, 0, 1),
    spoil: setting(0.1, 0, 1),
  }),
  smoke: group({
    radius: setting(6, 0.1, 100),
    spreadSeconds: setting(2.5, 0.05, 600),
    seconds: setting(20, 0.1, 3600),
  }),
  fire: group({
    /** With this much health or less, a car catches fire. */
    igniteHealth: setting(12, -1, 99),
    /** From catching fire to the blast, and from the blast until the wreck is cold. */
    fuseSeconds: setting(8, 0.1, 600),
    wreckSeconds: setting(10, 0, 3600),
    /** How far beyond what burns the flames reach. */
    reach: setting(1.2, 0, 50),
    /** A second of fire, to a person and to a car. */
    damage: setting(14, 0, 10_000),
    carDamage: setting(16, 0, 10_000),
    /** How long a person burns after leaving the flames. */
    clingSeconds: setting(2, 0, 600),
    patchRadius: setting(2.5, 0, 50),
    patchSeconds: setting(12, 0.1, 3600),
    blastRadius: setting(9, 0, 200),
    blastDamage: setting(140, 0, 10_000),
  }),
  shield: group({
    /** How wide a front it covers. */
    arc: setting(2.4, 0, 3.15),
    slow: setting(0.35, 0, 1),
  }),
  sonic: group({
    range: setting(45, 1, 1000),
    /** The whole width of the beam. */
    cone: setting(0.75, 0.01, 3.15),
    turnRate: setting(1.2, 0.01, 100),
    /** How long it can sound for, and how long it then needs to cool. */
    burstSeconds: setting(4, 0.1, 3600),
    restSeconds: setting(3, 0.1, 3600),
    /** At the muzzle, fading to nothing at `range`: the pace taken, the push in m/s, and the spread added. */
    slow: setting(0.85, 0, 1),
    push: setting(1.6, 0, 50),
    spoil: setting(0.3, 0, 1),
  }),
  /** How far each can be heard. A crash carries in proportion to its speed, this far at 10 m/s. */
  loudness: group({
    siren: setting(150, 0, 5000),
    crash: setting(60, 0, 5000),
    blast: setting(300, 0, 5000),
    door: setting(25, 0, 5000),
  }),
  cleanUp: group({
    /** How long each lies before it goes, once no player can see it. */
    corpseSeconds: setting(30, 0, 86_400),
    wreckSeconds: setting(45, 0, 86_400),
    /** How much longer it waits for that before it goes anyway. */
    patienceSeconds: setting(120, 0, 86_400),
  }),
};

export type RuleTuning = v.InferOutput<v.StrictObjectSchema<typeof RULE_TUNING, undefined>>;
