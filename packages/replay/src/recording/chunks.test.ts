import { concat, FileWriter, readFile } from '@foi/hash';
import { expect, test } from 'vitest';
import { ChunkWriter } from './chunks';

test('a stored chunk reads back whole, whatever its length and its letters', () => {
  const opener = new FileWriter();
  const opening = [opener.start('recording', 1), opener.chunk('ROOM', {})];
  const writer = ChunkWriter.after(opening[1]);
  const json = { name: 'Straße 🚓 \ud800' };
  const head = writer.copy().chunk('TICK', json).length - 25;
  const bodies = [0, 0xffff - head, 0x10000 - head, 200_000].map((length) =>
    new Uint8Array(length).map((_, i) => i % 251),
  );
  const file = concat([...opening, ...bodies.map((bytes) => writer.chunk('TICK', json, bytes))]);
  const read = readFile(file, 'recording', 1)
    .chunks.slice(1)
    .map((chunk) => chunk.read());
  expect(read.map((each) => each.json)).toEqual(bodies.map(() => json));
  expect(read.map(({ bytes }, i) => Buffer.compare(bytes, bodies[i]))).toEqual([0, 0, 0, 0]);
});
