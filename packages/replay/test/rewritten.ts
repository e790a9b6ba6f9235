import { concat, FileWriter, readFile } from '@foi/hash';

/** The file again, with sound checksums, after a change to its chunks. */
export function rewritten(kind, bytes, change) {
  const chunks = readFile(bytes, kind, 1).chunks.map((chunk) => ({ tag: chunk.tag, ...chunk.read() }));
  change(chunks);
  const writer = new FileWriter();
  return concat([
    writer.start(kind, 1),
    ...chunks.map(({ tag, json, bytes }) => writer.chunk(tag, json, bytes)),
  ]);
}
