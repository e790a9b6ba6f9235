import { distance } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { defineBot, isPlanDue, type Bot } from './bot';
import { DITCH, hasRide, isStranded, STEAL } from './cars';
import { pickNook } from './escape';
import { RUN } from './footwork';
import { DRIVE, FLAT_OUT, getAway } from './getaway';
import { minimap } from './minimap';

/** Metres from where the police lost it that it lies low, and from them that it breaks cover. */
const CLEAR_METRES = 280;
const FLUSHED_METRES = 45;
/** How near they may get to recognising it before it does. */
const NOTICED = 0.35;

function canLieLow(self: Bot, { body, driver }: Npc): boolean {
  const { wanted, count, metres } = minimap;
  if (!wanted || wanted.identified || wanted.recognition > NOTICED) return false;
  if (self.mode !== 'lieLow') return count === 0 && distance(body, wanted) > CLEAR_METRES;
  return driver?.status === 'driving' ? count === 0 : metres > FLUSHED_METRES || wanted.recognition === 0;
}

function lieLow(self: Bot, npc: Npc): void {
  const { driver, world } = npc;
  if (!driver || !minimap.wanted) return;
  // With no roads to find a nook on, it goes on driving.
  if (world.map.roads.links.length === 0) return getAway(self, npc);
  if (!isPlanDue(self, npc, Infinity) || !pickNook(driver.car.body, world, minimap.wanted, FLAT_OUT)) return;
  npc.drive(FLAT_OUT);
}

/** A suspect who runs: by car while there is one to be had, and on foot when there is not. */
export const FleeBot = defineBot({
  name: 'flee',
  state: {},
  modes: {
    drive: DRIVE,
    lieLow: { reason: 'has shaken them off', act: lieLow },
    ditch: DITCH,
    steal: STEAL,
    run: RUN,
  },
  choose(self, npc) {
    if (npc.car?.burnt || (minimap.wanted && isStranded(self, npc))) return 'ditch';
    if (npc.driver) return canLieLow(self, npc) ? 'lieLow' : 'drive';
    if (npc.car || !minimap.wanted) return 'wait';
    return hasRide(self, npc) ? 'steal' : 'run';
  },
});
