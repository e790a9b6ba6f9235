import { TAU, type Person } from '@foi/sim';
import { giveBrain, type NpcBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import type { Stage } from '../npc/stage';
import type { Acuity } from '../perception/senses';
import { FightBot } from './fight';
import { FleeBot } from './flee';
import { HideBot } from './hide';
import { SurrenderBot } from './surrender';

const BRAINS = { flee: FleeBot, hide: HideBot, fight: FightBot, surrender: SurrenderBot };

export type BotName = keyof typeof BRAINS;

export const BOTS = Object.keys(BRAINS) as BotName[];

export const BOT_BRAINS: readonly NpcBrain[] = Object.values(BRAINS);

/** A player's camera turns all the way round. */
const EYES: Acuity = { sightRange: 160, fieldOfView: TAU, hearing: 0, memorySeconds: 4, tracks: false };

/** Has a bot press a player's controls. */
export function giveBot(stage: Stage & { readonly npc: Npc }, person: Person, name: BotName): void {
  giveBrain(stage, person, BRAINS[name], EYES);
}
