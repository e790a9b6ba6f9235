import { fromOsm, generateCity } from '@foi/maps';
import { compileMap, type CompiledMap } from '@foi/sim';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The generated city, and every town in the `osm` folder of `FOI_DATA`. Each is compiled when it is asked for. */
export function scoreboardMaps(): Map<string, () => CompiledMap> {
  const maps = new Map([['city', () => compileMap(generateCity({ seed: 'bay', blocks: 8 }))]]);
  if (!process.env.FOI_DATA) return maps;
  const folder = join(process.env.FOI_DATA, 'osm');
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith('.osm'))
    .sort()) {
    maps.set(basename(file, '.osm'), () => compileMap(fromOsm(readFileSync(join(folder, file), 'utf8')).map));
  }
  return maps;
}
