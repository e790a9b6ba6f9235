import { atan2, toTicks, type Person } from '@foi/sim';
import { defineBrain, SKIP, to, type Transition } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { stopWalking, walkTo } from '../walking/orders';
import { PACE, WalkGoal } from '../walking/walker';
import { leapFrom, Lookout } from './cars';
import type { Slab } from './pavements';
import {
  isAfraid,
  metresFromFear,
  PEDESTRIAN_STATE,
  THINK_TICKS,
  type Pedestrian,
  type PedestrianMode,
  type Promenade,
} from './pedestrian';
import { followPavement, halt, isAtSlab } from './stride';

type Next = Transition<PedestrianMode> | undefined;

/** Metres from its fear at which a witness stops to talk, and within which one who has stopped runs again. */
const PHONE_METRES = { stop: 20, run: 12 };
/** One who has stopped stays put for so long. With no way along the pavement, it bolts if the danger is within so many metres. */
const CORNERED = { ticks: toTicks(1), metres: 8 };
/** Metres that one who is afraid puts behind it on the way to a pavement, and within which it looks for one. */
const BOLT_METRES = 14;
const PAVEMENT_METRES = 60;
/** One who is lost tries again after so long. */
const RETRY_TICKS = toTicks(5);

const lookout = new Lookout();
const goal = new WalkGoal();
const refuge = new Spot();

/** Strolls along the pavement with a few sums a thought. It has a walker's row only while it is off the pavement. */
export const PedestrianBrain = defineBrain<typeof PEDESTRIAN_STATE, PedestrianMode, Promenade>({
  name: 'pedestrian',
  state: PEDESTRIAN_STATE,
  thinkTicks: THINK_TICKS,
  transitions: {
    stroll: ['flee', 'shelter', 'dodge', 'rejoin'],
    flee: ['stroll', 'shelter', 'dodge', 'rejoin'],
    shelter: ['stroll', 'flee', 'dodge', 'rejoin'],
    dodge: ['rejoin'],
    rejoin: ['stroll', 'flee', 'dodge'],
  },
  before,
  modes: { stroll, flee, shelter, dodge, rejoin },
  after(self, { walkers }) {
    const { body, mode, id } = self;
    if (mode !== 'shelter') body.crouch = body.aiming = false;
    if (mode !== 'rejoin' && walkers.get(id)) walkers.remove(id);
  },
});

function before(self: Pedestrian, scene: Promenade): Next {
  const { body } = self;
  if (body.stance === 'dead' || body.hosted || body.car) return SKIP;
  takeFright(self, scene);
  if (body.stance !== 'standing') return SKIP;
  lookout.look(self, scene);
  return lookout.coming ? to('dodge', 'a car is coming') : undefined;
}

export function frighten(self: Pedestrian, { tick, pedestrians }: Promenade): void {
  self.fearUntil = tick + toTicks(pedestrians.settings.fearSeconds);
}

/** Of a danger nearby, or else of whoever hurt it, or else of a crime that it has just seen. */
function takeFright(self: Pedestrian, scene: Promenade): void {
  const { world, tick } = scene;
  const danger = scene.pedestrians.dangers.nearestTo(self.body);
  if (danger) {
    self.fearX = danger.x;
    self.fearZ = danger.z;
    return frighten(self, scene);
  }
  const person = world.people.get(self.id) as Person;
  const attacker = tick - person.hitTick <= THINK_TICKS ? world.bodies.get(person.hitBy) : undefined;
  const call = scene.witnesses?.calls.get(self.id);
  const cause = attacker ?? (call && tick - call.seenTick <= THINK_TICKS ? call : undefined);
  if (!cause) return;
  self.fearX = cause.x;
  self.fearZ = cause.z;
  frighten(self, scene);
}

function isOnThePhone({ id }: Pedestrian, { witnesses }: Promenade): boolean {
  return witnesses !== undefined && witnesses.isOnThePhone(id);
}

function canTalk(self: Pedestrian, scene: Promenade): boolean {
  if (self.leg === 'road' || !isOnThePhone(self, scene)) return false;
  return !isAfraid(self, scene) || metresFromFear(self) >= PHONE_METRES.stop;
}

function stroll(self: Pedestrian, scene: Promenade): Next {
  if (isAfraid(self, scene)) return to('flee', 'took fright');
  if (canTalk(self, scene)) return to('shelter', 'on the phone');

  if (followPavement(self, scene, false, lookout.standing) === 'astray')
    return to('rejoin', 'off the pavement');
}

function flee(self: Pedestrian, scene: Promenade): Next {
  if (!isAfraid(self, scene)) return to('stroll', 'calmed down');
  if (canTalk(self, scene)) return to('shelter', 'on the phone');

  const going = followPavement(self, scene, true, lookout.standing);
  if (going === 'astray') return to('rejoin', 'off the pavement');
  if (going === 'cornered') return to('shelter', 'no way to run');
}

/** Stands and looks back: to talk, or crouching, for want of a way to run. */
function shelter(self: Pedestrian, scene: Promenade): Next {
  const { body } = self;
  const talks = isOnThePhone(self, scene);
  const afraid = isAfraid(self, scene);
  if (!talks && !afraid) return to('stroll', 'calmed down');
  if (afraid && scene.tick - self.modeTick > CORNERED.ticks && metresFromFear(self) < PHONE_METRES.run) {
    if (followPavement(self, scene, true) !== 'cornered') return to('flee', 'a way to run');
    if (metresFromFear(self) < CORNERED.metres) return to('rejoin', 'too close to stay');
  }

  halt(body);
  body.crouch = !talks;
  if (!body.aiming) body.aim = atan2(self.fearX - body.x, self.fearZ - body.z);
  body.aiming = true;
}

function dodge(self: Pedestrian, scene: Promenade): Next {
  const car = lookout.coming;
  const { body } = self;
  if (!car) {
    // It lets the car go by before it steps back.
    halt(body);
    return scene.tick - self.legTick > 2 * THINK_TICKS ? to('rejoin', 'the car has passed') : undefined;
  }

  self.legTick = scene.tick;
  leapFrom(car, body, scene);
  const { x, z, vx, vz } = car.body;
  const { speeding } = scene.pedestrians.settings;
  if (vx * vx + vz * vz < speeding * speeding) return;
  self.fearX = x;
  self.fearZ = z;
  frighten(self, scene);
}

/** Walks to the nearest pavement, or runs to one away from its fear. */
function rejoin(self: Pedestrian, scene: Promenade): Next {
  const { walkers, tick } = scene;
  const afraid = isAfraid(self, scene);
  let walker = walkers.get(self.id);
  if (walker?.status === 'walking') {
    if (afraid) walker.pace = Math.min(PACE.run, scene.world.tuning.people.sprintSpeed);
    return;
  }
  const hasArrived = walker?.status === 'arrived' && !self.lost;
  if (hasArrived && isAtSlab(self, scene)) {
    self.lastSlab = self.slab;
    self.leg = 'pavement';
    return afraid ? to('flee', 'on the pavement') : to('stroll', 'on the pavement');
  }
  if (walker && !hasArrived && !afraid && tick - self.legTick < RETRY_TICKS) return;

  const hasFailed = walker !== undefined && !self.lost;
  walker ??= walkers.add(self.id);
  stopWalking(walker);
  halt(self.body);
  self.legTick = tick;
  // A walker arrives as near as it is let, which is far off if a truck stands on the slab.
  const slab = (hasArrived ? slabBeyond(self, scene) : undefined) ?? pickRefuge(self, scene, hasFailed);
  self.lost = !slab;
  if (slab) self.slab = slab.index;
  goal.x = (slab ?? refuge).x;
  goal.y = slab ? 0 : self.body.y;
  goal.z = (slab ?? refuge).z;
  goal.pace = afraid ? PACE.run : PACE.walk;
  goal.within = 1;
  walkTo(walker, scene, goal);
}

/** The next along the pavement from the one that it was making for. */
function slabBeyond(self: Pedestrian, { pedestrians }: Promenade): Slab | undefined {
  const { slab, lastSlab } = self;
  self.lastSlab = slab;
  return pedestrians.pavements.slabs.at(slab)?.beside.find(({ index }) => index !== lastSlab);
}

/** Sets `refuge`, which is where it goes to get away from its fear if there is no pavement to be had. */
function pickRefuge(self: Pedestrian, scene: Promenade, hasFailed: boolean): Slab | undefined {
  const { body, fearX, fearZ } = self;
  const afraid = isAfraid(self, scene);
  const dx = body.x - fearX;
  const dz = body.z - fearZ;
  // One who has leapt from a car is by its pavement still, and runs along that.
  const beside =
    self.slab !== self.lastSlab && !hasFailed ? scene.pedestrians.pavements.nearest(body, 5) : undefined;
  const scale = afraid ? BOLT_METRES / (Math.sqrt(dx * dx + dz * dz) + 1e-6) : 0;
  refuge.x = body.x + dx * scale;
  refuge.z = body.z + dz * scale;
  const isCornered = afraid && metresFromFear(self) < CORNERED.metres && body.crouch;
  return (
    (isCornered ? undefined : beside) ??
    (hasFailed ? undefined : scene.pedestrians.pavements.nearest(refuge, PAVEMENT_METRES))
  );
}
