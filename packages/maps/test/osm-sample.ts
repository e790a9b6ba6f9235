import { boundsRing, type Vec2 } from '@foi/sim';
import { fromOsm } from '../src';

/** Samples are drawn in metres around the point where the equator meets the prime meridian. */
export const latOf = (z: number) => -z / 110574.27582;
export const lonOf = (x: number) => x / 111319.49079;

const nodeId = ([x, z]: Vec2) => Math.round(x * 10 + 500_000) * 1_000_000 + Math.round(z * 10 + 500_000);

const tagsXml = (tags: string) =>
  [...tags.matchAll(/(\S+?)=(.*?)(?= \S+=|$)/g)]
    .map(([, key, value]) => `<tag k="${key}" v="${value.replaceAll('"', '&quot;')}"/>`)
    .join('');

export const node = (at: Vec2, tags = '') =>
  `<node id="${nodeId(at)}" lat="${latOf(at[1])}" lon="${lonOf(at[0])}">${tagsXml(tags)}</node>`;

/** A way and its nodes. Tags are written `key=value key=value`, and a null stands for a missing node. */
export function way(id: number, tags: string, ...points: (Vec2 | null)[]): string {
  const refs = points.map((point) => `<nd ref="${point ? nodeId(point) : 1}"/>`).join('');
  return [
    ...points.flatMap((point) => (point ? node(point) : [])),
    `<way id="${id}">${refs}${tagsXml(tags)}</way>`,
  ].join('\n');
}

export function multipolygon(id: number, tags: string, members: [ref: number, role: string][]): string {
  const list = members.map(([ref, role]) => `<member type="way" ref="${ref}" role="${role}"/>`).join('');
  return `<relation id="${id}">${list}${tagsXml(`type=multipolygon ${tags}`.trim())}</relation>`;
}

export function box(minX: number, minZ: number, maxX: number, maxZ: number): Vec2[] {
  const ring = boundsRing({ minX, minZ, maxX, maxZ });
  return [...ring, ring[0]];
}

export const BOUNDS = `<bounds minlat="${latOf(200)}" minlon="${lonOf(-200)}" maxlat="${latOf(-200)}" maxlon="${lonOf(200)}"/>`;

export const osm = (...elements: string[]) =>
  `<?xml version="1.0"?>\n<osm version="0.6">\n${elements.join('\n')}\n</osm>\n`;

/** Imports the elements inside bounds that reach 200 m from the origin. */
export function town(...elements: string[]) {
  const { map, notes } = fromOsm(osm(BOUNDS, ...elements));
  return {
    map,
    notes: notes.join('\n'),
    roads: map.roads ?? [],
    walls: map.walls ?? [],
    buildings: map.buildings ?? [],
  };
}

/** A street along z = 0, with a point at x = -50, 0 and 50 for side roads to start from. */
export const STREET = way(900, 'highway=residential', [-150, 0], [-50, 0], [0, 0], [50, 0], [150, 0]);
