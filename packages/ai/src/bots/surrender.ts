import { toTicks } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { BOT_TICKS, defineBot, type Bot } from './bot';
import { ditch } from './cars';
import { minimap, policeInSight } from './minimap';

/** Metres within which the sight of the police is enough. */
const NEAR_METRES = 40;
/** How long it tries the doors of a car that has stopped. */
const DOOR_TICKS = toTicks(1.5);

function getOut(self: Bot, npc: Npc): void {
  if (npc.exitMode === 'step') self.pinnedTicks += BOT_TICKS;
  ditch(self, npc);
}

function raiseHands(_: Bot, npc: Npc): void {
  npc.stop();
  npc.body.surrender = true;
}

/** A suspect who gives up at the first chance. Where it cannot get out of its car, it does so in its seat. */
export const SurrenderBot = defineBot({
  name: 'surrender',
  state: {},
  modes: {
    getOut: { reason: 'giving up', act: getOut },
    handsUp: { reason: 'has given up', act: raiseHands },
  },
  choose(self, npc) {
    const { wanted } = minimap;
    if (npc.car?.burnt && !npc.body.hosted) return 'getOut';
    if (!wanted) return 'wait';
    if (self.mode === 'handsUp') return 'handsUp';
    if (self.mode === 'wait' && wanted.talk !== 'talking' && !policeInSight(npc, NEAR_METRES)) return 'wait';
    const isCarried = !npc.driver && npc.exitMode !== 'step';
    const isShutIn = npc.body.hosted || npc.car?.body.hosted || isCarried || self.pinnedTicks > DOOR_TICKS;
    return npc.car && !isShutIn ? 'getOut' : 'handsUp';
  },
});
