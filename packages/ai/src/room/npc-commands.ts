import { defineCommand, equip, FoiError, GEAR, group, type Gear } from '@foi/sim';
import * as v from 'valibot';
import { checkState, type GivenState } from '../brain/given-state';
import { makeChaser } from '../chaser/add-chaser';
import { profileChoice, profileOf, type ProfileChoice } from '../chaser/profile';
import { giveBrain } from '../npc/enlist';
import { ACUITY, type Acuity } from '../perception/senses';
import { PARTY } from '../perception/factions';
import { DOOR_SKILLS, type DoorSkill } from '../walking/walker';
import type { Scene } from './scene';
import { SPAWN, spawnPerson, type SpawnOptions } from './spawn-person';

export interface ChaserOptions extends SpawnOptions {
  profile: ProfileChoice;
}

export interface NpcOptions extends SpawnOptions, Gear {
  /** The name of one of the room's `brains`. */
  brain: string;
  /** Default `guards`, who attack players. */
  faction?: string;
  senses?: Partial<Acuity>;
  /** Default `open`. */
  doors?: DoorSkill;
  /** What some of the brain's fields hold when its `start` runs. */
  state?: GivenState;
}

export type NpcCommand = ({ type: 'addChaser' } & ChaserOptions) | ({ type: 'addNpc' } & NpcOptions);

export const addChaser = defineCommand({ ...SPAWN, profile: profileChoice }, (scene: Scene, options) => {
  const profile = profileOf(options.profile);
  const isPolice = scene.roster.partyOf(profile.faction, 'addChaser.profile.faction') === PARTY.police;
  const person = spawnPerson(scene, options, isPolice ? 'officer' : 'chaser');
  return makeChaser(scene, person, profile).id;
});

const npcEntries = {
  ...SPAWN,
  ...GEAR,
  brain: v.string(),
  faction: v.optional(v.string(), 'guards'),
  senses: group(ACUITY),
  doors: v.optional(v.picklist(DOOR_SKILLS), 'open'),
  state: v.optional(
    v.record(v.string(), v.optional(v.union([v.number(), v.boolean(), v.string(), v.array(v.number())]))),
  ),
};

export const addNpc = defineCommand(npcEntries, (scene: Scene, options) => {
  const brain = scene.brains.find(({ name }) => name === options.brain);
  if (!brain)
    throw new FoiError(
      'bad-argument',
      `this room has no brain named "${options.brain}"; pass it in createRoom's brains`,
    );
  const party = scene.roster.partyOf(options.faction, 'addNpc.faction');
  checkState(scene.world.store, brain.state, options.state ?? {}, 'addNpc.state');
  // Only a brain's own `start` can fail after this, and then not even an id may have been used up.
  const before = brain.start && scene.world.snapshot();
  const person = spawnPerson(scene, options, 'npc');
  person.body.party = party;
  equip(person, options);
  try {
    giveBrain(scene, person, brain, options.senses, options.state);
  } catch (error) {
    if (before) scene.world.restore(before);
    throw error;
  }
  scene.npc.become(person.id).walker.doors = options.doors;
  return person.id;
});
