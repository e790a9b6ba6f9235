import { seesBody } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { notePlace, tell } from '../perception/senses';
import type { Npc } from './npc';

const earshot = new Circle();
earshot.radius = 8;

/** Passes what an NPC knows to the friends in earshot. */
export function callOut(npc: Npc): void {
  const { body, senses, nearby } = npc;
  earshot.x = body.x;
  earshot.z = body.z;
  for (let i = npc.findPeople(earshot) - 1; i >= 0; i--) {
    const friend = nearby[i];
    const theirs = friend !== body && friend.party === body.party ? npc.sensesOf(friend.id) : undefined;
    if (!theirs || theirs.isFresh || theirs.hearing === 0 || friend.stance !== 'standing') continue;
    if (!seesBody(npc.world, friend, body)) continue;
    if (senses.isFresh && senses.target) tell(theirs, senses.target, senses, senses.sensedTick);
    else notePlace(theirs, body, 'sound', npc.tick);
  }
}
