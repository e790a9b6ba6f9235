import { hashWords, toHex } from './xxh32';

const CHUNK = 512;
const TAGS = { null: 1, boolean: 2, number: 3, string: 4, array: 5, object: 6 };

/** A hash of plain data. The order of keys, keys set to `undefined` and the sign of zero make no difference. */
export function fingerprint(data: unknown): string {
  const chunk = new Float64Array(CHUNK);
  const words = new Int32Array(chunk.buffer);
  let count = 0;
  let hash = 0;

  function put(tag: number, value: number): void {
    chunk[count++] = tag;
    chunk[count++] = value + 0;
    if (count < CHUNK) return;
    hash = hashWords(words, 0, 8 * count, hash);
    count = 0;
  }

  function visit(value: unknown): void {
    if (typeof value === 'number') {
      put(TAGS.number, value);
    } else if (typeof value === 'boolean') {
      put(TAGS.boolean, Number(value));
    } else if (typeof value === 'string') {
      put(TAGS.string, value.length);
      for (let i = 0; i < value.length; i++) put(TAGS.string, value.charCodeAt(i));
    } else if (Array.isArray(value)) {
      put(TAGS.array, value.length);
      for (let i = 0; i < value.length; i++) visit(value[i]);
    } else if (typeof value === 'object' && value !== null) {
      const fields = value as Record<string, unknown>;
      const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
      put(TAGS.object, keys.length);
      for (const key of keys.sort()) {
        put(TAGS.array, 2);
        visit(key);
        visit(fields[key]);
      }
    } else {
      put(TAGS.null, 0);
    }
  }

  visit(data);
  return toHex(hashWords(words, 0, 8 * count, hash));
}
