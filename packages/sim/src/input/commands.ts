import { FoiError } from '@foi/hash';
import * as v from 'valibot';
import { check } from './check';

/** One kind of call from outside. `run` gets a checked, rounded copy, and must throw before it changes anything. */
export interface CommandHandler<Target> {
  (target: Target, command: { type: string }): number | undefined;
  /** What the command must look like, for those who check or describe one without running it. */
  readonly schema: v.StrictObjectSchema<v.ObjectEntries, undefined>;
}

/** A handler for every type in a union of commands. */
export type CommandTable<Target, Command extends { type: string }> = Record<
  Command['type'],
  CommandHandler<Target>
>;

/** The command that has just run, as it was checked and rounded. Read it at once. */
export const lastRun: { command: unknown } = { command: undefined };

export function defineCommand<Target, Entries extends v.ObjectEntries>(
  entries: Entries,
  run: (
    target: Target,
    command: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>,
  ) => number | undefined,
): CommandHandler<Target> {
  const schema = v.strictObject<v.ObjectEntries>({ ...entries, type: v.string() });
  return wrapCommand({ schema }, (target, command) => {
    const checked = check(schema, command, command.type);
    const id = run(target, checked as Parameters<typeof run>[1]);
    lastRun.command = checked;
    return id;
  });
}

/** A handler that takes the same commands as `inner`. `run` gets them unchecked, to pass on to `inner`. */
export function wrapCommand<Target>(
  inner: Pick<CommandHandler<never>, 'schema'>,
  run: (target: Target, command: { type: string }) => number | undefined,
): CommandHandler<Target> {
  return Object.assign((target: Target, command: { type: string }) => run(target, command), {
    schema: inner.schema,
  });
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
