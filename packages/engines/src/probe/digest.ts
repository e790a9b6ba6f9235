import { xxh32 } from '@foi/hash';

/** A digest for each named part. */
export type Digests = Record<string, string>;

/** Digests each property of an object by itself, so that a difference can be named. */
export function digestParts(whole: object): Digests {
  return Object.fromEntries(Object.entries(whole).map(([name, part]) => [name, digest(part)]));
}

/** Covers all that can be reached from a value, private fields and cycles included, to the last bit of each number. */
export function digest(root: unknown): string {
  const words: number[] = [];
  const places = new Map<object, number>();

  function put(value: unknown): void {
    // Engines may store NaN with different bits, so it goes by its name.
    if (typeof value === 'number' && !Number.isNaN(value)) words.push(0, value);
    else if (typeof value === 'object' && value !== null) {
      if (!places.has(value)) places.set(value, places.size);
      words.push(1, places.get(value) as number);
    } else if (typeof value !== 'function') {
      const text = String(value);
      words.push(typeof value === 'string' ? 2 : 3, text.length);
      for (let i = 0; i < text.length; i++) words.push(text.charCodeAt(i));
    }
  }

  put(root);
  // The loop reaches the objects that are found on the way, with no recursion for a long chain of lanes to overflow.
  for (const object of places.keys()) {
    const items = itemsOf(object);
    words.push(4, items.length);
    for (let i = 0; i < items.length; i++) put(items[i]);
  }
  return xxh32(new Uint8Array(Float64Array.from(words).buffer));
}

function itemsOf(object: object): ArrayLike<unknown> {
  if (object instanceof Map || object instanceof Set) return [...object];
  if (object instanceof ArrayBuffer) return new Uint8Array(object);
  if (object instanceof DataView) return new Uint8Array(object.buffer, object.byteOffset, object.byteLength);
  if (Array.isArray(object) || ArrayBuffer.isView(object)) return object as ArrayLike<unknown>;
  return Object.entries(object).flat();
}
