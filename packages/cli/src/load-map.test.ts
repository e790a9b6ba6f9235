import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadMap } from './load-map';

const folder = mkdtempSync(join(tmpdir(), 'foi-load-map-'));
mkdirSync(join(folder, 'levels'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const level = (source) => `<map width="3" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="${source}"/><layer><data encoding="csv">1,2,1</data></layer>
</map>`;
file(
  'town art.tsx',
  `<tileset tilewidth="8" tileheight="8">
    <tile id="1"><properties><property name="collides" value="true"/></properties></tile>
  </tileset>`,
);

test("a Tiled map's tileset is found from the map's folder, and named if it is missing", () => {
  expect(loadMap(file('levels/a.tmx', level('../town art.tsx'))).map.data.buildings).toHaveLength(1);
  expect(() => loadMap(file('levels/b.tmx', level('town art.tsx')))).toThrow(
    'b.tmx: Tiled tileset "town art.tsx" is missing',
  );
});

test('a map saved as UTF-16 is the same map', () => {
  const text = level('town art.tsx');
  const wide = Buffer.from(`\uFEFF${text}`, 'utf16le');
  const files = [file('a.tmx', text), file('LITTLE.TMX', wide), file('big.tmx', Buffer.from(wide).swap16())];
  expect(new Set(files.map((path) => loadMap(path).map.fingerprint)).size).toBe(1);
});
