import type { CompiledMap } from '@foi/sim';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const packed = new WeakMap<CompiledMap, Promise<Uint8Array>>();

/** Once for each map, and off the thread that ticks. */
export function packMap(map: CompiledMap): Promise<Uint8Array> {
  const bytes = packed.get(map) ?? promisify(gzip)(JSON.stringify(map.data));
  packed.set(map, bytes);
  return bytes;
}
