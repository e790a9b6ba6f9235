import { placeOf, seesPoint, TICK_SECONDS, toTicks, type BaseEvent, type Body, type Vec3 } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { canSee, SHIFT_TICKS } from '../perception/perceive';
import type { Senses } from '../perception/senses';
import { radio } from './radio';
import { metresTo, type CrimeRecord, type Precinct } from './record';
import { noteBuilding } from './siege';

/** The police have found a suspect that they had lost. */
export interface SightedEvent extends BaseEvent {
  type: 'sighted';
  player: number;
  /** The officer, or 0 for a helicopter. */
  by: number;
}

export interface SightLostEvent extends BaseEvent {
  type: 'sightLost';
  player: number;
  lastKnown: Vec3;
}

/** The book is kept in the ticks in which NPCs perceive, since both need the list of who is where. */
export const LOOK_TICKS = SHIFT_TICKS;
/** At this many metres, recognising somebody takes `recognitionSeconds`. Up close it takes a fifth of that. */
const RECOGNITION_METRES = 50;
/** How much longer it takes for one who crouches, and the seconds in which it fades away when unseen. */
const CROUCH_FACTOR = 2;
const FADE_SECONDS = 6;
/** Metres from which a place can be seen to be empty. */
const CHECK_METRES = 70;

/** The senses of an officer who is in a state to use them. A dog tells nobody what it sees. */
export function officerOf({ senses }: Precinct, body: Body): Senses | undefined {
  return body.kind === 'person' && (body.stance === 'standing' || body.stance === 'boarding')
    ? senses.get(body.id)
    : undefined;
}

/** The nearest officer who sees a person. With `any`, the first. */
export function witnessOf(precinct: Precinct, person: Body, any = false): Body | undefined {
  const { count, bodies, places } = precinct.roster.membersOf(PARTY.police);
  let nearest: Body | undefined;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const dx = places[2 * i] - person.x;
    const dz = places[2 * i + 1] - person.z;
    const senses = dx * dx + dz * dz < least ? officerOf(precinct, bodies[i]) : undefined;
    if (!senses || dx * dx + dz * dz > senses.sightRange * senses.sightRange) continue;
    if (!canSee(senses, precinct.world, person)) continue;
    if (any) return bodies[i];
    nearest = bodies[i];
    least = dx * dx + dz * dz;
  }
  return nearest;
}

/** Writes down where the suspect is now, without saying that it is them. */
export function noteWhereabouts(precinct: Precinct, record: CrimeRecord, at: Vec3): void {
  record.x = at.x;
  record.y = at.y;
  record.z = at.z;
  record.vx = record.vz = record.searchRadius = record.evasion = 0;
  record.seenTick = precinct.tick;
  record.checked = false;
  noteBuilding(precinct, record);
}

/** The police have the suspect in sight, or have been told where they are. */
export function identify(precinct: Precinct, record: CrimeRecord, by = 0, isFromAir = false): void {
  const { body, identified, car } = record;
  const seen = precinct.world.bodies.get(body.car) ?? body;
  noteWhereabouts(precinct, record, seen);
  record.identified = true;
  record.recognition = 1;
  record.vx = seen.vx;
  record.vz = seen.vz;
  if (seen.vx * seen.vx + seen.vz * seen.vz > 1) record.movedTick = precinct.tick;
  record.dirX = seen.dirX;
  record.dirZ = seen.dirZ;
  record.car = body.car;
  record.weapon = body.weapon;
  if (by === 0 && !isFromAir) return;
  if (!identified)
    precinct.emit<SightedEvent>({ tick: precinct.tick, type: 'sighted', player: record.id, by });
  if (!identified) radio(precinct, by ? 'suspectSighted' : 'airSighted', record, by);
  else if (car !== body.car) radio(precinct, body.car ? 'suspectInCar' : 'suspectOnFoot', record, by);
}

/** Brings a record up to date with what any officer can see. */
export function lookFor(precinct: Precinct, record: CrimeRecord): void {
  const { tick, police } = precinct;
  const witness = witnessOf(precinct, record.body, record.identified);
  const airMetres = precinct.lookFromAir(record);
  const isSeen = witness !== undefined || airMetres > 0;
  if (isSeen && !record.identified)
    record.recognition += LOOK_TICKS * TICK_SECONDS * recognitionRate(precinct, record, witness, airMetres);
  if (isSeen && (record.identified || record.recognition >= 1))
    return identify(precinct, record, witness?.id, airMetres > 0);
  if (!isSeen && !record.identified) {
    record.recognition = Math.max(record.recognition - (LOOK_TICKS * TICK_SECONDS) / FADE_SECONDS, 0);
    record.checked ||= isInView(precinct, record);
  }
  if (!record.identified || tick - record.seenTick < toTicks(police.memorySeconds)) return;

  record.identified = false;
  record.recognition = 0;
  precinct.emit<SightLostEvent>({ tick, type: 'sightLost', player: record.id, lastKnown: placeOf(record) });
  radio(precinct, 'suspectLost', record);
}

/** Whether an officer nearby is looking at the last known position. */
function isInView(precinct: Precinct, record: CrimeRecord): boolean {
  const { count, bodies } = precinct.roster.membersOf(PARTY.police);
  for (let i = 0; i < count; i++) {
    const body = bodies[i];
    const metres = metresTo(body, record);
    const senses = metres < CHECK_METRES ? officerOf(precinct, body) : undefined;
    if (!senses) continue;
    const ahead = (record.x - body.x) * body.dirX + (record.z - body.z) * body.dirZ;
    if ((senses.wary || ahead >= metres * senses.viewCos) && seesPoint(precinct.world, body, record))
      return true;
  }
  return false;
}

/** A second's worth. Somebody with their hands up is taken at their word. */
function recognitionRate(
  { police }: Precinct,
  { body, car }: CrimeRecord,
  witness: Body | undefined,
  airMetres: number,
): number {
  if (body.surrender) return 1 / TICK_SECONDS;
  const dx = body.x - (witness ?? body).x;
  const dz = body.z - (witness ?? body).z;
  const metres = Math.min(witness ? Math.sqrt(dx * dx + dz * dz) : Infinity, airMetres || Infinity);
  const far = 0.2 + (0.8 * metres) / RECOGNITION_METRES;
  const disguise = body.car
    ? body.car === car
      ? 1
      : police.otherCarFactor
    : body.crouch
      ? CROUCH_FACTOR
      : 1;
  return 1 / (police.recognitionSeconds * far * disguise + TICK_SECONDS);
}
