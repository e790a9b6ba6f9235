import { field } from '@foi/hash';
import { distance, toTicks, type Body } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { PACE } from '../walking/walker';
import { defineBot, isPlanDue, settleOn, type Bot } from './bot';
import { DITCH, hasRide, isStranded, STEAL } from './cars';
import { findPeek, isCovered, pickCover, sidestep } from './cover';
import { getAway } from './getaway';
import { isScreened, openFire } from './gunplay';
import { minimap, policeInSight } from './minimap';

const STATE = {
  /** Its place is cover, and this is where it shoots from. */
  hasCover: field.flag,
  peekX: field.f32,
  peekZ: field.f32,
  /** When it last looked to see that the cover still serves. */
  checkTick: field.i32,
};

type Fighter = Bot<typeof STATE>;

const CHECK_TICKS = toTicks(1);
/** With less health than this it takes a car if it can, and it leaves one that has less, before that burns. */
const HURT = 40;
const CAR_HURT = 30;
/** In the open, it backs away from police who are within this many metres. */
const TOO_NEAR_METRES = 10;

const peek = { x: 0.5, y: 0.5, z: 0.5 };

function isReloading({ body: { weapon }, person, tick, world }: Npc): boolean {
  if (weapon === 'none' || person.spent > 0) return false;
  const { reloadSeconds } = world.tuning.weapons[weapon];
  // It is back in place by the time that the magazine is in.
  return reloadSeconds > 0 && person.readyTick - tick > toTicks(0.2);
}

/** Keeps its cover while that still stands between it and the threat, and else finds other. */
function keepCover(self: Fighter, npc: Npc, threat: Body): void {
  if (npc.tick - self.checkTick < CHECK_TICKS && self.checkTick > 0) return;
  self.checkTick = npc.tick;
  const isBarred = npc.walker.status === 'stuck' || npc.walker.status === 'unreachable';
  const isSound = self.hasCover && !isBarred && distance(self, npc.body) < 30 && isCovered(npc, self, threat);
  const cover = isSound ? self : pickCover(npc, threat);
  self.hasCover = cover !== undefined;
  if (!cover) return;
  settleOn(self, cover);
  const { x, z } = findPeek(npc, self, threat) ?? self;
  self.peekX = x;
  self.peekZ = z;
}

function shoot(self: Fighter, npc: Npc): void {
  const mark = openFire(npc);
  const threat = mark ?? minimap.nearest;
  if (!threat) return;
  const { body, world } = npc;
  if (!body.fire) npc.face(threat);
  if (body.weapon !== 'none' && world.tuning.weapons[body.weapon].class === 'melee' && policeInSight(npc, 20))
    return void npc.walkTo(threat, PACE.sprint, 0.9);

  keepCover(self, npc, threat);
  peek.x = self.peekX;
  peek.y = self.y;
  peek.z = self.peekZ;
  if (self.hasCover) npc.walkTo(peek, PACE.sprint, 0.25);
  else if (mark && distance(mark, body) < TOO_NEAR_METRES) npc.runFrom(mark);
  else if (mark && isScreened(npc, mark)) npc.walkTo(sidestep(npc, mark), PACE.run);
  else npc.stop();
}

function reload(self: Fighter, npc: Npc): void {
  const threat = policeInSight(npc) ?? minimap.nearest;
  if (!threat) return;
  if (isPlanDue(self, npc, Infinity)) self.checkTick = 0;
  keepCover(self, npc, threat);
  if (self.hasCover) npc.body.crouch = npc.walkTo(self, PACE.sprint, 0.25) !== 'walking';
  else npc.runFrom(threat);
}

function driveBy(self: Fighter, npc: Npc): void {
  getAway(self, npc);
  openFire(npc);
}

/** A suspect who shoots it out: from cover on foot, and from the window of a car for as long as that goes. */
export const FightBot = defineBot({
  name: 'fight',
  state: STATE,
  modes: {
    shoot: { reason: 'police about', act: shoot },
    reload: { reason: 'magazine empty', act: reload },
    drive: { reason: 'in a car', act: driveBy },
    ditch: DITCH,
    steal: STEAL,
  },
  choose(self, npc) {
    const { car, body } = npc;
    if (car?.burnt) return 'ditch';
    if (!minimap.wanted) return 'wait';
    if (car) return isStranded(self, npc) || (npc.driver && car.body.health < CAR_HURT) ? 'ditch' : 'drive';
    if (body.health < HURT && hasRide(self, npc)) return 'steal';
    if (minimap.count === 0) return 'wait';
    return isReloading(npc) ? 'reload' : 'shoot';
  },
});
