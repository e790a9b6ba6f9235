import type { Table } from '@foi/hash';
import { NoiseTable, seesBody, toTicks, type Body, type Noise, type Person, type WorldState } from '@foi/sim';
import type { Roster } from './factions';
import { fade, forget, notePlace, pinpoint, type Senses } from './senses';

/** All that perceiving needs. */
export interface Watch {
  readonly tick: number;
  readonly world: WorldState;
  readonly senses: Table<Senses>;
  readonly roster: Roster;
  /** Whether the rules let one go after another that it is hostile to. */
  mayTarget(observer: Body, other: Body): boolean;
  /** Whether they let it shoot at them now. */
  mayShoot(shooter: Body, other: Body): boolean;
}

/** Each NPC perceives once in so many ticks, staggered by id. It is less than a noise lasts. */
export const SENSE_TICKS = 8;
/** They do so in two shifts, since code that runs for many at once runs faster. */
export const SHIFT_TICKS = SENSE_TICKS / 2;
/** With a target in sight, it looks for a better one only so often. */
const SURVEY_TICKS = 4 * SENSE_TICKS;
/** How long an attacker holds its attention, which is time enough to turn and look. */
const STUNG_TICKS = toTicks(1.5);
/** Metres within which somebody is noticed whichever way it faces. */
const TOUCH = 0.9;
/** m/s by which a target's velocity may change and still be as it was, and how many more for each metre to it. */
const SWERVE = { speed: 0.5, aMetre: 0.05 };

const NOISE = NoiseTable.places;

/** Whether anybody perceives in this tick. It is never the one in which cars are steered. */
export function isShift(tick: number): boolean {
  return tick % SHIFT_TICKS === SHIFT_TICKS - 1;
}

/** Whether an NPC perceives in this tick, and at the usual rate, thinks. */
export function isTurnOf(id: number, tick: number): boolean {
  return (tick + SHIFT_TICKS * (~id & 1)) % SENSE_TICKS === SENSE_TICKS - 1;
}

export function perceiveAll(watch: Watch): void {
  const { rows, ids } = watch.senses;
  const { tick } = watch;
  watch.roster.forget();
  if (!isShift(tick)) return;
  for (let i = 0; i < rows.length; i++) if (isTurnOf(ids[i], tick)) perceive(rows[i], watch);
}

function perceive(senses: Senses, watch: Watch): void {
  const { stance } = senses.body;
  if (stance === 'dead') return forget(senses);
  feel(senses, watch);
  if (watch.tick < senses.steadyUntil && stance === 'standing' && keepsCourse(senses, watch.world)) return;
  senses.steadyUntil = 0;
  if (stance === 'down' || stance === 'stunned') {
    senses.inSight = false;
  } else {
    look(senses, watch);
    const hasNoNews = !senses.inSight && senses.sensedTick < watch.tick;
    if (hasNoNews && watch.tick < watch.world.clock.quietTick) listen(senses, watch);
  }
  fade(senses, watch.tick);
}

/** Whether the target goes on as it did. This only tells when to look, so nothing is learnt through a wall. */
function keepsCourse(senses: Senses, { bodies }: WorldState): boolean {
  const target = bodies.get(senses.target);
  if (target?.stance !== 'standing' || target.surrender || target.car !== senses.car) return false;
  const { body } = senses;
  const metres = Math.abs(target.x - body.x) + Math.abs(target.z - body.z);
  const swerve = Math.abs(target.vx - senses.vx) + Math.abs(target.vz - senses.vz);
  return swerve < SWERVE.speed + SWERVE.aMetre * metres;
}

/** Whether somebody is within an NPC's range and field of view, with no wall, door or smoke between. */
export function canSee(senses: Senses, world: WorldState, other: Body): boolean {
  const { body, sightRange } = senses;
  const dx = other.x - body.x;
  const dz = other.z - body.z;
  const metres = Math.sqrt(dx * dx + dz * dz);
  if (metres > sightRange) return false;
  const isAhead = senses.wary || metres < TOUCH || dx * body.dirX + dz * body.dirZ >= metres * senses.viewCos;
  return isAhead && seesBody(world, body, other);
}

export function canHear({ body, hearing }: Senses, noise: Noise): boolean {
  const dx = noise.x - body.x;
  const dz = noise.z - body.z;
  const range = noise.range * hearing;
  return dx * dx + dz * dz < range * range;
}

/** The person behind something that a person or a car did. */
export function personBehind(world: WorldState, id: number): Body | undefined {
  return world.bodies.get(world.cars.get(id)?.seats.get(0) ?? id);
}

/** An attack on an NPC, or an enemy's on its car, shows it the attacker. */
function feel(senses: Senses, watch: Watch): void {
  const { world } = watch;
  const { body, feltTick } = senses;
  const person = world.people.get(senses.id) as Person;
  const car = world.cars.get(body.car);
  senses.feltTick = watch.tick;
  const isJacked = person.jackedBy !== 0 && person.jackedTick >= feltTick;
  const isHit = person.hitBy !== 0 && person.hitTick >= feltTick;
  if (!isJacked && !isHit && !(car && car.hitBy !== 0 && car.hitTick >= feltTick)) return;

  const attacker = personBehind(world, isJacked ? person.jackedBy : isHit ? person.hitBy : (car?.hitBy ?? 0));
  if (!attacker || attacker === body || !(isJacked || watch.mayTarget(body, attacker))) return;
  const isMeant = isJacked || (isHit && attacker.party !== body.party);
  if (!isMeant && !watch.roster.isHostile(body, attacker)) return;
  // In a fight with two, it finishes with the one that it has in its sights.
  const isEngaged = senses.inSight && senses.target === senses.grudge && senses.condition === 'up';
  if (isEngaged && !isJacked) return;
  senses.grudge = attacker.id;
  pinpoint(senses, world, attacker, 'hit');
}

/** The best enemy so far in one look, among those in sight and among all. */
const best = { seen: 0.5, known: 0.5, seenId: 0, knownId: 0 };

function look(senses: Senses, watch: Watch): void {
  const { world, tick } = watch;
  const { body } = senses;
  const target = world.bodies.get(senses.target);
  if (target && !watch.mayTarget(body, target)) senses.freshUntil = 0;
  best.seen = best.known = Infinity;
  best.seenId = best.knownId = 0;
  if (target) consider(senses, watch, target);
  const isStung = senses.source === 'hit' && tick - senses.sensedTick < STUNG_TICKS;
  const isContent = best.seenId !== 0 && tick < senses.surveyTick;
  if (!isStung && !isContent) survey(senses, watch);

  const found = world.bodies.get(best.seenId || best.knownId);
  if (found) pinpoint(senses, world, found, best.seenId ? 'sight' : 'tracked');
  else if (target?.stance === 'dead' && senses.inSight) forget(senses);
  else senses.inSight = false;
}

function survey(senses: Senses, watch: Watch): void {
  const { body, target } = senses;
  const { x, z } = body;
  const { tracks, sightRange } = senses;
  senses.surveyTick = watch.tick + SURVEY_TICKS;
  const grudge = watch.world.bodies.get(senses.grudge);
  if (grudge && grudge.id !== target) consider(senses, watch, grudge);
  const enemies = watch.roster.enemiesOf(body);
  for (let party = 0; party < enemies.length; party++) {
    const { count, places, bodies } = enemies[party];
    for (let i = 0; i < count; i++) {
      const dx = places[2 * i] - x;
      const dz = places[2 * i + 1] - z;
      // Nobody further off than this could be a better choice.
      const range = Math.min(best.seen, tracks ? Math.max(sightRange, best.known) : sightRange);
      if (dx * dx + dz * dz <= range * range && bodies[i].id !== target) consider(senses, watch, bodies[i]);
    }
  }
}

/** Those on their feet come first, and the nearest of them, with an edge for an attacker and for the present target. */
function consider(senses: Senses, watch: Watch, other: Body): void {
  const { world } = watch;
  const { body } = senses;
  const { id, stance } = other;
  const isTarget = id === senses.target;
  if (other === body || (stance === 'dead' && !(isTarget && world.people.get(id)?.downBy === body.id)))
    return;
  const dx = other.x - body.x;
  const dz = other.z - body.z;
  const isOut = stance === 'dead' || stance === 'down' || other.surrender;
  const cost =
    Math.sqrt(dx * dx + dz * dz) * (isTarget ? 0.6 : 1) * (id === senses.grudge ? 0.4 : 1) +
    (isOut ? 1e4 : 0);
  if (cost >= best.seen || !watch.mayTarget(body, other)) return;
  if (canSee(senses, world, other)) {
    best.seen = cost;
    best.seenId = id;
  } else if (senses.tracks && cost < best.known && stance !== 'dead') {
    best.known = cost;
    best.knownId = id;
  }
}

/** Takes the newest noise that matters: the target's if it has one fresh in memory, or else any but a friend's din. */
function listen(senses: Senses, { world, roster, tick }: Watch): void {
  const { body, target } = senses;
  const { noises } = world;
  const { i32 } = noises.memory;
  const isFresh = target !== 0 && tick < senses.freshUntil;
  const targetCar = world.bodies.get(target)?.car;
  let heard: Noise | undefined;
  let since = tick - SENSE_TICKS;
  for (let slot = 0, { used } = noises; slot < used; slot++) {
    const at = 2 * noises.startOf(slot);
    if (i32[at + NOISE.sinceTick] < since || i32[at + NOISE.untilTick] <= tick) continue;
    if (isFresh && i32[at + NOISE.by] !== target && i32[at + NOISE.by] !== targetCar) continue;
    const noise = noises.inSlot(slot) as Noise;
    if (!canHear(senses, noise)) continue;
    const maker = personBehind(world, noise.by);
    if (maker === body || (isFresh && maker?.id !== target)) continue;
    const isEnemy = maker !== undefined && (maker.id === target || roster.isHostile(body, maker));
    // The last shots of a fight that it was in are no news.
    const isAftermath = senses.sensedTick > 0 && noise.sinceTick < senses.sensedTick + SURVEY_TICKS;
    const isAlarming = (noise.kind === 'shot' || noise.kind === 'blast') && !isAftermath;
    if (!isEnemy && !isAlarming && (noise.kind === 'siren' || maker?.party === body.party)) continue;
    heard = noise;
    since = noise.sinceTick + 1;
  }
  if (heard) notePlace(senses, heard, 'sound', tick);
}
