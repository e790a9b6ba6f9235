import { PROFILES, type Profile, type ProfileChoice, type ProfileName, type RoomOptions } from '@foi/ai';
import { isRecord } from '@foi/sim';

/** What the tuning panel has changed in a scene. */
export interface Edits {
  /** In place of the scene's own, whole. */
  tuning: RoomOptions['tuning'];
  /** The fields that have been changed, by each profile's `keyOf`. */
  profiles: Record<string, Partial<Profile>>;
}

export function keyOf(choice: ProfileChoice): string {
  return typeof choice === 'string' ? choice : JSON.stringify(choice);
}

export function stockOf(choice: ProfileChoice): ProfileName | undefined {
  return typeof choice === 'string' ? choice : choice.like;
}

/** A change to a stock profile reaches those that are like it, except in the fields that they set themselves. */
export function editProfile(choice: ProfileChoice, { profiles }: Edits): ProfileChoice {
  const like = stockOf(choice);
  const [inherited, own] = [like && profiles[like], profiles[keyOf(choice)]];
  if (!inherited && !own) return choice;
  return { ...(like && { like }), ...inherited, ...(typeof choice === 'object' && choice), ...own };
}

/** Every field of a profile. */
export function fieldsOf(choice: ProfileChoice): Profile {
  const { like, ...own } = typeof choice === 'string' ? { like: choice } : choice;
  // The guard differs from the defaults in this alone.
  return { ...((like && PROFILES[like]) ?? { ...PROFILES.guard, respawns: false }), ...own };
}

export function editCommand<Command extends { type: string }>(command: Command, edits: Edits): Command {
  const profile = profileIn(command);
  return profile ? { ...command, profile: editProfile(profile, edits) } : command;
}

export function profileIn(command: { type: string }): ProfileChoice | undefined {
  return command.type === 'addChaser' ? (command as { profile?: ProfileChoice }).profile : undefined;
}

/** What differs from the stock data, or undefined. A list is given whole, as `createRoom` takes it. */
export function changesIn(value: unknown, stock: unknown): unknown {
  if (!isRecord(value) || !isRecord(stock))
    return JSON.stringify(value) === JSON.stringify(stock) ? undefined : value;
  const changes = Object.entries(value)
    .map(([key, each]) => [key, changesIn(each, stock[key])])
    .filter(([, change]) => change !== undefined);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** A copy with one value replaced. */
export function withValue<Data>(data: Data, [key, ...rest]: readonly string[], value: unknown): Data {
  if (key === undefined) return value as Data;
  const inner = withValue((data as Record<string, unknown>)[key], rest, value);
  return (Array.isArray(data) ? data.with(Number(key), inner) : { ...data, [key]: inner }) as Data;
}
