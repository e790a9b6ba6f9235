import { distance, toTicks } from '@foi/sim';
import { SKIP, to, type Transition } from '../brain/define-brain';
import { defineNpcBrain, type NpcBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import { SENSE_TICKS } from '../perception/perceive';
import { PACE } from '../walking/walker';
import { considerGettingOut } from './get-out';
import { closeIn, fireBursts, hasShot } from './on-foot';
import { beginSearch, comb } from './search';
import { CHASER_STATE, type Chaser, type ChaserMode, type Chasers } from './state';
import { park, pursue } from './steer-vehicle';
import { dropClaim, isWaitingForCrew, settleIn, takeCar } from './take-car';

type Next = Transition<ChaserMode> | undefined;

/** Metres that a target must move from where it was out of reach to be worth another try. */
const STIR_METRES = 4;

const place = { x: 0.5, y: 0.5, z: 0.5, heading: 0.5 };

function idle(self: Chaser, npc: Npc): Next {
  if (hasNews(self, npc)) return to('alert', REASONS[npc.senses.source]);
  if (self.posted && distance(npc.body, homeOf(self)) > (npc.car ? 12 : 2))
    return to('return', 'posted elsewhere');

  if (!isBusyWithCar(self, npc) && !npc.leaveToPilot()) npc.stop();
}

function alert(self: Chaser, npc: Npc): Next {
  const { senses } = npc;
  if (senses.source === 'none') return giveUp(self, 'nothing there');
  if (npc.tick - self.modeTick >= toTicks(self.reactionSeconds))
    return senses.isFresh ? to('chase', 'target known') : to('search', 'something to look into');

  if (!isBusyWithCar(self, npc) && !npc.leaveToPilot()) npc.stop();
  npc.face(senses);
}

function chase(self: Chaser, npc: Npc): Next {
  const { senses, tick } = npc;
  if (senses.source === 'none' || senses.target === 0) return giveUp(self, 'target gone');
  if (!senses.isFresh) return to('search', 'target lost');
  if (tick === self.modeTick) self.hopeTick = tick;
  if (tick - self.hopeTick > toTicks(self.searchSeconds + 1)) return balk(self, npc);

  self.heeded = senses.news;
  const chasers = npc.mindsOf(ChaserBrain);
  const hasWay = npc.car ? chaseSeated(self, npc, chasers) : chaseOnFoot(self, npc, chasers);
  if (hasWay) self.hopeTick = tick;
}

/** Returns whether it has a way to the target, or a shot at it. */
function chaseOnFoot(self: Chaser, npc: Npc, chasers: Chasers): boolean {
  if (isBusyWithCar(self, npc)) return true;
  const status = self.posted ? holdPost(self, npc) : closeIn(self, npc, chasers);
  fireBursts(self, npc);
  return (status !== 'unreachable' && status !== 'stuck') || hasShot(self, npc);
}

function holdPost(self: Chaser, npc: Npc): 'arrived' {
  const isThere = npc.walkTo(homeOf(self), self.pace) !== 'walking';
  if (isThere || npc.senses.inSight) npc.face(npc.senses);
  else npc.faceAhead();
  return 'arrived';
}

function chaseSeated(self: Chaser, npc: Npc, chasers: Chasers): boolean {
  const { car } = npc;
  if (!car || isBusyWithCar(self, npc)) return true;
  const status = npc.driver ? pursue(self, npc, chasers, car) : 'driving';
  const isBoxing = chasers.get(car.seats.get(0))?.boxing && self.weapon !== 'none';
  if (isBoxing) npc.body.weapon = self.windowWeapon;
  if (isBoxing) fireBursts(self, npc);
  else npc.holdFire();
  return (status !== 'short' && status !== 'stuck') || npc.senses.inSight;
}

function search(self: Chaser, npc: Npc): Next {
  const { senses } = npc;
  if (senses.isFresh) return to('chase', 'target found');
  if (self.posted) return to('return', 'has a post');
  if (npc.tick === self.modeTick || senses.news !== self.heeded) beginSearch(self, npc);
  if (npc.tick >= self.untilTick) return giveUp(self, 'searched long enough');

  self.heeded = senses.news;
  if (!isBusyWithCar(self, npc)) comb(self, npc);
}

function goHome(self: Chaser, npc: Npc): Next {
  if (hasNews(self, npc)) return to('alert', REASONS[npc.senses.source]);
  if (isBusyWithCar(self, npc)) return;

  npc.faceAhead();
  const home = homeOf(self);
  const pace = self.posted ? self.pace : PACE.walk;
  const isThere = npc.car ? park(self, npc, home) : npc.walkTo(home, pace, 0.3) !== 'walking';
  if (!isThere) return;
  if (!npc.car) npc.faceHeading(self.homeHeading);
  // A post that it cannot get to is held from as near as it got.
  if (self.posted) makeHome(self, npc, self.homeHeading);
  return to('idle', 'home');
}

function flee(self: Chaser, npc: Npc): Next {
  if (npc.tick === self.modeTick) self.untilTick = npc.tick + toTicks(self.fleeSeconds);
  npc.dwell();
  if (npc.tick >= self.untilTick && npc.body.stance === 'standing') return to('chase', 'fled far enough');

  npc.faceAhead();
  npc.runFrom(npc.senses);
}

function dead(self: Chaser, npc: Npc): Next {
  const isDue = self.respawns && npc.tick - self.modeTick >= toTicks(self.respawnSeconds);
  if (npc.body.stance === 'dead' && !(isDue && npc.respawnAt(homeOf(self)))) return;

  npc.become(self.id).forget();
  self.heeded = npc.senses.news;
  return to('idle', 'back on its feet');
}

/** What overrides every mode: death, a carjacking, and being off its feet. */
function takeStock(self: Chaser, npc: Npc): Next {
  const { body, senses, tick } = npc;
  if (self.mode !== 'chase') {
    self.side = 'none';
    self.boxing = false;
  }
  if (body.stance === 'dead')
    return self.mode === 'dead' ? undefined : letGoOfAll(self, npc, to('dead', 'killed'));
  settleIn(self, npc);
  body.weapon = self.weapon;
  senses.wary = self.mode === 'flee' || self.claimCar !== 0 || (body.car !== 0 && senses.source !== 'none');
  if (self.mode === 'dead') return;
  if (senses.grudge !== 0 && npc.person.jackedBy !== 0 && npc.person.jackedTick >= self.calmTick) {
    self.calmTick = tick;
    self.untilTick = tick + toTicks(self.fleeSeconds);
    return letGoOfAll(self, npc, to('flee', 'carjacked'));
  }
  if (body.stance === 'down' || body.stance === 'stunned') {
    if (self.mode === 'flee') self.untilTick = tick + SENSE_TICKS + toTicks(self.fleeSeconds);
    if (self.mode === 'alert') self.modeTick = tick;
    self.hopeTick = tick;
    return letGoOfAll(self, npc, SKIP);
  }
  if (body.car && !senses.isFresh) askCrew(npc);
}

function letGoOfAll(self: Chaser, npc: Npc, next: Next): Next {
  npc.stop();
  npc.holdFire();
  dropClaim(self, npc);
  self.leaving = false;
  return next;
}

/** What one of a car's crew knows, all know. */
function askCrew(npc: Npc): void {
  const { car, body } = npc;
  for (let seat = 0; car && seat < car.seats.length; seat++) {
    const mate = npc.sensesOf(car.seats.get(seat));
    if (mate?.isFresh && mate.body.party === body.party && npc.tick < mate.freshUntil)
      return npc.learnFrom(mate);
  }
}

/** Getting out of a car, into one, or waiting for its crew to, goes before what a mode would do. */
function isBusyWithCar(self: Chaser, npc: Npc): boolean {
  const { car } = npc;
  if (!car && !self.claimCar && !self.recalled && !(self.takesCars && self.mode === 'chase')) return false;
  const chasers = npc.mindsOf(ChaserBrain);
  const isBusy = car
    ? considerGettingOut(self, npc, chasers, car) || isWaitingForCrew(self, npc, chasers)
    : takeCar(self, npc, chasers);
  if (isBusy) npc.holdFire();
  if (isBusy && car) npc.stop();
  return isBusy;
}

const REASONS = {
  none: 'nothing',
  sight: 'saw a target',
  sound: 'heard something',
  hit: 'was attacked',
  tracked: 'knows where a target is',
  told: 'was told of a target',
};

/** News of a target that is still where there was no way to it is no news. */
function hasNews(self: Chaser, npc: Npc): boolean {
  const { senses, world } = npc;
  if (senses.news === self.heeded || senses.source === 'none') return false;
  place.x = self.spotX;
  place.z = self.spotZ;
  self.balked &&=
    senses.source !== 'hit' &&
    distance(senses, place) < STIR_METRES &&
    !hasShot(self, npc) &&
    (self.gateChanges === world.clock.gateChanges ||
      !world.map.navigation.isReachable(npc.body, senses, npc.passable));
  self.gateChanges = world.clock.gateChanges;
  self.heeded = senses.news;
  return !self.balked && (senses.isFresh || !self.posted);
}

function balk(self: Chaser, npc: Npc): Next {
  self.balked = true;
  self.gateChanges = npc.world.clock.gateChanges;
  self.spotX = npc.senses.x;
  self.spotZ = npc.senses.z;
  return giveUp(self, 'no way to the target');
}

function giveUp(self: Chaser, reason: string): Next {
  self.leader = 0;
  return to(self.returnsHome ? 'return' : 'idle', reason);
}

function homeOf(self: Chaser): typeof place {
  place.x = self.homeX;
  place.y = self.homeY;
  place.z = self.homeZ;
  place.heading = self.homeHeading;
  return place;
}

function makeHome(self: Chaser, { car, body }: Npc, heading = body.heading): void {
  const { x, y, z } = car?.body ?? body;
  self.homeX = x;
  self.homeY = y;
  self.homeZ = z;
  self.homeHeading = heading;
}

/** An NPC that hunts what it perceives, on foot and at a wheel. */
export const ChaserBrain: NpcBrain<typeof CHASER_STATE, ChaserMode> = defineNpcBrain({
  name: 'chaser',
  state: CHASER_STATE,
  transitions: {
    idle: ['alert', 'return', 'flee', 'dead'],
    alert: ['chase', 'search', 'return', 'idle', 'flee', 'dead'],
    chase: ['search', 'return', 'idle', 'flee', 'dead'],
    search: ['chase', 'return', 'idle', 'flee', 'dead'],
    return: ['alert', 'idle', 'flee', 'dead'],
    flee: ['chase', 'dead'],
    dead: ['idle'],
  } satisfies Record<ChaserMode, ChaserMode[]>,
  start: (self, npc) => makeHome(self, npc),
  before: takeStock,
  modes: { idle, alert, chase, search, return: goHome, flee, dead },
  after(self, npc) {
    if (self.mode !== 'chase') npc.holdFire();
    npc.keepFromFire();
  },
});
