import { field } from '@foi/hash';
import { distance, toTicks, type Body, type Car } from '@foi/sim';
import { SKIP, to, type Mind, type Transition } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { defineNpcBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import { PACE } from '../walking/walker';

const STATE = {
  /** Whose heel it keeps to. */
  handler: field.ref('body'),
  /** The handler's word: be in the car, be out of it and at heel, or go and find the suspect. */
  command: field.enum(['in', 'out', 'seek']),
  ride: field.ref('body'),
  /** It waits where the lead is, and not at heel. */
  posted: field.flag,
  /** Where its nose leads, and the mark of the trail that that is, plus 1. */
  leadX: field.f32,
  leadY: field.f32,
  leadZ: field.f32,
  mark: field.i32,
  /** The mark that its nose is on, plus 1, and whether a shut door is all that keeps it from the next. */
  nose: field.i32,
  atDoor: field.flag,
  /** The last tick in which no car was waiting for it. */
  calledTick: field.i32,
  /** When it last got any further, and when it may next be released or bark. */
  progressTick: field.i32,
  restUntil: field.i32,
  barkTick: field.i32,
  /** The ticks for which it has held somebody down. */
  heldTicks: field.i32,
};

export type DogMode = 'ride' | 'heel' | 'track' | 'chase' | 'hold' | 'shy' | 'dead';

export type Dog = Mind<typeof STATE, DogMode>;

type Next = Transition<DogMode> | undefined;

export const DOG_THINK_TICKS = 4;
/** Metres from its handler, from somebody that it holds, and from the edge of gas or flames. */
const HEEL_METRES = 1.8;
export const HOLD_METRES = 1.6;
const SHY_METRES = 2;
const SHY_TICKS = toTicks(1.5);
/** m/s with its nose down. */
const TRACKING_PACE = 7.5;

const place = new Spot();

/** The last free seat among the first four, which leaves a van's back to the team. With none, it is 0. */
export function seatForDog({ seats }: Car): number {
  let seat = Math.min(seats.length - 1, 3);
  while (seat > 0 && seats.get(seat) !== 0) seat--;
  return seat;
}

function ride(self: Dog, npc: Npc): Next {
  const { car } = npc;
  if (!car) return to('heel', 'out of the car');

  if (car.burnt || (self.command !== 'in' && npc.exitMode === 'step')) npc.getOut();
  else npc.letGo();
}

function heel(self: Dog, npc: Npc): Next {
  if (self.command === 'seek') return to('track', 'released');

  const car = self.command === 'in' ? npc.world.cars.get(self.ride) : undefined;
  if (car && seatForDog(car) > 0) return void npc.board(car, seatForDog(car), PACE.sprint);
  npc.letGo();
  if (self.posted) return void npc.walkTo(leadOf(self), PACE.run, 0.3);
  const handler = npc.world.bodies.get(self.handler);
  if (!handler) return void npc.stop();
  const pace = Math.min(PACE.walk + 1.5 * distance(npc.body, handler), 9);
  npc.walkTo(handler, pace, HEEL_METRES);
}

function track(self: Dog, npc: Npc): Next {
  if (self.command !== 'seek') return to('heel', 'called off');
  if (npc.senses.inSight) return to('chase', 'found the suspect');

  npc.walkTo(leadOf(self), TRACKING_PACE, 0.4);
}

function leadOf(self: Dog): Spot {
  place.x = self.leadX;
  place.y = self.leadY;
  place.z = self.leadZ;
  return place;
}

function chase(self: Dog, npc: Npc): Next {
  const { senses, body } = npc;
  if (self.command !== 'seek') return to('heel', 'called off');
  if (!senses.inSight) return to('track', 'out of sight');
  const metres = distance(body, senses);
  if (senses.condition !== 'up' && metres < HOLD_METRES) return to('hold', 'brought them down');

  const lead = Math.min(metres / 12, 0.6) + 0.15;
  place.x = senses.x + senses.vx * lead;
  place.y = senses.y;
  place.z = senses.z + senses.vz * lead;
  npc.walkTo(place, PACE.sprint, 0.7);
  npc.shoot(0);
}

function hold(self: Dog, npc: Npc): Next {
  const { senses } = npc;
  if (self.command !== 'seek') return to('heel', 'called off');
  if (!senses.inSight || senses.condition === 'up' || distance(npc.body, senses) > HOLD_METRES + 0.5)
    return to('chase', 'they got loose');

  npc.stop();
  npc.face(senses);
}

function shy(self: Dog, npc: Npc): Next {
  if (npc.tick - self.progressTick > SHY_TICKS) return to('heel', 'clear of it');

  const hazard = hazardNear(npc, 0);
  if (hazard) npc.runFrom(hazard);
  else npc.stop();
}

function dead(_: Dog, { body }: Npc): Next {
  return body.stance === 'dead' ? undefined : to('heel', 'back on its feet');
}

/** Gas or burning ground whose edge is within a margin, on this floor. */
function hazardNear({ world, body }: Npc, margin: number): Pick<Body, 'x' | 'z'> | undefined {
  const { clouds, fires, tuning } = world;
  for (let i = 0; i < clouds.rows.length; i++) {
    const cloud = clouds.rows[i];
    if (
      cloud.kind === 'gas' &&
      Math.abs(cloud.y - body.y) < 2 &&
      distance(body, cloud) < cloud.radius + SHY_METRES + margin
    )
      return cloud;
  }
  for (let i = 0; i < fires.rows.length; i++) {
    const fire = fires.rows[i];
    if (
      Math.abs(fire.y - body.y) < 2 &&
      distance(body, fire) < tuning.fire.patchRadius + tuning.fire.reach + margin
    )
      return fire;
  }
  return undefined;
}

function takeStock(self: Dog, npc: Npc): Next {
  const { body } = npc;
  npc.holdFire();
  npc.faceAhead();
  if (body.stance !== 'standing' && body.stance !== 'boarding') {
    npc.stop();
    return body.stance === 'dead' ? to('dead', 'killed') : SKIP;
  }
  if (self.mode === 'dead') return;
  if (body.car && self.mode !== 'ride') npc.stop();
  if (body.car) return to('ride', 'in the car');
  if (self.mode === 'ride') npc.letGo();
  // At a run it needs the length of its stride to stop in.
  const margin = 0.3 * Math.sqrt(body.vx * body.vx + body.vz * body.vz);
  if (self.mode === 'ride' || !hazardNear(npc, self.mode === 'shy' ? 0 : margin)) return;
  self.progressTick = npc.tick;
  return to('shy', 'gas or fire');
}

/** A police dog. It goes by its handler's word and its own nose. */
export const DogBrain = defineNpcBrain({
  name: 'dog',
  state: STATE,
  transitions: {
    ride: ['heel', 'dead'],
    heel: ['track', 'ride', 'shy', 'dead'],
    track: ['chase', 'heel', 'ride', 'shy', 'dead'],
    chase: ['hold', 'track', 'heel', 'ride', 'shy', 'dead'],
    hold: ['chase', 'heel', 'ride', 'shy', 'dead'],
    shy: ['heel', 'ride', 'dead'],
    dead: ['heel'],
  } satisfies Record<DogMode, DogMode[]>,
  thinkTicks: DOG_THINK_TICKS,
  before: takeStock,
  modes: { ride, heel, track, chase, hold, shy, dead },
  after: (_, npc) => npc.keepFromFire(),
});
