import { clearRun } from '../collision/clearance';
import { hurtPerson, reportHit, knockDown, setStance } from '../health/hurt';
import { hypot } from '../math/plane';
import { toTicks } from '../math/time';
import type { Body, Car, Person } from '../state/tables';
import { placeOf } from '../state/things';
import type { WorldState } from '../state/world-state';
import { DOOR_GAP, doorOffset, freeDoor, gapTo, leaveSeat, stepOut, takeSeat } from './seats';

/** What pressing to leave does: step out at a crawl, bail out rolling when faster, and nothing above that. */
export type ExitMode = 'step' | 'bail' | 'stay';

/** How long somebody tries to get to a door. */
const WALK_TICKS = toTicks(6);
/** Metres from the door's spot that count as at it, and that count as left behind by the car. */
const AT_DOOR = 0.45;
const LOST_DOOR = 1.5;
/** How long those who bail out or are pulled out lie there, and the damage for each m/s of a bail. */
const TUMBLE_SECONDS = 1.5;
const BAIL_DAMAGE = 0.6;

export function exitMode(world: WorldState, { body }: Car): ExitMode {
  const { crawlSpeed, bailSpeed } = world.tuning.boarding;
  const speed = hypot(body.vx, body.vz);
  return speed <= crawlSpeed ? 'step' : speed < bailSpeed ? 'bail' : 'stay';
}

/** Gets out if the speed allows it and a door is free. Returns whether they did, or if hosted, asked to. */
export function tryToExit(world: WorldState, person: Person, car: Car): boolean {
  const mode = exitMode(world, car);
  const door = mode === 'stay' ? undefined : freeDoor(world, car, person.seat);
  if (!door || mode === 'stay') return false;
  if (person.body.hosted) {
    world.report('wantsToExit', { id: person.id, car: car.id, mode, at: placeOf(door.spot) });
    return true;
  }
  stepOut(world, person, car, door.spot, mode);
  if (mode === 'step') return true;
  const damage = BAIL_DAMAGE * hypot(car.body.vx, car.body.vz);
  hurtPerson(world, person, { by: 0, cause: 'fall', damage, spares: true, downSeconds: TUMBLE_SECONDS });
  return true;
}

/** Whether anybody could get in: it is slow, and neither a wreck nor burnt. */
export function canBeTaken(world: WorldState, car: Car): boolean {
  return !car.burnt && car.body.stance !== 'dead' && exitMode(world, car) === 'step';
}

/** Whether somebody else is on their way to the seat. */
export function isClaimed(world: WorldState, car: Car, seat: number, except: number): boolean {
  return world.people.rows.some(
    (other) => other.boardCar === car.id && other.boardSeat === seat && other.id !== except,
  );
}

/** The seat that a person would go for, or -1: the wheel if it is free or a stranger's, else the first free seat. */
function seatFor(world: WorldState, { body, id }: Person, car: Car): number {
  const isToBeHad = (seat: number): boolean => {
    const holder = world.bodies.get(car.seats.get(seat));
    if (isClaimed(world, car, seat, id) || (seat === 0 && car.body.hosted && !body.hosted)) return false;
    if (!holder) return true;
    const isFair = body.wantedSeat > 0 || holder.party !== body.party || holder.stance === 'dead';
    return seat === 0 && isFair && !holder.hosted;
  };
  const wanted = body.wantedSeat - 1;
  if (wanted >= 0) return wanted < car.seats.length && isToBeHad(wanted) ? wanted : -1;
  for (let seat = 0; seat < car.seats.length; seat++) if (isToBeHad(seat)) return seat;
  return -1;
}

const PIN = { radius: 0.01, height: 1.8 };

function isWithinRange(world: WorldState, body: Body, car: Car): boolean {
  if (Math.abs(car.body.y - body.y) > 1 || gapTo(car, body) > world.tuning.boarding.range) return false;
  return canBeTaken(world, car) && clearRun(world.space, body, car.body, PIN) === 1;
}

/** Sets off for the door of the wanted car, or of the nearest. Returns whether there is one to board. */
export function beginBoarding(world: WorldState, person: Person): boolean {
  const { body } = person;
  const cars = world.cars.rows.filter(
    (car) => (body.wantedCar || car.id) === car.id && isWithinRange(world, body, car),
  );
  for (const car of cars.sort((a, b) => gapTo(a, body) - gapTo(b, body) || a.id - b.id)) {
    const seat = seatFor(world, person, car);
    const door = seat < 0 ? undefined : freeDoor(world, car, seat);
    if (!door) continue;
    setStance(person, 'boarding');
    person.boardCar = car.id;
    person.boardSeat = seat;
    person.boardDoor = door.door;
    person.stanceTick = world.clock.tick + WALK_TICKS;
    return true;
  }
  return false;
}

/** Walks to the door, spends the time that getting in takes, and takes the seat. */
export function keepBoarding(world: WorldState, person: Person): void {
  const { tick } = world.clock;
  const car = world.cars.get(person.boardCar);
  if (!car || !canBeTaken(world, car)) return setStance(person, 'standing');
  const metres = stepTowardDoor(person, car);
  const holder = world.people.get(car.seats.get(person.boardSeat));
  if (!person.atDoor && metres < AT_DOOR) {
    const { enterSeconds, carjackSeconds } = world.tuning.boarding;
    person.atDoor = true;
    person.stanceTick = tick + toTicks(holder ? carjackSeconds : enterSeconds);
  }
  if (person.atDoor && metres > LOST_DOOR) return setStance(person, 'standing');
  if (tick < person.stanceTick) return;

  const { atDoor, boardSeat } = person;
  if (!atDoor || (holder && (boardSeat > 0 || holder.body.hosted))) return setStance(person, 'standing');
  if (holder) carjack(world, person, car, holder);
  const { hosted } = person.body;
  if (hosted) setStance(person, 'standing');
  else takeSeat(world, person, car, boardSeat);
  world.report(hosted ? 'wantsToBoard' : 'boarded', { id: person.id, car: car.id, seat: boardSeat });
}

/** Points the stick at the door, by way of the car's corners if it is on the far side. Returns the metres left. */
function stepTowardDoor(person: Person, car: Car): number {
  const { x, z, dirX, dirZ } = car.body;
  const [doorAhead, doorLeft] = doorOffset(car, person.boardDoor);
  const ahead = (person.body.x - x) * dirX + (person.body.z - z) * dirZ;
  const left = (person.body.x - x) * dirZ - (person.body.z - z) * dirX;
  const side = Math.sign(doorLeft);
  const end = (ahead + doorAhead < 0 ? -1 : 1) * (car.halfLength + DOOR_GAP);
  let [toAhead, toLeft] = [doorAhead, doorLeft];
  if (left * side < car.halfWidth + 0.25) {
    const isPastEnd = Math.abs(ahead) > car.halfLength + 0.25;
    toAhead = isPastEnd ? Math.sign(ahead) * Math.abs(end) : end;
    toLeft = isPastEnd ? doorLeft : -doorLeft;
  }
  // Easing off over the last stretch stops the person at the spot.
  const scale =
    1 /
    Math.max(
      hypot(toAhead - ahead, toLeft - left),
      toLeft === doorLeft && toAhead === doorAhead ? 0.8 : 0.01,
    );
  person.stepX = ((toAhead - ahead) * dirX + (toLeft - left) * dirZ) * scale;
  person.stepZ = ((toAhead - ahead) * dirZ - (toLeft - left) * dirX) * scale;
  return hypot(doorAhead - ahead, doorLeft - left);
}

/** Pulls the driver out, and puts out the passengers but for the thief's own party and the host's people. */
function carjack(world: WorldState, thief: Person, car: Car, driver: Person): void {
  const aboard = car.seats.toJSON().flatMap((id) => world.people.get(id) ?? []);
  const victims = aboard.filter(({ body, seat }) => {
    const isFriend = body.party === thief.body.party && body.party !== driver.body.party;
    return seat === 0 || !(isFriend || body.hosted);
  });
  for (const victim of victims) {
    leaveSeat(world, victim);
    victim.jackedBy = thief.id;
    victim.jackedTick = world.clock.tick;
  }
  world.report('carjacked', { car: car.id, by: thief.id, victims: victims.map(({ id }) => id) });
  if (driver.body.stance === 'dead') return;
  reportHit(world, driver, thief.id, 'carjack', 'down');
  knockDown(world, driver, thief.id, toTicks(TUMBLE_SECONDS));
}
