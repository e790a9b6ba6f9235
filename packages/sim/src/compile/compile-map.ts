import { fingerprint } from '@foi/hash';
import * as v from 'valibot';
import { buildSpace, type Space } from '../collision/space';
import { check, within } from '../input/check';
import { deepFreeze } from '../input/settings';
import { buildGeometry } from '../map/build-geometry';
import { checkMap, type CheckedMap } from '../map/check-map';
import type { MapData } from '../map/data';
import type { Geometry } from '../map/geometry';
import { bakeNavigation, DEFAULT_WALKER_RADIUS } from '../navigation/bake';
import { bakeFences, type Fences } from '../navigation/fences';
import type { Passable } from '../navigation/mesh';
import type { Navigation } from '../navigation/navigation';
import { bakeRoads } from '../roads/bake-roads';
import type { RoadGraph } from '../roads/road-graph';

/** A map made ready for play. It never changes, and any number of worlds and rooms can share it. */
export interface CompiledMap {
  /** A frozen copy of what it was compiled from, with the defaults filled in. */
  readonly data: CheckedMap;
  /** Equal for maps compiled from equal data and options. */
  readonly fingerprint: string;
  /** The shapes that bodies collide with, for drawing. */
  readonly geometry: Geometry;
  readonly space: Space;
  readonly roads: RoadGraph;
  /** Where walkers can go. */
  readonly navigation: Navigation;
  /** The same for those whom its zones can be closed to. A map with no zones has none. */
  readonly fences: Fences | undefined;
  /** Whether a gate is an unlocked door, which is what `findPath` passes unless told otherwise. */
  readonly isUnlockedDoor: Passable;
  /** Where cars can go, on the roads or off them. */
  readonly openGround: Navigation;
}

export interface CompileOptions {
  /** Metres that paths keep from walls, from 0.3 to 2. Default 0.35. */
  walkerRadius?: number;
}

/** Half the width of a gap that a car can be driven through. */
const CAR_RADIUS = 1.35;

const optionsSchema = v.strictObject({
  walkerRadius: v.optional(within(0.3, 2, 'm'), DEFAULT_WALKER_RADIUS),
});

/** Checks a map and bakes its collision shapes, road graph and navigation mesh. */
export function compileMap(source: MapData, options: CompileOptions = {}): CompiledMap {
  const { walkerRadius } = check(optionsSchema, options, 'compileMap options');
  const data = checkMap(source);
  const { geometry, outdoors } = buildGeometry(data);
  const space = buildSpace(geometry);
  const unlocked = Uint8Array.from(geometry.gates, ({ kind, locked }) => +(kind === 'door' && !locked));
  const outlines = data.zones.map(({ outline }) => outline);
  const map = Object.freeze({
    data,
    fingerprint: fingerprint([data, walkerRadius]),
    geometry,
    space,
    roads: bakeRoads(data.roads, space),
    navigation: bakeNavigation(geometry, walkerRadius),
    fences: outlines.length > 0 ? bakeFences(geometry, outlines, walkerRadius) : undefined,
    isUnlockedDoor: (gate: number) => unlocked[gate] === 1,
    openGround: bakeNavigation(outdoors, CAR_RADIUS),
  });
  // Last, since frozen arrays are slow to read.
  deepFreeze(data);
  return map;
}

export function isCompiledMap(map: unknown): map is CompiledMap {
  return typeof map === 'object' && map !== null && 'fingerprint' in map && 'space' in map;
}
