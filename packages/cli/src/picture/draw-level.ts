import type { Finding } from '@foi/maps';
import { boundsRing, clamp, FoiError, inBounds, type CompiledMap, type Point } from '@foi/sim';
import { sayFinding, tally } from '../map/findings';
import { drawInteriors, floorHeightAt, INTERIOR_COLOURS, INTERIOR_SCALE } from './draw-interiors';
import { drawMap } from './draw-map';
import { drawNumbers } from './draw-panel';
import { drawSigns, SIGN_COLOURS } from './draw-signs';
import { frameAround, type Frame } from './frame';
import { drawSheet, type Key } from './legend';
import { beat, swatch } from './marks';
import { closedPath, element } from './svg';

export interface LevelView {
  floor?: number;
  mesh?: boolean;
  /** `[x, z]`. */
  near?: number[];
  radius?: number;
}

const SEVERITY_COLOURS = { error: '#ff8a80', warning: '#ffe14d' };
const MESH = '#2e9e6b';
/** How many times larger than usual the picture gets, to show a town's rooms. */
const MOST_ZOOM = 2.5;
/** Any more findings are marked, but not listed. */
const MOST_CAPTIONS = 30;

/** An SVG of a map's plan, with findings numbered on it. */
export function drawLevel(map: CompiledMap, name: string, all: readonly Finding[], view: LevelView): string {
  const { floor = 0, mesh } = view;
  const top = map.data.buildings.reduce(
    (most, { doors, floors }) => Math.max(most, doors.length && floors - 1),
    0,
  );
  if (floor > top) throw new FoiError('bad-argument', `the map has no floor ${floor}; its top one is ${top}`);
  const frame = frameFor(map, view);
  const { width, height, scale, minX, minZ } = frame;
  const findings = all.filter(({ at }) => inBounds(frame, at));
  const colourOf = (i: number): string => SEVERITY_COLOURS[findings[i].severity];
  const signs = drawSigns(map, frame, floor);
  const drawn = [
    element('rect', { width, height, fill: '#d4d2cb' }),
    element('g', { transform: `scale(${scale}) translate(${-minX} ${-minZ})` }, [
      ...drawMap(map, scale, floor),
      ...drawInteriors(map, frame, [], [], floor),
      ...(mesh ? [drawMesh(map, frame, floor)] : []),
      ...signs.inMetres,
    ]),
    element('g', { 'font-size': 12 }, signs.inPixels),
    element(
      'g',
      { id: 'findings', 'font-size': 13 },
      drawNumbers(findings, frame, () => true, colourOf),
    ),
  ];
  const plan = drawn.join('');
  const keys = Object.entries({ ...INTERIOR_COLOURS, ...SIGN_COLOURS, walkable: MESH })
    .filter(([part]) => plan.includes(`class="${part}"`))
    .map(([part, colour]): Key => [part, (at) => swatch(at, colour, 6)]);
  const captions = findings
    .slice(0, MOST_CAPTIONS)
    .map((finding, i): Key => [
      `${finding.severity}: ${sayFinding(finding)}`,
      (at) => beat(at, i + 1, colourOf(i)),
    ]);
  const more = findings.length - captions.length;
  if (more > 0) captions.push([`and ${more} more, which foi map check lists`, () => '']);
  const title = `${name}${top > 0 ? `, floor ${floor}` : ''}: ${tally(all)}`;
  return drawSheet([{ frame, drawn }], title, keys, captions, map.data.attribution);
}

function frameFor({ data: { bounds } }: CompiledMap, { near, radius = 40 }: LevelView): Frame {
  const [x, z] = near ?? [];
  if (near && !inBounds(bounds, { x, z })) {
    const cure = `keep x from ${bounds.minX} to ${bounds.maxX} and z from ${bounds.minZ} to ${bounds.maxZ}`;
    throw new FoiError('bad-argument', `--near is outside the map; ${cure}`);
  }
  const box = near ? { minX: x - radius, minZ: z - radius, maxX: x + radius, maxZ: z + radius } : bounds;
  const frame = frameAround(
    boundsRing(box).map(([x, z]): Point => ({ x, z })),
    bounds,
  );
  const zoom = clamp(INTERIOR_SCALE / frame.scale, 1, MOST_ZOOM);
  const [width, height] = [Math.round(frame.width * zoom), Math.round(frame.height * zoom)];
  return { ...frame, width, height, scale: frame.scale * zoom };
}

function drawMesh(map: CompiledMap, frame: Frame, floor: number): string {
  const cells = map.navigation
    .cells()
    .filter(
      ({ corners, level }) =>
        Math.abs(map.geometry.levels[level].y - floorHeightAt(map, corners[0], floor)) < 0.5,
    )
    .map(({ corners }) => corners.map(({ x, z }) => [x, z] as const));
  const style = { fill: MESH, 'fill-opacity': 0.18, stroke: MESH, 'stroke-width': 0.6 / frame.scale };
  return element('path', { class: 'walkable', d: closedPath(cells), ...style, 'stroke-linejoin': 'round' });
}
