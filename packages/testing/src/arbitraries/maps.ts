import type { BuildingData, MapData, Vec2 } from '@foi/sim';
import fc from 'fast-check';
import { between, flag, oneOf, rarely } from './values';

type Parts = Required<Pick<MapData, 'roads' | 'walls' | 'buildings' | 'ramps'>>;

/** A turned rectangle on a plot. `at` takes shares of its half-width and half-depth. */
interface Site {
  at(across: number, along: number): Vec2;
  corners: Vec2[];
}

type Feature = (site: Site, name: string) => Partial<Parts>;

export const OPEN_GROUND: MapData = {
  format: 'foi-map',
  version: 1,
  bounds: { minX: -80, minZ: -80, maxX: 80, maxZ: 80 },
};

/** Plots lie either side of both axes, and far enough apart that nothing on one touches another. */
const MIDDLES = [18, -18, 46, -46];
const PLOTS = MIDDLES.flatMap((x) => MIDDLES.map((z): Vec2 => [x, z])).sort(
  (a, b) => Math.abs(a[0]) + Math.abs(a[1]) - Math.abs(b[0]) - Math.abs(b[1]),
);

const house = fc
  .record({ floors: oneOf(1, 2), locked: rarely, backDoor: flag, rooms: flag, glazed: flag })
  .map(({ floors, locked, backDoor, rooms, glazed }): Feature => ({ at, corners }, name) => {
    const doors = [
      { at: at(0.5, -1), name, ...(locked && { locked }) },
      ...(backDoor ? [{ at: at(-0.5, 1) }] : []),
    ];
    const building: BuildingData = { footprint: corners, height: 3 * floors, floors, doors };
    if (glazed) building.windows = [{ at: at(-1, 0) }, { at: at(-0.5, -1) }];
    if (rooms) {
      building.walls = [{ points: [at(0, -1), at(0, 1)], floor: 0 }];
      doors.push({ at: at(0, 0.3) });
    }
    return { buildings: [building] };
  });

const block = between(1, 12).map((height): Feature => ({ corners }) => ({
  buildings: [{ footprint: corners, height }],
}));

const canopy = fc.constant<Feature>(({ corners }) => ({
  buildings: [{ footprint: corners, base: 3.5, height: 4 }],
}));

const yard = fc
  .record({ height: oneOf(3, 1.2, 0.8), breakable: flag, sides: oneOf(1, 2, 3, 4) })
  .map(({ sides, ...wall }): Feature => ({ at, corners }) => ({
    walls: [{ points: [...corners, at(-1, -1)].slice(0, sides + 1), ...wall }],
  }));

const ramp = between(0.5, 2).map((height): Feature => ({ at }) => ({
  ramps: [{ from: at(0, -1), to: at(0, 1), width: 4, height }],
}));

/** Exact sines and cosines, so that a seed gives the same map on every engine. */
const turns = oneOf<Vec2>([0, 1], [1, 0], [0, -1], [-1, 0], [0.6, 0.8], [0.8, -0.6], [-0.28, 0.96]);

const plot = fc.record({
  feature: fc.oneof({ withCrossShrink: true }, block, house, house, yard, ramp, canopy),
  halfWidth: oneOf(5, 6.5, 8),
  halfDepth: oneOf(5, 6, 7),
  turn: turns,
});

function siteAt([x, z]: Vec2, halfWidth: number, halfDepth: number, [sin, cos]: Vec2): Site {
  const millimetres = (metres: number): number => Math.round(metres * 1000) / 1000;
  const at: Site['at'] = (across, along) => [
    millimetres(x + across * halfWidth * cos + along * halfDepth * sin),
    millimetres(z - across * halfWidth * sin + along * halfDepth * cos),
  ];
  return { at, corners: [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)] };
}

// prettier-ignore
const ROADS: Vec2[][] = [
  [[-70, 0], [70, 0]],
  [[0, -70], [0, 70]],
  [[-70, -70], [70, -70], [70, 70], [-70, 70], [-70, -70]],
];

/** Small towns round the origin, with roads, houses, blocks, yards, ramps and canopies. They shrink to open ground. */
export function maps(): fc.Arbitrary<MapData> {
  const plots = PLOTS.map((_, i) => fc.option(plot, { freq: i < 4 ? 6 : 2 }));
  const roads = ROADS.map(() => fc.option(fc.record({ width: oneOf(8, 6, 10), oneWay: rarely })));
  return fc.noBias(fc.tuple(fc.tuple(...plots), fc.tuple(...roads))).map(([plots, roads]) => {
    const found: Partial<Parts>[] = [
      ...roads.map((road, i) => (road ? { roads: [{ points: ROADS[i], ...road }] } : {})),
      ...plots.map((each, i) =>
        each ? each.feature(siteAt(PLOTS[i], each.halfWidth, each.halfDepth, each.turn), `door${i}`) : {},
      ),
    ];
    const parts: Record<string, unknown[]> = {};
    for (const [kind, items] of found.flatMap((part) => Object.entries(part)))
      (parts[kind] ??= []).push(...items);
    return { ...OPEN_GROUND, ...parts };
  });
}
