import { ROOM_COMMANDS, ROOM_OPTIONS } from '@foi/ai';
import { finite, quantised, TICKS_PER_SECOND, whole, within, WORLD_OPTIONS } from '@foi/sim';
import * as v from 'valibot';
import { choiceByKey, choiceByTag } from '../choice';
import { ACTOR_FIELDS, EVENT_FIELDS, MATCHES, rangeOf, valueOrRange, WANTED_FIELDS } from '../expect/fields';
import { SCENARIO_LIMITS } from './scenario';

const { seconds: MAX_SECONDS, commands: MAX_COMMANDS, expectations: MAX_EXPECTATIONS } = SCENARIO_LIMITS;

function about<Schema extends v.GenericSchema>(description: string, schema: Schema): v.GenericSchema {
  return v.pipe(schema, v.description(description));
}

function listOf(item: v.GenericSchema, most: number): v.GenericSchema {
  return v.pipe(v.array(item), v.maxLength(most, `must have at most ${most} entries`));
}

function mapValues<From, To>(table: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

const matching = (fields: v.ObjectEntries): v.GenericSchema => v.partial(v.strictObject(fields));
const moment = within(0, MAX_SECONDS, 's');
const seed = v.optional(WORLD_OPTIONS.seed.wrapped);

/** The parts that the JSON Schema defines once, by these names. */
export const PARTS = {
  time: about('Seconds from the start. Default: the time of the command above.', moment),
  tick: about('The time in ticks, 60 to a second.', whole(0, MAX_SECONDS * TICKS_PER_SECOND)),
  name: about(
    'A name for what this adds, to use in place of its id.',
    v.pipe(v.string(), v.regex(/^[^.]{1,64}$/, 'must be 1 to 64 characters long, with no full stop')),
  ),
  description: v.pipe(v.string(), v.maxLength(1000, 'must be at most 1000 characters long')),
  count: valueOrRange(whole(0, 1e9)),
  window: about('Seconds from the start.', rangeOf(moment)),
};

const timing = { time: v.optional(PARTS.time), tick: v.optional(PARTS.tick), as: v.optional(PARTS.name) };

export const commandSchema = choiceByTag(
  'type',
  mapValues(ROOM_COMMANDS, ({ schema }) => ({ ...timing, ...schema.entries })),
);

const description = v.optional(PARTS.description);
const count = v.optional(PARTS.count);
const happening = { description, time: v.optional(PARTS.window), count };
const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/, 'must be eight lower-case hex digits'));
const anyMatch = v.union([finite, v.boolean(), MATCHES.text, MATCHES.number, MATCHES.spot]);

export const expectationSchema = choiceByKey({
  event: choiceByTag(
    'event',
    mapValues<v.ObjectEntries, v.ObjectEntries>(EVENT_FIELDS, (fields) => ({
      ...happening,
      where: v.optional(matching(fields)),
    })),
  ),
  customEvent: v.strictObject({
    customEvent: v.string(),
    ...happening,
    where: v.optional(v.record(v.string(), anyMatch)),
  }),
  actor: v.strictObject({ actor: quantised.id, description, has: matching(ACTOR_FIELDS) }),
  actors: v.strictObject({ actors: matching(ACTOR_FIELDS), description, count }),
  wanted: v.strictObject({ wanted: quantised.id, description, has: matching(WANTED_FIELDS) }),
  hash: v.strictObject({ hash, description }),
  hashAiState: v.strictObject({ hashAiState: hash, description }),
});

const map = choiceByKey({
  city: v.strictObject({ city: v.strictObject({ seed, blocks: v.optional(whole(1, 64)) }) }),
  file: v.strictObject({ file: v.string(), cellSize: v.optional(within(0.01, 1000, 'm')) }),
  // compileMap checks the rest.
  format: v.looseObject({ format: v.literal('foi-map'), version: v.literal(1) }),
});

export const scenarioSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal('foi-scenario'),
  version: v.literal(1),
  description,
  map,
  seed,
  seconds: about('How long it runs.', within(0.01, MAX_SECONDS, 's')),
  tuning: ROOM_OPTIONS.tuning,
  limits: ROOM_OPTIONS.limits,
  population: ROOM_OPTIONS.population,
  commands: v.optional(listOf(commandSchema, MAX_COMMANDS)),
  expect: v.optional(listOf(expectationSchema, MAX_EXPECTATIONS)),
});
