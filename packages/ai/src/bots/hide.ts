import { buildingAt, distance, toTicks } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { PACE } from '../walking/walker';
import { defineBot, isPlanDue, settleOn, type Bot } from './bot';
import { DITCH, isStranded } from './cars';
import { DRIVE } from './getaway';
import { pickHideout } from './hideout';
import { minimap, policeInSight } from './minimap';
import { DOOR_STATE, shutDoors } from './shut-doors';

type Hider = Bot<typeof DOOR_STATE>;

/** Metres from where the police lost it that it leaves its car, once none of them are about. */
const DITCH_METRES = 220;
/** On a map too small for that, less will do as time goes by, and after this long any. */
const DITCH_TICKS = toTicks(40);
/** How often it thinks again about where to hide: with its way barred, and with the police in sight. */
const RETHINK_TICKS = { barred: toTicks(1), seen: toTicks(3) };
/** An officer who sees it from this near is bound to know it. */
const FOUND_METRES = 12;

function hasShakenOff({ body }: Npc): boolean {
  const { wanted, count } = minimap;
  if (!wanted || wanted.identified || count > 0) return false;
  return distance(body, wanted) > DITCH_METRES * Math.min(2 - (2 * wanted.evasion) / DITCH_TICKS, 1);
}

/** It has been seen where it hides, or the police know the building and have yet to close it off. */
function isBlown(self: Hider, npc: Npc): boolean {
  const { wanted, count } = minimap;
  if (!wanted) return false;
  if (policeInSight(npc, wanted.identified || wanted.recognition > 0.5 ? undefined : FOUND_METRES))
    return true;
  const isKnown = wanted.building !== 0 && wanted.building === buildingAt(npc.world.map, npc.body) + 1;
  return isKnown && count === 0 && wanted.seenTick > self.planTick + RETHINK_TICKS.seen;
}

function sneak(self: Hider, npc: Npc): void {
  const { status } = npc.walker;
  if (!self.hasPlan) self.door = 0;
  if (shutDoors(self, npc)) return;
  const isBarred = status === 'stuck' || status === 'unreachable';
  const isSeen = npc.tick - self.planTick >= RETHINK_TICKS.seen && policeInSight(npc) !== undefined;
  if (isPlanDue(self, npc, isBarred || isSeen ? RETHINK_TICKS.barred : Infinity))
    settleOn(self, pickHideout(npc) ?? npc.body);
  npc.walkTo(self, PACE.sprint, 0.4);
}

function hasArrived(self: Hider, { body, walker, tick }: Npc): boolean {
  const isSettled = self.hasPlan && tick - self.planTick >= RETHINK_TICKS.barred;
  return isSettled && walker.status === 'arrived' && !body.aiming && distance(body, self) < 1;
}

function crouch(_: Hider, { body }: Npc): void {
  body.crouch = true;
}

/** A suspect who gets away from where it was last known to be, leaves its car, and goes to ground. */
export const HideBot = defineBot({
  name: 'hide',
  state: DOOR_STATE,
  modes: {
    drive: DRIVE,
    ditch: DITCH,
    sneak: { reason: 'needs somewhere to hide', act: sneak },
    hide: { reason: 'out of sight', act: crouch },
  },
  choose(self, npc) {
    if (npc.car?.burnt) return 'ditch';
    if (!minimap.wanted) return 'wait';
    if (isStranded(self, npc) || (npc.driver && hasShakenOff(npc))) return 'ditch';
    if (npc.car) return npc.driver ? 'drive' : 'wait';
    if (self.mode === 'hide') return isBlown(self, npc) ? 'sneak' : 'hide';
    return self.mode === 'sneak' && hasArrived(self, npc) && !policeInSight(npc, FOUND_METRES)
      ? 'hide'
      : 'sneak';
  },
});
