import { clamp, MAP_LIMITS, nearestShare, span, type Ring, type Vec2 } from '@foi/sim';
import type { Notes } from '../notes';
import { areaOf } from '../shapes/areas';
import { edgesOf, offEdge, type Segment } from '../shapes/lines';
import type { Entrances } from './entrances';
import type { Frontage, Spot } from './frontage';
import { gather } from './network';
import type { Entrance, Solid } from './town';

const WIDTH = { least: 1, usual: 1.2, most: 3 };
/** Metres of wall between an opening and a corner or another opening. */
export const JAMB = 0.4;
/** Metres between the places that are tried along a wall. */
const STRIDE = 0.5;
const STANDING_ROOM = 1.2;
const FURTHEST_MOVE = 5;
/** A shorter move is not worth a note. */
const NOTED_MOVE = 1;
const LEAST_AREA = 10;
export const LEAST_STOREY = 2.4;
/** Metres added to a wall's distance from the road when it makes a poor front. */
const PENALTY = { turnedAway: 20, covered: 15, screened: 10, short: 8 };
/** Metres of wall that hold a door with a team beside it. */
const ROOMY_WALL = 4;

export interface Door extends Spot {
  width: number;
  locked: boolean;
}

export function pointOf({ edge, along }: Spot): Vec2 {
  return offEdge(edge, along, 0);
}

/** Whether an opening at the spot leaves some wall between itself and each of the doors. */
export function isApart(spot: Spot, width: number, doors: readonly Door[]): boolean {
  return doors.every((door) => span(pointOf(door), pointOf(spot)) >= (door.width + width) / 2 + JAMB);
}

/** Chooses the doors of a town's buildings. */
export class Doors {
  private readonly hung = new Map<Solid, Door[]>();

  constructor(
    solids: readonly Solid[],
    private readonly entrances: Entrances,
    private readonly frontage: Frontage,
    private readonly notes: Notes,
  ) {
    const enterable = solids.filter(canBeEntered);
    const piecesOf = gather(enterable, ({ id }) => [id]);
    for (const [entrance, ids] of entrances.buildingsOf) {
      const pieces = [...ids].flatMap((id) => piecesOf.get(id) ?? []);
      if (entrance.state !== 'sealed') this.hangAtEntrance(entrance, pieces);
    }
    for (const solid of enterable) if (!this.hung.has(solid)) this.hangFacingStreet(solid);
  }

  of(solid: Solid): Door[] {
    return this.hung.get(solid) ?? [];
  }

  private hangAtEntrance({ id, at, width: stated, state }: Entrance, pieces: readonly Solid[]): void {
    const width = clamp(stated ?? WIDTH.usual, WIDTH.least, WIDTH.most);
    const moveTo = (door: Door): number => span(pointOf(door), at);
    const door = pieces
      .flatMap((solid) =>
        solid.polygon.flatMap(facadesOf).flatMap((edge) => {
          const wanted = nearestShare(edge.from, edge.to, at) * span(edge.from, edge.to);
          if (span(offEdge(edge, wanted, 0), at) > FURTHEST_MOVE) return [];
          return doorsAlong(solid, edge, wanted, width).filter((door) => moveTo(door) <= FURTHEST_MOVE);
        }),
      )
      .sort((a, b) => moveTo(a) - moveTo(b))
      .find((door) => this.fits(door));
    if (!door) return this.notes.add('Entrances dropped as off the map, blocked or out of reach', id);
    if (moveTo(door) > NOTED_MOVE) this.notes.add('Entrances moved to where a door fits', id);
    this.hung.set(door.solid, [...this.of(door.solid), { ...door, locked: state === 'locked' }]);
  }

  private hangFacingStreet(solid: Solid): void {
    const fronts = solid.polygon
      .flatMap(facadesOf)
      .filter(({ start, end }) => end - start >= WIDTH.least)
      .map((edge) => ({ edge, cost: this.costAsFront(edge) }))
      .sort((a, b) => a.cost - b.cost);
    for (const { edge } of fronts) {
      const tries = doorsAlong(solid, edge, span(edge.from, edge.to) / 2, WIDTH.usual);
      const door = tries.find((door) => this.fits(door));
      if (door) return void this.hung.set(solid, [door]);
    }
    this.notes.add(
      'Buildings left solid, with no wall that takes a door within reach of the streets',
      solid.id,
    );
  }

  private costAsFront(edge: Segment): number {
    const length = span(edge.from, edge.to);
    const [near, far] = [0.5, 1.5].map((out) => offEdge(edge, length / 2, out));
    const road = this.frontage.nearestRoad(near);
    // Far from any road, the longest wall is the front, but only after every wall that is near one.
    if (!road) return 1000 + 1 / length;
    const faces = span(near, road) < 2 || span(near, road) - span(far, road) > 0.5;
    return (
      span(near, road) +
      (faces ? 0 : PENALTY.turnedAway) +
      (faces && this.frontage.isClear(near, road) ? 0 : PENALTY.screened) +
      (this.frontage.isCovered(near) ? PENALTY.covered : 0) +
      (length < ROOMY_WALL ? PENALTY.short : 0)
    );
  }

  private fits(door: Door): boolean {
    return (
      this.frontage.takesDoor(door, door.width) &&
      isApart(door, door.width, this.of(door.solid)) &&
      this.entrances.near(pointOf(door), door.width + JAMB).every(({ state }) => state !== 'sealed')
    );
  }
}

export function canBeEntered({ polygon, base, height }: Solid): boolean {
  const fitsPlan = polygon.flat().length <= MAP_LIMITS.planPoints / 2;
  return fitsPlan && base === 0 && height >= LEAST_STOREY && areaOf(polygon) >= LEAST_AREA;
}

/** An edge, with the metres along it between which a door is clear of its corners. */
interface Facade extends Segment {
  start: number;
  end: number;
}

function facadesOf(ring: Ring): Facade[] {
  const edges = edgesOf(ring);
  const margins = edges.map((edge, i) => JAMB + pinchAt(edges[(i || edges.length) - 1], edge));
  return edges.map(({ from, to }, i) => ({
    from,
    to,
    start: margins[i],
    end: span(from, to) - margins[(i + 1) % edges.length],
  }));
}

/** Metres from a sharp corner to where its two walls are far enough apart to stand between. */
function pinchAt(before: Segment, after: Segment): number {
  const [[ax, az], [bx, bz]] = [before.from, after.to].map(([x, z]) => [
    x - after.from[0],
    z - after.from[1],
  ]);
  const [dot, cross] = [ax * bx + az * bz, Math.abs(ax * bz - az * bx)];
  return dot > 0 ? (STANDING_ROOM * dot) / cross : 0;
}

/** The doors that an edge has room for, nearest to `wanted` first. They are narrowed to fit a short edge. */
function doorsAlong(solid: Solid, edge: Facade, wanted: number, widest: number): Door[] {
  const width = Math.min(widest, Math.floor((edge.end - edge.start) * 10) / 10);
  if (width < WIDTH.least) return [];
  const [first, last] = [edge.start + width / 2, edge.end - width / 2];
  const start = clamp(wanted, first, last);
  const places = [start];
  for (let step = STRIDE; step <= last - first; step += STRIDE) {
    for (const along of [start + step, start - step]) if (along >= first && along <= last) places.push(along);
  }
  return places.map((along) => ({ solid, edge, along, width, locked: false }));
}
