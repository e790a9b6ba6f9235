import type { Table } from '@foi/hash';
import { distance, group, placeOf, setting, toTicks, type BaseEvent, type Body, type Vec3 } from '@foi/sim';
import { isTurnToThink } from '../brain/think';
import { orderStop } from '../driving/orders';
import { giveBrain } from '../npc/enlist';
import { canSee } from '../perception/perceive';
import { pinpoint, type Senses } from '../perception/senses';
import { addCrewman, addOfficer, fitPilot, whyCrewLost, type Station } from '../police-crew/cruiser-unit';
import { radio } from '../police/radio';
import type { CrimeRecord } from '../police/record';
import { identify } from '../police/sighting';
import { unitOf, type Start, type Unit, type UnitKind } from '../police/unit';
import type { Walker } from '../walking/walker';
import { DOG_THINK_TICKS, DogBrain, HOLD_METRES, type Dog } from './dog-brain';
import { layScent, type Scent } from './scent';
import { followTrail, leadToStart, setLead } from './tracking';

/** Lengths are metres. */
export interface K9Tuning {
  /** How long a trail lasts, and from how far a dog picks it up. */
  scentSeconds: number;
  noseRange: number;
  sightRange: number;
  /** How near its handler must be to the suspect's last known position to release it. */
  releaseRange: number;
  /** The longest that it keeps somebody down with one bite. */
  holdSeconds: number;
}

export const K9_TUNING = group({
  scentSeconds: setting(90, 0, 3600),
  noseRange: setting(6, 1, 100),
  sightRange: setting(30, 1, 500),
  releaseRange: setting(45, 1, 1000),
  holdSeconds: setting(20, 0, 3600),
});

/** A dog has the suspect, and says so. */
export interface BarkedEvent extends BaseEvent {
  type: 'barked';
  id: number;
  player: number;
  at: Vec3;
}

export interface Kennel extends Station {
  readonly k9: K9Tuning;
  readonly dogs: Table<Dog>;
  readonly scents: Table<Scent>;
  /** Whether a unit's own orders keep its dog back. */
  keepsDogBack(unit: Unit, record: CrimeRecord): boolean;
}

const SCENT_TICKS = 8;
/** m/s above which a suspect is running, and how long one must be out of sight to be hiding. */
const RUNNING = 4;
const HIDING_TICKS = toTicks(2);
/** How long a dog that has lost the trail rests. */
const REST_TICKS = toTicks(12);
const BARK_TICKS = toTicks(1);
/** The share of `releaseRange` within which a handler pulls up. */
const PULL_UP_SHARE = 0.6;
/** How long a car waits for its dog. */
const WAIT_TICKS = toTicks(15);

export function addDog(kennel: Kennel, unit: Unit, at: Start, handler: number): Dog {
  const person = addCrewman(kennel, unit, at, 'k9');
  Object.assign(person.body, { kind: 'dog', weapon: 'bite' });
  // It picks no target for itself; `useNose` gives it its handler's.
  const acuity = {
    sightRange: kennel.k9.sightRange,
    fieldOfView: 2 * Math.PI,
    hearing: 0,
    memorySeconds: 1,
    tracks: false,
  };
  const dog = giveBrain(kennel, person, DogBrain, acuity, { handler, ride: unit.vehicle });
  (kennel.walkers.get(dog.id) as Walker).doors = 'none';
  return dog;
}

/** A cruiser with a handler and a dog, for a suspect on foot. */
export const K9_UNIT: UnitKind<Kennel> = {
  name: 'k9',
  actors: 3,
  model: 'cruiser',
  isReusable: false,
  isCalledFor: (_, record) => record.car === 0,
  whyLost: whyCrewLost,
  man(kennel, unit, at) {
    fitPilot(kennel, unit);
    addDog(kennel, unit, at, addOfficer(kennel, unit, at).id);
  },
};

/** Lays the suspects' trails, and gives each dog its handler's word and what its nose tells it. */
export function handleDogs(kennel: Kennel): void {
  const { tick, records, dogs } = kennel;
  for (let i = 0; i < records.rows.length; i++) {
    const record = records.rows[i];
    if ((tick + records.ids[i]) % SCENT_TICKS === 0 && !record.isPlace) layScent(kennel.scents, record, tick);
  }
  for (let i = 0; i < dogs.rows.length; i++)
    if (isTurnToThink(dogs.ids[i], tick, DOG_THINK_TICKS) && dogs.rows[i].mode !== 'dead')
      handle(kennel, dogs.rows[i]);
}

/** A handler does not drive off without the dog. Call it after the crews have thought. */
export function waitForDogs({ dogs: { rows }, drivers, chasers, tick }: Kennel): void {
  for (let i = 0; i < rows.length; i++) {
    const { body, ride, handler, mode, calledTick } = rows[i];
    const driver = body.car || mode === 'dead' || !chasers.get(handler) ? undefined : drivers.get(ride);
    if (driver?.car.seats.get(0) === handler && tick - calledTick < WAIT_TICKS) orderStop(driver);
  }
}

function handle(kennel: Kennel, dog: Dog): void {
  const unit = unitOf(kennel, dog.id) as Unit;
  const record = kennel.records.get(unit.suspect);
  const handler = kennel.world.bodies.get(dog.handler);
  const senses = kennel.senses.get(dog.id) as Senses;
  const isSeeking = dog.command === 'seek';
  const isDriving = !!handler && handler.car !== 0 && handler.car === dog.ride;
  if (!isDriving || dog.body.car) dog.calledTick = kennel.tick;
  const isWanted = record && handler && !isDriving && maySeek(kennel, unit, record);
  if (
    isWanted &&
    (isSeeking || shouldRelease(kennel, dog, handler, record)) &&
    !hearsSurrender(kennel, dog, record)
  ) {
    if (!isSeeking) slipLeash(kennel, dog, record);
    if (useNose(kennel, dog, senses, record)) return;
    dog.restUntil = kennel.tick + REST_TICKS;
  }
  if (record && isDriving) pullUp(kennel, dog, record);
  senses.inSight = false;
  const isBoarding = handler?.stance === 'boarding' || !!kennel.chasers.get(dog.handler)?.claimCar;
  dog.command = handler?.stance !== 'dead' && (isDriving || isBoarding) ? 'in' : 'out';
}

/** A handler at the wheel stops to let the dog out, once it has a suspect to be released at. */
function pullUp(kennel: Kennel, dog: Dog, record: CrimeRecord): void {
  const handler = kennel.chasers.get(dog.handler);
  const isNear = distance(dog.body, record) < PULL_UP_SHARE * kennel.k9.releaseRange;
  if (handler && dog.body.car && isNear && record.car === 0 && kennel.tick >= dog.restUntil)
    handler.leaving = true;
}

function maySeek(kennel: Kennel, unit: Unit, record: CrimeRecord): boolean {
  const { isPlace, car, talk, heldBy } = record;
  return (
    !isPlace &&
    car === 0 &&
    talk !== 'talking' &&
    talk !== 'awaited' &&
    heldBy === 0 &&
    !kennel.keepsDogBack(unit, record)
  );
}

/** One who gives up to a dog calls out, and so says where they are. */
function hearsSurrender(kennel: Kennel, dog: Dog, record: CrimeRecord): boolean {
  const isHeard = record.identified || distance(dog.body, record.body) < kennel.k9.releaseRange;
  if (!record.body.surrender || !isHeard) return false;
  identify(kennel, record);
  return true;
}

function shouldRelease({ tick, k9 }: Kennel, dog: Dog, handler: Body, record: CrimeRecord): boolean {
  if (
    dog.body.car ||
    handler.stance === 'dead' ||
    tick < dog.restUntil ||
    distance(dog.body, record) > k9.releaseRange
  )
    return false;
  return (
    tick - record.seenTick > HIDING_TICKS || record.vx * record.vx + record.vz * record.vz > RUNNING * RUNNING
  );
}

function slipLeash(kennel: Kennel, dog: Dog, record: CrimeRecord): void {
  Object.assign(dog, { command: 'seek', mark: 0, nose: 0, progressTick: kennel.tick });
  leadToStart(kennel, dog, record);
  radio(kennel, 'dogReleased', record, dog.handler);
}

/** Returns whether the dog still has anything to go on. */
function useNose(kennel: Kennel, dog: Dog, senses: Senses, record: CrimeRecord): boolean {
  const { tick, world } = kennel;
  const suspect = record.body;
  if (!canSee(senses, world, suspect)) {
    senses.inSight = false;
    return followTrail(kennel, dog, record);
  }
  const isFind = !record.identified || tick - record.seenTick > HIDING_TICKS;
  identify(kennel, record, dog.id);
  if (isFind) radio(kennel, 'dogFound', record, dog.handler);
  pinpoint(senses, world, suspect, 'sight');
  if (tick >= dog.barkTick) {
    kennel.emit<BarkedEvent>({ tick, type: 'barked', id: dog.id, player: record.id, at: placeOf(dog.body) });
    dog.barkTick = tick + BARK_TICKS;
  }
  dog.progressTick = tick;
  dog.mark = dog.nose = 0;
  dog.atDoor = false;
  setLead(dog, suspect);
  holdDown(kennel, dog, suspect);
  return true;
}

function holdDown({ world, tick, k9 }: Kennel, dog: Dog, suspect: Body): void {
  const isHeld =
    dog.mode === 'hold' && suspect.stance === 'down' && distance(dog.body, suspect) < HOLD_METRES + 0.5;
  dog.heldTicks = isHeld ? dog.heldTicks + DOG_THINK_TICKS : 0;
  const person = world.people.get(suspect.id);
  if (person && isHeld && dog.heldTicks < toTicks(k9.holdSeconds))
    person.stanceTick = Math.max(person.stanceTick, tick + 2 * DOG_THINK_TICKS);
}
