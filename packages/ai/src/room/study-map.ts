import type { CompiledMap } from '@foi/sim';
import { routerOf } from '../driving/router';
import { placesOf } from '../driving/stations';
import { skylineOf } from '../police-air/skyline';
import { atlasOf } from '../police-search/atlas';
import { forecastOf } from '../police/forecast';

/** Makes the tables that a map's rooms share, which would otherwise hold up the first tick to need each. */
export function studyMap(map: CompiledMap): void {
  placesOf(map.roads);
  for (const make of [routerOf, forecastOf, atlasOf, skylineOf]) make(map);
}
