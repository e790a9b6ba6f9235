import * as v from 'valibot';
import { within } from './check';

/** Settings as a user gives them: any part may be left out. */
export type Overrides<Settings> = Settings extends readonly unknown[]
  ? Settings
  : Settings extends object
    ? { [Key in keyof Settings]?: Overrides<Settings[Key]> }
    : Settings;

/** A number with a default and a range. */
export function setting(
  fallback: number,
  min: number,
  max: number,
): v.OptionalSchema<v.GenericSchema<number>, number> {
  return v.optional(within(min, max), fallback);
}

/** A group of settings, each with a default, that may be left out whole. */
export function group<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.OptionalSchema<v.StrictObjectSchema<Entries, undefined>, never> {
  return v.optional(v.strictObject(entries), {} as never);
}

/** Freezes plain data all the way down, so that it stays what its fingerprint says. */
export function deepFreeze<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  for (const value of Object.values(data)) deepFreeze(value);
  return Object.freeze(data);
}
