// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the package ships no types
/// <reference path="./seedrandom.d.ts" />
import xor128 from 'seedrandom/lib/xor128.js';

/** Any text or number. `7` and `'7'` are the same seed. */
export type Seed = string | number;

/** A generator of numbers from 0 up to 1, for work outside a world, such as making a map. */
export function createRandom(seed: Seed): () => number {
  // Without a prefix, the seeds 0 and '' leave xor128 at zero for ever.
  return xor128(`foi:${seed}`);
}

/** A random stream that lives in declared state, and so rolls back with it. Every body is one. */
export interface RandomStream {
  randomState: number;
}

/** Scrambles 32 bits so that neighbouring inputs give unrelated outputs. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Draws a number from 0 up to 1. */
export function random(stream: RandomStream): number {
  const state = (stream.randomState + 0x9e3779b9) | 0;
  stream.randomState = state;
  return (scramble(state) >>> 0) / 4294967296;
}

/** Draws a whole number from 0 up to, but not including, `count`. */
export function randomInt(stream: RandomStream, count: number): number {
  return Math.floor(random(stream) * count);
}
