import { between, boundsRing, signedArea, span, type Bounds, type Ring, type Vec2 } from '@foi/sim';
import { toCentimetres } from '../shapes/precision';
import type { Dice } from './dice';
import { sizeOf, type Site } from './site';

const FLOOR_HEIGHT = 3;
const SHORTEST_SIDE = 12;
/** Wide enough for a walker and too narrow for a car. */
export const WALKWAY_WIDTH = 1.6;
/** A deeper plot is always split by a walkway, or it could wall a building in on every side. */
const DEEPEST_TERRACE = 55;
/** The length of the face that takes the place of a wedge's sharp tip. */
const TIP_WIDTH = 4;
/** Square metres. A smaller corner is left as open ground. */
const SMALLEST_WEDGE = 150;

/** Fills a plot with rectangular buildings, some wall to wall and some with a walkway between. */
export function buildOn(site: Site, plot: Bounds): void {
  for (const lot of divide(plot, site.dice)) addBuilding(site, boundsRing(setBack(lot, site.dice)));
}

/** Fills the part of a plot where `clearance`, a distance from a straight line, is positive. */
export function buildBeside(site: Site, plot: Bounds, clearance: (point: Vec2) => number): void {
  for (const lot of divide(plot, site.dice)) {
    const wedge = clip(boundsRing(lot), clearance);
    if (signedArea(wedge) >= SMALLEST_WEDGE) addBuilding(site, blunt(wedge));
  }
}

function addBuilding({ dice, downtown, buildings }: Site, outline: Ring): void {
  const central = Math.max(0, 1 - span(outline[0], downtown.at) / downtown.radius);
  const floors = dice.roll(1, 4) + dice.roll(0, Math.round(central * central * 24));
  const height = floors * FLOOR_HEIGHT + dice.roll(0, 2) / 2;
  buildings.push({ footprint: outline.map(toCentimetres), height, floors });
}

function divide(plot: Bounds, dice: Dice): Bounds[] {
  const [sizeX, sizeZ] = sizeOf(plot);
  const longest = Math.max(sizeX, sizeZ);
  if (longest <= dice.roll(35, 60)) return [plot];
  const cut = Math.round((longest * dice.roll(36, 60)) / 100);
  const gap = Math.min(sizeX, sizeZ) > DEEPEST_TERRACE || dice.chance(0.25) ? WALKWAY_WIDTH : 0;
  const [min, max] = sizeX >= sizeZ ? (['minX', 'maxX'] as const) : (['minZ', 'maxZ'] as const);
  const halves = [
    { ...plot, [max]: plot[min] + cut },
    { ...plot, [min]: plot[min] + cut + gap },
  ];
  return halves.flatMap((half) => divide(half, dice));
}

/** Pulls some sides in, which leaves forecourts and yards. */
function setBack(lot: Bounds, dice: Dice): Bounds {
  const [sizeX, sizeZ] = sizeOf(lot);
  const step = (size: number): number =>
    size >= SHORTEST_SIDE + 14 && dice.chance(0.2) ? dice.roll(4, 7) : 0;
  return {
    minX: lot.minX + step(sizeX),
    minZ: lot.minZ + step(sizeZ),
    maxX: lot.maxX - step(sizeX),
    maxZ: lot.maxZ - step(sizeZ),
  };
}

function clip(ring: Ring, clearance: (point: Vec2) => number): Ring {
  return ring.flatMap((from, i) => {
    const to = ring[(i + 1) % ring.length];
    const [here, there] = [clearance(from), clearance(to)];
    const crossing = here * there < 0 ? [between(from, to, here / (here - there))] : [];
    return here >= 0 ? [from, ...crossing] : crossing;
  });
}

function blunt(ring: Ring): Ring {
  return ring.flatMap((tip, i) => {
    const [before, after] = [ring[(i + ring.length - 1) % ring.length], ring[(i + 1) % ring.length]];
    const [a, b] = [before, after].map((end) => between(tip, end, TIP_WIDTH / span(tip, end)));
    const sharp = span(a, b) < TIP_WIDTH;
    return sharp ? [a, b] : [tip];
  });
}
