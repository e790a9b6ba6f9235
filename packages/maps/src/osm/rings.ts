import { span, type Ring, type Vec2 } from '@foi/sim';
import { lengthOf, pointKey } from '../shapes/lines';

/** The longest gap that is closed, as a share of what was drawn: one side of a box, but not two. */
const WIDEST_GAP = 0.6;
/** With more loose lines than this, which continues which is anyone's guess. */
const MOST_LOOSE_LINES = 32;

export interface Assembly {
  rings: Ring[];
  /** Whether a gap was closed with a straight line. */
  mended: boolean;
  /** Whether some lines made no ring. */
  dropped: boolean;
}

/** Joins lines, in any order and direction, into closed rings. */
export function assembleRings(lines: readonly Ring[]): Assembly {
  const joined = joinAtEnds(lines.filter((line) => line.length > 1));
  const rings = joined.filter((line) => gapOf(line) === 0);
  const loose = joined.filter((line) => gapOf(line) > 0);
  const bridged = loose.length > MOST_LOOSE_LINES ? [undefined] : bridgeGaps(loose);
  const closed = bridged.filter((ring) => ring !== undefined);
  return { rings: [...rings, ...closed], mended: closed.length > 0, dropped: closed.length < bridged.length };
}

function gapOf(line: Ring): number {
  return span(line[0], line[line.length - 1]);
}

function joinAtEnds(lines: readonly Ring[]): Ring[] {
  const unused = new Set(lines);
  const leaving = new Map<string, { line: Ring; points: Ring }[]>();
  for (const line of lines.filter((line) => gapOf(line) > 0)) {
    for (const points of [line, line.toReversed()]) {
      const key = pointKey(points[0]);
      leaving.set(key, [...(leaving.get(key) ?? []), { line, points }]);
    }
  }
  const extend = (path: Vec2[]): Vec2[] => {
    while (gapOf(path) > 0) {
      const next = leaving.get(pointKey(path[path.length - 1]))?.find(({ line }) => unused.has(line));
      if (!next) break;
      unused.delete(next.line);
      for (const point of next.points.slice(1)) path.push(point);
    }
    return path;
  };
  return lines.flatMap((line) => (unused.delete(line) ? [extend(extend([...line]).reverse())] : []));
}

/** Runs each loose line on to the nearest loose end until its own start is nearer. Too much gap makes no ring. */
function bridgeGaps(lines: Ring[]): (Ring | undefined)[] {
  const unused = new Set(lines);
  const rings: (Ring | undefined)[] = [];
  for (const first of unused) {
    unused.delete(first);
    let [path, drawn] = [first, lengthOf(first)];
    for (;;) {
      const end = path[path.length - 1];
      const ways = [...unused].flatMap((line) =>
        [line, line.toReversed()].map((points) => ({ line, points })),
      );
      const next = ways.sort((a, b) => span(end, a.points[0]) - span(end, b.points[0])).at(0);
      if (!next || span(end, next.points[0]) >= gapOf(path)) break;
      unused.delete(next.line);
      [path, drawn] = [path.concat(next.points), drawn + lengthOf(next.line)];
    }
    rings.push(lengthOf(path) + gapOf(path) - drawn <= WIDEST_GAP * drawn ? path : undefined);
  }
  return rings;
}
