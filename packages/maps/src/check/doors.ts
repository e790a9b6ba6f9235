import { between, span, type CompiledMap, type MapGate, type Vec3 } from '@foi/sim';
import { leastBy } from './entries';
import { spot, type Finding } from './finding';

/** Metres beyond touching a door that somebody stands to use it. */
const STEP_BACK = 0.1;
/** How far along a door its sides are tried. */
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8];

/** Doors that lead nowhere or that nobody can get to, locked or not, and the buildings that have the latter. */
export function findBadDoors(map: CompiledMap, home: Vec3): { findings: Finding[]; shut: Set<number> } {
  const { navigation, geometry } = map;
  const findings: Finding[] = [];
  const shut = new Set<number>();
  const doors = geometry.gates.filter(({ kind }) => kind === 'door');
  // Of a building that nobody gets into, the outer door is the one to name.
  for (const door of doors.sort((a, b) => Number(b.outer) - Number(a.outer))) {
    const [x, z] = between(door.from, door.to, 0.5);
    const sides = [1, -1].flatMap((side) => stepOf(map, door, side) ?? []);
    const isReached = sides.some((step) => navigation.isReachable(home, step));
    if (sides.length === 2 && (isReached || shut.has(door.building))) continue;
    if (!isReached) shut.add(door.building);
    const named = door.name === undefined ? '' : `(${JSON.stringify(door.name)}) `;
    const where = { at: spot({ x, y: door.y, z }), entry: entryOf(map, door) };
    findings.push(
      sides.length < 2
        ? {
            kind: 'door-blocked',
            severity: 'error',
            ...where,
            problem: `${named}has no room to stand on ${sides.length === 0 ? 'either side' : 'one side'}`,
            cure: 'move it to a wall with 1 m clear on both sides, or remove it',
          }
        : {
            kind: 'door-unreachable',
            severity: 'error',
            ...where,
            problem: `${named}cannot be walked to from the rest of the map`,
            cure: door.outer
              ? 'open a way to it, or move it to a wall on the street'
              : 'add a door or stairs that lead to it',
          },
    );
  }
  return { findings, shut };
}

/** Somewhere to stand on one side of a door, if there is anywhere. */
function stepOf(
  { navigation }: CompiledMap,
  { from, to, y, thickness }: MapGate,
  side: number,
): Vec3 | undefined {
  const out = (side * (thickness / 2 + navigation.walkerRadius + STEP_BACK)) / span(from, to);
  return SHARES.map((share) => between(from, to, share))
    .map(([x, z]) => ({ x: x + (to[1] - from[1]) * out, y, z: z + (from[0] - to[0]) * out }))
    .find((step) => navigation.isWalkable(step));
}

function entryOf({ data }: CompiledMap, { building, from, to, y }: MapGate): string {
  const { doors, base, height, floors } = data.buildings[building];
  const middle = between(from, to, 0.5);
  const index = leastBy(doors.keys(), (i) => {
    const { at, floor } = doors[i];
    return span(at, middle) + Math.abs(base + ((height - base) * floor) / floors - y);
  });
  return `buildings[${building}].doors[${index}]`;
}
