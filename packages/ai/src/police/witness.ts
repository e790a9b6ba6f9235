import { distance, isLethal, nearestShare, between, type Body, type Cause, type WorldEvent } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { personBehind } from '../perception/perceive';
import { commit, type StockCrime } from './crimes';
import { radio } from './radio';
import { isPlayer, type CrimeRecord, type Precinct } from './record';
import { identify, noteWhereabouts, officerOf, witnessOf } from './sighting';
import { isRuled } from './zones';

type EventOf<Type> = Extract<WorldEvent, { type: Type }>;

/** m/s above which hitting a police car is ramming it. */
const RAM_SPEED = 4;
/** m/s from which driving into traffic is an assault on its driver. */
const SMASH_SPEED = 12;
/** m/s that a car which did the ramming still has toward the other. */
const RAM_CARRY = 1;
/** A bullet that passes this near an officer, in metres, was meant for them. */
const NEAR_MISS = 1.5;

/** Turns what happened in a tick into crimes, where an officer saw, heard or felt it. */
export function witnessCrimes(precinct: Precinct, events: readonly WorldEvent[]): void {
  precinct.roster.forget();
  for (let i = 0; i < events.length; i++) {
    const event = events[i];
    if (event.type === 'shot') onShot(precinct, event);
    else if (event.type === 'hit') onHit(precinct, event);
    else if (event.type === 'crash') onCrash(precinct, event);
    else if (event.type === 'carjacked') onAttack(precinct, event.by, event.victims[0], 'carjacking', false);
  }
}

/** Somebody has taken the wheel of a police car, which is missed at once. */
export function witnessTheft(precinct: Precinct, thief: Body): void {
  precinct.roster.forget();
  if (culpritOf(precinct, thief.id))
    book(precinct, thief, 'carjacking', witnessOf(precinct, thief, true), thief);
}

function culpritOf(precinct: Precinct, id: number): Body | undefined {
  const culprit = personBehind(precinct.world, id);
  return culprit?.party === PARTY.players &&
    isPlayer(precinct, culprit) &&
    !isRuled(precinct, 'ignoreCrime', culprit)
    ? culprit
    : undefined;
}

function onShot(precinct: Precinct, { by, weapon, lethal, from, to }: EventOf<'shot'>): void {
  const shooter = culpritOf(precinct, by);
  const { loudness, class: kind } = precinct.world.tuning.weapons[weapon === 'none' ? 'fists' : weapon];
  if (!shooter || kind === 'melee') return;
  const { count, bodies } = precinct.roster.membersOf(PARTY.police);
  let isHeard = false;
  let isAimed = false;
  for (let i = 0; i < count; i++) {
    const officer = bodies[i];
    const senses = officerOf(precinct, officer);
    if (!senses) continue;
    isHeard ||= distance(officer, shooter) < loudness * precinct.police.hearing;
    const share = nearestShare([from.x, from.z], [to.x, to.z], [officer.x, officer.z]);
    const [x, z] = between([from.x, from.z], [to.x, to.z], share);
    const isLevel = Math.abs(from.y + (to.y - from.y) * share - officer.y - 1) < NEAR_MISS;
    isAimed ||= share > 0 && isLevel && distance(officer, { x, z }) < (share < 1 ? NEAR_MISS : NEAR_MISS / 3);
  }
  const witness = witnessOf(precinct, shooter, true);
  if (!witness && !isHeard && !isAimed) return precinct.witnesses?.see(shooter, 'shooting', undefined, false);
  const record = book(precinct, shooter, isAimed ? 'assaultOnPolice' : 'shooting', witness, shooter);
  if (record && isAimed && lethal) allowLethal(precinct, record);
}

function onHit(precinct: Precinct, { by, target, cause, effect }: EventOf<'hit'>): void {
  const { world } = precinct;
  const victim = world.bodies.get(target);
  if (!victim || cause === 'crash' || cause === 'carjack' || cause === 'sonic') return;
  const isOnPolice = victim.party === PARTY.police;
  if (victim.kind === 'car' && !isOnPolice) return;
  const isKilled = effect === 'dead' && victim.kind === 'person';
  const onPolice = isKilled ? 'killingPolice' : 'assaultOnPolice';
  const crime = isOnPolice ? onPolice : isKilled ? 'killing' : 'assault';
  const isRemote = cause === 'fire' || cause === 'blast' || cause === 'tear-gas' || cause === 'fall';
  const record = onAttack(precinct, by, target, crime, isKilled || isDeadly(precinct, by, cause), isRemote);
  if (record && isOnPolice && isKilled) radio(precinct, 'officerDown', record);
}

function isDeadly({ world }: Precinct, by: number, cause: Cause): boolean {
  if (cause === 'fire' || cause === 'blast') return true;
  // The host does not say what did it, so it is taken to be what the attacker holds.
  const weapon = cause === 'host' ? world.bodies.get(by)?.weapon : cause;
  const { weapons } = world.tuning;
  return weapon !== undefined && weapon in weapons && isLethal(weapons[weapon as keyof typeof weapons]);
}

function onCrash(precinct: Precinct, { id, other, speed }: EventOf<'crash'>): void {
  const { cars } = precinct.world;
  const [rammer, rammed] = [cars.get(id)?.body, cars.get(other)?.body];
  if (speed < RAM_SPEED || !rammer || !rammed) return;
  const isOnPolice = rammed.party === PARTY.police;
  const driver = cars.get(other)?.seats.get(0) ?? 0;
  if (!isOnPolice && !(speed >= SMASH_SPEED && precinct.witnesses?.isCivilian(driver))) return;
  const closing = (rammed.x - rammer.x) * rammer.vx + (rammed.z - rammer.z) * rammer.vz;
  // After the blow, both go the way that the harder of the two was going.
  if (closing > distance(rammer, rammed) * RAM_CARRY)
    onAttack(precinct, id, other, isOnPolice ? 'ramming' : 'assault', false);
}

/**
 * It is known if an officer sees the attacker, or is the victim or in the victim, and lives to say so. What is
 * `isRemote`, such as a fire, hurts long after it was done, and does not show where its maker is now.
 */
function onAttack(
  precinct: Precinct,
  by: number,
  victimId: number,
  crime: StockCrime,
  isDeadly: boolean,
  isRemote = false,
): CrimeRecord | undefined {
  const attacker = culpritOf(precinct, by);
  if (!attacker || attacker.id === victimId) return undefined;
  const victim = personBehind(precinct.world, victimId);
  const isOfficer = victim?.party === PARTY.police && victim.kind !== 'car';
  const isFelt = isOfficer && victim.kind === 'person' && victim.stance !== 'dead';
  const witness = witnessOf(precinct, attacker, true);
  const isKnown = precinct.records.get(attacker.id) !== undefined;
  // An officer who stops answering is missed, if the police were already after this player.
  if (!witness && !isFelt && !(isOfficer && isKnown)) {
    precinct.witnesses?.see(attacker, crime, victim, isRemote);
    return undefined;
  }
  const lead = isFelt && !isRemote ? attacker : isRemote && isKnown ? undefined : victim;
  const record = book(precinct, attacker, crime, witness, lead);
  if (record && isOfficer && isDeadly) allowLethal(precinct, record);
  return record;
}

/** One whom no officer saw is not identified, and is looked for at the `lead`, if there is one. */
function book(
  precinct: Precinct,
  culprit: Body,
  crime: StockCrime,
  witness: Body | undefined,
  lead: Body | undefined,
): CrimeRecord | undefined {
  const isNew = !precinct.records.get(culprit.id);
  const record = commit(precinct, culprit, crime);
  if (!record) return undefined;
  record.attackTick = precinct.tick;
  if (witness) identify(precinct, record, isNew ? 0 : witness.id);
  else if (lead) noteWhereabouts(precinct, record, lead);
  if (isNew) radio(precinct, 'crimeReported', record, witness?.id);
  return record;
}

function allowLethal(precinct: Precinct, record: CrimeRecord): void {
  if (!record.lethal) radio(precinct, 'shotsFired', record);
  record.lethal = true;
}
