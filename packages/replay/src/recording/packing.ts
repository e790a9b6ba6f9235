import { concat, type FileWriter } from '@foi/hash';
import { packHashes } from './format';
import { packTracks } from './pack-tracks';
import type { TrackFrame } from './tracks';
import { packValues, type Flat } from './values';

/** One tick: the commands before it, and what it left. */
export interface Frame {
  commands: Flat;
  hash: string;
  events: Flat;
  track: TrackFrame | undefined;
  keyframe: Keyframe | undefined;
}

export type Keyframe = [head: unknown, bytes: Uint8Array];

/** Turns frames into a TICK chunk, and the KEYF that may follow it, in stages of about equal work. */
export class Packing {
  /** A copy of the one given. Once the bytes are out, it goes on from them. */
  readonly writer: FileWriter;
  private readonly stages: Generator<undefined, Uint8Array>;

  constructor(writer: FileWriter, from: number, frames: readonly Frame[]) {
    this.writer = writer.copy();
    this.stages = this.pack(from, frames);
  }

  /** Does one stage. The last returns the bytes. */
  advance(): Uint8Array | undefined {
    return this.stages.next().value;
  }

  finish(): Uint8Array {
    return this.advance() ?? this.finish();
  }

  private *pack(from: number, frames: readonly Frame[]): Generator<undefined, Uint8Array> {
    const [tracks, trackBytes] = packTracks(frames.flatMap(({ track }) => track ?? []));
    const [commandShapes, commandBytes] = packValues(frames.map(({ commands }) => commands));
    const [eventShapes, eventBytes] = packValues(frames.map(({ events }) => events));
    const chunk = {
      from,
      count: frames.length,
      commands: { shapes: commandShapes, bytes: commandBytes.length },
      events: { shapes: eventShapes, bytes: eventBytes.length },
      tracks,
    };
    const hashes = packHashes(frames.map((frame) => frame.hash));
    yield;
    const ticks = this.writer.chunk('TICK', chunk, concat([hashes, commandBytes, eventBytes, trackBytes]));
    const { keyframe } = frames[frames.length - 1];
    if (!keyframe) return ticks;
    yield;
    return concat([ticks, this.writer.chunk('KEYF', ...keyframe)]);
  }
}
