import { BOTTOM, BOX_SIZE, DIR_X, DIR_Z, HALF_WIDTH, Probe } from '../collision/box';
import { CellRange } from '../collision/cell-index';
import type { Space } from '../collision/space';
import { ANY_WALL } from '../collision/walls';
import { PERSON_HEIGHT } from '../map/geometry';
import { TICK_SECONDS } from '../math/time';
import type { Body, Car } from './tables';

/** Metres that a move looks for walls beyond itself, as room for being pushed out. */
export const WALL_SLACK = 0.4;
/** A move is cut into steps of at most this share of the half width, so that no step jumps a wall. */
export const STEP_SHARE = 0.6;
/** Metres beyond a body that its drum may reach. Wider ones last longer, and cost more to measure. */
const LOOK = 6;
/** How far ahead of a body a drum is put, as a share of the room in its last. One that misses it is smaller next. */
const LEAD_SHARE = 0.8;

export const NO_WALL = -2;

// A drum is eight numbers. The last three say how far a point is from the face of its wall: at its middle, and per metre.
const X = 0;
const Z = 1;
const RADIUS = 2;
const HEIGHT = 3;
const WALL = 4;
const GAP = 5;
const GAP_X = 6;
const GAP_Z = 7;
const DRUM_SIZE = 8;

const probe = new Probe();
const cells = new CellRange();

/**
 * For each body, a drum of flat ground with at most one wall in it, inside which it moves without searching the
 * map. A drum is a fact about the map alone, and counts walls whether or not they now stop anything, so no
 * restore, removal or teleport makes it wrong. A move must come out the same to the bit with or without one.
 */
export class Leeway {
  private readonly drums: Float64Array;

  constructor(
    private readonly space: Space,
    places: number,
  ) {
    this.drums = new Float64Array(DRUM_SIZE * places);
  }

  /** What the body's next move could meet, going by the drum at `place`: `NO_WALL`, one wall, or `ANY_WALL`. */
  wallAhead(place: number, body: Body, car: Car | undefined): number {
    const { drums } = this;
    const at = place * DRUM_SIZE;
    const dx = body.x - drums[at + X];
    const dz = body.z - drums[at + Z];
    const needed = body.reach + (Math.abs(body.vx) + Math.abs(body.vz)) * TICK_SECONDS + (WALL_SLACK + 1e-3);
    const spare = drums[at + RADIUS] - needed;
    if (spare <= 0 || dx * dx + dz * dz >= spare * spare) return ANY_WALL;
    if (body.y !== 0 || body.vy !== 0 || body.airborne) return ANY_WALL;
    if ((car ? car.height : PERSON_HEIGHT) > drums[at + HEIGHT]) return ANY_WALL;
    const gap = drums[at + GAP] + dx * drums[at + GAP_X] + dz * drums[at + GAP_Z];
    return gap < needed ? this.wallInReach(drums[at + WALL] | 0, body, car) : NO_WALL;
  }

  /** The wall, unless the move is a single step that ends clear of it. */
  private wallInReach(wall: number, body: Body, car: Car | undefined): number {
    const moveX = body.vx * TICK_SECONDS;
    const moveZ = body.vz * TICK_SECONDS;
    const step = STEP_SHARE * (car ? car.halfWidth : body.reach) - 1e-3;
    if (moveX * moveX + moveZ * moveZ > step * step) return wall;
    probe.x = body.x + moveX;
    probe.z = body.z + moveZ;
    probe.measureTo(this.space.boxes, wall);
    const reach = body.reach + 1e-3;
    return probe.gapSquared > reach * reach ? NO_WALL : wall;
  }

  /** Keeps, at `place`, the widest drum round a point that the body is heading for. */
  measure(place: number, body: Body, car: Car | undefined): void {
    const { drums } = this;
    const { boxes } = this.space;
    const at = place * DRUM_SIZE;
    const { vx, vz } = body;
    const speed = Math.abs(vx) + Math.abs(vz);
    const spare = drums[at + RADIUS] - body.reach - speed * TICK_SECONDS - WALL_SLACK;
    const seconds = spare > 0 ? (LEAD_SHARE * spare) / (Math.sqrt(vx * vx + vz * vz) + 1) : 0;
    drums[at + X] = probe.x = body.x + vx * seconds;
    drums[at + Z] = probe.z = body.z + vz * seconds;
    drums[at + HEIGHT] = car ? car.height : PERSON_HEIGHT;
    probe.radius = body.reach + LOOK;
    const wall = this.fitDrum(at);
    drums[at + WALL] = wall;
    drums[at + GAP] = Infinity;
    if (wall === NO_WALL) return;
    probe.measureTo(boxes, wall);
    const side = probe.across < 0 ? -1 : 1;
    drums[at + GAP] = side * probe.across - boxes[wall * BOX_SIZE + HALF_WIDTH];
    drums[at + GAP_X] = side * boxes[wall * BOX_SIZE + DIR_Z];
    drums[at + GAP_Z] = -side * boxes[wall * BOX_SIZE + DIR_X];
  }

  /** Returns the wall nearest to the probe, and sizes the drum to leave out every other wall and every slope. */
  private fitDrum(at: number): number {
    const { boxes, wallCount, forRays: index } = this.space;
    const { starts, items, columns } = index;
    const height = this.drums[at + HEIGHT];
    let wall = NO_WALL;
    let toWall = probe.radius * probe.radius;
    let toRest = toWall;
    cells.cover(index, probe);
    for (let row = cells.firstRow; row <= cells.lastRow; row++) {
      const end = starts[row * columns + cells.lastColumn + 1];
      for (let i = starts[row * columns + cells.firstColumn]; i < end; i++) {
        const item = items[i];
        if (item === wall || boxes[item * BOX_SIZE + BOTTOM] > height) continue;
        probe.measureTo(boxes, item);
        const isNearest = probe.gapSquared < toWall && item < wallCount;
        toRest = Math.min(toRest, isNearest ? toWall : probe.gapSquared);
        if (!isNearest) continue;
        wall = item;
        toWall = probe.gapSquared;
      }
    }
    this.drums[at + RADIUS] = Math.sqrt(toRest);
    return wall;
  }
}
