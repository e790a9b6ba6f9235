import type { Person } from '@foi/sim';
import { giveBrain } from '../npc/enlist';
import type { Npc } from '../npc/npc';
import type { Stage } from '../npc/stage';
import { ChaserBrain } from './chaser';
import { PROFILE_STATE, type Profile } from './profile';
import type { Chaser } from './state';

/** Makes a chaser of a person, with its home where it is now. */
export function makeChaser(stage: Stage & { readonly npc: Npc }, person: Person, profile: Profile): Chaser {
  const { body } = person;
  const state = Object.fromEntries(Object.entries(profile).filter(([key]) => key in PROFILE_STATE));
  body.party = stage.roster.partyOf(profile.faction, 'the profile');
  body.weapon = profile.weapon;
  body.kept = profile.respawns;
  const chaser = giveBrain(stage, person, ChaserBrain, profile, state);
  stage.npc.walker.doors = profile.doors;
  return chaser;
}
