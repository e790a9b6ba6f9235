import { createWorld, distance, findPath, stepWorld } from '@foi/sim';
import type { BuildingData, CompiledMap, Point, Vec2, Vec3 } from '@foi/sim';
import fc from 'fast-check';
import { turnedBy } from '../navigation/scenes';
import { block, line, mapWith } from '../scene';

/** A house 12 m by 10 m with a corner at the origin and a door in the middle of its south side. */
export const house = (rest = {}): BuildingData => block(0, 0, 12, 10, { doors: [{ at: [6, 0] }], ...rest });

export const mapOf = (...buildings: BuildingData[]): CompiledMap => mapWith({ buildings }, 120);

export const STREET = { x: 6, z: -5 };

export const at = ([x, z]: Vec2, y = 0): Vec3 => ({ x, y, z });

/** A person in a world whose doors all stand open. */
export function visitor(map: CompiledMap, start: Point) {
  const world = createWorld({ map, limits: { people: 2, cars: 1 } });
  const { space } = world.state;
  space.wallBits = space.wallBits.slice();
  for (const { kind, wall } of map.geometry.gates) if (kind === 'door') space.wallBits[wall] = 0;
  const id = world.addPerson({ at: start });
  const body = world.state.bodies.get(id);
  const press = (moveX: number, moveZ: number, ticks = 1, sprint = false) => {
    world.setInput(id, { moveX, moveZ, sprint });
    for (let tick = 0; tick < ticks; tick++) stepWorld(world);
  };

  /** Steers from corner to corner of the path, and says how that ended. */
  function walkTo(goal: Point): string {
    const { status, points } = findPath(map, body, goal);
    if (status !== 'complete') return `the path is ${status}`;
    for (const corner of points) {
      for (let left = 120 + 60 * distance(body, corner); distance(body, corner) > 0.1; left--) {
        if (left < 0 || body.airborne) return `stuck or fell at ${[body.x, body.y, body.z]}`;
        const reach = Math.max(distance(body, corner), 0.5);
        press((corner.x - body.x) / reach, (corner.z - body.z) / reach);
      }
    }
    return Math.abs(body.y - (goal.y ?? 0)) < 0.2 ? 'arrived' : `ended at height ${body.y}`;
  }
  return { world, body, press, walkTo };
}

const round = (radius: number, sides: number): Vec2[] =>
  Array.from({ length: sides }, (_, i) => [
    6 + radius * Math.sin((2 * Math.PI * i) / sides),
    radius - radius * Math.cos((2 * Math.PI * i) / sides),
  ]);

/** Each has an edge through (6, 0), floor at (6, 1), and room for a flight. `size` stretches it by 0 to 8 m. */
export const SHAPES: Record<string, (size: number) => Partial<BuildingData>> = {
  rectangle: (size) => block(0, 0, 9 + size, 6 + size / 2),
  narrow: (size) => block(4.5, 0, 7.5 + size / 8, 9 + size),
  wedge: (size) => ({ footprint: line(0, 0, 16 + size, 0, size, 9) }),
  ell: (size) => ({ footprint: line(0, 0, 10, 0, 10, 2.4, 4, 2.4, 4, 10 + size, 0, 10 + size) }),
  courtyard: (size) => block(-4, 0, 12 + size, 16, { holes: [line(0, 4, 8 + size, 4, 8, 12, 0, 12)] }),
  round: (size) => ({ footprint: round(5 + size / 4, 72) }),
  rooms: (size) =>
    block(0, 0, 14 + size, 10, {
      walls: [
        { points: line(0, 2.2, 14 + size, 2.2), floor: 0 },
        { points: line(9, 2.2, 9, 10), floor: 0 },
      ],
      doors: [{ at: [6, 0] }, { at: [1.5, 2.2] }],
    }),
};

export function turned(building: BuildingData, angle: number): BuildingData {
  const move = turnedBy(angle);
  const { footprint, holes = [], walls = [], stairs = [], doors = [], windows = [] } = building;
  return {
    ...building,
    footprint: footprint.map(move),
    holes: holes.map((hole) => hole.map(move)),
    walls: walls.map((wall) => ({ ...wall, points: wall.points.map(move) })),
    stairs: stairs.map((stair) => ({ ...stair, from: move(stair.from), to: move(stair.to) })),
    doors: doors.map((door) => ({ ...door, at: move(door.at) })),
    windows: windows.map((window) => ({ ...window, at: move(window.at) })),
  };
}

export const hundredths = (least: number, most: number) =>
  fc.integer({ min: Math.round(100 * least), max: Math.round(100 * most) }).map((n) => n / 100);
