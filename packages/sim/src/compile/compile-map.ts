import { buildGeometry } from '../map/build-geometry';
import { checkMap, type CheckedMap } from '../map/check-map';
import type { MapData } from '../map/data';
import type { Geometry } from '../map/geometry';

export interface CompiledMap {
  readonly data: CheckedMap;
  readonly geometry: Geometry;
}

export function compileMap(source: MapData): CompiledMap {
  const data = checkMap(source);
  return { data, geometry: buildGeometry(data) };
}
