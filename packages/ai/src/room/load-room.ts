import { snapshotOf, type PlainTable } from '@foi/hash';
import { check, FoiError, WORLD_OPTIONS, type CompiledMap } from '@foi/sim';
import * as v from 'valibot';
import { version } from '../../package.json';
import { stopWalking } from '../walking/orders';
import { BRAINS, ROOM_OPTIONS, type AnyBrain, type RoomOptions } from './options';
import { createRoom, type Room } from './room';
import { digestOf, identityOf, placeOfGate, readSave, type Manifest, type SavedRoom } from './saved-room';

export interface LoadOptions {
  /** The map that it was saved with. */
  map: CompiledMap;
  /** Your own brains: all that the room had, and any more. */
  brains?: readonly AnyBrain[];
}

const optionsSchema = v.strictObject({ map: WORLD_OPTIONS.map, brains: BRAINS });

const settingsSchema = v.object(ROOM_OPTIONS);

/** The most settings that a save may have which this release lacks. */
const MAX_DROPPED = 100;

/** Metres that a door may have moved by between two releases' bakings of one map. */
const SAME_DOOR = 0.5;

/** A new room in the state that `room.save()` wrote, in this release or an earlier one. */
export function loadRoom(bytes: Uint8Array, options: LoadOptions): Room {
  return roomFrom(readSave(bytes), options);
}

export function roomFrom(saved: SavedRoom, options: LoadOptions): Room {
  const { map, brains } = check(optionsSchema, options, 'loadRoom');
  const { manifest } = saved;
  const identity = identityOf(map);
  // Only another release can give the same map more keys. In this one, they make it another map.
  const digest = manifest.release === version ? identity.map.digest : digestOf(map, manifest.map.keys);
  if (manifest.map.digest !== digest)
    throw new FoiError(
      'mismatch',
      'this room was saved on another map; load it with the map that it was played on',
    );
  const missing = manifest.brains.filter((name) => !brains.some((brain) => brain.name === name));
  if (missing.length > 0) {
    const names = missing
      .slice(0, 8)
      .map((name) => JSON.stringify(name.slice(0, 60)))
      .join(', ');
    throw new FoiError('mismatch', `this room had the brains ${names}; pass them in brains`);
  }

  const placeOf = ({ name }: AnyBrain): number =>
    manifest.brains.includes(name) ? manifest.brains.indexOf(name) : 1e9;
  const room = createRoom({
    map,
    ...settingsOf(manifest),
    brains: brains.toSorted((a, b) => placeOf(a) - placeOf(b)),
  });
  const isRebaked = manifest.bake !== identity.bake;
  const tables = saved.tables.map((table) =>
    table.name === 'gate' ? findDoors(table, saved, map, isRebaked) : table,
  );
  room.restore({ ...snapshotOf(room.state.store, tables), events: saved.events });
  if (isRebaked) replan(room);
  return room;
}

/** The saved settings, without those that this release no longer has. */
function settingsOf({ tuning, limits, population }: Manifest): Pick<RoomOptions, keyof typeof ROOM_OPTIONS> {
  const settings: object = JSON.parse(JSON.stringify({ tuning, limits, population }));
  for (let dropped = 0; dropped < MAX_DROPPED; dropped++) {
    const issue = v.safeParse(settingsSchema, settings, { abortEarly: true }).issues?.[0];
    const place = issue?.expected === 'never' ? issue.path?.at(-1) : undefined;
    if (place?.type !== 'object') break;
    Reflect.deleteProperty(place.input, place.key);
  }
  check(settingsSchema, settings, 'the saved room', 'bad-file');
  return settings;
}

/** Gives each changed door the number that it has in this baking of the map. One that is gone is dropped. */
function findDoors(
  table: PlainTable,
  { doors }: SavedRoom,
  map: CompiledMap,
  isRebaked: boolean,
): PlainTable {
  const { gates } = map.geometry;
  const places = isRebaked ? gates.map((_, gate) => placeOfGate(map, gate)) : [];
  const numberOf = ([old, ...was]: SavedRoom['doors'][number]): number =>
    isRebaked
      ? places.findIndex((place) => place.every((value, i) => Math.abs(value - was[i]) < SAME_DOOR))
      : (gates[old]?.index ?? -1);
  const renumbered = new Map<unknown, number>(doors.map((door) => [door[0], numberOf(door)]));
  const numbers = table.rows.map((row) => renumbered.get(row?.get('gate')) ?? -1);
  return {
    name: table.name,
    ids: table.ids.map((id, i) => (id > 0 && numbers[i] < 0 ? -id : id)),
    rows: table.rows.map((row, i) =>
      row && numbers[i] >= 0 ? new Map(row).set('gate', numbers[i]) : undefined,
    ),
  };
}

/** Wipes what indexes the old baking, so that everybody works out anew what they were doing. */
function replan({ scene, state }: Room): void {
  for (const { definition, rows } of state.store.tables) {
    // Buildings keep the numbers that the map gives them.
    const derived = definition.columns.filter(({ name, field }) => field.derived && name !== 'building');
    for (const row of definition.name === 'gate' ? [] : rows) {
      for (const { name, field } of derived) {
        if (field.capacity) (row[name] as { clear(): void }).clear();
        else row[name] = 0;
      }
    }
  }
  for (const walker of scene.walkers.rows) {
    if (walker.ordered) walker.corners.clear();
    else stopWalking(walker);
  }
  for (const team of scene.teams.rows)
    if (['stacking', 'flashing'].includes(team.phase)) team.phase = 'advancing';
}
