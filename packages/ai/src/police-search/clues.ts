import { placeOf, toTicks, type BaseEvent, type Body, type Vec3 } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { radio } from '../police/radio';
import type { CrimeRecord } from '../police/record';
import { witnessOf } from '../police/sighting';
import type { Atlas } from './atlas';
import { eyes } from './eyes';
import { BATCH_TICKS, setOutAll } from './guesses';
import { roadBeside } from './on-foot';
import { CHOOSING, DRIVING, Guess, GUESSES, roll, SURE, type Hunt, type Spread } from './spread';

/** An officer has noticed something that changes where a lost suspect is looked for. */
export interface ClueEvent extends BaseEvent {
  type: 'clue';
  player: number;
  /** The officer, or 0 for a helicopter. */
  by: number;
  clue: 'glimpse' | 'car' | 'door' | 'noise';
  at: Vec3;
}

/** Glimpses less than this far apart are told of as one. */
const GLIMPSE_TICKS = toTicks(2);
/** m/s that a car is taken to have gone at the most, as the crow flies. */
const CAR_PACE = 25;
/** A door or a noise counts within so many metres of a guess, and draws this share of the spread. */
const NEAR_METRES = 40;
const DRAW = 0.4 * SURE;
/** The longest ago that a door is taken to have been opened. */
const DOOR_TICKS = toTicks(10);
/** Metres within which an officer is taken to have opened a door. */
const OWN_METRES = 4;

const guess = new Guess();

/**
 * Takes in what officers perceive in this tick. It is the only part of a search that reads anything but the map, the
 * book and the police, and it reads a thing only once an officer has seen or heard it.
 */
export function noteClues(hunt: Hunt, atlas: Atlas, spread: Spread, record: CrimeRecord): void {
  const { recognition } = record;
  // It rises only in a tick in which they are seen.
  const isLookedAt = !record.identified && recognition > spread.recognition;
  spread.recognition = recognition;
  if (isLookedAt && recognition >= hunt.search.glimpse) noteGlimpse(hunt, atlas, spread, record);
  if (record.identified) return;
  if (spread.car) noteCar(hunt, atlas, spread, record);
  noteDoors(hunt, atlas, spread);
  if (hunt.tick < hunt.world.clock.quietTick) noteNoises(hunt, atlas, spread);
}

/** Somebody like the suspect was seen, though not for long enough to be sure. */
function noteGlimpse(hunt: Hunt, atlas: Atlas, spread: Spread, { body }: CrimeRecord): void {
  const { tick, world } = hunt;
  const seen = world.bodies.get(body.car) ?? body;
  if (tick - spread.glimpseTick > GLIMPSE_TICKS)
    report(hunt, spread, 'glimpse', witnessOf(hunt, body, true)?.id ?? 0, seen);
  spread.glimpseTick = spread.earliestTick = spread.latestTick = tick;
  spread.car = body.car;
  setOutFrom(hunt, atlas, spread, seen);
}

/** Their car stands empty, so they went on foot from there, at some time since it could have got there. */
function noteCar(hunt: Hunt, atlas: Atlas, spread: Spread, record: CrimeRecord): void {
  const car = hunt.world.cars.get(spread.car);
  const witness = car && witnessOf(hunt, car.body, true);
  if (!car || !witness || car.seats.indexOf(record.id) >= 0) return;
  const { body } = car;
  const metres = Math.sqrt(
    (body.x - spread.x) * (body.x - spread.x) + (body.z - spread.z) * (body.z - spread.z),
  );
  spread.earliestTick = Math.min(spread.earliestTick + toTicks(metres / CAR_PACE), hunt.tick);
  spread.latestTick = hunt.tick;
  spread.car = 0;
  setOutFrom(hunt, atlas, spread, body);
  // The time to get away runs on.
  Object.assign(record, placeOf(body), { vx: 0, vz: 0, car: 0, checked: true });
  report(hunt, spread, 'car', witness.id, body);
  radio(hunt, 'carFound', record, witness.id);
}

function setOutFrom(hunt: Hunt, atlas: Atlas, spread: Spread, { x, y, z, vx, vz }: Body): void {
  spread.x = x;
  spread.y = y;
  spread.z = z;
  spread.vx = vx;
  spread.vz = vz;
  spread.isActedOn = true;
  setOutAll(hunt, atlas, spread);
}

/** A street door stands open that no officer opened. */
function noteDoors(hunt: Hunt, atlas: Atlas, spread: Spread): void {
  const { gates, map } = hunt.world;
  const { rows } = gates.table;
  const { doors } = spread;
  for (let i = 0; i < rows.length && doors.length < doors.capacity; i++) {
    const { outer, from, to, y, index } = map.geometry.gates[rows[i].gate];
    if (!outer || !gates.isOpen(index) || doors.indexOf(index) >= 0) continue;
    eyes.at.x = (from[0] + to[0]) / 2;
    eyes.at.y = y + 1;
    eyes.at.z = (from[1] + to[1]) / 2;
    const isOwn = eyes.whoIsWithin(OWN_METRES) !== 0;
    const by = isOwn || !isNearSpread(spread) ? 0 : eyes.whoSees(hunt);
    if (isOwn || by) doors.push(index);
    eyes.at.y = y;
    if (by) draw(hunt, atlas, spread, 'door', by);
  }
}

/** A crash or a forced door, whoever made it, unless it was one of their own. A shot is a crime, and goes to the book. */
function noteNoises(hunt: Hunt, atlas: Atlas, spread: Spread): void {
  const { noises, bodies } = hunt.world;
  for (let i = 0; i < noises.rows.length; i++) {
    const noise = noises.rows[i];
    if (noise.sinceTick < hunt.tick - BATCH_TICKS || (noise.kind !== 'crash' && noise.kind !== 'door'))
      continue;
    eyes.at.x = noise.x;
    eyes.at.y = noise.y;
    eyes.at.z = noise.z;
    const isOwn = bodies.get(noise.by)?.party === PARTY.police || eyes.whoIsWithin(OWN_METRES) !== 0;
    const by = isOwn ? 0 : eyes.whoIsWithin((noise.range * hunt.police.hearing) | 0);
    if (by && isNearSpread(spread)) draw(hunt, atlas, spread, 'noise', by);
  }
}

function isNearSpread(spread: Spread): boolean {
  for (let i = 0; i < GUESSES; i++) {
    guess.load(spread, i);
    if (Math.abs(guess.x - eyes.at.x) + Math.abs(guess.z - eyes.at.z) < NEAR_METRES) return true;
  }
  return false;
}

/** Moves a share of the guesses to where the officers' eyes are. */
function draw(hunt: Hunt, atlas: Atlas, spread: Spread, clue: ClueEvent['clue'], by: number): void {
  const { at } = eyes;
  const road = roadBeside(atlas, at);
  const mayDrive = clue === 'noise' && spread.car !== 0 && road >= 0;
  report(hunt, spread, clue, by, at);
  for (let i = 0; i < GUESSES; i++) {
    if (roll(spread) >= DRAW) continue;
    guess.load(spread, i);
    guess.goalX = guess.x = at.x;
    guess.goalY = guess.y = at.y;
    guess.goalZ = guess.z = at.z;
    guess.mode = mayDrive && i & 2 ? DRIVING : CHOOSING;
    guess.owed = clue === 'door' ? roll(spread) % DOOR_TICKS : 0;
    guess.road = road < 0 ? road : road ^ (i & 1);
    guess.save(spread);
  }
}

function report(hunt: Hunt, { id }: Spread, clue: ClueEvent['clue'], by: number, at: Vec3): void {
  hunt.emit<ClueEvent>({ tick: hunt.tick, type: 'clue', player: id, by, clue, at: placeOf(at) });
  const { rows } = hunt.beats;
  for (let i = 0; i < rows.length; i++) if (rows[i].spread === id) rows[i].dueTick = 0;
}
