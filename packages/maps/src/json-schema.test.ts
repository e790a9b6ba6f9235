import { compileMap, mapSchema } from '@foi/sim';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { generateCity } from './city/generate-city';

const points = mapSchema.entries.roads.wrapped.item.entries.points;
const jsonSchema = toJsonSchema(mapSchema, { definitions: { point: points.item, points } });
const text = JSON.stringify({ title: 'foi map', ...jsonSchema });
const validate = new Ajv().compile(JSON.parse(text));

const EMPTY = { format: 'foi-map', version: 1, bounds: { minX: 0, minZ: 0, maxX: 50, maxZ: 50 } };
// prettier-ignore
const [LINE, PLOT] = [[[0, 0], [9, 0]], [[0, 0], [9, 0], [9, 9]]];

test('the published JSON Schema is current; -u rewrites it', async () => {
  const file = `${import.meta.dirname}/../map.schema.json`;
  const formatted = await format(text, { ...(await resolveConfig(file)), parser: 'json' });
  await expect(formatted).toMatchFileSnapshot(file);
});

test("a validator accepts a generated city and the manual's example", () => {
  const page = readFileSync(`${import.meta.dirname}/../../../docs/maps.md`, 'utf8');
  for (const map of [generateCity({ blocks: 2 }), JSON.parse(/```json\n([^]*?)```/.exec(page)[1])])
    expect(validate(map) || validate.errors).toBe(true);
});

test.each([
  [true, { $schema: './map.schema.json' }],
  [true, { buildings: [{ footprint: PLOT, doors: [{ at: [4, 0], locked: true }] }] }],
  [false, { version: 2 }],
  [false, { raods: [] }],
  [false, { roads: [{ points: LINE, width: 0 }] }],
  [false, { roads: [{ points: [...LINE, [1, 2, 3]] }] }],
  [false, { roads: [{ points: [...LINE, [1]] }] }],
  [false, { buildings: [{ footprint: PLOT, floors: 1.5 }] }],
  [false, { zones: [{ outline: PLOT }] }],
])('a validator and compileMap agree that this is sound: %s, %j', (isSound, parts) => {
  const compiling = expect(() => compileMap({ ...EMPTY, ...parts }));
  (isSound ? compiling.not : compiling).toThrow();
  expect(validate({ ...EMPTY, ...parts })).toBe(isSound);
});

test('$schema makes no difference to the compiled map', () => {
  expect(compileMap({ $schema: 'here.json', ...EMPTY }).fingerprint).toBe(compileMap(EMPTY).fingerprint);
});
