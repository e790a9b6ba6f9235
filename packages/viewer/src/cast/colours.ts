import type { ActorView } from '@foi/ai';
import { pick } from '../stage/scatter';

const TACTICAL = 0x4a5c7c;
const BY_ROLE: Partial<Record<ActorView['role'], number>> = {
  player: 0xff9f2e,
  chaser: 0xd9455f,
  npc: 0x9b6fe0,
  cruiser: 0x2f6fe0,
  officer: 0x2f6fe0,
  k9: 0xa9703a,
  negotiator: 0x35c2b0,
  'swat-van': TACTICAL,
  'swat-driver': TACTICAL,
  shield: TACTICAL,
  rifleman: TACTICAL,
  grenadier: TACTICAL,
  breacher: TACTICAL,
};
// No blue, which is for the police.
const PAINTS = [0xd94f45, 0xe9e4d8, 0x58a878, 0xe8c64e, 0xa3abb5, 0x9a5f8f, 0xd9829a, 0x8fbf5a];

/** An actor's clothes or paint, as 0xRRGGBB. */
export function colourOf({ id, role }: Pick<ActorView, 'id' | 'role'>): number {
  return BY_ROLE[role] ?? pick(PAINTS, id);
}

export function isTactical({ role }: ActorView): boolean {
  return BY_ROLE[role] === TACTICAL;
}
