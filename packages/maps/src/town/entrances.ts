import { boundsOf, span, type Ring, type Vec2 } from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { distanceTo, edgesOf } from '../shapes/lines';
import type { Entrance, Outline, Solid } from './town';

/** Metres from an outline within which an entrance belongs to it. */
const ON_OUTLINE = 0.5;
/** Metres within which a corner is an entrance's own point, and within which the wall there is straight. */
const SAME_POINT = 0.05;
const STRAIGHT = 0.1;

/** The mapped entrances, and the buildings that they were drawn on. */
export class Entrances {
  /** The ids of each one's buildings. One that is on no building, such as a park's, is left out. */
  readonly buildingsOf = new Map<Entrance, Set<string>>();
  private readonly all = new Buckets<Entrance>();

  constructor(entrances: readonly Entrance[], outlines: readonly Outline[]) {
    for (const entrance of entrances) this.all.addWithin(boundsOf([entrance.at]), entrance);
    for (const { id, outers, inners } of outlines) {
      for (const edge of [...outers, ...inners].flatMap(edgesOf)) {
        for (const entrance of this.all.along(edge, ON_OUTLINE)) {
          if (distanceTo(edge, entrance.at) > ON_OUTLINE) continue;
          this.buildingsOf.set(entrance, (this.buildingsOf.get(entrance) ?? new Set<string>()).add(id));
        }
      }
    }
  }

  near(at: Vec2, metres: number): Entrance[] {
    return this.all.within(boundsOf([at], metres)).filter((entrance) => span(entrance.at, at) <= metres);
  }

  /** Takes out the corners that only mark an entrance in a straight wall, as a door needs one edge to lie on. */
  straighten(solid: Solid): Solid {
    return { ...solid, polygon: solid.polygon.map((ring) => this.withoutMarks(ring)) };
  }

  private withoutMarks(ring: Ring): Ring {
    const kept: Vec2[] = [];
    ring.forEach((corner, i) => {
      const chord = { from: kept.at(-1) ?? ring[ring.length - 1], to: ring[i + 1] ?? kept[0] ?? ring[0] };
      const isMark = distanceTo(chord, corner) <= STRAIGHT && this.near(corner, SAME_POINT).length > 0;
      if (!isMark) kept.push(corner);
    });
    return kept.length >= 3 ? kept : ring;
  }
}
