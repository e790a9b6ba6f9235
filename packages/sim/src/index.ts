export { FoiError, type FoiErrorCode } from '@foi/hash';

export * from './math/plane';
export { createRandom, random, randomInt, type RandomStream, type Seed } from './math/random';
export { atan2, cos, sin, TAU, wrapAngle } from './math/trig';
export { check, finite, whole, within } from './input/check';
export * from './map/data';
export type * from './map/geometry';
export { compileMap, type CompiledMap, type CompileOptions } from './compile/compile-map';
export { findPath, type Path } from './compile/find-path';
export type { Passable } from './navigation/mesh';
export type { Navigation, NavigationCell } from './navigation/navigation';
export { PathQuery, PathResult, type PathStatus } from './navigation/path';
