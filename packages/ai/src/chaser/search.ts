import { atan2, buildingAt, cos, distance, seesPoint, sin, TAU, toTicks, type Vec3 } from '@foi/sim';
import { Spot } from '../brain/spot';
import type { Npc } from '../npc/npc';
import { SENSE_TICKS } from '../perception/perceive';
import { PACE } from '../walking/walker';
import { guess, guessPlace } from './guess';
import { pickRoom } from './rooms';
import type { Chaser } from './state';
import { park } from './steer-vehicle';

/** How long it may take over getting to the first spot. */
const TRAVEL_TICKS = toTicks(90);
/** One full turn on the spot, and a glance round a room. */
const LOOK_TICKS = toTicks(2.4);
const GLANCE_TICKS = toTicks(0.8);
const NOOK_TRIES = 8;
/** The search radii that the walk to a nook may take, and that a car looks within. */
const DETOUR = 2;
const CAR_RADII = 6;
/** m/s above which a lost car was getting away. */
const GETAWAY = 4;

const spot = new Spot();
const nook = new Spot();

/** Makes where the target was last seen or heard the spot to search. */
export function beginSearch(self: Chaser, npc: Npc): void {
  guess.lead = 0;
  guessPlace(npc);
  setSpot(self, guess);
  self.building = self.searchRadius > 0 ? buildingAt(npc.world.map, guess) + 1 : 0;
  self.swept = 0;
  self.reached = false;
  self.lookUntil = 0;
  self.untilTick = npc.tick + TRAVEL_TICKS;
}

function setSpot(self: Chaser, { x, y, z }: Vec3): void {
  self.spotX = x;
  self.spotY = y;
  self.spotZ = z;
}

/** Goes to the spot and looks around, and then into the rooms or the places nearby that it cannot see from there. */
export function comb(self: Chaser, npc: Npc): void {
  const { tick, senses, car } = npc;
  if (self.lookUntil === 0 && !travel(self, npc)) {
    if (!self.reached || car) return;
    // Indoors only the looking counts, and outdoors it finishes with the nook that it is on its way to.
    self.untilTick = self.building
      ? self.untilTick + SENSE_TICKS
      : Math.max(self.untilTick, tick + LOOK_TICKS / 2);
    return;
  }
  if (self.lookUntil === 0) self.lookUntil = tick + (self.building ? GLANCE_TICKS : LOOK_TICKS);
  if (!self.reached) self.untilTick = tick + toTicks(self.searchSeconds);
  self.reached = true;
  if (car) {
    const wasGettingAway =
      senses.car !== 0 && senses.vx * senses.vx + senses.vz * senses.vz > GETAWAY * GETAWAY;
    if (npc.driver && wasGettingAway && self.searchRadius > 0) pickNook(self, npc);
    return;
  }
  npc.stop();
  lookAround(self, npc);
  if (tick < self.lookUntil || self.searchRadius === 0) return;
  if (self.building && pickRoom(self, npc, nook)) setSpot(self, nook);
  else self.building = 0;
  if (!self.building) pickNook(self, npc);
  self.lookUntil = 0;
}

export function lookAround(self: Chaser, npc: Npc): void {
  const ticks = self.mode === 'search' && self.building ? GLANCE_TICKS : LOOK_TICKS;
  npc.faceHeading(npc.body.heading + (self.id & 1 ? TAU : -TAU) * (SENSE_TICKS / ticks));
}

/** Returns whether it is as near to the spot as it will get. */
function travel(self: Chaser, npc: Npc): boolean {
  spot.x = self.spotX;
  spot.y = self.spotY;
  spot.z = self.spotZ;
  npc.faceAhead();
  if (npc.car) return park(self, npc, spot);
  return npc.walkTo(spot, self.reached && !self.building ? PACE.walk : self.pace, 1.2) !== 'walking';
}

/** A place within the search radius: hidden from here if it finds one, and rather the way that the target went. */
function pickNook(self: Chaser, npc: Npc): void {
  const { body, senses, world, car } = npc;
  const ground = car ? world.map.openGround : world.map.navigation;
  const radius = self.searchRadius * (car ? CAR_RADII : 1);
  const middle = car ? body : senses;
  const way = car ? body.heading : atan2(senses.vx, senses.vz);
  let best = 0;
  for (let tries = 0; tries < NOOK_TRIES; tries++) {
    const off = (car ? 0.6 : 1) * Math.PI * (2 * npc.random() - 1);
    const metres = radius * (0.4 + 0.6 * npc.random());
    spot.x = middle.x + metres * sin(way + off);
    spot.y = body.y;
    spot.z = middle.z + metres * cos(way + off);
    if (!ground.nearestWalkable(spot, 3, nook) || !ground.isReachable(body, nook, npc.passable)) continue;
    const isAhead = (senses.vx !== 0 || senses.vz !== 0) && Math.abs(off) < 1.2;
    const worth =
      1 + (seesPoint(world, body, nook) ? 0 : 2) + (isAhead ? 1.5 : 0) + distance(body, nook) / radius;
    if (worth <= best) continue;
    if (ground.planOnce(body, nook, npc.passable).length > DETOUR * radius) continue;
    best = worth;
    setSpot(self, nook);
  }
  self.lookUntil = 0;
}
