import { distance, toTicks } from '@foi/sim';
import { SKIP, to, type Transition } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import { defineNpcBrain, type NpcBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import { SENSE_TICKS } from '../perception/perceive';
import { PACE } from '../walking/walker';
import { considerGettingOut } from './get-out';
import { endErrand, homeOf, makeHome, PARKED_METRES, takeErrand } from './home';
import { closeIn, fireBursts, hasShot } from './on-foot';
import { beginSearch, comb } from './search';
import { isStandOff, noteStandOff } from './stand-off';
import { CHASER_STATE, type Chaser, type ChaserMode, type Chasers } from './state';
import { keepUp, settleIntoChase } from './steady';
import { park, pursue } from './steer-vehicle';
import { dropClaim, isWaitingForCrew, settleIn, takeCar } from './take-car';

type Next = Transition<ChaserMode> | undefined;

/** Metres that a target must move from where it was out of reach to be worth another try. */
const STIR_METRES = 4;

/** How long it watches over somebody that it has killed. */
const VIGIL_TICKS = toTicks(20);

const place = new Spot();

function idle(self: Chaser, npc: Npc): Next {
  if (hasNews(self, npc)) return to('alert', REASONS[npc.senses.source]);
  if (self.sentPace > 0) return to('return', 'sent elsewhere');
  if (self.posted && distance(npc.body, homeOf(self)) > (npc.car ? PARKED_METRES : 2))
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
  if (tick === self.modeTick) beginChase(self, npc);
  if (senses.condition !== 'floored' || npc.world.bodies.get(senses.target)?.stance !== 'dead')
    self.untilTick = tick + VIGIL_TICKS;
  if (tick >= self.untilTick) {
    npc.forget();
    return giveUp(self, 'target dead');
  }
  if (tick - self.hopeTick > toTicks(self.searchSeconds + 1)) return balk(self, npc);

  self.heeded = senses.news;
  const chasers = npc.mindsOf(ChaserBrain);
  const hasWay = npc.car ? chaseSeated(self, npc, chasers) : chaseOnFoot(self, npc, chasers);
  if (!hasWay) return;
  self.hopeTick = tick;
  settleIntoChase(self, npc);
}

function beginChase(self: Chaser, npc: Npc): void {
  self.hopeTick = self.stirTick = npc.tick;
  self.untilTick = npc.tick + VIGIL_TICKS;
  // Word that it had from another is not passed on, or one sighting would raise a whole town.
  if (npc.senses.source !== 'told') npc.callOut();
}

/** Returns whether it has a way to the target, or a shot at it. */
function chaseOnFoot(self: Chaser, npc: Npc, chasers: Chasers): boolean {
  self.stirTick = npc.tick;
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
  noteStandOff(self, npc, car);
  const hasTime = chasers.get(car.seats.get(0))?.boxing || (!self.getsOut && isStandOff(self, npc));
  const isArmed = hasTime && self.weapon !== 'none';
  if (isArmed) npc.body.weapon = self.drawn = self.windowWeapon;
  if (isArmed) fireBursts(self, npc);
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
  const pace = self.sentPace || (self.posted ? self.pace : PACE.walk);
  const isThere = npc.car ? park(self, npc, home) : npc.walkTo(home, pace, 0.3) !== 'walking';
  if (!isThere) return;
  if (!npc.car) npc.faceHeading(self.homeHeading);
  if (self.sentPace > 0) endErrand(self, npc);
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
  if (tick < senses.steadyUntil && !npc.walker.ordered) return keepUp(npc);
  if (self.side !== 'none' && self.mode !== 'chase') {
    self.side = 'none';
    self.boxing = false;
  }
  if (npc.walker.ordered) takeErrand(self, npc);
  if (body.stance === 'dead') {
    if (self.mode === 'dead') return;
    npc.callOut();
    return letGoOfAll(self, npc, to('dead', 'killed'));
  }
  settleIn(self, npc);
  if (body.weapon !== self.drawn) self.weapon = body.weapon;
  if (self.drawn !== self.weapon || body.weapon !== self.drawn) body.weapon = self.drawn = self.weapon;
  senses.wary = self.mode === 'flee' || self.claimCar !== 0 || (body.car !== 0 && senses.source !== 'none');
  if (self.mode === 'dead') return;
  if (senses.grudge !== 0 && isJustJacked(self, npc)) {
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

function isJustJacked(self: Chaser, { person, tick }: Npc): boolean {
  return person.jackedBy !== 0 && person.jackedTick >= Math.max(self.calmTick, tick - 2 * SENSE_TICKS);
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
  // One who does not listen, as an officer who goes by the radio, is told by nobody.
  if (npc.senses.hearing === 0) return;
  for (let seat = 0; car && seat < car.seats.length; seat++) {
    const mate = npc.sensesOf(car.seats.get(seat));
    if (mate?.isFresh && mate.target !== 0 && mate.body.party === body.party && npc.tick < mate.freshUntil)
      return npc.learnFrom(mate);
  }
}

/** Getting out of a car, into one, or waiting for its crew to, goes before what a mode would do. */
function isBusyWithCar(self: Chaser, npc: Npc): boolean {
  const { car } = npc;
  const mayWantOne = self.mode === 'chase' ? self.takesCars : self.mode === 'return' && self.ownCar !== 0;
  if (!car && !self.claimCar && !self.recalled && !mayWantOne) return false;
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
  start(self, npc) {
    makeHome(self, npc);
    self.drawn = npc.body.weapon;
  },
  before: takeStock,
  modes: { idle, alert, chase, search, return: goHome, flee, dead },
  after(self, npc) {
    if (self.mode !== 'chase') npc.holdFire();
    npc.keepFromFire();
  },
});
