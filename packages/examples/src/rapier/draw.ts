import type { Vec2 } from '@foi/sim';
import type { Chase } from './chase';

const pathOf = (points: readonly Vec2[]): string =>
  `M${points.map(([x, z]) => `${x.toFixed(1)} ${z.toFixed(1)}`).join(' ')}`;

/** The police are blue and the suspect is red, darker on foot. Rings mark where the police hit walls. */
export function drawChase({ map, tracks, wallHits }: Chase): string {
  const { bounds, walls } = map.geometry;
  const box = [bounds.minX, bounds.minZ, bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ];
  const level = walls.filter(({ bottom }) => bottom < 1).map(({ from, to }) => pathOf([from, to]));
  const lines = tracks.map(({ police, onFoot, points }) => {
    const colour = police ? (onFoot ? 'navy' : 'dodgerblue') : onFoot ? 'darkred' : 'tomato';
    return `<path d="${pathOf(points)}" stroke="${colour}"/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}" width="1000" fill="none" stroke-width="0.7" style="background:white">`,
    `<path d="${level.join('')}" stroke="silver" stroke-width="0.5"/>`,
    ...lines,
    ...wallHits.map(([x, z]) => `<circle cx="${x}" cy="${z}" r="4" stroke="black"/>`),
    '</svg>',
  ].join('\n');
}
