import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteWriter } from './bytes';
import { Flattener, Tape, unpackValues } from './values';

test('any values come back as JSON would give them, to the last bit', () => {
  const number = fc.oneof(
    fc.double(),
    fc.integer(),
    fc.integer().map((whole) => whole / 1000),
  );
  const value = fc.record({
    type: fc.string(),
    number,
    rest: fc.jsonValue(),
    when: fc.constantFrom(undefined, new Date(0), { toJSON: () => [1] }),
  });
  const property = fc.property(fc.array(fc.array(value)), (ticks) => {
    const [flattener, tape, out] = [new Flattener(true), new Tape(), new ByteWriter()];
    for (const values of ticks) {
      for (const each of values) flattener.add(each, tape);
      tape.endTick();
    }
    const shapes = tape.pack(ticks.length, out);
    const bytes = out.written;
    expect(unpackValues(shapes, bytes, ticks.length)).toEqual(JSON.parse(JSON.stringify(ticks)));
    if (bytes.length > 0) expect(unpackValues(shapes, bytes.subarray(0, -1), ticks.length)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('more members than a reader takes are refused when they are written', () => {
  const tape = new Tape();
  new Flattener(false).add({ type: 'wide', all: Array(10_000).fill('a') }, tape);
  tape.shapes.push(...Array(800).fill(tape.shapes[0]));
  tape.endTick();
  expect(() => tape.pack(1, new ByteWriter())).toThrow(/over the limit of 8000000/);
});
