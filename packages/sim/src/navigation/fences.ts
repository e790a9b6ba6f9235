import type { Gate, Geometry } from '../map/geometry';
import { boundsOf, type Ring } from '../math/plane';
import { bakeNavigation } from './bake';
import { overlap } from './barriers';
import type { Navigation } from './navigation';

/** Metres. Nothing solid stands on an outline, so a walker needs room to be jostled in. */
const FENCE_THICKNESS = 0.8;

/** The walkers' mesh again, with a gate along each side of each zone, on every floor. */
export interface Fences {
  readonly navigation: Navigation;
  /** For each gate, the outline that it is a side of. The map's own gates have none. */
  readonly outlines: readonly (Ring | undefined)[];
}

export function bakeFences(geometry: Geometry, zones: readonly Ring[], walkerRadius: number): Fences {
  const outlines: (Ring | undefined)[] = geometry.gates.map(() => undefined);
  const sides = zones.flatMap((outline) =>
    outline.map((from, i): Gate => {
      const to = outline[(i + 1) % outline.length];
      return { index: outlines.push(outline) - 1, from, to, thickness: FENCE_THICKNESS };
    }),
  );
  const spans = sides.map(({ from, to }) => boundsOf([from, to], FENCE_THICKNESS + walkerRadius));
  const levels = geometry.levels.map((level) => {
    const bounds = boundsOf(level.area.flat());
    return { ...level, gates: [...level.gates, ...sides.filter((_, i) => overlap(spans[i], bounds))] };
  });
  return { navigation: bakeNavigation({ ...geometry, levels }, walkerRadius), outlines };
}
