import { BUILT_IN_SCENARIOS, type Scenario } from '@foi/replay';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_TMJ, SAMPLE_TMX } from '../../maps/test/tiled-sample';
import type { MapSource, Script } from './probe/jobs';
import { SAMPLE_GEOJSON, SAMPLE_GRID, SAMPLE_TOWN } from './samples';

/** A map to compile, or a scenario to play. */
export type Case = { name: string; map: MapSource } | { name: string; script: Script };

/** The goldens keep to square streets, so this takes the police round bends. */
const TOWN_HUNT: Scenario = {
  format: 'foi-scenario',
  version: 1,
  map: { file: 'town.osm' },
  seconds: 30,
  commands: [
    { type: 'addPlayer', as: 'suspect', car: 'sedan', bot: 'flee' },
    { type: 'setStars', player: 'suspect', stars: 5 },
  ],
};

/** `data` is a folder of other people's data, whose `osm` folder adds real towns. */
export function listCases(data?: string): Case[] {
  return [
    ...Object.keys(BUILT_IN_SCENARIOS).map((name) => ({ name, script: name })),
    { name: 'town-hunt', script: { scenario: TOWN_HUNT, map: { text: SAMPLE_TOWN } } },
    ...(data ? extractsIn(join(data, 'osm')) : []),
    { name: 'city', map: { city: { seed: 'engines', blocks: 6 } } },
    { name: 'grid', map: { text: SAMPLE_GRID } },
    { name: 'town', map: { text: SAMPLE_TOWN } },
    { name: 'geojson', map: { text: SAMPLE_GEOJSON } },
    { name: 'tiled', map: { text: SAMPLE_TMX } },
    { name: 'tiled-packed', map: { text: SAMPLE_TMJ } },
  ];
}

function extractsIn(folder: string): Case[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.osm'))
    .sort()
    .map((name) => ({ name, map: { text: readFileSync(join(folder, name), 'utf8') } }));
}
