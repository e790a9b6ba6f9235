export { runFrom } from '../npc/run';
