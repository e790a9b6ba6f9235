import { ROOM_COMMANDS } from '@foi/ai';
import { quantised } from '@foi/sim';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { scenario } from '../../test/yard';
import { MATCHES } from '../expect/fields';
import { BUILT_IN_SCENARIOS, parseScenario, runScenario } from '../index';
import { PARTS, scenarioSchema } from './schema';

const matches = Object.entries(MATCHES).map(([name, schema]) => [`${name}Match`, schema]);
const parts = [...Object.entries({ id: quantised.id, point: quantised.point, ...PARTS }), ...matches];
const config = { typeMode: 'input', ignoreActions: ['check', 'finite'] };

const jsonSchema = toJsonSchema(scenarioSchema, {
  ...config,
  definitions: Object.fromEntries(parts.map(([name, schema]) => [name, schema.getter?.() ?? schema])),
  // JSON Schema's patterns have no flags, so only the reader checks one that has.
  overrideAction: ({ valibotAction: action, jsonSchema }) =>
    action.requirement?.flags && { ...jsonSchema, pattern: undefined },
  overrideSchema({ valibotSchema: schema, jsonSchema }) {
    // Points are as strict here as they are in the reader.
    if (schema.type === 'object') jsonSchema.additionalProperties = false;
    if (schema === quantised.point) return { anyOf: [jsonSchema, { $ref: '#/$defs/reference' }] };
    // The library asks a lazy schema for one member only, such as a car's name, and misses its size.
    if (schema.type !== 'lazy' || schema.getter().type === 'union') return undefined;
    const [name, object] = ['', {}].map((input) => toJsonSchema(schema.getter(input), config));
    return { anyOf: [name, object].map((member) => ({ ...member, $schema: undefined })) };
  },
});
jsonSchema.$defs.reference = {
  type: 'string',
  description: 'A name that "as" gave, or that name with .car.',
};
jsonSchema.$defs.id = { anyOf: [jsonSchema.$defs.id, { $ref: '#/$defs/reference' }] };

const text = JSON.stringify({ title: 'foi scenario', ...jsonSchema });
const validate = new Ajv({ strictTuples: false }).compile(JSON.parse(text));

test('the published JSON Schema is current; -u rewrites it', async () => {
  const file = `${import.meta.dirname}/../../scenario.schema.json`;
  await expect(await format(text, { ...(await resolveConfig(file)), parser: 'json' })).toMatchFileSnapshot(
    file,
  );
});

test('it has every command of the room', () => {
  for (const type of Object.keys(ROOM_COMMANDS)) expect(text).toContain(`"type":{"const":"${type}"}`);
});

test.each(Object.entries(BUILT_IN_SCENARIOS))('a validator accepts the built-in %s', (_, builtIn) => {
  expect(validate(builtIn) || validate.errors).toBe(true);
});

const add = { type: 'addPlayer', as: 'ann' };

test.each([
  [true, { commands: [{ type: 'addCar', at: { x: 1, z: 1 }, model: { length: 4, width: 2, mass: 900 } }] }],
  [true, { commands: [add, { time: 0.5, type: 'walkTo', id: 'ann', to: 'ann' }] }],
  [true, { commands: [add, { type: 'addChaser', at: 'ann', profile: { like: 'guard', pace: 2 } }] }],
  [true, { map: { file: 'town.osm' }, tuning: { police: { sightRange: 50 } }, limits: { cars: 2 } }],
  [true, { commands: [add], expect: [{ actors: { id: { not: ['ann', 7] } }, count: { max: 2 } }] }],
  [false, { secnods: 1 }],
  [false, { version: 2 }],
  [false, { tuning: { gravity: -1 } }],
  [false, { commands: [{ type: 'fly' }] }],
  [false, { commands: [{ ...add, at: { x: 1, Y: 3, z: 1 } }] }],
  [false, { commands: [add, { type: 'setStars', player: 'ann', stars: 9 }] }],
  [false, { expect: [{ event: 'dyed' }] }],
  [false, { expect: [{ event: 'died', where: { who: 1 } }] }],
])('a validator and the reader agree that this is sound: %s, %j', (isSound, parts) => {
  const data = scenario(parts);
  const read = expect(() => parseScenario(JSON.stringify(data)));
  (isSound ? read.not : read).toThrow();
  expect(validate(data)).toBe(isSound);
});

test("the manual's example is sound, and does what it expects", () => {
  const page = readFileSync(`${import.meta.dirname}/../../../../docs/scenarios.md`, 'utf8');
  const example = parseScenario(/```json\n([^]*?)```/.exec(page)[1]);
  expect([validate(example), runScenario(example).failures]).toEqual([true, []]);
});
