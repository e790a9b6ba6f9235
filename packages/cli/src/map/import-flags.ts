import type { GeoBounds, ImportOptions } from '@foi/maps';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { numberFrom } from '../flags';

export type ImportFlags = Omit<ImportOptions, 'readFile'>;

export const MAP_FILES = 'a foi map, Tiled, GeoJSON, OpenStreetMap or a grid';

const FLAGS = {
  cellSize: '--cell-size',
  collisionLayer: '--collision-layer',
  collisionProperty: '--collision-property',
  bounds: '--bounds',
  units: '--units',
} satisfies Record<keyof ImportFlags, string>;

/** Gives a command the importers' options. */
export function addImportFlags(command: Command): Command {
  return command
    .option('--cell-size <metres>', 'the size of a cell or a tile', numberFrom(0.01, 1000, 'a number'))
    .option(
      '--collision-layer <name>',
      'a Tiled layer in which everything blocks; may be repeated',
      (name: string, names: string[] = []) => [...names, name],
    )
    .option('--collision-property <name>', 'the Tiled property that makes a tile block')
    .option('--bounds <west,south,east,north>', 'the part of a town to take, in degrees', boundsFrom)
    .addOption(new Option('--units <units>', "of GeoJSON's positions").choices(['degrees', 'metres']));
}

/** The importers' options among a command's flags, and the first such flag, if any was given. */
export function importOptionsIn(flags: ImportFlags): { options: ImportFlags; first?: string } {
  const given = (Object.keys(FLAGS) as (keyof ImportFlags)[]).filter((key) => flags[key] !== undefined);
  return { options: Object.fromEntries(given.map((key) => [key, flags[key]])), first: FLAGS[given[0]] };
}

/** Parses so many numbers with commas between them. */
export function numbersFrom(text: string, count: number, example: string): number[] {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (numbers.length === count && numbers.every(Number.isFinite)) return numbers;
  throw new InvalidArgumentError(`Give ${count} numbers, as in ${example}.`);
}

function boundsFrom(text: string): GeoBounds {
  const [minLon, minLat, maxLon, maxLat] = numbersFrom(text, 4, '13.42,52.47,13.44,52.48');
  return { minLat, minLon, maxLat, maxLon };
}
