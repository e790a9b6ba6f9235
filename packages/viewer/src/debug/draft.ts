import {
  createRoom,
  PROFILES,
  ROOM_COMMANDS,
  type ProfileChoice,
  type ProfileName,
  type RoomTuning,
} from '@foi/ai';
import { check, type CompiledMap } from '@foi/sim';
import { changesIn, editProfile, fieldsOf, keyOf, stockOf, withValue, type Edits } from './edits';

/** The edits as the panel holds them, with every setting filled in. */
export interface Draft extends Edits {
  tuning: RoomTuning;
}

/** One thing to tune. */
export interface Subject {
  name: string;
  hint?: string;
  /** Its fields, as a draft has them. */
  read(draft: Draft): unknown;
  write(draft: Draft, path: readonly string[], value: unknown): Draft;
  /** As a scenario file has it, and as `createRoom` or `addChaser` takes it. */
  toJson(draft: Draft, stock: RoomTuning): object;
}

/** Without what is stock, so that a file follows later releases in all else. */
export function editsOf({ tuning, profiles }: Draft, stock: RoomTuning): Edits {
  return { tuning: (changesIn(tuning, stock) ?? {}) as Edits['tuning'], profiles };
}

function tuningSubject(name: string, root: readonly string[], read: Subject['read']): Subject {
  return {
    name,
    read,
    write: (draft, path, value) => withValue(draft, ['tuning', ...root, ...path], value),
    toJson: (draft, stock) => ({ tuning: editsOf(draft, stock).tuning }),
  };
}

function profileSubject(name: string, choice: ProfileChoice, hint?: string): Subject {
  const key = keyOf(choice);
  return {
    name,
    hint,
    read: (draft) => fieldsOf(editProfile(choice, draft)),
    write: (draft, [field], value) =>
      withValue(draft, ['profiles', key], { ...draft.profiles[key], [field]: value }),
    toJson: (draft) => ({ profile: editProfile(choice, draft) }),
  };
}

/** `used` has the profile of each chaser that the scene adds. */
export function subjectsOf(used: readonly ProfileChoice[]): Subject[] {
  const own = new Map(used.filter((each) => typeof each === 'object').map((each) => [keyOf(each), each]));
  const unused = 'No chaser that this scene adds has this profile, so a rerun will not show it.';
  const police = ' The police are tuned under "Other tuning".';
  const stock = (Object.keys(PROFILES) as ProfileName[]).map((name) => {
    const isUsed = used.some((each) => stockOf(each) === name);
    return profileSubject(
      `Stock profile: ${name}`,
      name,
      isUsed ? undefined : unused + (name === 'officer' ? police : ''),
    );
  });
  return [
    ...[...own.values()].map((choice, i) =>
      profileSubject(`Scene's profile ${i + 1}${choice.like ? `, like ${choice.like}` : ''}`, choice),
    ),
    ...stock.filter(({ hint }) => !hint),
    tuningSubject('Police ladder', ['police', 'ladder'], ({ tuning }) => tuning.police.ladder),
    tuningSubject('Other tuning', [], ({ tuning: { police, cruiser, swat, k9, negotiator, ...rest } }) => {
      const unladdered = Object.fromEntries(Object.entries(police).filter(([key]) => key !== 'ladder'));
      return { police: unladdered, cruiser, swat, k9, negotiator, ...rest };
    }),
    ...stock.filter(({ hint }) => hint),
  ];
}

/** Why a room would not take a draft, in the room's own words. */
export function refusalOf({ tuning, profiles }: Draft, map: CompiledMap): string | undefined {
  try {
    createRoom({ map, tuning });
    for (const profile of Object.values(profiles))
      check(ROOM_COMMANDS.addChaser.schema, { type: 'addChaser', profile }, 'addChaser');
    return undefined;
  } catch (error) {
    return (error as Error).message.replace(/^(createRoom|addChaser)\./, '');
  }
}
