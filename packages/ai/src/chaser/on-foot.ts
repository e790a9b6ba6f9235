import { Bearing, Runway, TICKS_PER_SECOND, toTicks, type Car } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { WalkGoal, type WalkStatus } from '../walking/walker';
import { findDoor } from './car-door';
import { ARC, findLeader, stepsOf } from './flank';
import { gap, guess, guessPlace, measureGap } from './guess';
import { lookAround } from './search';
import type { Chaser, Chasers } from './state';

/** Metres that a target's car adds to the approach distance, which is then from about its bodywork. */
const CAR_REACH = 1.6;
/** One that comes nearer than this many metres to a stopped car goes to a door. */
const HANDS_ON = 1.5;
/** The share of its weapon's range that it comes within, whatever its approach distance. */
const RANGE_SHARE = 0.75;
/** The share of the approach distance inside which it backs away. */
const TOO_NEAR = 0.65;
/** Metres from the target at which a fan that is still on its way is at its widest, and between its arcs. */
const FAN_METRES = 8;
const ARC_METRES = 1.5;
/** Radians round the target that it moves by when somebody is in its line of fire. */
const SIDESTEP = 0.35;
/** Within this many metres, or just after being hit, it watches where the target should be and not its own way. */
const WATCH_METRES = 10;
const STUNG_TICKS = toTicks(1);

const run = new Runway();
run.radius = 0.35;
run.height = 1.8;
const goal = new WalkGoal();
const turn = new Bearing();
/** A place round the target: the direction from it, the metres out, and the metres that it means to keep. */
const post = { dirX: 0.5, dirZ: 0.5, radius: 0.5, approach: 0.5 };

/** Heads for where the target is going, and with it in sight, keeps its distance and its place in the fan. */
export function closeIn(self: Chaser, npc: Npc, chasers: Chasers): WalkStatus {
  const { body, senses } = npc;
  measureGap(npc);
  const { dx, dz, metres } = gap;
  const range = body.weapon === 'none' ? Infinity : npc.world.tuning.weapons[body.weapon].range;
  const keep = Math.min(self.approachDistance, RANGE_SHARE * range);
  const approach = (post.approach = keep + (senses.car ? CAR_REACH : 0));
  guess.lead = Math.min(self.leadSeconds, Math.max(metres - approach, 0) / self.pace + 0.25);
  guessPlace(npc);
  const isStung = senses.source === 'hit' && npc.tick - senses.sensedTick < STUNG_TICKS;
  if (senses.inSight || isStung) npc.face(senses);
  else if (metres < WATCH_METRES && metres > 1.5) npc.face(guess);
  else npc.faceAhead();

  goal.pace = self.pace;
  goal.y = guess.y;
  goal.within = 0.4;
  const isLevel = Math.abs(body.y - senses.y) < 1.5;
  // To see only what it cannot hit is as good as not seeing.
  const hasLine = senses.inSight && !npc.isTargetCovered;
  if (hasLine && isLevel) {
    if (keep < HANDS_ON && isInStoppedCar(npc)) return goToDoor(npc);
    post.dirX = dx / metres;
    post.dirZ = dz / metres;
    if (npc.isShotBlocked && metres < self.fireRange && sidestep(self, npc)) return npc.walk(goal);
    if (fanOut(self, npc, chasers)) return npc.walk(goal);
    post.radius = approach;
    turn.angle = 0;
    if (metres < TOO_NEAR * approach && takePost(npc)) return npc.walk(goal);
  }
  if (hasLine && metres <= approach && (isLevel || approach > 3) && !isDrawingAway(npc)) {
    npc.stop();
    return 'arrived';
  }
  goal.x = guess.x;
  goal.z = guess.z;
  goal.within = hasLine ? 0.9 * approach : 0.6 + (senses.car ? CAR_REACH : 0);
  const status = npc.walk(goal);
  if (status === 'arrived' && !senses.inSight && !isStung) lookAround(self, npc);
  return status;
}

function isInStoppedCar({ senses }: Npc): boolean {
  return senses.car !== 0 && senses.vx * senses.vx + senses.vz * senses.vz < 1;
}

function goToDoor(npc: Npc): WalkStatus {
  const { senses, world } = npc;
  goal.within = 0.2;
  if (findDoor(npc, world.cars.get(senses.car) as Car, goal)) return npc.walk(goal);
  goal.x = senses.x;
  goal.z = senses.z;
  goal.within = 0.6 + CAR_REACH;
  return npc.walk(goal);
}

function isDrawingAway({ body, senses }: Npc): boolean {
  const { vx, vz } = senses;
  return vx * vx + vz * vz > 1 && (senses.x - body.x) * vx + (senses.z - body.z) * vz > 0;
}

function sidestep(self: Chaser, npc: Npc): boolean {
  post.radius = 0.92 * gap.metres;
  turn.angle = SIDESTEP * (Math.sign(stepsOf(self.flankSlot)) || (self.id & 1 ? 1 : -1));
  if (takePost(npc)) return true;
  turn.angle = -turn.angle;
  return takePost(npc);
}

function fanOut(self: Chaser, npc: Npc, chasers: Chasers): boolean {
  if (self.flankOffset === 0) return false;
  const leader = findLeader(self, npc, chasers).body;
  const { body, senses } = npc;
  if (leader === body) return false;
  const { dirX: ownX, dirZ: ownZ } = post;
  const dx = leader.x - senses.x;
  const dz = leader.z - senses.z;
  const metres = Math.sqrt(dx * dx + dz * dz) + 1e-6;
  post.dirX = dx / metres;
  post.dirZ = dz / metres;
  post.radius =
    Math.max(post.approach, Math.min(0.5 * gap.metres, FAN_METRES)) +
    ARC_METRES * Math.floor(self.flankSlot / ARC);
  turn.angle = stepsOf(self.flankSlot) * Math.min(self.flankOffset / post.radius, 0.9);
  if (takePost(npc)) return true;
  post.dirX = ownX;
  post.dirZ = ownZ;
  return false;
}

/** Makes the post the goal, if it has open ground between it and the target. */
function takePost({ world }: Npc): boolean {
  turn.findDirection();
  const dx = (post.dirX * turn.z + post.dirZ * turn.x) * post.radius;
  const dz = (post.dirZ * turn.z - post.dirX * turn.x) * post.radius;
  run.toX = (run.x = guess.x) + dx;
  run.toZ = (run.z = guess.z) + dz;
  run.y = guess.y;
  run.isClear(world.space);
  const { share } = run;
  goal.x = guess.x + dx * share;
  goal.z = guess.z + dz * share;
  return share > TOO_NEAR + 0.05;
}

export function hasShot(self: Chaser, { body, senses }: Npc): boolean {
  if (!senses.inSight || body.weapon === 'none') return false;
  const dx = body.x - senses.x;
  const dz = body.z - senses.z;
  const range = self.fireRange + (senses.car ? CAR_REACH : 0);
  return dx * dx + dz * dz <= range * range;
}

/** Pulls the trigger in bursts, at a target that is in sight, in range and on its feet. */
export function fireBursts(self: Chaser, npc: Npc): void {
  const { condition } = npc.senses;
  if (!hasShot(self, npc) || condition === 'down' || condition === 'floored') return npc.holdFire();
  const { tick } = npc;
  if (tick >= self.burstTick)
    self.burstTick = tick + TICKS_PER_SECOND * (self.burstSeconds + self.pauseSeconds);
  if (tick < self.burstTick - TICKS_PER_SECOND * self.pauseSeconds) npc.shoot(self.aimError);
  else npc.holdFire();
}
