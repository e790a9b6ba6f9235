import { clearRun, toTicks, type Drum } from '@foi/sim';
import { Place } from '../driving/driver';
import { hasStopped, metresTo, type CrimeRecord } from '../police/record';
import { callIn, isCloseWork, Outward, Team, type Patrol, type PursuitRole, type Side } from './role';

/** Close work needs a sighting no older than this. */
const FRESH_TICKS = toTicks(1);
/** A car that is boxing goes on for so many m/s and metres more than it would start at. */
const HOLD_ON = { speed: 4, metres: 8 };
/** A suspect over so many m/s is blocked by a car that is so many metres ahead, and within so many of their line. */
const BLOCK = { speed: 5, nearest: 3, metres: 20, aside: 10, spread: 0.1 };
const PASSED_SPEED = 6;
/** Within this many metres, a car takes a side whatever stands between. */
const BESIDE_METRES = 8;
/** A suspect is not yet held while over so many m/s, or with the car at their front over so many metres off. */
const LOOSE = { speed: 1.5, metres: 5 };
/** What it costs, in metres, to leave the front and the back open, and to change sides. */
const COST = { front: 103, back: 100, change: 3 };
/** Metres from a bumper within which a wall does a car's job. */
const WALL_METRES = 1.2;

const RUN: Drum = { radius: 0.5, height: 1.4 };
const end = new Place();
const out = new Outward();
const box = new Team();

/** Has the cars that are ahead of a suspect block them, and shares out the sides of one that is slow. */
export function shareSides(patrol: Patrol, record: CrimeRecord, team: Team): void {
  const theirs = patrol.world.cars.get(record.car);
  // A car that has stopped is for the crews.
  const isOn = patrol.tick - record.seenTick <= FRESH_TICKS && !hasStopped(record, patrol.tick);
  const front = record.vx * record.dirX + record.vz * record.dirZ < -0.5 ? 'tail' : 'nose';
  box.count = 0;
  for (let i = 0; i < team.count; i++) {
    const role = team.roles[i];
    const stage = isOn ? closeWorkFor(patrol, record, role) : undefined;
    if (!stage || !theirs) {
      if (isCloseWork(role)) role.stage = 'following';
      continue;
    }
    if (role.stage !== 'boxing' || stage !== 'boxing') role.side = front;
    role.stage = stage;
    role.halfLength = theirs.halfLength;
    role.halfWidth = theirs.halfWidth;
    if (stage === 'boxing') box.roles[box.count++] = role;
  }
  if (box.count > 0) closeBox(patrol, record, front);
}

function closeWorkFor(
  { world, team }: Patrol,
  record: CrimeRecord,
  { body, stage }: PursuitRole,
): 'boxing' | 'blocking' | undefined {
  const { vx, vz } = record;
  const speed = Math.sqrt(vx * vx + vz * vz) + 1e-9;
  const metres = metresTo(body, record);
  const held = Number(stage === 'boxing');
  const boxes =
    speed < team.boxSpeed + held * HOLD_ON.speed && metres < team.boxRange + held * HOLD_ON.metres;
  const ahead = ((body.x - record.x) * vx + (body.z - record.z) * vz) / speed;
  const aside = Math.abs((body.x - record.x) * vz - (body.z - record.z) * vx) / speed;
  const closing = speed - Math.min((body.vx * vx + body.vz * vz) / speed, 0);
  const blocks =
    speed > BLOCK.speed &&
    ahead > BLOCK.nearest &&
    ahead < BLOCK.metres + team.blockSeconds * closing &&
    aside < BLOCK.aside + BLOCK.spread * ahead;
  // One that they have got past does better to turn round than to give chase in reverse.
  const isPassed = speed > PASSED_SPEED && ahead < -BLOCK.nearest && body.dirX * vx + body.dirZ * vz < 0;
  if (isPassed || (!boxes && !blocks)) return undefined;
  if (metres >= BESIDE_METRES && clearRun(world.space, body, record, RUN) < 1) return undefined;
  return boxes ? 'boxing' : 'blocking';
}

/** The two ends matter most, so they go to the pair that is best placed for both. The front is the way that it moves. */
function closeBox(patrol: Patrol, record: CrimeRecord, front: Side): void {
  const { roles, count } = box;
  const back = front === 'nose' ? 'tail' : 'nose';
  const isMoving = record.vx * record.vx + record.vz * record.vz > LOOSE.speed * LOOSE.speed;
  const noFront = isMoving || !isWalled(patrol, record, front) ? COST.front : 0;
  const noBack = isMoving || !isWalled(patrol, record, back) ? COST.back : 0;
  let first = -1;
  let last = -1;
  let least = noFront + noBack;
  for (let a = -1; a < count; a++) {
    for (let b = -1; b < count; b++) {
      const cost =
        (a < 0 ? noFront : metresFrom(roles[a], record, front)) +
        (b < 0 ? noBack : metresFrom(roles[b], record, back));
      if (a === b || cost >= least) continue;
      least = cost;
      first = a;
      last = b;
    }
  }

  const isLoose = isMoving || (first >= 0 && metresTo(roles[first].body, record) > LOOSE.metres);
  for (let i = 0; i < count; i++) {
    const role = roles[i];
    out.face(record, front);
    const isBefore = (role.body.x - record.x) * out.x + (role.body.z - record.z) * out.z > 1;
    // Until it is held, a car that left the front for another side would be opening the gate.
    if (i === first || (isLoose && (isBefore || i !== last))) role.side = front;
    else if (i === last) role.side = back;
    else role.side = metresFrom(role, record, 'left') < metresFrom(role, record, 'right') ? 'left' : 'right';
  }
  if (count > 1 && first >= 0 && !isLoose) callIn(patrol, roles[first], record, 'boxingIn');
}

function isWalled({ world }: Patrol, record: CrimeRecord, side: Side): boolean {
  const metres = box.roles[0].halfLength + WALL_METRES;
  out.face(record, side);
  end.x = record.x + metres * out.x;
  end.z = record.z + metres * out.z;
  return clearRun(world.space, record, end, RUN) < 1;
}

/** About the whole metres that a car has to go to a side. To go round the suspect is harder from close by. */
function metresFrom({ body, side: own }: PursuitRole, record: CrimeRecord, side: Side): number {
  out.face(record, side);
  const dx = body.x + 0.5 * (body.vx - record.vx) - record.x;
  const dz = body.z + 0.5 * (body.vz - record.vz) - record.z;
  const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
  const round = 1 - (dx * out.x + dz * out.z) / metres;
  return (metres + round * (4 + 40 / (metres + 1)) + (own === side ? 0 : COST.change)) | 0;
}
