import { distance, PERSON_RADIUS, random, TICK_SECONDS, toTicks, type Body, type Car } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { PACE } from '../walking/walker';
import { CROSSING_PACE, isRoadClear } from './cars';
import type { Slab } from './pavements';
import { THINK_TICKS, type Pedestrian, type Promenade } from './pedestrian';

/** How long one waits at a kerb before going another way. */
const PATIENCE_TICKS = toTicks(15);
/** The weight of a crossing among the ways on, against 4 for straight on and 1 for a right angle. */
const CROSSING_WEIGHT = 0.6;
/** Metres from the line of its leg at which it has left the pavement. */
const ASTRAY_METRES = 5;
/** Metres from a slab within which it is back on the pavement. Well under those, so that it does not leave at once. */
const BACK_METRES = 3;
/** It turns back after so many thoughts without moving. */
const MOST_STALLS = 6;
/** Metres ahead and to the side within which somebody is in the way. */
const ELBOW = { ahead: 2.6, aside: 0.75 };
/** It falls in behind one who goes its way at over this share of its pace. */
const OVERTAKE_SHARE = 0.55;
/** Metres that it keeps from the side of a car. */
const CAR_GAP = PERSON_RADIUS + 0.3;
/** One who runs away takes no way that points at the danger by more than this cosine. */
const TOWARD = 0.35;

export type Going = 'going' | 'astray' | 'cornered';

/** The step that is being worked out: a direction, and m/s. */
class Step {
  x = 0.5;
  z = 0.5;
  pace = 0.5;
  /** Of the last way weighed: how much it points the way that was asked, from -1 to 1. */
  cosine = 0.5;
}

const step = new Step();
const circle = new Circle();

export function halt(body: Body): void {
  body.moveX = body.moveZ = 0;
  body.sprint = false;
}

export function isAtSlab({ body, slab }: Pedestrian, { pedestrians }: Promenade): boolean {
  const at = pedestrians.pavements.slabs.at(slab);
  return at !== undefined && distance(body, at) <= BACK_METRES;
}

/** Follows the pavement, at random or away from its fear. `car` is one that stands close by. */
export function followPavement(self: Pedestrian, scene: Promenade, flees: boolean, car?: Car): Going {
  const { slabs } = scene.pedestrians.pavements;
  const { body } = self;
  const { coasts } = self;
  self.coasts = false;
  if (coasts && self.modeTick !== scene.tick && !flees && !car) return 'going';
  if (self.slab >= slabs.length || self.lastSlab >= slabs.length) return 'astray';
  if (self.leg === 'kerb' && !leaveKerb(self, scene, flees)) return 'going';
  if (flees && self.leg === 'pavement' && leadsToFear(self, slabs[self.lastSlab], slabs[self.slab]))
    turnBack(self);
  noteStall(self);
  for (let legs = 0; legs < 4; legs++) {
    const from = slabs[self.lastSlab];
    const to = slabs[self.slab];
    const runX = to.x - from.x;
    const runZ = to.z - from.z;
    const length = Math.sqrt(runX * runX + runZ * runZ) + 1e-6;
    const dx = to.x - body.x;
    const dz = to.z - body.z;
    const metres = Math.sqrt(dx * dx + dz * dz);
    if (metres > length + ASTRAY_METRES) return 'astray';
    step.pace = self.pace;
    if (self.leg === 'road') step.pace = Math.max(step.pace, CROSSING_PACE);
    if (flees) step.pace = PACE.run;
    const stride = step.pace * THINK_TICKS * TICK_SECONDS;
    const isLevel = (dx * runX + dz * runZ) / length < (to.isStraight ? 1 + stride : 0.2 + 0.7 * stride);
    if (isLevel && (self.leg !== 'road' || metres < 2.5)) {
      if (!takeNextLeg(self, scene, flees)) return 'cornered';
      if (self.leg === 'kerb' && !leaveKerb(self, scene, flees)) return 'going';
      continue;
    }
    // Each keeps to their right.
    step.x = dx - (runZ / length) * to.clearance;
    step.z = dz + (runX / length) * to.clearance;
    if (car) skirt(body, car);
    const isAlone = press(body, scene);
    self.coasts = isAlone && !car && (metres > 3 * stride || to.isStraight);
    break;
  }
  return 'going';
}

/** Sets off over the road if it is clear, or gives up. Returns false while it waits. */
function leaveKerb(self: Pedestrian, scene: Promenade, flees: boolean): boolean {
  const { slabs } = scene.pedestrians.pavements;
  if (isRoadClear(self, scene, slabs[self.lastSlab], slabs[self.slab])) {
    self.leg = 'road';
  } else if (flees || scene.tick - self.legTick > PATIENCE_TICKS) {
    // As if it had just come over.
    turnBack(self);
    self.leg = 'pavement';
    takeNextLeg(self, scene, flees, false);
  } else {
    halt(self.body);
    return false;
  }
  self.stalls = 0;
  return true;
}

function turnBack(self: Pedestrian): void {
  const { slab, lastSlab } = self;
  self.slab = lastSlab;
  self.lastSlab = slab;
}

function noteStall(self: Pedestrian): void {
  const { vx, vz } = self.body;
  self.stalls = vx * vx + vz * vz < 0.1 * self.pace * self.pace ? self.stalls + 1 : 0;
  if (self.stalls < MOST_STALLS) return;
  self.stalls = 0;
  turnBack(self);
}

/** Sets `step.cosine` for the way from one slab to another, against the step's direction. */
function weigh(from: Slab, to: Slab): void {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const lengths = Math.sqrt((dx * dx + dz * dz) * (step.x * step.x + step.z * step.z));
  step.cosine = (dx * step.x + dz * step.z) / (lengths + 1e-9);
}

function leadsToFear(self: Pedestrian, from: Slab, to: Slab): boolean {
  step.x = self.body.x - self.fearX;
  step.z = self.body.z - self.fearZ;
  weigh(from, to);
  return step.cosine < -TOWARD;
}

/** Picks the way on from the slab that it has reached. Returns false if it flees and every way leads back. */
function takeNextLeg(self: Pedestrian, scene: Promenade, flees: boolean, mayCross = true): boolean {
  const { slabs } = scene.pedestrians.pavements;
  const here = slabs[self.slab];
  const last = slabs[self.lastSlab];
  const { beside, across } = here;
  let best: Slab | undefined;
  let most = -Infinity;
  for (let i = 0; i < beside.length + (mayCross ? across.length : 0); i++) {
    const isOver = i >= beside.length;
    const next = isOver ? across[i - beside.length] : beside[i];
    if (next === last) continue;
    let worth: number;
    if (flees) {
      // The short step round a corner may point anywhere.
      const after = isOver ? next : (next.beside[next.beside[0] === here ? 1 : 0] ?? next);
      if (leadsToFear(self, here, after) || (isOver && !isRoadClear(self, scene, here, next))) continue;
      worth = step.cosine - (isOver ? 0.5 : 0);
    } else {
      step.x = here.x - last.x;
      step.z = here.z - last.z;
      weigh(here, next);
      const weight = 0.1 + (1 + step.cosine) * (1 + step.cosine);
      worth = random(self.body) * (isOver ? CROSSING_WEIGHT * weight + 0.5 : weight);
    }
    if (worth <= most) continue;
    most = worth;
    best = next;
  }
  if (!best && flees && mayCross) return false;
  best ??= mayCross ? last : (beside[0] ?? here);
  self.lastSlab = here.index;
  self.slab = best.index;
  self.leg = across.includes(best) ? 'kerb' : 'pavement';
  self.legTick = scene.tick;
  return true;
}

/** Turns the step along the side of a car that it would walk into. */
function skirt(body: Body, { body: { x, z, dirX, dirZ }, halfLength, halfWidth }: Car): void {
  const ahead = (body.x - x) * dirX + (body.z - z) * dirZ;
  const left = (body.x - x) * dirZ - (body.z - z) * dirX;
  const goAhead = step.x * dirX + step.z * dirZ;
  const goLeft = step.x * dirZ - step.z * dirX;
  const share = 1 / (Math.sqrt(goAhead * goAhead + goLeft * goLeft) + 1e-9);
  const isClear =
    Math.abs(ahead + goAhead * share) > halfLength + CAR_GAP ||
    Math.abs(left + goLeft * share) > halfWidth + CAR_GAP;
  if (isClear) return;
  const isBeside = Math.abs(left) - halfWidth > Math.abs(ahead) - halfLength;
  // The way that it is already going round, or else toward the nearer end.
  const going = isBeside ? body.vx * dirX + body.vz * dirZ : body.vx * dirZ - body.vz * dirX;
  const way = (Math.abs(going) > 0.8 ? going : isBeside ? ahead : left) < 0 ? -1 : 1;
  step.x = way * (isBeside ? dirX : dirZ);
  step.z = way * (isBeside ? dirZ : -dirX);
}

/** Presses the step, bent round the nearest person in its way. Returns whether there is none. */
function press(body: Body, { world, neighbours }: Promenade): boolean {
  const scale = 1 / (Math.sqrt(step.x * step.x + step.z * step.z) + 1e-9);
  const dirX = step.x * scale;
  const dirZ = step.z * scale;
  const { x, y, z } = body;
  circle.radius = ELBOW.ahead / 2 + 0.3;
  circle.x = x + (dirX * ELBOW.ahead) / 2;
  circle.z = z + (dirZ * ELBOW.ahead) / 2;
  let nearest = ELBOW.ahead;
  let bend = 0;
  for (let i = 0, count = neighbours.findPeople(circle); i < count; i++) {
    const other = neighbours.people[i];
    const ahead = (other.x - x) * dirX + (other.z - z) * dirZ;
    const left = (other.x - x) * dirZ - (other.z - z) * dirX;
    if (ahead <= 0 || ahead >= nearest || Math.abs(left) > ELBOW.aside || Math.abs(other.y - y) > 2) continue;
    const leading = other.vx * dirX + other.vz * dirZ;
    if (leading > OVERTAKE_SHARE * step.pace) {
      if (ahead < ELBOW.ahead / 2 && leading < step.pace) step.pace = leading;
      continue;
    }
    nearest = ahead;
    bend = ((left < -0.1 ? ELBOW.aside : -ELBOW.aside) + left) / Math.max(ahead - 0.5, 0.4);
  }
  const { walkSpeed, sprintSpeed } = world.tuning.people;
  body.sprint = step.pace > walkSpeed;
  const push =
    Math.min(step.pace / ((body.sprint ? sprintSpeed : walkSpeed) + 1e-9), 1) / Math.sqrt(1 + bend * bend);
  body.moveX = (dirX + dirZ * bend) * push + 0;
  body.moveZ = (dirZ - dirX * bend) * push + 0;
  return nearest === ELBOW.ahead;
}
