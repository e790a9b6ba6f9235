import { distance } from '@foi/sim';
import { Spot } from '../brain/spot';
import type { Npc } from '../npc/npc';
import type { ArrivedEvent, GaveUpEvent } from '../walking/walker';
import type { Chaser } from './state';

/** Metres from home that count as there, for a car. */
export const PARKED_METRES = 12;

const place = Object.assign(new Spot(), { heading: 0.5 });

export function homeOf(self: Chaser): typeof place {
  place.x = self.homeX;
  place.y = self.homeY;
  place.z = self.homeZ;
  place.heading = self.homeHeading;
  return place;
}

export function makeHome(self: Chaser, { car, body }: Npc, heading = body.heading): void {
  const { x, y, z } = car?.body ?? body;
  self.homeX = x;
  self.homeY = y;
  self.homeZ = z;
  self.homeHeading = heading;
}

/** Takes over a walk that the host has ordered: its goal is home from now on. */
export function takeErrand(self: Chaser, { walker }: Npc): void {
  self.homeX = walker.goalX;
  self.homeY = walker.goalY;
  self.homeZ = walker.goalZ;
  // A walk that has ended already has been answered.
  self.sentPace = walker.status === 'walking' ? walker.pace : 0;
  walker.ordered = false;
}

export function endErrand(self: Chaser, npc: Npc): void {
  const { tick, car, walker } = npc;
  const { id } = self;
  const isThere = car ? distance(car.body, homeOf(self)) < PARKED_METRES : walker.status === 'arrived';
  const reason = !car && walker.status === 'stuck' ? 'stuck' : 'unreachable';
  self.sentPace = 0;
  if (isThere) npc.emit<ArrivedEvent>({ tick, type: 'arrived', id });
  else npc.emit<GaveUpEvent>({ tick, type: 'gaveUp', id, reason });
}
