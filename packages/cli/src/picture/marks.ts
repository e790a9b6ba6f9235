import type { Vec2 } from '@foi/sim';
import { element, label, openPath } from './svg';

// The marks that both the picture and its legend draw, in pixels.

export const INK = '#111111';

export function line(points: readonly Vec2[], stroke: string, width: number, dashed = false): string {
  const dashes = dashed && { 'stroke-dasharray': '7 4' };
  const style = { stroke, 'stroke-width': width, fill: 'none', 'stroke-linejoin': 'round', ...dashes };
  return element('path', { d: openPath(points), ...style });
}

export function shot(from: Vec2, to: Vec2): string {
  return element('path', { class: 'shot', d: openPath([from, to]), stroke: '#c9a400', opacity: 0.6 });
}

export function crash([x, y]: Vec2, size: number): string {
  const strokes = [size, -size].map(
    (rise) =>
      `${openPath([
        [x - size, y - rise],
        [x + size, y + rise],
      ])}`,
  );
  return element('path', { class: 'crash', d: strokes.join(''), stroke: INK, 'stroke-width': 2 });
}

export function fire([cx, cy]: Vec2, r: number): string {
  return element('circle', {
    class: 'fire',
    cx,
    cy,
    r,
    fill: '#ff6a00',
    'fill-opacity': 0.4,
    stroke: '#ff6a00',
  });
}

export function strip(ends: readonly Vec2[]): string {
  return element('path', {
    class: 'strip',
    d: openPath(ends),
    stroke: '#b0179b',
    'stroke-width': 3,
    'stroke-dasharray': '2 1',
  });
}

/** A helicopter's way, and where that ends, its rotor. */
export function flight(points: readonly Vec2[]): string {
  const [x, y] = points[points.length - 1];
  const stroke = { stroke: '#0b7fab', 'stroke-width': 2, fill: 'none' };
  return element('g', { class: 'helicopter', ...stroke }, [
    element('path', { d: openPath(points), 'stroke-dasharray': '2 4' }),
    element('circle', { cx: x, cy: y, r: 8 }),
    element('path', { d: `M${(x - 8).toFixed(1)} ${y.toFixed(1)}h16m-8 -8v16` }),
  ]);
}

/** The ground that a light of some radius has swept. */
export function searchlight(points: readonly Vec2[], r: number): string {
  const style = {
    stroke: '#ffd400',
    'stroke-width': 2 * r,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return element('path', {
    class: 'searchlight',
    d: openPath([points[0], ...points]),
    ...style,
    fill: 'none',
    opacity: 0.18,
  });
}

/** A short stroke, as a key to a colour. */
export function swatch([x, y]: Vec2, colour: string, width: number, dashed = false): string {
  const ends = [-10, 10].map((dx): Vec2 => [x + dx, y]);
  return line(ends, colour, width, dashed);
}

/** A numbered moment or finding. */
export function beat([cx, cy]: Vec2, number: number, fill = '#ffe14d'): string {
  const disc = element('circle', { class: 'beat', cx, cy, r: 9, fill, stroke: INK });
  return disc + label(String(number), { x: cx, y: cy + 4.5, 'text-anchor': 'middle', 'font-weight': 'bold' });
}

export function start([cx, cy]: Vec2, stroke: string): string {
  return element('circle', { cx, cy, r: 3.5, fill: '#ffffff', stroke, 'stroke-width': 1.5 });
}

export function person([cx, cy]: Vec2, r: number, fill: string): string {
  return element('circle', { class: 'person', cx, cy, r, fill, stroke: '#ffffff' });
}

/** Its nose is pointed. */
export function car([x, y]: Vec2, heading: number, length: number, width: number, fill: string): string {
  const [side, end] = [width / 2, length / 2];
  const outline: Vec2[] = [
    [-side, -end],
    [side, -end],
    [side, end * 0.7],
    [0, end],
    [-side, end * 0.7],
  ];
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${((-heading * 180) / Math.PI).toFixed(1)})`;
  return element('path', { class: 'car', d: `${openPath(outline)}Z`, transform, fill, stroke: '#ffffff' });
}
