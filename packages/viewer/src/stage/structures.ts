import { between, boundsOf, buildingAt, contains, span, strip } from '@foi/sim';
import type { Block, CompiledMap, Polygon, Slope, Vec2, Wall } from '@foi/sim';
import type { BufferGeometry } from 'three';
import { FIXED, Mesher, wound } from './mesher';
import { pick, scatter } from './scatter';

const FACADES = [0xe6d3b3, 0xd08c6e, 0xb9c7d1, 0xeee6d8, 0xb5695a, 0x93b0b0, 0xe2b871, 0x9aa3b8, 0xd9aea0];
const ROOFS = [0x7d8491, 0x8f8a86, 0x6d7885, 0x9c8072, 0x86928e];
const COLOURS = {
  plaster: 0xece5d8,
  section: 0x39404e,
  floor: 0xc4b39b,
  stairs: 0x9c7a56,
  wall: 0xb8ab9a,
  ramp: 0xd9a441,
  plant: 0xc3c8ce,
  glass: 0x8fc8ea,
};
const STOREY = 3.2;
const BLANK = 5.6;
const PARAPET = 0.35;

export interface Structures {
  solid: BufferGeometry;
  glass: BufferGeometry;
  /** What can sink out of the camera's way: the map's buildings, in order, and then its tall walls. */
  blocks: Block[];
}

/** All that stands up and never moves. */
export function buildStructures(map: CompiledMap): Structures {
  const { geometry } = map;
  const [solid, glass] = [new Mesher(), new Mesher().paint(COLOURS.glass)];
  const blocks = [...geometry.buildings];
  geometry.buildings.forEach((_, building) => addBuilding(solid, map, building));
  for (const { polygon, bottom, top } of geometry.blocks) {
    const building = begin(solid, ownerOf(map, polygon, bottom), bottom);
    if (map.data.buildings[building]?.doors.length)
      solid.paint(pick(FACADES, building)).sides(polygon, bottom, top, storeyOf(map, building));
  }
  for (const { area, y } of geometry.levels.slice(1)) {
    begin(solid, ownerOf(map, area, y), y);
    solid.paint(COLOURS.floor).flat(area, y + 0.01);
  }
  const gates = new Set(geometry.gates.map(({ wall }) => wall));
  geometry.walls.forEach((wall, i) => {
    const { kind, from, to, thickness, bottom, tops } = wall;
    if (gates.has(i) || (kind !== 'rail' && thickness === 0)) return;
    const [x, z] = between(from, to, 0.5);
    const building = buildingAt(map, { x, y: bottom, z });
    const ring = strip(from, to, kind === 'solid' ? thickness : 0.05);
    if (kind !== 'solid') {
      begin(glass, building, bottom);
      glass.prism(ring, bottom, tops[0]);
    } else if (building >= 0) addInnerWall(solid, map, building, wall);
    else {
      begin(
        solid,
        tops[0] > 1.8 ? blocks.push({ polygon: [ring], bottom, top: tops[0] }) - 1 : FIXED,
        bottom,
      );
      solid.paint(COLOURS.wall).prism(ring, bottom, tops[0]);
    }
  });
  for (const slope of geometry.slopes) (slope.upper < 0 ? addRamp : addStairs)(solid, slope, map);
  return { solid: solid.build(), glass: glass.build(), blocks };
}

function begin(mesher: Mesher, structure: number, base: number, isTrimmed = true): number {
  Object.assign(mesher, { structure, base, isTrimmed });
  return structure;
}

/** A point just to the back of a face, or with a negative depth, in front of it. */
function behind(from: Vec2, to: Vec2, depth: number): Vec2 {
  const [x, z] = between(from, to, 0.5);
  const scale = depth / (span(from, to) || 1);
  return [x - (to[1] - from[1]) * scale, z + (to[0] - from[0]) * scale];
}

function ownerOf(map: CompiledMap, [outline]: Polygon, y: number): number {
  const [from, to] = wound(outline);
  const [x, z] = behind(from, to, 0.05);
  return buildingAt(map, { x, y, z });
}

function storeyOf({ data }: CompiledMap, building: number): number {
  const { height, base, floors } = data.buildings[building];
  return floors > 1 ? (height - base) / floors : height / Math.max(Math.round(height / STOREY), 1);
}

/** The roof, and either the walls of a solid building or the ground floor of a hollow one. */
function addBuilding(mesher: Mesher, map: CompiledMap, building: number): void {
  const { polygon, bottom, top } = map.geometry.buildings[building];
  const isHollow = map.data.buildings[building].doors.length > 0;
  const facade = pick(FACADES, building);
  begin(mesher, building, bottom);
  if (!isHollow) mesher.paint(facade).sides(polygon, bottom, top, storeyOf(map, building));
  else if (bottom === 0) mesher.paint(COLOURS.floor).flat(polygon, 0.01);
  // A solid building keeps its lid as it sinks.
  begin(mesher, building, isHollow ? top : bottom);
  mesher.paint(pick(ROOFS, building, 1)).flat(polygon, top + 0.02);

  begin(mesher, building, top);
  mesher.paint(facade, 1.12);
  for (const ring of polygon) {
    ring.forEach((from, i) => {
      const to = ring[(i + 1) % ring.length];
      if (span(from, to) > 0.5)
        mesher.prism(strip(from, to, 0.4), top - 0.1, top + PARAPET + building * 1e-5);
    });
  }
  const { minX, minZ, maxX, maxZ } = boundsOf(polygon[0]);
  const [a, b] = polygon[0];
  for (let i = 0; i < 3; i++) {
    const x = minX + (maxX - minX) * scatter(building, 10 + i);
    const z = minZ + (maxZ - minZ) * scatter(building, 20 + i);
    const scale = (1.5 + i) / (span(a, b) || 1);
    const to: Vec2 = [x + (b[0] - a[0]) * scale, z + (b[1] - a[1]) * scale];
    if (!strip([x, z], to, 4).every((corner) => contains(polygon, ...corner))) continue;
    mesher
      .paint(COLOURS.plant, 1 - i * 0.2)
      .prism(strip([x, z], to, 1.2 + i * 0.5), top, top + 0.7 + i * 0.4);
  }
}

/** A wall of a hollow building: its own colour where it faces the street, and plaster within. */
function addInnerWall(mesher: Mesher, map: CompiledMap, building: number, wall: Wall): void {
  const { polygon } = map.geometry.buildings[building];
  const { bottom, tops } = wall;
  const ring = wound(strip(wall.from, wall.to, wall.thickness));
  // Only a long blank stretch has windows painted on, so that the real ones stand out.
  const storey = span(wall.from, wall.to) > BLANK ? storeyOf(map, building) : 0;
  begin(mesher, building, bottom);
  ring.forEach((from, i) => {
    const to = ring[(i + 1) % ring.length];
    if (contains(polygon, ...behind(from, to, -0.05)))
      mesher.paint(COLOURS.plaster).side(from, to, bottom, tops[0]);
    else mesher.paint(pick(FACADES, building)).side(from, to, bottom, tops[0], storey);
  });
  mesher.paint(COLOURS.section).convex(ring, tops[0]);
}

function addRamp(mesher: Mesher, { from, to, width, bottom, top }: Slope): void {
  const ring = wound(strip(from, to, width));
  const heightAt = (at: Vec2): number => (span(at, from) < span(at, to) ? bottom + 0.01 : top);
  begin(mesher, FIXED, bottom);
  mesher.paint(COLOURS.ramp).flat([ring], heightAt);
  mesher.paint(COLOURS.ramp, 0.6);
  ring.forEach((a, i) =>
    mesher.side(a, ring[(i + 1) % 4], bottom, heightAt(a), 0, heightAt(ring[(i + 1) % 4])),
  );
}

function addStairs(mesher: Mesher, { from, to, width, bottom, top }: Slope, map: CompiledMap): void {
  const steps = Math.ceil((top - bottom) / 0.25);
  const [x, z] = between(from, to, 0.5);
  begin(mesher, buildingAt(map, { x, y: bottom, z }), bottom, false);
  for (let i = 0; i < steps; i++) {
    const y = bottom + ((top - bottom) * (i + 0.5)) / steps;
    const tread = strip(between(from, to, i / steps), between(from, to, (i + 1) / steps), width);
    mesher.paint(COLOURS.stairs, i % 2 ? 1 : 1.2).prism(tread, Math.max(y - 0.5, bottom), y);
  }
}
