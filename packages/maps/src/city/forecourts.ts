import { boundsRing, span } from '@foi/sim';
import { distanceTo, edgesOf, offEdge } from '../shapes/lines';
import type { Holding } from './interiors';
import { LOW_WALL } from './lots';
import type { Site } from './site';

/** Metres from a facade to the pavement, for the ground between to be a forecourt. */
const DEPTH = { least: 3.5, most: 7.5 };
const WALL_LENGTH = 4;
/** Metres left open between a wall and the end of the facade, so that no corner is shut in. */
const END_GAP = 2;
const SHORTEST_FACADE = 18;

/** Puts a low wall at each end of every forecourt, for cover beside the street. */
export function wallForecourts({ buildings, walls }: Site, holdings: readonly Holding[]): void {
  for (const { block, rectangles } of holdings) {
    const pavements = edgesOf(boundsRing(block.land));
    for (const index of rectangles) {
      for (const facade of edgesOf(buildings[index].footprint)) {
        const length = span(facade.from, facade.to);
        const gapAt = (out: number): number =>
          Math.min(...pavements.map((pavement) => distanceTo(pavement, offEdge(facade, length / 2, out))));
        const depth = gapAt(0);
        if (length < SHORTEST_FACADE || depth < DEPTH.least || depth > DEPTH.most || gapAt(depth) > 0.01)
          continue;
        for (const start of [END_GAP, length - END_GAP - WALL_LENGTH]) {
          const ends = [start, start + WALL_LENGTH];
          const points = ends.map((along) => offEdge(facade, along, depth - LOW_WALL.thickness / 2));
          walls.push({ points, ...LOW_WALL });
        }
      }
    }
  }
}
