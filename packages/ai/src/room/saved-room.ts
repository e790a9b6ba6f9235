import {
  bytesOf,
  FileWriter,
  concat,
  fingerprint,
  readFile,
  readTables,
  refuseFile,
  shapeOf,
  shapeSchema,
  type FileKind,
  type PlainTable,
  type TableShape,
} from '@foi/hash';
import { check, FoiError, whole, type BaseEvent, type CompiledMap, type Snapshot } from '@foi/sim';
import * as v from 'valibot';
import { version } from '../../package.json';
import type { Scene } from './scene';

const SAVE_VERSION = 1;

/** What a room was made with, and how its state is laid out: all that it takes to read that state anywhere. */
export interface Manifest {
  /** The release that wrote it. */
  release: string;
  /** Stands for the map's data, as far as the `keys` go, so that a release that adds a key still knows the map. */
  map: { keys: string[]; digest: string };
  /** Stands for the numbering of the doors and for the walkers' mesh. */
  bake: string;
  tuning: object;
  limits: object;
  population?: object;
  brains: string[];
  shape: TableShape[];
}

/** What goes with the bytes of a snapshot. */
export interface Moment {
  tick: number;
  /** Events that commands have raised, which the next step returns. */
  events: readonly BaseEvent[];
  /** Each door that differs from the map: its number, and where it is. */
  doors: [gate: number, x: number, y: number, z: number][];
}

/** A state, apart from any room. */
export interface SavedRoom extends Moment {
  manifest: Manifest;
  tables: PlainTable[];
}

const manifestSchema: v.GenericSchema<Manifest> = v.object({
  release: v.string(),
  map: v.object({ keys: v.pipe(v.array(v.string()), v.maxLength(1000)), digest: v.string() }),
  bake: v.string(),
  tuning: v.looseObject({}),
  limits: v.looseObject({}),
  population: v.optional(v.looseObject({})),
  brains: v.pipe(v.array(v.string()), v.maxLength(4096)),
  shape: shapeSchema,
});

const momentSchema: v.GenericSchema<unknown, Moment> = v.object({
  tick: whole(0, 0x7fff_ffff),
  events: v.array(v.looseObject({ tick: v.optional(v.number(), 0), type: v.string() })),
  doors: v.pipe(v.array(v.strictTuple([v.number(), v.number(), v.number(), v.number()])), v.maxLength(4096)),
});

export function digestOf({ data }: CompiledMap, keys: readonly string[]): string {
  return fingerprint(JSON.parse(JSON.stringify(data, [...keys])));
}

export function placeOfGate({ geometry }: CompiledMap, gate: number): [number, number, number] {
  const { from, to, y } = geometry.gates[gate];
  return [(from[0] + to[0]) / 2, y, (from[1] + to[1]) / 2];
}

// They follow from the map alone, and take longer than all the rest of a save.
const identities = new WeakMap<CompiledMap, Pick<Manifest, 'map' | 'bake'>>();

export function identityOf(map: CompiledMap): Pick<Manifest, 'map' | 'bake'> {
  const known = identities.get(map);
  if (known) return known;
  const found = new Set<string>();
  JSON.stringify(map.data, function (this: unknown, key, value: unknown) {
    if (key && !Array.isArray(this)) found.add(key);
    return value;
  });
  const keys = [...found].sort();
  const bake = fingerprint([
    map.navigation.walkerRadius,
    map.geometry.gates.map((_, gate) => placeOfGate(map, gate)),
  ]);
  const identity = { map: { keys, digest: digestOf(map, keys) }, bake };
  identities.set(map, identity);
  return identity;
}

export function manifestOf({ map, tuning, world, brains, population }: Scene): Manifest {
  const { limits, store } = world;
  return {
    release: version,
    ...identityOf(map),
    tuning,
    limits,
    ...(population && { population: population.settings }),
    brains: brains.map(({ name }) => name),
    shape: shapeOf(store.tables),
  };
}

export function momentOf({ map, world, tick }: Scene, { events = [] }: Snapshot): Moment {
  return { tick, events, doors: world.gates.table.rows.map(({ gate }) => [gate, ...placeOfGate(map, gate)]) };
}

export function writeSave(scene: Scene): Uint8Array {
  const writer = new FileWriter();
  const snapshot = scene.world.snapshot();
  return concat([
    writer.start('save', SAVE_VERSION),
    writer.chunk('ROOM', manifestOf(scene)),
    writer.chunk('KEYF', momentOf(scene, snapshot), bytesOf(snapshot)),
  ]);
}

export function checkManifest(json: unknown, kind: FileKind): Manifest {
  return check(manifestSchema, json, `this ${kind} is damaged: its manifest`, 'bad-file');
}

export function readState(
  manifest: Manifest,
  { json, bytes }: { json: unknown; bytes: Uint8Array },
): SavedRoom {
  const moment = check(momentSchema, json, 'the saved state is damaged: its head', 'bad-file');
  return { ...moment, manifest, tables: readTables(manifest.shape, bytes) };
}

/** Reads a save into plain tables. It needs no map and no brains. */
export function readSave(bytes: Uint8Array): SavedRoom {
  const { chunks, isCut } = readFile(bytes, 'save', SAVE_VERSION);
  if (chunks.length < 2) throw new FoiError('bad-file', 'this save is cut short; use another copy');
  if (isCut || chunks.map(({ tag }) => tag).join() !== 'ROOM,KEYF')
    refuseFile('save', 'it has more in it than a room');
  return readState(checkManifest(chunks[0].read().json, 'save'), chunks[1].read());
}
