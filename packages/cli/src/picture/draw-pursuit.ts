import type { CompiledMap, Vec2 } from '@foi/sim';
import type { Pursuit, Track } from '../run/pursue';
import { drawMap } from './draw-map';
import { element, label, openPath } from './svg';

/** Pixels: the map's longer side, the least width that the legend needs, and the strip below the map. */
const SIDE = 1400;
const MIN_WIDTH = 1100;
const FOOTER = 84;

const SUSPECT = '#d1261f';
const MODE_COLOURS = new Map([
  ['drivePath', '#1f5fd1'],
  ['driveDirectly', '#00a58a'],
  ['search', '#e69500'],
  ['stuck', '#b01fd1'],
  ['stop', '#555555'],
]);
const CRASH = '#000000';

/** An SVG of the map with each car's track coloured by its driver's mode, and a cross at each crash. */
export function drawPursuit(map: CompiledMap, { tracks, events }: Pursuit, title: string): string {
  const { minX, minZ, maxX, maxZ } = map.data.bounds;
  const scale = SIDE / Math.max(maxX - minX, maxZ - minZ);
  const width = Math.ceil(Math.max((maxX - minX) * scale, MIN_WIDTH));
  const mapHeight = Math.ceil((maxZ - minZ) * scale);
  const height = mapHeight + FOOTER;

  const crashes = events.flatMap((event) =>
    event.type === 'crash'
      ? [cross(event.at.x, event.at.z, (3 + Math.min(event.speed, 20) / 3) / scale, 2 / scale)]
      : [],
  );
  // The suspect's track goes under the others, and is wider, since they run along it.
  const drawn = [...drawMap(map), ...tracks.flatMap((track) => drawTrack(track, scale)), ...crashes];
  const svg = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': 'sans-serif',
    },
    [
      element('rect', { width, height, fill: '#ffffff' }),
      element('g', { transform: `scale(${scale}) translate(${-minX} ${-minZ})` }, drawn),
      element(
        'g',
        { transform: `translate(0 ${mapHeight})`, 'font-size': 14 },
        footer(map, title, width, scale),
      ),
    ],
  );
  return `${svg}\n`;
}

function drawTrack({ role, points }: Track, scale: number): string[] {
  const colourOf = (mode: string): string =>
    role === 'suspect' && mode !== 'stuck' ? SUSPECT : (MODE_COLOURS.get(mode) ?? CRASH);
  const stroke = {
    fill: 'none',
    'stroke-width': `${(role === 'suspect' ? 3.5 : 1.4) / scale}`,
    'stroke-linejoin': 'round',
  };
  const paths: string[] = [];
  for (let start = 0, end = 1; end < points.length; end++) {
    if (end + 1 < points.length && points[end + 1].mode === points[end].mode) continue;
    const line = points.slice(start, end + 1).map(({ x, z }): Vec2 => [x, z]);
    paths.push(element('path', { d: openPath(line), stroke: colourOf(points[end].mode), ...stroke }));
    start = end;
  }
  const colour = role === 'suspect' ? SUSPECT : colourOf('drivePath');
  const [first, last] = [points[0], points[points.length - 1]];
  const dot = { r: 5 / scale, stroke: colour, 'stroke-width': `${2 / scale}` };
  return [
    ...paths,
    element('circle', { cx: first.x, cy: first.z, fill: '#ffffff', ...dot }),
    element('circle', { cx: last.x, cy: last.z, fill: colour, ...dot }),
  ];
}

function cross(x: number, y: number, size: number, thickness: number): string {
  const d = [1, -1]
    .map((way) =>
      openPath([
        [x - size, y - way * size],
        [x + size, y + way * size],
      ]),
    )
    .join('');
  return element('path', { class: 'crash', d, stroke: CRASH, 'stroke-width': `${thickness}` });
}

function footer({ data }: CompiledMap, title: string, width: number, scale: number): string[] {
  const keys = [['suspect', SUSPECT], ...MODE_COLOURS].flatMap(([name, colour], i) => [
    element('rect', { x: 12 + 140 * i, y: 43, width: 20, height: 5, fill: colour }),
    label(name, { x: 38 + 140 * i, y: 50 }),
  ]);
  const metres = 10 ** Math.floor(Math.log10(160 / scale));
  return [
    element('rect', { width, height: FOOTER, fill: '#ffffff' }),
    label(title, { x: 12, y: 24, 'font-weight': 'bold' }),
    ...keys,
    label('× crash   ○ start   ● end', { x: 830, y: 50, 'xml:space': 'preserve' }),
    element('rect', { x: width - 12 - metres * scale, y: 32, width: metres * scale, height: 3 }),
    label(`${metres} m`, { x: width - 12, y: 24, 'text-anchor': 'end' }),
    label(data.attribution ?? '', { x: 12, y: 74, 'font-size': 12, fill: '#555555' }),
  ];
}
