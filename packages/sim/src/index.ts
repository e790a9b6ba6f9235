export { FoiError, type FoiErrorCode } from '@foi/hash';

export * from './math/plane';
export { createRandom, random, randomInt, type RandomStream, type Seed } from './math/random';
export { atan2, cos, sin, TAU, wrapAngle } from './math/trig';
export { check, finite, whole, within } from './input/check';
export * from './map/data';
export type * from './map/geometry';
export { compileMap, type CompiledMap } from './compile/compile-map';
