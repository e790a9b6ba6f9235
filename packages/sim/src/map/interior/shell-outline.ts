import { signedArea, type Polygon, type Ring, type Vec2 } from '../../math/plane';
import { doorwaysOf, mitreAt, SHELL, type Run } from './runs';

const FACE = SHELL / 2;

/** The inner faces of a ring of outside walls. */
export function innerFace(runs: readonly Run[]): Ring {
  return runs.flatMap((_, i) => innerCorner(runs, i));
}

/** Where the inner face turns onto run `i`: one point, or where the walls are too short to meet, the end of each. */
function innerCorner(runs: readonly Run[], i: number): Vec2[] {
  const [before, after] = [runs[(i || runs.length) - 1], runs[i]];
  const mitre = mitreAt(before.line, after.line);
  const meets = mitre < 0 ? mitre > -1.2 * SHELL : 2 * mitre < Math.min(before.line.run, after.line.run);
  if (meets) return [after.line.at(mitre, FACE)];
  return [
    before.line.at(Math.max(before.end, 0), FACE),
    after.line.at(Math.min(after.start, after.line.run), FACE),
  ];
}

/**
 * A ring of outside walls as obstacles, one from each ground-floor door round to the next. With one for each wall,
 * their seams would cut up the street's navigation mesh.
 */
export function shellObstacles(runs: readonly Run[]): Polygon[] {
  const chains: { outer: Vec2[]; inner: Vec2[] }[] = [{ outer: [], inner: [] }];
  runs.forEach((run, i) => {
    const { line } = run;
    const chain = (): (typeof chains)[number] => chains[chains.length - 1];
    chain().outer.push(line.at(0, -FACE));
    chain().inner.push(...innerCorner(runs, i));
    for (const { start, end } of doorwaysOf(run, 0)) {
      chain().outer.push(line.at(start, -FACE));
      chain().inner.push(line.at(start, FACE));
      chains.push({ outer: [line.at(end, -FACE)], inner: [line.at(end, FACE)] });
    }
  });
  const [first, ...rest] = chains;
  if (rest.length === 0)
    return [signedArea(first.outer) > 0 ? [first.outer, first.inner] : [first.inner, first.outer]];
  rest[rest.length - 1].outer.push(...first.outer);
  rest[rest.length - 1].inner.push(...first.inner);
  return rest.map(({ outer, inner }) => [[...outer, ...inner.reverse()]]);
}
