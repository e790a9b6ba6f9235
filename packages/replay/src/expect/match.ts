import { isRecord, type Point } from '@foi/sim';
import type * as v from 'valibot';
import type { Names } from '../names';
import type { Match, Matches, Nearness, Range } from './expectation';
import { MATCHES } from './fields';

export type Thing = Readonly<Record<string, unknown>>;

/** Whether a value is what `match` asks for. A list, such as a carjacking's victims, is if any member is. */
export function isMatch(match: Match, value: unknown, names: Names): boolean {
  if (isRecord(match) && 'not' in match) return !isMatch(match.not as Match, value, names);
  if (Array.isArray(value)) return value.some((member) => isMatch(match, member, names));
  if (Array.isArray(match)) return match.some((option) => isMatch(option, value, names));
  if (typeof match === 'string' && typeof value === 'number') return names.ids.get(match) === value;
  if (typeof match !== 'object') return match === value;
  if ('near' in match)
    return isMatch({ min: match.beyond, max: match.within }, gap(match, value, names), names);
  const { min = -Infinity, max = Infinity } = match as Range;
  return typeof value === 'number' && value >= min && value <= max;
}

/** The keys of `matches` that `thing` fails. */
export function missesOf(matches: Matches, thing: Thing, names: Names): string[] {
  return Object.keys(matches).filter((key) => !isMatch(matches[key], thing[key], names));
}

function gap({ near }: Nearness, value: unknown, names: Names): number | undefined {
  const place = typeof near === 'string' ? names.placeOf(near) : near;
  if (!place || !isRecord(value)) return undefined;
  const { x, y = 0, z } = value as unknown as Point;
  const [dx, dy, dz] = [x - place.x, y - (place.y ?? y), z - place.z];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

export function sayMatch(match: Match): string {
  if (Array.isArray(match)) return match.join(' or ');
  if (typeof match !== 'object') return String(match);
  if ('not' in match) return `other than ${sayMatch(match.not)}`;
  if ('near' in match)
    return `${sayMatch({ min: match.beyond, max: match.within })} m from ${sayValue(match.near)}`;
  const { min, max } = match as Range;
  return max === undefined ? `at least ${min}` : min === undefined ? `at most ${max}` : `${min} to ${max}`;
}

const sayKey = (key: string): string => (key === 'at' ? 'place' : key);

export function sayMatches(matches: Matches): string {
  return Object.entries(matches)
    .map(([key, match]) => `${sayKey(key)} ${sayMatch(match)}`)
    .join(', ');
}

export function sayValue(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * 1000) / 1000);
  if (!isRecord(value)) return String(value ?? 'absent');
  if (!('x' in value)) return JSON.stringify(value);
  const { x, y, z } = value;
  return `(${(y ? [x, y, z] : [x, z]).map(sayValue).join(', ')})`;
}

/** What `thing` has where it fails `matches`. */
export function sayMisses(matches: Matches, thing: Thing, fields: v.ObjectEntries, names: Names): string {
  const said = missesOf(matches, thing, names).map((key) => {
    const [match, value] = [matches[key], thing[key]];
    const found = `${sayKey(key)} is ${sayValue(fields[key] === MATCHES.id ? names.nameAll(value) : value)}`;
    if (typeof match !== 'object' || !('near' in match) || value === undefined) return found;
    const metres = gap(match, value, names);
    return `${found}, ${metres === undefined ? `and ${match.near} is gone` : `${sayValue(metres)} m away`}`;
  });
  return said.join('; ');
}
