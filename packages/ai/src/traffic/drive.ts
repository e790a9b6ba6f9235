import { lockAt, toTicks, type Body, type Handling } from '@foi/sim';
import { isStanding } from '../driving/stuck';
import { askForTurn } from './junctions';
import { enter, type Motorist, type Town } from './motorist';
import { BRAKING, Outlook } from './outlook';
import { goRound, rejoin, turnRound } from './rejoin';
import type { Sirens } from './sirens';
import type { Way } from './way';

/** Ticks for which the controls serve: in a bend or among others, and alone on a straight or at a standstill. */
export const BUSY_TICKS = 12;
const CALM_TICKS = 24;
/** Metres off its way, and the cosine of the angle to it, beyond which it cannot simply steer back. */
const ASTRAY = { metres: 4.5, cosine: 0.3 };
/** How long it waits behind a car that should not be there, and behind a person, before it goes round. */
const PATIENCE = { car: toTicks(2.5), person: toTicks(8) };
/** m/s² that it gains speed at, and the seconds in which it means to have the speed that it wants. */
const PICK_UP = 2.4;
const PEDAL_SECONDS = 0.45;
/** m/s at which it pulls over. */
const KERB_SPEED = 4;

const outlook = new Outlook();

/** Sets a car's controls, and when they are next to be set. */
export function drive(self: Motorist, town: Town, wheel: Body, sirens: Sirens): void {
  const { ways, side } = town.motorists.network;
  const { body } = self.car;
  const way = keepUp(self, ways);
  const { point } = self;
  const pace = (outlook.pace = Math.max(body.vx * body.dirX + body.vz * body.dirZ, 0));
  const facing = body.dirX * way.dirX[point] + body.dirZ * way.dirZ[point];
  if (point >= way.turnAt && point < way.turnedAt) return turnRound(self, town, way);
  if (Math.abs(outlook.left) > ASTRAY.metres + way.verge[point] || facing < ASTRAY.cosine)
    return rejoin(self, town);

  outlook.slant = body.dirX * way.dirZ[point] - body.dirZ * way.dirX[point];
  const toLine = (way.last - point) * way.step - outlook.along - self.car.halfLength;
  const stopping = (pace * pace) / (2 * BRAKING);
  // One that is in a junction, or too near to stop short of it, clears it first.
  const isCommitted = way.from !== undefined || (self.turn === 'taken' && toLine < stopping / 2);
  const siren = isCommitted ? 'none' : sirens.nearestTo(body);
  const isYielding = siren !== 'none';
  if (isYielding) self.turn = 'none';
  else if (self.turn !== 'taken' && toLine < 8 + 1.2 * pace + stopping) {
    if (sirens.hasClosed(ways[self.next].next[0])) divert(self, way, sirens);
    askForTurn(self, town);
  }
  outlook.aside = isYielding ? side * way.verge[point] : 0;
  outlook.survey(self, ways);
  if (isYielding) {
    const isOver = side * (outlook.aside - outlook.left) < 0.4 && facing > 0.98 && point > 1;
    // With the siren upon it, a car that stands is easier to miss than one that makes for the kerb.
    const least = isOver || siren === 'passing' ? 0 : KERB_SPEED;
    outlook.speed = Math.min(outlook.speed, Math.max(least, pace - 2.5));
  }
  outlook.watch(self, town);

  const { blocker } = outlook;
  const isStill = isStanding(body);
  const model = town.models[self.car.model];
  steer(self, wheel, model);
  press(wheel, model);
  const isWaiting = outlook.speed < 0.5;
  self.mode = isYielding ? 'pulledOver' : blocker ? 'following' : isWaiting ? 'waiting' : 'cruising';
  const isCalm = isStill ? isWaiting && self.turn !== 'asking' : outlook.isAlone && outlook.isStraight;
  self.steerTick = town.tick + (isCalm && !isYielding ? CALM_TICKS : BUSY_TICKS);

  if (isStill && blocker && !isCommitted) self.turn = 'none';
  const isHeld = blocker ? isStanding(blocker) && !isAhead(self, town, blocker) : !isWaiting;
  if (!isStill || !isHeld || isYielding) self.freeTick = town.tick;
  else if (town.tick - self.freeTick > (blocker?.kind === 'person' ? PATIENCE.person : PATIENCE.car))
    goRound(self, town, outlook);
}

function divert(self: Motorist, { next }: Way, sirens: Sirens): void {
  for (let i = 0; i < next.length; i++) {
    const crossing = next[(self.id + i) % next.length];
    if (!sirens.hasClosed(crossing.next[0])) self.next = crossing.id;
  }
}

/** Moves `point` on to where the car has got to, and measures the car from there. */
function keepUp(self: Motorist, ways: readonly Way[]): Way {
  const { x, z } = self.car.body;
  let way = ways[self.way];
  for (let point = self.point; ; point++) {
    if (point === way.last) enter(self, (way = ways[self.next]), (point = 0));
    const dx = x - way.x[point];
    const dz = z - way.z[point];
    outlook.along = dx * way.dirX[point] + dz * way.dirZ[point];
    outlook.left = dx * way.dirZ[point] - dz * way.dirX[point];
    self.point = point;
    if (outlook.along < way.step) return way;
  }
}

/** Whether it is one of the traffic that is further along the same way, and so is queued behind. */
function isAhead(self: Motorist, { motorists: { table, network } }: Town, blocker: Body): boolean {
  const other = table.get(blocker.id);
  if (!other) return false;
  if (other.way === self.way) return other.point >= self.point;
  const own = network.ways[self.way];
  const theirs = network.ways[other.way];
  if (!own.from) return theirs.from === own || theirs === network.ways[self.next].next[0];
  return theirs === own.next[0] || (theirs.from === own.from && other.point > self.point);
}

/** Steers the rear axle along an arc to a point of the way ahead. */
function steer({ car: { body } }: Motorist, wheel: Body, model: Handling): void {
  const { pace, count, metres } = outlook;
  const reach = 2.2 + (outlook.isStraight ? 0.8 : 0.35) * pace;
  let i = 0;
  while (i < count - 1 && metres[i + 1] < reach) i++;
  const dx = outlook.x[i] + outlook.dirX[i] * (reach - metres[i]) - body.x;
  const dz = outlook.z[i] + outlook.dirZ[i] * (reach - metres[i]) - body.z;
  const ahead = dx * body.dirX + dz * body.dirZ + model.wheelbase / 2;
  const left = dx * body.dirZ - dz * body.dirX;
  const angle = (2 * left * model.wheelbase) / (ahead * ahead + left * left);
  wheel.steer = Math.min(Math.max(angle / lockAt(model, pace), -1), 1);
}

function press(wheel: Body, model: Handling): void {
  const { pace, speed } = outlook;
  const change = Math.min((speed - pace) / PEDAL_SECONDS, PICK_UP);
  const mustStop = speed < 0.5;
  wheel.throttle = mustStop || change <= 0 ? 0 : Math.min(change / model.acceleration, 1);
  wheel.brake = Math.min(Math.max((-change - 0.8) / model.braking, mustStop ? 0.4 : 0), 1);
}
