import { distance, toTicks, type Vec3 } from '@foi/sim';
import { Spot } from '../brain/spot';
import { notePlace } from '../perception/senses';
import type { CrimeRecord } from '../police/record';
import { DOG_THINK_TICKS, type Dog } from './dog-brain';
import type { Kennel } from './police-k9';
import { goesOn, readMark, sniff, type Scent } from './scent';

/** How long a dog casts about for a trail, and waits at a door for it to be opened. */
const CAST_TICKS = toTicks(4);
const DOOR_TICKS = toTicks(25);
/** How often one that has got no further looks whether the way has opened. */
const RETRY_TICKS = 8 * DOG_THINK_TICKS;
/** How many marks ahead of its nose it runs for, and the metres from which it smells them once it is on the trail. */
const STRIDE_MARKS = 2;
const ON_TRAIL_METRES = 2;

const spot = new Spot();

export function setLead(dog: Dog, { x, y, z }: Vec3): void {
  dog.leadX = x;
  dog.leadY = y;
  dog.leadZ = z;
}

/** Has it wait at a place, in place of at heel. */
export function postDog(dog: Dog, place: Vec3): void {
  dog.posted = true;
  setLead(dog, place);
}

/** Leads the dog on from the freshest mark that it can smell. Returns whether it still has anything to go on. */
export function followTrail(kennel: Kennel, dog: Dog, record: CrimeRecord): boolean {
  const { tick, k9 } = kennel;
  const scent = kennel.scents.get(record.id);
  const oldest = tick - toTicks(k9.scentSeconds);
  const smelt = scent ? sniff(scent, dog.body, dog.nose ? ON_TRAIL_METRES : k9.noseRange, oldest) + 1 : 0;
  const nose = Math.max(smelt, dog.nose);
  if (nose > dog.nose || (tick + dog.id) % RETRY_TICKS === 0) {
    dog.nose = nose;
    if (scent && nose > 0) leadOn(kennel, dog, scent, oldest);
    else leadToStart(kennel, dog, record);
  }
  const isWaiting = dog.atDoor || kennel.walkers.get(dog.id)?.status === 'walking';
  return tick - dog.progressTick < (isWaiting ? DOOR_TICKS : CAST_TICKS);
}

/** To the last known position. With a door in the way it keeps by its handler, or it would run round the outside. */
export function leadToStart({ world, passable }: Kennel, dog: Dog, record: CrimeRecord): void {
  dog.atDoor = !world.map.navigation.isReachable(dog.body, record, passable.none);
  setLead(dog, dog.atDoor ? (world.bodies.get(dog.handler) ?? dog.body) : record);
}

/** Sets the lead a few marks on from the nose, as far as the doors let the dog go. */
function leadOn(kennel: Kennel, dog: Dog, scent: Scent, oldest: number): void {
  const nose = dog.nose - 1;
  let mark = nose;
  while (mark < nose + STRIDE_MARKS && goesOn(scent, mark, oldest) && canReach(kennel, dog, scent, mark + 1))
    mark++;
  // What it smells may be just behind a door.
  while (mark > 0 && mark > nose - 4 && !canReach(kennel, dog, scent, mark)) mark--;
  if (mark + 1 > dog.mark) dog.progressTick = kennel.tick;
  dog.mark = Math.max(mark + 1, dog.mark);
  setLead(dog, readMark(scent, mark, spot));
  dog.atDoor = goesOn(scent, mark, oldest) && !canReach(kennel, dog, scent, mark + 1);
  leadHandler(kennel, dog, pointedAt(dog, scent));
}

/** Where a dog that is on a trail wants its handler: where it is making for, or through the door that it stands at. */
export function pointedAt(dog: Dog, scent: Scent): Vec3 {
  return readMark(scent, Math.min(dog.atDoor ? dog.mark : dog.mark - 1, scent.laid - 1), spot);
}

function canReach({ world, passable }: Kennel, { body }: Dog, scent: Scent, mark: number): boolean {
  return world.map.navigation.isReachable(body, readMark(scent, mark, spot), passable.none);
}

/** The handler runs after the dog, and opens the door that it stands at. */
function leadHandler({ senses, chasers, tick }: Kennel, dog: Dog, place: Vec3): void {
  const handler = senses.get(dog.handler);
  if (handler && chasers.get(dog.handler) && !handler.isFresh && distance(handler, place) > 1)
    notePlace(handler, place, 'told', tick);
}
