import { toTicks, type Body } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import { SENSE_TICKS } from '../perception/perceive';
import { notePlace, tell, type Senses } from '../perception/senses';
import type { CrimeRecord } from '../police/record';
import type { Atlas } from './atlas';
import { findTaken, setDuty } from './claims';
import { planDoor, planExit } from './exits';
import { planGround } from './ground';
import { GUESSES, type Beat, type Hunt, type Spread } from './spread';
import { planStreets } from './streets';

const PLAN_TICKS = toTicks(1);
/** A car keeps to the streets while they would show it so many guesses that no other car will see. */
const WORTH_DRIVING = GUESSES / 6;
/** With so many officers searching on foot, or on their way to, the last car stays on the road. */
const SEARCHERS = 4;
/** A crew gets out of a car that has stood for this long on its way to the kerb. */
const HALT_TICKS = toTicks(4);
/** A car keeps to its street while it is under so many m/s, and over so many metres from there. */
const SETTING_OFF = { speed: 12, metres: 25 };

/** Thinks over the one beat of a spread that has waited longest. */
export function planBeat(hunt: Hunt, atlas: Atlas, spread: Spread): void {
  const { rows } = hunt.beats;
  let beat: Beat | undefined;
  for (let i = 0; i < rows.length; i++)
    if (rows[i].spread === spread.id && rows[i].dueTick <= (beat ? beat.dueTick - 1 : hunt.tick))
      beat = rows[i];
  if (!beat) return;
  const { body } = beat.member;
  beat.dueTick = hunt.tick + PLAN_TICKS;
  findTaken(hunt, beat);
  if (body.kind === 'car') setDuty(hunt, beat, planCar(hunt, atlas, spread, beat, body));
  else if (!planGround(spread, beat, body, hunt.tick)) setDuty(hunt, beat, 'none');
  else setDuty(hunt, beat, planDoor(hunt, atlas, beat) ? 'exit' : 'ground');
  if (beat.duty === 'none') beat.claims.clear();
}

function planCar(hunt: Hunt, atlas: Atlas, spread: Spread, beat: Beat, car: Body): Beat['duty'] {
  if (beat.duty === 'kerb' && !spread.car && spread.latestTick < beat.sinceTick)
    return planGround(spread, beat, car, hunt.tick) ? 'kerb' : 'none';
  if (isSettingOff(beat, car)) return 'street';
  const { x, z } = beat;
  const own = planStreets(hunt, atlas, spread, beat, car);
  if (spread.car) return own < 0 ? 'none' : 'street';
  if (own >= WORTH_DRIVING) return 'street';
  if (!isLastCar(hunt, beat)) return planGround(spread, beat, car, hunt.tick) ? 'kerb' : 'none';
  if (own > 0) return 'street';
  beat.x = x;
  beat.z = z;
  return planExit(hunt, atlas, spread, beat) ? 'exit' : 'none';
}

/** The best street depends on the way that a car faces, so one that thought again while turning would never be done. */
function isSettingOff({ duty, x, z }: Beat, car: Body): boolean {
  const isSlow = car.vx * car.vx + car.vz * car.vz < SETTING_OFF.speed * SETTING_OFF.speed;
  return duty === 'street' && isSlow && Math.abs(x - car.x) + Math.abs(z - car.z) > SETTING_OFF.metres;
}

/** Enough others search on foot, and no other car is left to stop a suspect who breaks out. */
function isLastCar({ beats: { rows } }: Hunt, own: Beat): boolean {
  let searchers = 0;
  for (let i = 0; i < rows.length; i++) {
    const { duty, member, spread } = rows[i];
    if (rows[i] === own || spread !== own.spread) continue;
    if (member.body.kind === 'car' && (duty === 'street' || duty === 'exit')) return false;
    searchers += duty === 'ground' ? 1 : duty === 'kerb' ? 2 : 0;
  }
  return searchers >= SEARCHERS;
}

/** Has an officer, and the car that they drive, work their beat. Returns false if they have none, and go by the book. */
export function workBeat(hunt: Hunt, self: Chaser, spread: Spread, record: CrimeRecord): boolean {
  const { tick, beats } = hunt;
  const { body } = self;
  const senses = hunt.senses.get(self.id) as Senses;
  const id = body.car || body.id;
  const beat = beats.get(id) ?? beats.add(id);
  beat.spread = spread.id;
  beat.workedTick = tick;
  // One that has yet to be planned for will be in a moment.
  if (beat.duty === 'none') return beat.dueTick === 0;
  if (senses.target !== record.id) tell(senses, record.id, record, record.seenTick);
  senses.isFresh = false;
  senses.freshUntil = 0;
  if (body.car && beat.duty !== 'kerb') sitTight(self, senses, tick);
  else goThere(self, senses, beat, tick);
  const isHalted = body.car !== 0 && body.vx * body.vx + body.vz * body.vz < 1;
  if (beat.duty === 'kerb' && isHalted && tick - beat.sinceTick > HALT_TICKS) self.leaving = true;
  return true;
}

/** Keeps the case in mind, and leaves the wheel to the car's own brain. */
function sitTight(self: Chaser, senses: Senses, tick: number): void {
  senses.sensedTick = self.untilTick = tick;
  self.heeded = senses.news;
}

function goThere(self: Chaser, senses: Senses, beat: Beat, tick: number): void {
  const isBound = senses.x === beat.x && senses.y === beat.y && senses.z === beat.z;
  if (isBound && self.mode !== 'idle') return;
  notePlace(senses, beat, 'told', tick);
  senses.car = 0;
}

/** Passes beats on to the cars' own brains, and drops those that nobody works any more. */
export function keepBeats({ beats, cruisers, tick }: Hunt): void {
  for (let i = beats.rows.length - 1; i >= 0; i--) {
    const beat = beats.rows[i];
    const pilot = cruisers.get(beat.id);
    const isDropped = !beat.spread || tick - beat.workedTick > SENSE_TICKS;
    const duty = isDropped ? 'none' : beat.duty;
    if (pilot) pilot.beat = duty === 'none' ? 'none' : duty === 'street' ? 'pass' : 'stop';
    if (pilot && duty !== 'none') {
      pilot.combing = true;
      pilot.combX = beat.x;
      pilot.combZ = beat.z;
    }
    if (isDropped) beats.remove(beat.id);
  }
}
