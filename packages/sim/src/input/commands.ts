import { FoiError } from '@foi/hash';
import * as v from 'valibot';
import { check } from './check';

/** One kind of call from outside. `run` gets a checked, rounded copy, and must throw before it changes anything. */
export type CommandHandler<Target> = (target: Target, command: { type: string }) => number | undefined;

/** A handler for every type in a union of commands. */
export type CommandTable<Target, Command extends { type: string }> = Record<
  Command['type'],
  CommandHandler<Target>
>;

export function defineCommand<Target, Entries extends v.ObjectEntries>(
  entries: Entries,
  run: (
    target: Target,
    command: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>,
  ) => number | undefined,
): CommandHandler<Target> {
  const schema: v.GenericSchema = v.strictObject({ ...entries, type: v.string() });
  return (target, command) => run(target, check(schema, command, command.type) as Parameters<typeof run>[1]);
}

/** Applies a command, and returns the id of what it added, or 0. */
export function runCommand<Target>(
  table: Readonly<Record<string, CommandHandler<Target>>>,
  target: Target,
  command: { type: string },
): number {
  const type: unknown = command?.type;
  if (typeof type === 'string' && Object.hasOwn(table, type)) return table[type](target, command) ?? 0;
  const types = Object.keys(table).join(', ');
  throw new FoiError('bad-argument', `there is no command of type "${String(type)}"; use ${types}`);
}
