import { buildingAt, signedArea, type CompiledMap, type NavigationCell, type Vec3 } from '@foi/sim';
import { leastBy } from './entries';
import { spot, type Finding } from './finding';

export interface Patch {
  corners: NavigationCell['corners'];
  middle: Vec3;
  area: number;
}

/** Walkable ground that is joined without passing a door. */
interface Region {
  patches: Patch[];
  area: number;
  /** The middle of its largest patch. */
  at: Vec3;
}

/** The ground that play is on, and the rest. */
export interface Ground {
  /** A place on it. */
  home: Vec3;
  main: Region[];
  apart: Region[];
}

/** Square metres under which a sealed space is a cupboard or a gap behind the stairs. */
const LEAST_ROOM = 6;
/** Ground outdoors that is cut off is taken for a courtyard, up to this share of the main ground. */
const YARD_SHARE = 0.2;

export const areaOf = (parts: readonly { area: number }[]): number =>
  parts.reduce((sum, { area }) => sum + area, 0);

export function surveyGround({ navigation }: CompiledMap, home: Vec3): Ground {
  const byRegion = new Map<number, Patch[]>();
  for (const { corners, region, gates } of navigation.cells()) {
    if (gates.length > 0) continue;
    const mean = (axis: keyof Vec3): number =>
      corners.reduce((sum, at) => sum + at[axis], 0) / corners.length;
    const area = Math.abs(signedArea(corners.map(({ x, z }) => [x, z])));
    const patch = { corners, area, middle: { x: mean('x'), y: mean('y'), z: mean('z') } };
    if (!byRegion.get(region)?.push(patch)) byRegion.set(region, [patch]);
  }
  const ground: Ground = { home, main: [], apart: [] };
  for (const patches of byRegion.values()) {
    const at = (leastBy(patches, ({ area }) => -area) as Patch).middle;
    ground[navigation.isReachable(home, at) ? 'main' : 'apart'].push({ patches, at, area: areaOf(patches) });
  }
  return ground;
}

/** Rooms and ground that nobody can walk to. Buildings in `shut` have been reported already, by a door. */
export function findCutOffGround(
  map: CompiledMap,
  { main, apart }: Ground,
  shut: ReadonlySet<number>,
): Finding[] {
  const findings: Finding[] = [];
  const reported = new Set(shut);
  const largestYard = YARD_SHARE * areaOf(main);
  for (const { at, area } of [...apart].sort((a, b) => b.area - a.area)) {
    const building = buildingAt(map, at);
    const size = `${Math.round(area)} m²`;
    if (building < 0 && area > largestYard) {
      findings.push({
        kind: 'cut-off-ground',
        severity: 'warning',
        at: spot(at),
        entry: 'bounds',
        problem: `hold ${size} of ground that nobody can walk to from the rest`,
        cure: 'open a way at least 0.8 m wide, or keep players out of it',
      });
    } else if (building >= 0 && area >= LEAST_ROOM && !reported.has(building)) {
      reported.add(building);
      findings.push({
        kind: 'sealed-room',
        severity: 'warning',
        at: spot(at),
        entry: `buildings[${building}]`,
        problem: `has ${size} of floor that nobody can walk to`,
        cure:
          at.y > 0
            ? 'add a door on that storey, or stairs to it'
            : 'add a door to it, or move what stands across it',
      });
    }
  }
  return findings;
}
