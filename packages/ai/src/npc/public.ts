export type { Npc } from './npc';
