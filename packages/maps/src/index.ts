export { generateCity, type CityOptions } from './city/generate-city';
export { fromGrid, type GridOptions } from './grid/from-grid';
export type { ImportedMap } from './imported';
