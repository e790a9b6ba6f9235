import type { Command } from '@foi/ai';
import type { BaseEvent, MapData } from '@foi/sim';
import * as v from 'valibot';
import type { ByteWriter } from './bytes';
import { tracksSchema, type PackedTracks } from './pack-tracks';

// The chunks of a recording are ROOM (the manifest), MAPD (the map), KEYF (the state at the start), and then any
// number of TICK, each of which may be followed by the KEYF of the state that it ends in. DONE ends a whole one.

export const RECORDING_VERSION = 1;

/** Ticks in a chunk, and from one keyframe to the next, counted from the recording's start. */
export const CHUNK_TICKS = 300;

/** Some of a chunk's bytes: how many, and the shapes of the values that they hold. */
export interface PackedValues<Value> {
  shapes: Value[];
  bytes: number;
}

/** The JSON of a TICK chunk. Its bytes are the hash after each tick, four apiece, the commands, the events and the tracks. */
export interface TickChunk {
  from: number;
  count: number;
  commands: PackedValues<Command>;
  /** Without their ticks and keys, which follow from their places. */
  events: PackedValues<BaseEvent>;
  /** A frame after each tick that leaves the room at a multiple of `TRACK_TICKS`. */
  tracks: PackedTracks;
}

const tick = v.pipe(v.number(), v.integer(), v.minValue(0));

/** An object schema would drop members called `constructor` or `prototype`, whose numbers are in the bytes. */
const shape = v.custom((value) => typeof (value as BaseEvent | null)?.type === 'string', 'must have a type');

const values = v.object({ shapes: v.array(shape), bytes: tick });

export const tickChunkSchema = v.object({
  from: tick,
  count: tick,
  commands: values,
  events: values,
  tracks: tracksSchema,
}) as v.GenericSchema as v.GenericSchema<unknown, TickChunk>;

export interface MapChunk {
  data: MapData;
  walkerRadius: number;
}

/** The data is checked when it is compiled. */
export const mapChunkSchema = v.object({
  data: v.looseObject({}),
  walkerRadius: v.number(),
}) as v.GenericSchema as v.GenericSchema<unknown, MapChunk>;

export const doneChunkSchema = v.object({ tick });

export function putHashes(hashes: readonly string[], out: ByteWriter): void {
  out.reserve(4 * hashes.length);
  for (const hash of hashes) out.putWord(parseInt(hash, 16));
}

export function unpackHashes(bytes: Uint8Array): string[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: bytes.length >> 2 }, (_, i) =>
    view
      .getUint32(4 * i, true)
      .toString(16)
      .padStart(8, '0'),
  );
}
