import { fromGrid } from '@foi/maps';
import { createRandom, randomInt } from '@foi/sim';

/** A maze of corridors one cell wide, with a few loops and small halls. */
export function dungeon(side = 61, cellSize = 1.5) {
  const stream = createRandom('dungeon');
  const rows = Array.from({ length: side }, () => Array(side).fill('#'));
  const dig = (x, z) => {
    rows[z][x] = '.';
    const ways = [1, 0, -1, 0].map((dx, i, all) => [dx, all[(i + 1) % 4]]);
    while (ways.length > 0) {
      const [[dx, dz]] = ways.splice(randomInt(stream, ways.length), 1);
      const next = rows[z + 4 * dz]?.[x + 4 * dx];
      if (!next || (next === '.' && randomInt(stream, 5) > 0)) continue;
      for (let i = 1; i < 4; i++) rows[z + i * dz][x + i * dx] = '.';
      if (next === '#') dig(x + 4 * dx, z + 4 * dz);
    }
  };
  dig(2, 2);
  for (let x = 6; x < side - 3; x += 16)
    for (let z = 6; z < side - 3; z += 16) for (const dz of [-1, 0, 1]) rows[z + dz].fill('.', x - 1, x + 2);
  return fromGrid(rows.map((row) => row.join('')).join('\n'), { cellSize }).map;
}

// prettier-ignore
export const box = (x, z, toX, toZ) => [[x, z], [toX, z], [toX, toZ], [x, toZ]];
const level = (maxX, maxZ, parts) => ({
  format: 'foi-map',
  version: 1,
  bounds: { minX: 0, minZ: 0, maxX, maxZ },
  ...parts,
});

/** One building of two storeys that fills the map: rooms on both sides of a corridor, and no outdoors. */
// prettier-ignore
export function indoors(length = 120) {
  const xs = Array.from({ length: length / 12 }, (_, i) => 12 * i);
  const walls = [
    ...[14, 17].map((z) => ({ points: [[0, z], [length, z]] })),
    ...xs.slice(1).flatMap((x) => [{ points: [[x, 0], [x, 14]] }, { points: [[x, 17], [x, 30]] }]),
  ];
  const doors = [0, 1].flatMap((floor) => xs.flatMap((x) => [14, 17].map((z) => ({ at: [x + 6, z], floor }))));
  const stairs = [3, length - 3].map((x) => ({ from: [x, 10], to: [x, 4] }));
  return level(length, 30, { buildings: [{ footprint: box(0, 0, length, 30), floors: 2, walls, doors, stairs }] });
}

/** Blocks with lanes 2 m wide between them, and a house in a square in the middle, at (100, 100). */
export function oldTown(parts = {}, maxX = 200) {
  const buildings = [{ footprint: box(94, 94, 106, 106), doors: [{ at: [100, 106], name: 'front' }] }];
  for (let x = 0; x < 200; x += 20)
    for (let z = 0; z < 200; z += 20)
      if (Math.max(Math.abs(x - 90), Math.abs(z - 90)) > 10)
        buildings.push({ footprint: box(x + 1, z + 1, x + 19, z + 19) });
  return level(maxX, 200, { ...parts, buildings });
}

/** The same, with its only road so many metres to the east, and a wall between if asked. */
// prettier-ignore
export const roadAt = (metres, isWalled = false) =>
  oldTown({
    roads: [{ points: [[200 + metres, 10], [200 + metres, 190]] }],
    walls: isWalled ? [{ points: [[190 + metres, 0], [190 + metres, 200]] }] : [],
  }, 220 + metres);
