import {
  addKeys,
  checkManifest,
  readState,
  roomFrom,
  type AnyBrain,
  type Command,
  type Manifest,
  type Room,
  type RoomEvent,
  type SavedRoom,
} from '@foi/ai';
import { readFile, refuseFile, type Chunk } from '@foi/hash';
import { check, compileMap, FoiError, whole, type CompiledMap, type MapData } from '@foi/sim';
import {
  CHUNK_TICKS,
  doneChunkSchema,
  mapChunkSchema,
  RECORDING_VERSION,
  tickChunkSchema,
  unpackHashes,
  type MapChunk,
} from './format';
import { readKeyframe } from './keyframe';
import { unpackTracks } from './pack-tracks';
import {
  actorsOf,
  framesIn,
  helicoptersOf,
  TRACK_TICKS,
  type TrackedActor,
  type TrackedHelicopter,
  type TrackFrame,
} from './tracks';
import { unpackValues } from './values';

export interface ReplayOptions {
  /** Your own brains, if the room had any. No file ever brings its own. */
  brains?: readonly AnyBrain[];
  /** The recording's map, if you have it compiled already. */
  map?: CompiledMap;
}

/** A TICK chunk, unpacked. */
export interface Stretch {
  from: number;
  hashes: string[];
  /** For each tick, the commands before it. */
  commands: Command[][];
  events: RoomEvent[];
  tracks: TrackFrame[];
}

const DAMAGED = 'this recording is damaged: a chunk';

/** A user's brain may throw anything. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A recording, opened. Its chunks are unpacked as they are needed. All but `roomAt` and `stepOn` works in any later release. */
export class Recording {
  readonly manifest: Manifest;
  /** The room's `tick` at its start and at its end. */
  readonly firstTick: number;
  readonly lastTick: number;
  /** False if it was cut short, as by a crash. It then ends with its last whole chunk. */
  readonly isComplete: boolean;
  private readonly mapChunk: Chunk;
  private readonly stretches: Chunk[] = [];
  /** By the number of stretches before them. */
  private readonly keyframes = new Map<number, Chunk>();
  private readonly unpacked = new Map<number, Stretch>();
  private compiled: CompiledMap | undefined;

  constructor(bytes: Uint8Array) {
    const { chunks, isCut } = readFile(bytes, 'recording', RECORDING_VERSION);
    if (chunks.length < 3)
      throw new FoiError('bad-file', 'this recording is cut short before its first tick; use another copy');
    const done = chunks.at(-1)?.tag === 'DONE' ? chunks.pop() : undefined;
    const [room, map, ...rest] = chunks;
    for (const chunk of rest) {
      if (chunk.tag === 'TICK') this.stretches.push(chunk);
      else if (chunk.tag === 'KEYF') this.keyframes.set(this.stretches.length, chunk);
      else refuseFile('recording', 'it has a chunk of no known kind');
    }
    if (room.tag !== 'ROOM' || map.tag !== 'MAPD' || !this.keyframes.has(0))
      refuseFile('recording', 'it does not start with a room');
    if (done && isCut) refuseFile('recording', 'it goes on after its end');
    this.manifest = checkManifest(room.read().json, 'recording');
    this.mapChunk = map;
    this.isComplete = done !== undefined;
    this.firstTick = this.lastTick = readState(this.manifest, readKeyframe(rest[0])).tick;
    if (this.stretches.length > 0) {
      const { from, hashes } = this.stretch(this.stretches.length - 1);
      this.lastTick = from + hashes.length;
    }
    if (done && check(doneChunkSchema, done.read().json, DAMAGED, 'bad-file').tick !== this.lastTick)
      refuseFile('recording', 'it ends at another tick than it says');
  }

  get mapData(): MapData {
    return this.readMap().data;
  }

  get map(): CompiledMap {
    if (this.compiled) return this.compiled;
    const { data, walkerRadius } = this.readMap();
    return (this.compiled = compileMap(data, { walkerRadius }));
  }

  /** The ticks at which it holds the whole state. */
  get keyframeTicks(): number[] {
    return [...this.keyframes.keys()].map((place) =>
      Math.min(this.firstTick + place * CHUNK_TICKS, this.lastTick),
    );
  }

  /** The state at one of the `keyframeTicks`. */
  stateAt(tick: number): SavedRoom {
    const chunk = this.keyframes.get(Math.ceil((tick - this.firstTick) / CHUNK_TICKS));
    const state = chunk && readState(this.manifest, readKeyframe(chunk));
    if (state?.tick === tick) return state;
    if (state && this.keyframeTicks.includes(tick)) refuseFile('recording', 'a keyframe is out of place');
    throw new FoiError('bad-argument', `tick ${tick} has no keyframe; use one of keyframeTicks`);
  }

  /** The room's hash after the step that left it at a tick. */
  hashAt(tick: number): string {
    const { from, hashes } = this.stretchOf(tick - 1);
    return hashes[tick - 1 - from];
  }

  /** The commands that were applied while the room was at a tick. */
  commandsAt(tick: number): readonly Command[] {
    const { from, commands } = this.stretchOf(tick);
    return commands[tick - from];
  }

  /** The events from one tick up to, and not including, another. */
  events(from = this.firstTick, to = this.lastTick): RoomEvent[] {
    const events: RoomEvent[] = [];
    const start = Math.max(Math.floor((from - this.firstTick) / CHUNK_TICKS), 0);
    for (
      let place = start;
      place < this.stretches.length && this.firstTick + place * CHUNK_TICKS < to;
      place++
    )
      for (const event of this.stretch(place).events)
        if (event.tick >= from && event.tick < to) events.push(event);
    return events;
  }

  /** The ticks at which it has tracks. */
  get trackTicks(): number[] {
    const first = Math.floor(this.firstTick / TRACK_TICKS) + 1;
    return Array.from(
      { length: Math.floor(this.lastTick / TRACK_TICKS) - first + 1 },
      (_, i) => (first + i) * TRACK_TICKS,
    );
  }

  /** Everybody, at the last of the `trackTicks` that is not after a tick. Before the first there is nobody. */
  actorsAt(tick: number): TrackedActor[] {
    return actorsOf(this.frameAt(tick));
  }

  /** The helicopters, likewise. */
  helicoptersAt(tick: number): TrackedHelicopter[] {
    return helicoptersOf(this.frameAt(tick));
  }

  private frameAt(tick: number): TrackFrame {
    check(whole(this.firstTick, this.lastTick), tick, 'the tick');
    const sampled = tick - (tick % TRACK_TICKS);
    if (sampled <= this.firstTick) return { numbers: new Int32Array(), looks: [] };
    const { from, tracks } = this.stretchOf(sampled - 1);
    return tracks[sampled / TRACK_TICKS - Math.floor(from / TRACK_TICKS) - 1];
  }

  /** A live room at a tick, before that tick's commands: from the keyframe before it, and replayed from there. */
  roomAt(tick: number, options: ReplayOptions = {}): Room {
    check(whole(this.firstTick, this.lastTick), tick, 'the tick');
    const start = this.keyframeTicks.findLast((each) => each <= tick) as number;
    const room = this.roomOf(start, options);
    while (room.tick < tick) this.stepOn(room);
    return room;
  }

  /** Gives a room the commands of its tick, and steps it. */
  stepOn(room: Room): void {
    const commands = this.commandsAt(room.tick);
    try {
      for (const command of commands) room.apply(command);
      room.step();
    } catch (cause) {
      const message = `this recording cannot be replayed past tick ${room.tick}: ${causeOf(cause)}`;
      throw Object.assign(new FoiError('mismatch', message), { cause });
    }
  }

  private readMap(): MapChunk {
    return check(mapChunkSchema, this.mapChunk.read().json, DAMAGED, 'bad-file');
  }

  /** Brains that the room did not have are left out, since they would change its hash. */
  private roomOf(keyframe: number, { brains = [], map = this.map }: ReplayOptions): Room {
    const used = Array.isArray(brains)
      ? brains.filter((brain) => this.manifest.brains.includes(brain?.name))
      : brains;
    const room = roomFrom(this.stateAt(keyframe), { map, brains: used });
    return room.tick === keyframe ? room : refuseFile('recording', 'a keyframe is out of place');
  }

  private stretchOf(tick: number): Stretch {
    if (!(Number.isInteger(tick) && tick >= this.firstTick && tick < this.lastTick))
      throw new FoiError(
        'bad-argument',
        `the recording runs from tick ${this.firstTick} to ${this.lastTick}; ask for one of those`,
      );
    return this.stretch(Math.floor((tick - this.firstTick) / CHUNK_TICKS));
  }

  private stretch(place: number): Stretch {
    const known = this.unpacked.get(place);
    if (known) return known;
    // A few are kept, for a reader who goes to and fro; all would be a whole match in memory.
    if (this.unpacked.size >= 8) this.unpacked.delete(this.unpacked.keys().next().value as number);
    const stretch = unpackStretch(
      this.stretches[place],
      this.firstTick + place * CHUNK_TICKS,
      place === this.stretches.length - 1,
    );
    this.unpacked.set(place, stretch);
    return stretch;
  }
}

function unpackStretch(chunk: Chunk, start: number, isLast: boolean): Stretch {
  const { json, bytes } = chunk.read();
  const { from, count, ...packed } = check(tickChunkSchema, json, DAMAGED, 'bad-file');
  const refuse = (): never => refuseFile('recording', `its ticks from ${start} on do not add up`);
  if (from !== start || count === 0 || count > CHUNK_TICKS || (count < CHUNK_TICKS && !isLast)) refuse();
  if (packed.tracks.counts.length !== framesIn(from, count)) refuse();
  let at = 0;
  const take = (length: number): Uint8Array =>
    at + length > bytes.length ? refuse() : bytes.subarray(at, (at += length));
  const hashes = unpackHashes(take(4 * count));
  const commands = unpackValues(packed.commands.shapes, take(packed.commands.bytes), count) ?? refuse();
  const events = unpackValues(packed.events.shapes, take(packed.events.bytes), count) ?? refuse();
  const tracks = unpackTracks(packed.tracks, bytes.subarray(at)) ?? refuse();
  events.forEach((ofTick, i) => addKeys(ofTick, from + i));
  return { from, hashes, commands, events: events.flat() as RoomEvent[], tracks };
}

export function openRecording(bytes: Uint8Array): Recording {
  return new Recording(bytes);
}

export function asRecording(source: Uint8Array | Recording): Recording {
  return source instanceof Recording ? source : new Recording(source);
}
