import { clamp, MAP_LIMITS } from '@foi/sim';
import { centimetres } from '../shapes/precision';
import type { Barrier, Entrance, Storeys } from '../town/town';
import type { Tagged } from './tags';

const STOREY_HEIGHT = 3;
const MOST_FLOORS = 200;
const CANOPY = { height: 5, thickness: 0.5 };
const SKYWAY_BASE = 5;

const ONE_STOREY = [
  'garage',
  'garages',
  'shed',
  'hut',
  'kiosk',
  'cabin',
  'bungalow',
  'greenhouse',
  'service',
];
const FOUR_STOREYS = ['apartments', 'office', 'hotel', 'hospital', 'dormitory', 'church', 'cathedral'];

const BARRIERS = new Map(
  Object.entries({
    wall: { height: 2, thickness: 0.3 },
    city_wall: { height: 6, thickness: 1.5 },
    retaining_wall: { height: 1, thickness: 0.3 },
    fence: { height: 1.5, thickness: 0.1 },
    hedge: { height: 1.5, thickness: 0.6 },
    guard_rail: { height: 0.75, thickness: 0.2 },
    jersey_barrier: { height: 0.9, thickness: 0.6 },
  }),
);

const GATES = [
  'gate',
  'entrance',
  'lift_gate',
  'swing_gate',
  'sliding_gate',
  'wicket_gate',
  'kissing_gate',
  'stile',
];
const GATE_WIDTH = { least: 1.5, usual: 2 };

export function isBuilding(element: Tagged): boolean {
  return !element.is('building', '', 'no', 'none', 'proposed', 'demolished', 'razed', 'destroyed');
}

export function isUnderground(element: Tagged): boolean {
  if (element.is('location', 'underground') || element.is('building', 'underground')) return true;
  if (element.is('building:levels', '0') && element.has('building:levels:underground')) return true;
  // A negative layer alone may only mean that a bridge passes overhead.
  const hinted =
    element.side('layer') < 0 || element.side('level') < 0 || element.is('parking', 'underground');
  return hinted && element.is('height', '') && element.is('building:levels', '', '0');
}

export function describeBuilding(building: Tagged): Storeys {
  const levels = building.number('building:levels', 0, MOST_FLOORS) || undefined;
  const stated = building.number('height', 1) ?? building.number('building:height', 1);
  const lowest = building.number('building:min_level', 0, MOST_FLOORS);
  const storey = stated && levels ? stated / levels : STOREY_HEIGHT;
  const underside = building.number('min_height', 0) ?? (lowest ? lowest * storey : undefined);

  if (building.is('building', 'roof', 'carport', 'canopy')) {
    const top = stated ?? Math.max(CANOPY.height, (underside ?? 0) + CANOPY.thickness);
    return fit(underside || top - CANOPY.thickness, top, 1);
  }
  const base = underside ?? (building.is('building', 'bridge') ? SKYWAY_BASE : 0);
  const usual = building.is('building', ...ONE_STOREY, 'bridge')
    ? 1
    : building.is('building', ...FOUR_STOREYS)
      ? 4
      : 2;
  const counted = levels && levels * STOREY_HEIGHT > base ? levels * STOREY_HEIGHT : undefined;
  const top = stated ?? counted ?? base + usual * STOREY_HEIGHT;
  return fit(base, top, Math.round((top - base) / storey));
}

/** Makes sizes that contradict each other into ones that a map can hold. */
function fit(base: number, top: number, floors: number): Storeys {
  const height = centimetres(Math.min(top, MAP_LIMITS.height));
  return { height, base: centimetres(clamp(base, 0, height - 0.1)), floors: clamp(floors, 1, MOST_FLOORS) };
}

export function describeBarrier(way: Tagged): Pick<Barrier, 'height' | 'thickness'> | undefined {
  const usual = BARRIERS.get(way.get('barrier'));
  if (!usual || isUnderground(way)) return;
  return {
    height: way.number('height', 0.1, 50) ?? usual.height,
    thickness: way.number('width', 0.05, 5) ?? usual.thickness,
  };
}

/** The width of the opening that a node makes in a wall, if it makes one. */
export function gateWidth(node: Tagged): number | undefined {
  if (!node.is('barrier', ...GATES) && !node.has('entrance')) return;
  return Math.max(node.number('width', 0.1, 30) ?? GATE_WIDTH.usual, GATE_WIDTH.least);
}

export function isEntrance(node: Tagged): boolean {
  return !node.is('entrance', '') || !node.is('door', '') || node.is('building', 'entrance');
}

/** `door=no` is a doorway with nothing in it, and so still a way in. */
export function describeEntrance(node: Tagged): Pick<Entrance, 'width' | 'state'> {
  if (node.is('entrance', 'no')) return { state: 'sealed' };
  // Exits open from the inside only, and a private entrance takes a key.
  const needsKey = node.is('entrance', 'exit', 'emergency') || node.is('access', 'private', 'no');
  const locked = node.is('locked', '') ? needsKey && !node.is('door', 'no') : node.has('locked');
  const width = node.number('door:width', 0.1, 30) ?? node.number('width', 0.1, 30);
  return { width, state: locked ? 'locked' : 'unlocked' };
}
