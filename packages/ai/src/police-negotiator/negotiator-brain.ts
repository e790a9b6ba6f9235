import { field } from '@foi/hash';
import { distance, NEVER, toTicks } from '@foi/sim';
import { SKIP, to, type Mind, type Transition } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { DriveOrder } from '../driving/orders';
import { defineNpcBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import { PACE } from '../walking/walker';

const STATE = {
  /** Where to drive to, and where to talk from or, when leaving, to go. */
  kerbX: field.f32,
  kerbZ: field.f32,
  spotX: field.f32,
  spotY: field.f32,
  spotZ: field.f32,
  hasSpot: field.flag,
  /** What to face. */
  faceX: field.f32,
  faceZ: field.f32,
  /** The building that it was sent to, plus 1. */
  building: field.derived(field.i32),
  ride: field.ref('body'),
  briefed: field.flag,
  talking: field.flag,
  dismissed: field.flag,
};

export type NegotiatorMode = 'drive' | 'approach' | 'wait' | 'talk' | 'leave' | 'dead';

export type Negotiator = Mind<typeof STATE, NegotiatorMode>;

type Next = Transition<NegotiatorMode> | undefined;

/** Metres short of the door that it parks, and within which it would rather walk than wait in a jam. */
const PARK_METRES = 20;
const WALK_METRES = 70;
/** How long it tries to get back to its car. */
const BOARD_TICKS = toTicks(30);

const order = Object.assign(new DriveOrder(), { daring: 0.6, gap: PARK_METRES, topSpeed: 32 });
const away = Object.assign(new DriveOrder(), { daring: 0.6, gap: 0, topSpeed: 14 });
const place = new Spot();

function drive(self: Negotiator, npc: Npc): Next {
  const { car, driver } = npc;
  if (!car) return to('approach', 'out of the car');

  order.x = self.kerbX;
  order.z = self.kerbZ;
  const isHeldUp =
    !!driver && distance(car.body, order) < WALK_METRES && npc.tick - driver.absoluteStuckTick > toTicks(3);
  const hasStopped =
    driver?.order === 'stop' || car.stalledUntil === NEVER || isHeldUp || npc.drive(order) !== 'driving';
  if (hasStopped) npc.stop();
  if (hasStopped && (car.burnt || npc.exitMode === 'step')) npc.getOut();
}

function approach(self: Negotiator, npc: Npc): Next {
  npc.letGo();
  npc.faceAhead();
  if (self.hasSpot && npc.walkTo(spotOf(self), PACE.run) !== 'walking') return to('wait', 'in cover');
}

function wait(self: Negotiator, npc: Npc): Next {
  if (self.talking) return to('talk', 'the talk begins');
  if (!self.hasSpot) return to('approach', 'out of earshot');

  keepDown(self, npc);
}

function talk(self: Negotiator, npc: Npc): Next {
  if (!self.talking) return to('wait', 'the talk is over');
  keepDown(self, npc);
}

function keepDown(self: Negotiator, npc: Npc): void {
  place.x = self.faceX;
  place.z = self.faceZ;
  npc.face(place);
  npc.body.crouch = true;
}

function leave(self: Negotiator, npc: Npc): Next {
  const car = npc.world.cars.get(self.ride);
  const canRide = car && !car.burnt && car.stalledUntil !== NEVER && npc.tick - self.modeTick < BOARD_TICKS;
  npc.faceAhead();
  if (!npc.car && canRide && car.seats.get(0) === 0) return void npc.board(car, 0);
  if (npc.car?.burnt) return void npc.getOut();
  npc.letGo();
  away.x = self.spotX;
  away.z = self.spotZ;
  if (!self.hasSpot) return;
  const status = npc.car ? npc.drive(away) : npc.walkTo(spotOf(self));
  self.hasSpot = status === 'driving' || status === 'walking';
}

function dead(self: Negotiator, { body }: Npc): Next {
  return body.stance === 'dead' ? undefined : to(self.dismissed ? 'leave' : 'approach', 'back on its feet');
}

function spotOf(self: Negotiator): Spot {
  place.x = self.spotX;
  place.y = self.spotY;
  place.z = self.spotZ;
  return place;
}

function takeStock(self: Negotiator, npc: Npc): Next {
  const { body } = npc;
  body.crouch = false;
  if (body.stance === 'standing' || body.stance === 'boarding')
    return self.dismissed && self.mode !== 'dead' ? to('leave', 'no longer needed') : undefined;
  npc.stop();
  return body.stance === 'dead' ? to('dead', 'killed') : SKIP;
}

/** Drives up, gets into cover, and stays there. What is said is the book's business. */
export const NegotiatorBrain = defineNpcBrain({
  name: 'negotiator',
  state: STATE,
  transitions: {
    drive: ['approach', 'leave', 'dead'],
    approach: ['wait', 'leave', 'dead'],
    wait: ['talk', 'approach', 'leave', 'dead'],
    talk: ['wait', 'leave', 'dead'],
    leave: ['dead'],
    dead: ['approach', 'leave'],
  } satisfies Record<NegotiatorMode, NegotiatorMode[]>,
  before: takeStock,
  modes: { drive, approach, wait, talk, leave, dead },
  after: (_, npc) => npc.keepFromFire(),
});
