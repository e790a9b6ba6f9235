import * as v from 'valibot';
import { check, within } from '../input/check';
import { buildGeometry } from '../map/build-geometry';
import { checkMap, type CheckedMap } from '../map/check-map';
import type { MapData } from '../map/data';
import type { Geometry } from '../map/geometry';
import { bakeNavigation, DEFAULT_WALKER_RADIUS } from '../navigation/bake';
import type { Navigation } from '../navigation/navigation';

export interface CompiledMap {
  readonly data: CheckedMap;
  readonly geometry: Geometry;
  readonly navigation: Navigation;
}

export interface CompileOptions {
  /** Metres that paths keep from walls, from 0.3 to 2. Default 0.35. */
  walkerRadius?: number;
}

const optionsSchema = v.strictObject({
  walkerRadius: v.optional(within(0.3, 2, 'm'), DEFAULT_WALKER_RADIUS),
});

export function compileMap(source: MapData, options: CompileOptions = {}): CompiledMap {
  const { walkerRadius } = check(optionsSchema, options, 'compileMap options');
  const data = checkMap(source);
  const geometry = buildGeometry(data);
  return { data, geometry, navigation: bakeNavigation(geometry, walkerRadius) };
}
