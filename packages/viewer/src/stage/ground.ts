import { between, boundsOf, boundsRing, nearestShare, span, strip } from '@foi/sim';
import type { CompiledMap, Ring, Vec2 } from '@foi/sim';
import type { BufferGeometry } from 'three';
import { Mesher } from './mesher';

const COLOURS = {
  beyond: 0x5f8062,
  grass: 0x86a872,
  yard: 0xa9a89c,
  pavement: 0xb9b6ad,
  kerb: 0xd9d6cc,
  asphalt: 0x565b68,
  white: 0xd5d8dc,
  yellow: 0xe3c160,
  zone: 0x58c7e8,
  closedZone: 0xf0806a,
};
const PAVEMENT = 2.6;
const KERB = 0.25;
const YARD = 1.8;
/** Metres. Markings are laid a step at a time, and only on roads this wide. */
const STEP = 1.5;
const MARKED_WIDTH = 5.5;
const CELL = 32;

interface Stretch {
  from: Vec2;
  to: Vec2;
  width: number;
  oneWay: boolean;
}

/** All that lies flat. It is all at one height, so it must be drawn in order, with no depth test. */
export function buildGround({ data, geometry }: CompiledMap): BufferGeometry {
  const mesher = new Mesher();
  const edge = boundsRing(geometry.bounds);
  mesher.paint(COLOURS.beyond).flat([boundsRing(boundsOf(edge, 4000)), edge]);
  mesher.paint(data.roads.length > 0 ? COLOURS.grass : COLOURS.yard).flat([edge]);
  mesher.paint(COLOURS.yard);
  for (const { footprint } of data.buildings) {
    footprint.forEach((from, i) => {
      const to = footprint[(i + 1) % footprint.length];
      const over = YARD / span(from, to);
      if (over < 1) mesher.convex(strip(between(from, to, -over), between(from, to, 1 + over), 2 * YARD));
    });
  }
  for (const [colour, margin] of [
    [COLOURS.pavement, PAVEMENT],
    [COLOURS.kerb, KERB],
    [COLOURS.asphalt, 0],
  ]) {
    mesher.paint(colour);
    for (const { points, width } of data.roads) addLine(mesher, points, width + 2 * margin);
  }
  const stretches = data.roads.flatMap(({ points, width, oneWay }) =>
    points.slice(1).map((to, i) => ({ from: points[i], to, width, oneWay })),
  );
  const isJunction = junctionsOf(stretches);
  for (const stretch of stretches) if (stretch.width >= MARKED_WIDTH) mark(mesher, stretch, isJunction);
  for (const { outline, noEntry } of data.zones)
    addLine(mesher.paint(noEntry ? COLOURS.closedZone : COLOURS.zone), [...outline, outline[0]], 0.35);
  return mesher.build();
}

/** A broad line with round bends and ends. */
function addLine(mesher: Mesher, points: Ring, width: number): void {
  const sides = width > 4 ? 16 : 6;
  points.forEach((at, i) => {
    if (i > 0 && span(points[i - 1], at) > 0) mesher.convex(strip(points[i - 1], at, width));
    mesher.disc(at, width / 2, sides);
  });
}

type JunctionTest = (at: Vec2, own: Stretch) => boolean;

/** Tells whether a point of one stretch is on, or about to meet, another that runs across it. */
function junctionsOf(stretches: readonly Stretch[]): JunctionTest {
  const cells = new Map<string, Set<Stretch>>();
  const keyOf = (x: number, z: number): string => `${Math.floor(x / CELL)} ${Math.floor(z / CELL)}`;
  for (const stretch of stretches) {
    const steps = Math.ceil(span(stretch.from, stretch.to) / CELL) || 1;
    for (let i = 0; i <= steps; i++) {
      const [x, z] = between(stretch.from, stretch.to, i / steps);
      for (let near = 0; near < 9; near++) {
        const key = keyOf(x + ((near % 3) - 1) * CELL, z + (Math.floor(near / 3) - 1) * CELL);
        cells.set(key, (cells.get(key) ?? new Set<Stretch>()).add(stretch));
      }
    }
  }
  const angleOf = ({ from, to }: Stretch): number => Math.atan2(to[0] - from[0], to[1] - from[1]);
  return (at, own) => {
    for (const other of cells.get(keyOf(...at)) ?? []) {
      const { from, to, width } = other;
      if (Math.abs(Math.sin(angleOf(other) - angleOf(own))) < 0.5) continue;
      if (span(at, between(from, to, nearestShare(from, to, at))) < width / 2 + STEP) return true;
    }
    return false;
  };
}

/** Dashes down the middle, and a crossing where a long enough run of them meets a junction. */
function mark(mesher: Mesher, stretch: Stretch, isJunction: JunctionTest): void {
  const { from, to, width, oneWay } = stretch;
  const length = span(from, to);
  const steps = Math.floor(length / STEP);
  const [acrossX, acrossZ] = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  const place = (step: number, aside = 0): Vec2 => {
    const [x, z] = between(from, to, step / steps);
    return [x + acrossX * aside, z + acrossZ * aside];
  };
  const crossing = (step: number): void => {
    const bars = Math.floor(width - 0.6);
    mesher.paint(COLOURS.white, 0.8);
    for (let aside = (1 - bars) / 2; aside < bars / 2; aside++)
      mesher.convex(strip(place(step + 0.2, aside), place(step + 1.8, aside), 0.5));
  };
  for (let start = 0, end = 0; start < steps; start = ++end) {
    while (end < steps && !isJunction(place(end + 0.5), stretch)) end++;
    const isLong = end - start > 14;
    const [opens, closes] = [isLong && start > 0, isLong && end < steps];
    if (opens) crossing(start);
    if (closes) crossing(end - 2);
    mesher.paint(oneWay ? COLOURS.white : COLOURS.yellow);
    for (let step = start + (opens ? 3 : 1); step + 2 <= end - (closes ? 3 : 0); step += 4)
      mesher.convex(strip(place(step), place(step + 2), 0.18));
  }
}
