import { atan2, cos, distance, seesPoint, sin, TAU, toTicks } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { PACE } from '../walking/walker';
import { guess, guessPlace } from './guess';
import type { Chaser } from './state';
import { park } from './steer-vehicle';

/** How long it may take over getting to the first spot. */
const TRAVEL_TICKS = toTicks(90);
/** One full turn on the spot. */
const LOOK_TICKS = toTicks(2.4);
const NOOK_TRIES = 8;

const spot = { x: 0.5, y: 0.5, z: 0.5 };
const nook = { x: 0.5, y: 0.5, z: 0.5 };

/** Makes where the target was last seen or heard the spot to search. */
export function beginSearch(self: Chaser, npc: Npc): void {
  guess.lead = 0;
  guessPlace(npc);
  self.spotX = guess.x;
  self.spotY = guess.y;
  self.spotZ = guess.z;
  self.reached = false;
  self.lookUntil = 0;
  self.untilTick = npc.tick + TRAVEL_TICKS;
}

/** Goes to the spot and looks around, and then into the places nearby that it cannot see from there. */
export function comb(self: Chaser, npc: Npc): void {
  if (self.lookUntil === 0 && !travel(self, npc)) return;
  if (self.lookUntil === 0) self.lookUntil = npc.tick + LOOK_TICKS;
  if (!self.reached) self.untilTick = npc.tick + toTicks(self.searchSeconds);
  self.reached = true;
  if (npc.car) return;
  npc.stop();
  npc.faceHeading(npc.body.heading + (self.id & 1 ? TAU : -TAU) * (8 / LOOK_TICKS));
  if (npc.tick >= self.lookUntil && self.searchRadius > 0) pickNook(self, npc);
}

/** Returns whether it is as near to the spot as it will get. */
function travel(self: Chaser, npc: Npc): boolean {
  spot.x = self.spotX;
  spot.y = self.spotY;
  spot.z = self.spotZ;
  npc.faceAhead();
  if (npc.car) return park(self, npc, spot);
  return npc.walkTo(spot, self.reached ? PACE.walk : self.pace, 1.2) !== 'walking';
}

/** A place within the search radius: hidden from here if it finds one, and rather the way that the target went. */
function pickNook(self: Chaser, npc: Npc): void {
  const { body, senses, world } = npc;
  const { navigation } = world.map;
  const way = atan2(senses.vx, senses.vz);
  let best = 0;
  for (let tries = 0; tries < NOOK_TRIES; tries++) {
    const off = Math.PI * (2 * npc.random() - 1);
    const metres = self.searchRadius * (0.4 + 0.6 * npc.random());
    spot.x = senses.x + metres * sin(way + off);
    spot.y = body.y;
    spot.z = senses.z + metres * cos(way + off);
    if (!navigation.nearestWalkable(spot, 3, nook) || !navigation.isReachable(body, nook, npc.passable))
      continue;
    const isAhead = (senses.vx !== 0 || senses.vz !== 0) && Math.abs(off) < 1.2;
    const worth =
      1 +
      (seesPoint(world, body, nook) ? 0 : 2) +
      (isAhead ? 1.5 : 0) +
      distance(body, nook) / self.searchRadius;
    if (worth <= best) continue;
    best = worth;
    self.spotX = nook.x;
    self.spotY = nook.y;
    self.spotZ = nook.z;
  }
  self.lookUntil = 0;
}
