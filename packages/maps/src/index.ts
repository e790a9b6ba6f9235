export { generateCity, type CityOptions } from './city/generate-city';
export { BUILDING_PLANS, type BuildingPlan } from './city/plans/plans';
export { fromGrid, type GridOptions } from './grid/from-grid';
export type { ImportedMap } from './imported';
export { fromOsm, type OsmOptions } from './osm/from-osm';
export type { GeoBounds } from './town/projection';
export { fromGeoJson, type GeoJsonOptions } from './geojson/from-geojson';
export { importMap, type ImportOptions, type MapKind } from './import-map';
export { fromTiled, type TiledOptions } from './tiled/from-tiled';
