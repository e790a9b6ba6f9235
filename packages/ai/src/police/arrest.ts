import { clearRun, gapTo, NEVER, toTicks, type Body, type Car, type Drum } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { isSought, type CrimeRecord, type Precinct } from './record';
import { officerOf } from './sighting';

/** m/s below which a suspect has stopped. */
const STOPPED = 1;
/** Police within this many metres of a car hem it in. It takes two, or one if it cannot go or has a wall at one end. */
const HEM_METRES = 3.5;

const ARM: Drum = { radius: 0.02, height: 1.2 };
const BUMPER: Drum = { radius: 0.7, height: 1.2 };
const end = { x: 0.5, z: 0.5 };

/** Counts how long an officer has had hold of a suspect who can be taken. Returns whether that is long enough. */
export function tryArrest(precinct: Precinct, record: CrimeRecord, ticks: number): boolean {
  const officer =
    record.identified && isSought(record) && canBeTaken(precinct, record.body)
      ? findOfficer(precinct, record)
      : undefined;
  record.heldTicks = officer ? record.heldTicks + ticks : 0;
  record.heldBy = officer?.id ?? 0;
  const { body } = record;
  const person = precinct.world.people.get(body.id);
  // One who is down is kept down.
  if (officer && person && body.stance !== 'standing')
    person.stanceTick = Math.max(person.stanceTick, precinct.tick + 2 * ticks);
  return officer !== undefined && record.heldTicks >= toTicks(precinct.police.arrestSeconds);
}

function canBeTaken(precinct: Precinct, suspect: Body): boolean {
  const car = precinct.world.cars.get(suspect.car);
  const { vx, vz } = car?.body ?? suspect;
  if (suspect.stance === 'down' || suspect.stance === 'stunned') return !car || vx * vx + vz * vz < STOPPED;
  return vx * vx + vz * vz < STOPPED * STOPPED && (suspect.surrender || (!!car && isBoxedIn(precinct, car)));
}

function isBoxedIn({ world, roster }: Precinct, car: Car): boolean {
  let hemmers = car.stalledUntil === NEVER || isWalled(world, car, 1) || isWalled(world, car, -1) ? 1 : 0;
  const { count, bodies } = roster.membersOf(PARTY.police);
  for (let i = 0; i < count; i++)
    if (!bodies[i].car && bodies[i].stance === 'standing' && gapTo(car, bodies[i]) < HEM_METRES) hemmers++;
  const { rows } = world.cars;
  for (let i = 0; i < rows.length; i++) {
    const { body, halfLength } = rows[i];
    if (body.party === PARTY.police && rows[i] !== car && gapTo(car, body) < HEM_METRES + halfLength)
      hemmers++;
  }
  return hemmers >= 2;
}

/** Whether there is a wall just ahead of a car, or with -1, just behind it. */
function isWalled({ space }: Precinct['world'], { body, halfLength }: Car, way: number): boolean {
  end.x = body.x + way * body.dirX * (halfLength + HEM_METRES);
  end.z = body.z + way * body.dirZ * (halfLength + HEM_METRES);
  return clearRun(space, body, end, BUMPER) < 1;
}

function findOfficer(precinct: Precinct, { body: suspect, heldBy }: CrimeRecord): Body | undefined {
  const holder = precinct.world.bodies.get(heldBy);
  if (holder && isWithinReach(precinct, holder, suspect)) return holder;
  const { count, bodies } = precinct.roster.membersOf(PARTY.police);
  for (let i = 0; i < count; i++) if (isWithinReach(precinct, bodies[i], suspect)) return bodies[i];
  return undefined;
}

/** On the same floor, with no wall, window or shut door between. */
function isWithinReach(precinct: Precinct, officer: Body, suspect: Body): boolean {
  const { world, police } = precinct;
  if (officer.car || Math.abs(officer.y - suspect.y) > 1.2 || !officerOf(precinct, officer)) return false;
  const car = world.cars.get(suspect.car);
  const dx = officer.x - suspect.x;
  const dz = officer.z - suspect.z;
  const metres = car ? gapTo(car, officer) + suspect.reach : Math.sqrt(dx * dx + dz * dz);
  if (metres > police.arrestReach) return false;
  const higher = officer.y > suspect.y ? officer : suspect;
  return clearRun(world.space, higher, higher === officer ? suspect : officer, ARM) === 1;
}
