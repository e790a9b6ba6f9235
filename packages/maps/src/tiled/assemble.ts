import { boundsOf, boundsRing, clamp, NARROWEST_DOOR, span } from '@foi/sim';
import type { Bounds, MapData, Polygon, RampData, Ring, Vec2, ZoneData } from '@foi/sim';
import type { Notes } from '../notes';
import type { Tagged } from '../osm/tags';
import { intersect } from '../shapes/areas';
import { centimetres, toCentimetres } from '../shapes/precision';
import { cropLines } from '../town/crop';
import { isTrue } from './collision';
import { axisOf, isArea, type Figure } from './figures';
import { furnish, type Fittings, type Shell } from './interiors';
import { joinRoads, type DrawnRoad } from './join-roads';
import type { Kind, Thing } from './objects';
import type { Mass } from './tiles';

interface Parts extends Fittings {
  bounds: Bounds;
  notes: Notes;
  roads: DrawnRoad[];
  shells: Shell[];
  ramps: RampData[];
  zones: ZoneData[];
}

const STOREY_HEIGHT = 3;
const MOST_FLOORS = 200;
const ROAD_WIDTH = 8;
const RAMP = { width: 5, slope: 0.15 };

const ADD: Record<Kind, (parts: Parts, thing: Thing) => void> = {
  road(parts, { tags, figure }) {
    const line = lineOf(figure);
    const width = tags.number('width', 1, 100) ?? clamp(line.width ?? ROAD_WIDTH, 1, 100);
    for (const points of crop(parts, tags, line.points))
      parts.roads.push({ id: tags.id, points, width, ...flags(tags, 'oneWay') });
  },
  building: (parts, thing) => addShell(parts, thing, true),
  solid: (parts, thing) =>
    thing.figure.form === 'line' ? ADD.wall(parts, thing) : addShell(parts, thing, false),
  wall(parts, { name, tags, figure }) {
    const line = lineOf(figure);
    const thickness = tags.number('thickness', 0.01, 100) ?? (line.width && clamp(line.width, 0.01, 100));
    const rest = {
      ...given({ height: tags.number('height', 0.01), thickness, name, floor: floorOf(tags) }),
      ...flags(tags, 'breakable'),
    };
    for (const points of crop(parts, tags, line.points))
      parts.walls.push({ id: tags.id, data: { points, ...rest } });
  },
  door({ doors }, { name, tags, figure }) {
    const data = {
      ...opening(figure, tags, NARROWEST_DOOR, 20),
      ...given({ name }),
      ...flags(tags, 'locked'),
    };
    doors.push({ id: tags.id, data });
  },
  window: ({ windows }, { tags, figure }) =>
    void windows.push({ id: tags.id, data: opening(figure, tags, 0.2, 100) }),
  stair(parts, { tags, figure }) {
    const ends = endsOf(parts, tags, figure);
    if (ends)
      parts.stairs.push({
        id: tags.id,
        data: { ...ends, ...given({ width: tags.number('width', 1, 20), floor: floorOf(tags) }) },
      });
  },
  ramp(parts, { tags, figure }) {
    const ends = endsOf(parts, tags, figure);
    if (!ends) return;
    const length = span(ends.from, ends.to);
    const height =
      tags.number('height', 0.01, Math.min(length, 1000)) ?? clamp(centimetres(length * RAMP.slope), 0.01, 2);
    parts.ramps.push({ ...ends, width: tags.number('width', 1, 100) ?? RAMP.width, height });
  },
  zone(parts, { name, tags, figure }) {
    for (const [outline] of areasOf(parts, tags, figure))
      parts.zones.push({
        name: name || tags.id,
        outline,
        ...flags(tags, 'noSpawn', 'noEntry', 'ignoreCrime'),
      });
  },
};

/** Makes the lists of a map from objects and blocked tiles, in metres. `cellSize` says how sloppy a hand may be. */
export function assemble(
  things: readonly Thing[],
  masses: readonly Mass[],
  bounds: Bounds,
  cellSize: number,
  notes: Notes,
): Partial<MapData> {
  const parts: Parts = {
    bounds,
    notes,
    roads: [],
    shells: [],
    ramps: [],
    zones: [],
    doors: [],
    windows: [],
    stairs: [],
    walls: [],
  };
  for (const thing of things) ADD[thing.kind](parts, thing);
  for (const { polygon, height } of masses) {
    const data = { ...outlineOf(polygon.map((ring) => ring.map(toCentimetres))), ...given({ height }) };
    parts.shells.push({ id: `tiles at ${data.footprint[0].join(', ')} m`, data, isBuilding: false });
  }
  const { buildings, walls } = furnish(parts.shells, parts, clamp(cellSize, 1, 10), notes);
  return { roads: joinRoads(parts.roads, notes), walls, buildings, ramps: parts.ramps, zones: parts.zones };
}

function addShell(parts: Parts, { tags, figure }: Thing, isBuilding: boolean): void {
  const floors = Math.round(tags.number('floors', 1, MOST_FLOORS) ?? 0);
  const under = tags.number('base', 0, 400);
  const base = under ?? 0;
  const height =
    tags.number('height', base + 0.01) ?? (floors || base ? base + (floors || 1) * STOREY_HEIGHT : undefined);
  for (const polygon of areasOf(parts, tags, figure)) {
    const data = { ...outlineOf(polygon), ...given({ height, base: under, floors: floors || undefined }) };
    parts.shells.push({ id: tags.id, data, isBuilding });
  }
}

function outlineOf([footprint, ...holes]: Polygon): { footprint: Ring; holes?: Ring[] } {
  return { footprint, ...(holes.length > 0 && { holes }) };
}

/** The sound pieces of a figure that are on the map. A line that comes back to its start counts as an outline. */
function areasOf({ bounds, notes }: Parts, { id }: Tagged, figure: Figure): Polygon[] {
  const pieces = figure.points.length > 2 ? intersect([figure.points], [boundsRing(bounds)]) : [];
  if (pieces.length === 0) notes.add('Objects dropped for having no area on the map', id);
  return pieces;
}

function lineOf(figure: Figure): { points: Ring; width?: number } {
  const { form, points } = figure;
  if (form !== 'box') return { points: isArea(figure) ? [...points, points[0]] : points };
  const axis = axisOf(points);
  return { points: axis.points, width: centimetres(axis.width) };
}

function crop({ bounds, notes }: Parts, { id }: Tagged, points: Ring): Ring[] {
  const drop = (): void => notes.add('Objects dropped for having no length on the map', id);
  return cropLines([{ id, points: points.map(toCentimetres) }], bounds, drop).map((line) => line.points);
}

/** Only a line says which end is the foot. */
function endsOf(parts: Parts, tags: Tagged, { form, points }: Figure): { from: Vec2; to: Vec2 } | undefined {
  if (form !== 'line')
    return void parts.notes.add('Ramps and stairs dropped for not being polylines', tags.id);
  const line = crop(parts, tags, [points[0], points[points.length - 1]]).at(0);
  return line && { from: line[0], to: line[1] };
}

function opening(
  { form, points }: Figure,
  tags: Tagged,
  least: number,
  most: number,
): { at: Vec2; width?: number; floor?: number } {
  const { minX, minZ, maxX, maxZ } = boundsOf(points);
  const across = form === 'box' ? axisOf(points).points : form === 'line' ? points : undefined;
  const drawn = across && clamp(centimetres(span(across[0], across[across.length - 1])), least, most);
  const width = tags.number('width', least, most) ?? drawn;
  return { at: [(minX + maxX) / 2, (minZ + maxZ) / 2], ...given({ width, floor: floorOf(tags) }) };
}

function floorOf(tags: Tagged): number | undefined {
  const floor = tags.number('floor', 0, MOST_FLOORS - 1);
  return floor && Math.round(floor);
}

/** The fields that have a value, so that the map holds only what was said. */
function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''),
  ) as Partial<Fields>;
}

function flags<Name extends string>(tags: Tagged, ...names: Name[]): Partial<Record<Name, true>> {
  const set = names.filter((name) => isTrue(tags.get(name.toLowerCase())));
  return Object.fromEntries(set.map((name) => [name, true])) as Partial<Record<Name, true>>;
}
