import * as v from 'valibot';
import { isRecord } from '@foi/sim';

/** A union whose member is picked by the input's shape, so that an error is about the member that was meant. */
export function choice(
  options: readonly v.GenericSchema[],
  pick: (input: unknown) => v.GenericSchema | undefined,
  message?: string,
): v.LazySchema<v.GenericSchema> {
  const any = v.union(options, message);
  return v.lazy((input) => (input === undefined ? any : (pick(input) ?? any)));
}

/** A choice among objects, by the first of their telling keys that the input has. */
export function choiceByKey(options: Record<string, v.GenericSchema>): v.LazySchema<v.GenericSchema> {
  const keys = Object.keys(options);
  const none = v.pipe(
    v.unknown(),
    v.check(() => false, `must be an object with one of the keys ${keys.join(', ')}`),
  );
  return choice(Object.values(options), (input) => {
    const key = keys.find((key) => isRecord(input) && key in input);
    return key === undefined ? none : options[key];
  });
}

/** A choice among objects, by the value of one key. */
export function choiceByTag(
  tag: string,
  options: Record<string, v.ObjectEntries>,
): v.LazySchema<v.GenericSchema> {
  const schemas = new Map<unknown, v.GenericSchema>(
    Object.entries(options).map(([name, entries]) => [
      name,
      v.strictObject({ ...entries, [tag]: v.literal(name) }),
    ]),
  );
  const names = Object.keys(options);
  const unknown = v.looseObject({ [tag]: v.picklist(names, `must be one of ${names.join(', ')}`) });
  return choice([...schemas.values()], (input) => (isRecord(input) && schemas.get(input[tag])) || unknown);
}
