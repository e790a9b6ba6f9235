import { FoiError, isRecord, quantised, type Point } from '@foi/sim';
import * as v from 'valibot';

/** What a name stands for. `path` is where it was found. */
export interface Lookup {
  id(name: string, path: string): number;
  point(name: string, path: string): Point;
}

/** The parts of valibot's schemas that lead to other schemas. */
interface Node extends v.GenericSchema {
  pipe?: readonly v.GenericSchema[];
  wrapped?: v.GenericSchema;
  getter?(input: unknown): v.GenericSchema;
  options?: readonly v.GenericSchema[];
  entries?: Record<string, v.GenericSchema>;
  item?: v.GenericSchema;
  value?: v.GenericSchema;
}

/**
 * A copy of `input` with the names replaced wherever `schema` takes an id or a point, so that new commands take
 * names with no work here. It refuses unknown keys, even in a point, and leaves other faults to the schema.
 */
export function substitute(given: v.GenericSchema, input: unknown, path: string, lookup: Lookup): unknown {
  const schema: Node = given;
  if (typeof input === 'string') {
    if (schema === quantised.id) return lookup.id(input, path);
    if (schema === quantised.point) return lookup.point(input, path);
  } else if (typeof input !== 'object' || input === null) return input;

  const inner = schema.pipe?.[0] ?? schema.wrapped ?? schema.getter?.(input);
  if (inner) return substitute(inner, input, path, lookup);
  if (schema.type === 'union' || schema.type === 'variant') return inUnion(schema, input, path, lookup);
  const { item, entries, value } = schema;
  if (item && Array.isArray(input))
    return input.map((member, i) => substitute(item, member, `${path}[${i}]`, lookup));
  if (!isRecord(input) || !(entries ?? value)) return input;

  const changed = Object.entries(input).map(([key, member]) => {
    const entry = entries && Object.hasOwn(entries, key) ? entries[key] : value;
    if (entry) return [key, substitute(entry, member, `${path}.${key}`, lookup)];
    if (schema.type === 'loose_object' || schema.type === 'object_with_rest') return [key, member];
    const cure = `use ${Object.keys(entries ?? {}).join(', ')}`;
    throw new FoiError('bad-argument', `${path} has the unknown key ${quote(key)}; ${cure}`);
  });
  return Object.fromEntries(changed);
}

export const ANY_NAME: Lookup = { id: () => 1, point: () => ({ x: 0, z: 0 }) };

/** What a union takes as it stands is no name, such as a door's. */
function inUnion(union: Node, input: unknown, path: string, lookup: Lookup): unknown {
  if (v.is(union, input)) return input;
  const fitting = union.options?.find((option) => {
    try {
      return v.is(option, substitute(option, input, path, ANY_NAME));
    } catch {
      return false;
    }
  });
  return fitting ? substitute(fitting, input, path, lookup) : input;
}

/** Text from a file, cut to fit in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 64 ? `${text.slice(0, 64)}…` : text);
}
