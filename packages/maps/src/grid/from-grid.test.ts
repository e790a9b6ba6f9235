import { compileMap, findPath, MAP_LIMITS } from '@foi/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { noOutsideData, readOutside } from '../../../sim/test/outside-data';
import { buildingsAt, builtArea } from '../../test/inspect';
import { pointKey } from '../shapes/lines';
import { fromGrid } from './from-grid';
import { readGrid } from './read-grid';
import { countCorners } from './trace';

const HEADER = 'type octile\nheight 2\nwidth 4\nmap\n';
const CLEAN = '.##.\n....';

describe('fromGrid', () => {
  it('makes columns x and rows z, with one point a corner', () => {
    const { map } = fromGrid(CLEAN, { cellSize: 2 });
    expect(map.bounds).toEqual({ minX: 0, minZ: 0, maxX: 8, maxZ: 4 });
    expect(map.buildings?.map(({ footprint }) => footprint.map(pointKey).sort())).toEqual([
      ['2 0', '2 2', '6 0', '6 2'],
    ]);
  });

  it('makes a hole of enclosed ground, and a building of an island in it', () => {
    const { map } = fromGrid('#####\n#...#\n#.#.#\n#...#\n#####');
    expect(map.buildings?.map(({ holes }) => holes?.length)).toEqual([1, 0]);
    expect(builtArea(map)).toBe(17);
  });

  it('leaves no way between cells that touch at a corner', () => {
    const map = compileMap(fromGrid('.#\n#.', { cellSize: 4 }).map);
    expect(findPath(map, { x: 2, z: 2 }, { x: 6, z: 6 }).status).not.toBe('complete');
  });

  it.each([
    ['a Moving AI header and letters', `${HEADER}.@T.\nG...\n`],
    ['a byte-order mark and CRLF', `\uFEFF${HEADER}.O@.\n....\n`.replaceAll('\n', '\r\n')],
    ['a header in another order and case', `Type octile\nWIDTH\t4\nHeight 2\n\nMap\n${CLEAN}`],
    ['indents and blank lines around it', '\n    .##.  \n    ....\n\n  '],
  ])('reads a grid with %s', (_, text) => {
    expect(fromGrid(text)).toEqual(fromGrid(CLEAN));
  });

  it('opens swamp, blocks water, and says so', () => {
    const { map, notes } = fromGrid('.WW.\nSS..');
    expect(map).toEqual(fromGrid(CLEAN).map);
    expect(notes).toEqual([
      'Rows whose water became blocked: 1 (row 0)',
      'Rows whose swamp became open ground: 1 (row 1)',
    ]);
  });

  it.each([
    ['....\n...', 'line 2 has 3 cells but line 1 has 4'],
    ['....\n\n....', 'line 2 has 0 cells'],
    [`${HEADER}.....\n.....`, 'line 5 has 5 cells but line 3 says 4'],
    [`${HEADER}....`, 'line 2 says height 2 but 1 rows follow'],
    [`${HEADER}....\n..x.`, 'line 6 has "x" in column 3'],
    ['width four\n....', 'line 1 gives no whole number for the width'],
    [HEADER, 'has no rows'],
    ['', 'has no rows'],
  ])('names the fault in %j', (text, message) => {
    expect(() => fromGrid(text)).toThrow(message);
  });

  it('refuses a grid past the limits of a map', () => {
    const chequered = `${'#.'.repeat(400)}\n${'.#'.repeat(400)}\n`.repeat(400);
    expect(() => fromGrid(chequered)).toThrow(`points, over the limit of ${MAP_LIMITS.points}`);
    expect(() => fromGrid('.'.repeat(21), { cellSize: 1000 })).toThrow('21000 m along a side');
    expect(() => fromGrid('.'.repeat(17_000_001))).toThrow('characters, over the limit');
    expect(() => fromGrid('..', { cellSize: 0.1 })).toThrow('under 1 m across');
    expect(() => fromGrid('..', { cellSize: 0 })).toThrow('cellSize must be from');
  });

  it('covers exactly the blocked cells of any grid, with rings that repeat no point', () => {
    const rowsOf = (width: number) =>
      fc.string({ unit: fc.constantFrom('.', '#'), minLength: width, maxLength: width });
    const grids = fc.integer({ min: 1, max: 10 }).chain((width) => fc.array(rowsOf(width), { minLength: 1 }));
    const property = fc.property(grids, (rows) => {
      const text = rows.join('\n');
      const { map } = fromGrid(text);
      const drawn = rows.map((row, z) =>
        [...row].map((_, x) => '.#'[buildingsAt(map, [x + 0.5, z + 0.5]).length]).join(''),
      );
      expect(drawn).toEqual(rows);
      const rings = map.buildings?.flatMap(({ footprint, holes = [] }) => [footprint, ...holes]) ?? [];
      expect(rings.every((ring) => new Set(ring.map(pointKey)).size === ring.length)).toBe(true);
      expect(rings.flat()).toHaveLength(countCorners(readGrid(text).cells));
      expect(() => compileMap(map)).not.toThrow();
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it.skipIf(noOutsideData).each(['arena', 'Berlin_0_256', 'Boston_0_256', 'Paris_0_256', '32room_000'])(
    'builds as many square metres as %s has blocked cells',
    (name) => {
      const text = readOutside(`movingai/${name}.map`);
      expect(builtArea(fromGrid(text).map)).toBe(text.match(/[@T]/g)?.length);
    },
  );
});
