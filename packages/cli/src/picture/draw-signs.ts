import { between, inBounds, span, type CompiledMap, type Ring, type Vec2 } from '@foi/sim';
import { floorHeightAt } from './draw-interiors';
import { drawLabels, type Bearer } from './draw-names';
import { toPixels, type Frame } from './frame';
import { line } from './marks';
import { closedPath, element, openPath } from './svg';

export const SIGN_COLOURS = {
  'one way': '#3b6fb6',
  'locked door': '#c62828',
  'breakable wall': '#e08a00',
  zone: '#8e44ad',
};
/** Pixels between a one-way road's arrows, and along an arrow's barb. */
const ARROW = { spacing: 70, barb: 5 };
/** A longer name is cut short. */
const MOST_LETTERS = 40;
/** The names of more doors and walls than this would hide the map. */
const MOST_NAMES = 80;

/** What a map says beyond its shapes: one-way roads, locks, breakable walls, zones and names. */
export function drawSigns(
  map: CompiledMap,
  frame: Frame,
  floor: number,
): { inMetres: string[]; inPixels: string[] } {
  const { data, geometry } = map;
  const middleOf = ({ from, to }: { from: Vec2; to: Vec2 }): Vec2 => between(from, to, 0.5);
  const gates = geometry.gates.filter((gate) => {
    const [x, z] = middleOf(gate);
    return (
      inBounds(frame, { x, z }) && Math.abs(gate.y - floorHeightAt(map, { x, y: gate.y, z }, floor)) < 0.5
    );
  });
  const marked = gates
    .filter(({ kind, locked }) => kind === 'wall' || locked)
    .map(({ kind, from, to, thickness }) => {
      const part = kind === 'wall' ? 'breakable wall' : 'locked door';
      const width = Math.max(thickness, 3 / frame.scale);
      return element('path', {
        class: part,
        d: openPath([from, to]),
        stroke: SIGN_COLOURS[part],
        'stroke-width': width,
      });
    });
  const { zone } = SIGN_COLOURS;
  const style = { fill: zone, 'fill-opacity': 0.12, stroke: zone, 'stroke-width': 1.5 / frame.scale };
  const zones = data.zones.map(({ outline }) =>
    element('path', { class: 'zone', d: closedPath([outline]), ...style }),
  );

  const bearer = (name: string, [x, z]: Vec2, rules = ''): Bearer[] => {
    const letters = [...name];
    const short = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join('')}…` : name;
    return inBounds(frame, { x, z }) ? [{ name: short + rules, at: toPixels(frame, { x, z }), half: 3 }] : [];
  };
  const gateNames = gates.flatMap((gate, i) =>
    gate.name === undefined || gate.name === gates[i - 1]?.name ? [] : bearer(gate.name, middleOf(gate)),
  );
  const names = [
    ...data.zones.flatMap((each) => {
      const rules = (['noSpawn', 'noEntry', 'ignoreCrime'] as const).filter((rule) => each[rule]);
      return bearer(each.name, meanOf(each.outline), rules.length > 0 ? ` (${rules.join(', ')})` : '');
    }),
    ...(gateNames.length > MOST_NAMES ? [] : gateNames),
  ];
  const arrows = data.roads
    .filter(({ oneWay }) => oneWay)
    .flatMap(({ points }) => arrowsAlong(points, frame));
  return {
    inMetres: [...zones, ...marked],
    inPixels: [
      ...(arrows.length > 0 ? [element('g', { class: 'one way' }, arrows)] : []),
      ...drawLabels(names, frame),
    ],
  };
}

function meanOf(ring: Ring): Vec2 {
  const mean = (axis: 0 | 1): number => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length;
  return [mean(0), mean(1)];
}

/** Evenly along a road, and at least one. */
function arrowsAlong(points: Ring, frame: Frame): string[] {
  const legs = points.slice(1).map((to, i) => ({ from: points[i], to, metres: span(points[i], to) }));
  const total = legs.reduce((sum, { metres }) => sum + metres, 0);
  const gap = total / Math.ceil((total * frame.scale) / ARROW.spacing);
  const arrows: string[] = [];
  let next = gap / 2;
  for (const { from, to, metres } of legs) {
    const [dx, dy] = [0, 1].map((axis) => (ARROW.barb * (to[axis] - from[axis])) / metres);
    for (; next < metres; next += gap) {
      const [x, z] = between(from, to, next / metres);
      const [px, py] = toPixels(frame, { x, z });
      const barbs: Vec2[] = [
        [px - dx - dy, py - dy + dx],
        [px, py],
        [px - dx + dy, py - dy - dx],
      ];
      if (inBounds(frame, { x, z })) arrows.push(line(barbs, SIGN_COLOURS['one way'], 2));
    }
    next -= metres;
  }
  return arrows;
}
