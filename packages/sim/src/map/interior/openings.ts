import { clamp, span, type Ring, type Vec2 } from '../../math/plane';
import { sidesOf } from '../bar';
import type { CheckedBuilding } from '../check-map';
import { NARROWEST_DOOR } from '../data';
import { metres, refuse } from '../refuse';
import { doorwaysOf, isOn, SHELL, SNAP, without, type Extent, type Opening, type Run } from './runs';

type Door = CheckedBuilding['doors'][number];
type Window = CheckedBuilding['windows'][number];

/** Metres that a door may be moved, beyond half its width, to find room. */
const MOST_SHIFT = 1.5;

/** Cuts a door into the nearest wall with room for it, moving and narrowing it as little as it can. */
export function placeDoor(runs: Run[], door: Door, label: string): void {
  const { at, floor } = door;
  const reach = door.width / 2 + MOST_SHIFT;
  const [nearest, ...others] = wallsNear(runs, door, reach, label);
  let best: { run: Run; extent: Extent; cost: number } | undefined;
  // A door that is moved still joins the outside to the inside, or stays on its own inner wall.
  for (const run of [nearest, ...others.filter(({ inner }) => inner === nearest.inner)]) {
    for (const room of without(run.clear, doorwaysOf(run, floor))) {
      const extent = fitted(run, room, door);
      const width = extent.end - extent.start;
      const shift = span(at, run.line.at(extent.start + width / 2));
      const cost = shift + (door.width - width) / 2;
      if (width < NARROWEST_DOOR - 1e-6 || shift > reach || (best && cost >= best.cost)) continue;
      best = { run, extent, cost };
    }
  }
  if (!best) {
    refuse(
      `${label} has under ${metres(NARROWEST_DOOR)} of straight wall clear of corners and other doors; move it`,
    );
  }
  cut(runs, best.run, { ...best.extent, floor, door });
}

/** Cuts a window into the nearest wall. On a wall that is all corners, there is none. */
export function placeWindow(runs: Run[], window: Window, label: string): void {
  const [run] = wallsNear(runs, window, 0, label);
  const extent = fitted(run, run.clear, window);
  if (extent.end > extent.start) cut(runs, run, { ...extent, floor: window.floor ?? run.inner?.floor });
}

function fitted({ line }: Run, room: Extent, { at, width }: Door | Window): Extent {
  const size = Math.min(width, room.end - room.start);
  const start = clamp(line.along(...at) - size / 2, room.start, room.end - size);
  return { start, end: start + size };
}

/** The wall that an opening is on, and then the others within `reach`. */
function wallsNear(runs: Run[], { at, floor }: Door | Window, reach: number, label: string): Run[] {
  let least = Infinity;
  const near: { run: Run; gap: number }[] = [];
  for (const run of runs) {
    if (!isOn(run.inner, floor)) continue;
    // Where an inner wall meets an outside one, the outside one is meant.
    const gap = run.line.distanceTo(at) - (run.inner ? 0 : SHELL / 2 + 1e-6);
    const toFace = run.inner ? gap - run.line.width / 2 : gap;
    least = Math.min(least, toFace);
    if (toFace <= Math.max(reach, SNAP)) near.push({ run, gap });
  }
  if (least > SNAP) {
    const cure = `put it on the footprint's edge or on an inner wall${floor ? ` of floor ${floor}` : ''}`;
    refuse(`${label} is ${metres(least)} from the nearest wall; ${cure}`);
  }
  const walls = near.sort((a, b) => a.gap - b.gap).map(({ run }) => run);
  if (walls[0].inner?.breakable) refuse(`${label} is on a breakable wall; end that wall at each side of it`);
  return walls;
}

/** Rooms that are each drawn all the way round have walls in common, so an opening goes through every one. */
function cut(runs: Run[], host: Run, opening: Opening): void {
  const hole = host.line.part(opening.start, opening.end, host.line.width + 0.02);
  for (const run of runs) {
    const { line, inner, openings } = run;
    if (run === host) openings.push(opening);
    else if (inner && !inner.breakable && Math.abs(line.sineTo(hole)) < 0.05 && line.overlaps(hole)) {
      const ends = [line.along(...hole.from), line.along(...hole.to)];
      const [start, end] = [Math.max(Math.min(...ends), run.start), Math.min(Math.max(...ends), run.end)];
      openings.push({ ...opening, start, end, borrowed: true });
    } else continue;
    openings.sort((a, b) => a.start - b.start);
  }
}

/** The ring, with corners cut off where a door stands on a curve of sides that are each too short for it. */
export function flattenedForDoors(ring: Ring, doors: readonly Door[]): Ring {
  let corners: readonly Vec2[] = ring;
  for (const { at, width } of doors) {
    const sides = sidesOf(corners);
    const gaps = sides.map((side) => side.distanceTo(at));
    const hasRoom = sides.some(({ run }, i) => gaps[i] <= SNAP && run >= NARROWEST_DOOR + 2 * SHELL);
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (hasRoom || gaps[nearest] > SNAP) continue;
    // Turned so that the door's side is the one that closes the ring.
    const rest = [...corners.slice(nearest + 1), ...corners.slice(0, nearest + 1)];
    while (rest.length > 4 && span(rest[0], rest[rest.length - 1]) < width + SHELL) {
      const [before, chord, after] = sidesOf([...rest.slice(-2), ...rest.slice(0, 2)]);
      const isGentle = (a: typeof chord, b: typeof chord): boolean => a.sineTo(b) >= 0 && a.cosineTo(b) > 0.5;
      const [mayPop, mayShift] = [isGentle(before, chord), isGentle(chord, after)];
      if (mayPop && (!mayShift || span(at, chord.from) < span(at, chord.to))) rest.pop();
      else if (mayShift) rest.shift();
      else break;
    }
    corners = rest;
  }
  return corners;
}
