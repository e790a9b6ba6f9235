import { boundsOf, boundsRing, signedArea, type Bounds, type Polygon, type Ring } from '@foi/sim';
import { alternate, areaOf, intersect, unite } from '../shapes/areas';
import { lengthOf } from '../shapes/lines';
import { toCentimetres } from '../shapes/precision';
import type { Notes } from '../notes';
import type { Outline, Solid } from './town';

const LEAST_AREA = 0.5;
const LEAST_THICKNESS = 0.25;

/** Whether a piece is worth keeping, and not a splinter left by a cut. */
export function isSubstantial(polygon: Polygon): boolean {
  const area = areaOf(polygon);
  const [outline] = polygon;
  return area >= LEAST_AREA && (2 * area) / lengthOf([...outline, outline[0]]) >= LEAST_THICKNESS;
}

/** Turns outlines as drawn into polygons that do not cross themselves and lie inside the bounds. */
export function solidify(outlines: readonly Outline[], bounds: Bounds, notes: Notes): Solid[] {
  return outlines.flatMap(({ id, outers, inners, height, base, floors }) => {
    const box = boundsOf(outers.flat());
    if (
      box.minX >= bounds.maxX ||
      box.maxX <= bounds.minX ||
      box.minZ >= bounds.maxZ ||
      box.maxZ <= bounds.minZ
    ) {
      notes.add('Buildings dropped as outside the map', id);
      return [];
    }
    const untangle = (drawn: Ring): Ring[] => {
      const ring = drawn.map(toCentimetres);
      const sound = unite([ring]).flat();
      if (Math.abs(areaOf(sound) - Math.abs(signedArea(ring))) > LEAST_AREA) {
        notes.add('Outlines mended where they crossed themselves', id);
      }
      return sound;
    };
    let rings = outers.flatMap(untangle);
    // Nesting finds the courtyards, as their roles are often left out; a stray inner ring still builds nothing.
    if (outers.length + inners.length > 1) {
      rings = intersect(alternate([...rings, ...inners.flatMap(untangle)]).flat(), rings).flat();
    }
    const pieces = intersect(rings, [boundsRing(bounds)]).filter(isSubstantial);
    if (pieces.length === 0) notes.add('Buildings dropped for having next to no area on the map', id);
    return pieces.map((polygon) => ({ id, polygon, height, base, floors }));
  });
}
