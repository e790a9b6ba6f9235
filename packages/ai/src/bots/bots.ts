import type { Table } from '@foi/hash';
import type { Person } from '@foi/sim';
import type { NpcBrain } from '../npc/enlist';
import type { Fleer } from './flee';

export const BOTS = ['flee'] as const;

export type BotName = (typeof BOTS)[number];

/** The bots that think as NPCs do. */
export const BOT_BRAINS: readonly NpcBrain[] = [];

/** Has a bot press a player's controls. */
export function giveBot(scene: { tick: number; fleers: Table<Fleer> }, { id }: Person, name: BotName): void {
  if (name === 'flee') scene.fleers.add(id).modeTick = scene.tick;
}
