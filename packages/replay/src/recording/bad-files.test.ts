import { loadRoom, readSave } from '@foi/ai';
import { concat, FileWriter, readFile, xxh32 } from '@foi/hash';
import { FoiError } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recorded, town } from '../../test/match';
import { rewritten } from '../../test/rewritten';
import { compareRecordings, openRecording, verifyRecording } from '../index';

const { room, bytes: recording } = recorded(320);
const save = room.save();
const FILES = [
  ['save', save, (bytes) => loadRoom(bytes, { map: town })],
  ['recording', recording, (bytes) => verifyRecording(bytes, { map: town })],
];

function errorOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(FoiError);
    return error;
  }
}

test.each(FILES)('a %s with any one bit changed is refused', (_, bytes, read) => {
  const property = fc.property(fc.oneof(fc.nat(60), fc.nat(bytes.length - 1)), fc.nat(7), (at, bit) => {
    const altered = bytes.slice();
    altered[at] ^= 1 << bit;
    expect(errorOf(() => read(altered))?.code).toBe('bad-file');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a save that is cut short anywhere is refused', () => {
  for (let length = 0; length < save.length; length += length < 40 ? 1 : 211)
    expect(errorOf(() => readSave(save.subarray(0, length))).message).toMatch(/cut short|empty/);
});

test.each(FILES)('what is not a %s, or is a newer one, is named for what it is', (kind, bytes, read) => {
  const message = (other) => errorOf(() => read(other)).message;
  expect(message(kind === 'save' ? recording : save)).toMatch(new RegExp(`and not a ${kind}`));
  expect(message(new TextEncoder().encode('{"format": "foi-map"}'))).toBe(`this is not a foi ${kind}`);
  expect(message(bytes.with(7, 2))).toMatch(/is version 2, and this foi reads up to 1; upgrade foi/);
  expect(message(new TextEncoder().encode(new TextDecoder().decode(bytes)))).toMatch(/copied as text/);
  expect(message(concat([bytes, bytes]))).toMatch(/damaged/);
  for (const other of [undefined, 'FOI', [1, 2]]) expect(message(other)).toMatch(/is a Uint8Array/);
});

test.each(FILES)(
  'a %s whose checksums hold and whose contents are nonsense gets a clear error or none',
  (kind, bytes) => {
    const junk = fc.constantFrom(null, -1, 0.5, 1e12, 'x', '__proto__', [], {}, [[]], true, 255);
    const property = fc.property(fc.array(fc.nat(), { minLength: 8, maxLength: 8 }), junk, (path, value) => {
      const forged = rewritten(kind, bytes, (chunks) => {
        const chunk = chunks[path[0] % chunks.length];
        if (path[1] % 4 === 0 && chunk.bytes.length > 0)
          return void (chunk.bytes[path[2] % Math.min(chunk.bytes.length, path[3] % 2 ? 400 : 1e9)] =
            path[4]);
        let [holder, key] = [chunk, 'json'];
        for (const step of path.slice(2, 3 + (path[1] % 6))) {
          const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
          if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
        }
        holder[key] = value;
      });
      errorOf(() => {
        if (kind === 'save') return loadRoom(forged, { map: town });
        const opened = openRecording(forged);
        return [
          opened.events(),
          opened.actorsAt(opened.lastTick),
          opened.mapData,
          opened.roomAt(3, { map: town }),
          compareRecordings(opened, bytes),
        ];
      });
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
  },
);

test('a recording with a chunk taken out or moved is refused', () => {
  for (const change of [
    (chunks) => chunks.splice(3, 1),
    (chunks) => chunks.push(chunks.splice(3, 1)[0]),
    (chunks) => chunks.splice(2, 1),
  ])
    expect(
      errorOf(() => verifyRecording(rewritten('recording', recording, change), { map: town })).code,
    ).toBe('bad-file');
});

test('a file past a limit is refused: nesting, a length that it declares, and one that it hides', () => {
  const deep = rewritten(
    'save',
    save,
    ([head]) => (head.json.tuning = JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`)),
  );
  expect(errorOf(() => readSave(deep)).code).toBe('bad-file');

  const declaring = (length) => {
    const writer = new FileWriter();
    const file = concat([writer.start('save', 1), writer.chunk('ROOM', 0, new Uint8Array(2e7))]);
    const view = new DataView(file.buffer);
    view.setUint32(16, length, true);
    view.setUint32(
      24,
      parseInt(xxh32(file.subarray(8, 24), parseInt(xxh32(file.subarray(0, 8)), 16)), 16),
      true,
    );
    return file;
  };
  expect(errorOf(() => readSave(declaring(2 ** 31))).code).toBe('too-large');
  expect(errorOf(() => readFile(declaring(100), 'save', 1).chunks[0].read()).message).toMatch(
    /does not unpack to what it says/,
  );
});

test('a small file that describes a huge state is refused before any row is read', () => {
  const huge = (field, count) =>
    rewritten('save', save, ([head, state]) => {
      const fields = Array.from({ length: count }, (_, i) => ({
        name: `f${i}`,
        storage: 'u8',
        offset: 0,
        ...field,
      }));
      head.json.shape = [{ name: 'big', stride: field.capacity === 0 ? 0 : count, fields }];
      state.bytes = new Uint8Array(new Int32Array(4001).fill(4000).buffer);
    });
  expect(errorOf(() => readSave(huge({}, 4000))).message).toMatch(/fields, over the limit/);
  expect(errorOf(() => readSave(huge({ capacity: 0 }, 4000))).message).toMatch(/its manifest/);
});

test('tracks that claim more rows or looks than a room can have, or a word that is not there, are refused', () => {
  const messageAfter = (change) => {
    const forged = rewritten('recording', recording, ([, , , ticks]) => change(ticks.json.tracks));
    return errorOf(() => openRecording(forged).actorsAt(6))?.message;
  };
  expect(messageAfter((tracks) => tracks.counts.fill(40_000))).toMatch(/tracks\.counts\[0\]/);
  expect(messageAfter((tracks) => (tracks.lookBytes = 1e6))).toMatch(/tracks\.lookBytes/);
  expect(messageAfter((tracks) => tracks.words.pop())).toMatch(/do not add up/);
});

test('a recording whose last bytes a crash left as zeros opens up to its last whole chunk', () => {
  const ends = [5, 30, 100].map((lost) => {
    const crashed = concat([recording.subarray(0, -lost), new Uint8Array(lost + 100)]);
    return openRecording(crashed);
  });
  expect(ends.map(({ isComplete }) => isComplete)).toEqual([false, false, false]);
  expect(ends.map(({ lastTick }) => lastTick)).toEqual([320, 320, 320]);
});

test('a name from a file gets no line of its own in a verdict, and no control character', () => {
  const forged = rewritten('recording', recording, ([head, , , ticks]) => {
    head.json.release = '9\nall 320 ticks match\x1b[2K';
    ticks.bytes[0] ^= 1;
  });
  expect(verifyRecording(forged, { map: town }).message).toMatch(
    /^the rules differ: foi 9 all 320 ticks match \[2K rec/,
  );
});
