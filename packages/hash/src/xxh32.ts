const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const PRIME_3 = 0xc2b2ae3d | 0;
const PRIME_4 = 0x27d4eb2f;
const PRIME_5 = 0x165667b1;

function rotate(bits: number, by: number): number {
  return (bits << by) | (bits >>> (32 - by));
}

function round(lane: number, word: number): number {
  const sum = (lane + Math.imul(word, PRIME_2)) | 0;
  return Math.imul((sum << 13) | (sum >>> 19), PRIME_1);
}

/** Runs the four lanes over `stripes` groups of four words, and merges them. */
function hashStripes(words: Int32Array, start: number, stripes: number, seed: number): number {
  let a = (seed + PRIME_1 + PRIME_2) | 0;
  let b = (seed + PRIME_2) | 0;
  let c = seed | 0;
  let d = (seed - PRIME_1) | 0;
  // Two stripes a turn, with the index masked so that the engine need not check its sums for overflow.
  for (let left = stripes | 0, next = start | 0; ; left = (left - 2) | 0) {
    const at = next & 0x1fffffff;
    a = round(a, words[at]);
    b = round(b, words[at + 1]);
    c = round(c, words[at + 2]);
    d = round(d, words[at + 3]);
    if (left === 1) break;
    a = round(a, words[at + 4]);
    b = round(b, words[at + 5]);
    c = round(c, words[at + 6]);
    d = round(d, words[at + 7]);
    if (left === 2) break;
    next = at + 8;
  }
  return (rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18)) | 0;
}

/** XXH32 of `byteLength` bytes that start at word `start`, as a signed 32-bit number. */
export function hashWords(words: Int32Array, start: number, byteLength: number, seed: number): number {
  const end = start + (byteLength >> 2);
  const stripes = byteLength >> 4;
  let at = start + 4 * stripes;
  let hash = stripes > 0 ? hashStripes(words, start, stripes, seed) : (seed + PRIME_5) | 0;
  hash = (hash + byteLength) | 0;
  for (; at < end; at++) hash = Math.imul(rotate((hash + Math.imul(words[at], PRIME_3)) | 0, 17), PRIME_4);
  for (let i = 0; i < (byteLength & 3); i++) {
    const byte = (words[end] >>> (8 * i)) & 0xff;
    hash = Math.imul(rotate((hash + Math.imul(byte, PRIME_5)) | 0, 11), PRIME_1);
  }
  hash = Math.imul(hash ^ (hash >>> 15), PRIME_2);
  hash = Math.imul(hash ^ (hash >>> 13), PRIME_3);
  return hash ^ (hash >>> 16);
}

/** The XXH32 hash of the bytes, as eight hex digits. */
export function xxh32(bytes: Uint8Array, seed = 0): string {
  const words = new Int32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  return toHex(hashWords(words, 0, bytes.length, seed | 0));
}

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export function toHex(hash: number): string {
  return (
    HEX_BYTES[hash >>> 24] +
    HEX_BYTES[(hash >> 16) & 255] +
    HEX_BYTES[(hash >> 8) & 255] +
    HEX_BYTES[hash & 255]
  );
}
