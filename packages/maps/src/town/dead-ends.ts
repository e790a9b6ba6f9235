import { between, span, type Vec2 } from '@foi/sim';
import { toCentimetres } from '../shapes/precision';
import { junctionsOf, otherEnd, totalLength, type Link } from './network';
import type { Notes } from '../notes';
import type { Obstacles } from './obstacles';
import { CAR_CLEARANCE } from './town';

const STEP_METRES = 0.5;
/** Metres past the end of a road that must be as clear as the road, for the nose of a car that stops there. */
const OVERHANG = 1.25;
const SHORTEST_SIDE_ROAD = 6;

/**
 * Eats dead ends back, link by link and through junctions whose other arms are gone.
 * `newEnd` gives the point at which a link may end, or nothing if all of it must go.
 */
export function trimDeadEnds(
  links: readonly Link[],
  newEnd: (link: Link, end: Vec2) => Vec2 | undefined,
): Link[] {
  const junctions = junctionsOf(links);
  const kept = new Map(links.map((link) => [link, link]));
  const ends = [...junctions.keys()];
  for (const end of ends) {
    const arms = junctions.get(end)?.filter((arm) => kept.has(arm)) ?? [];
    if (arms.length !== 1) continue;
    const link = kept.get(arms[0]) ?? arms[0];
    if (link.from !== end && link.to !== end) continue;
    const stop = newEnd(link, end);
    if (stop === end) continue;
    if (stop) kept.set(arms[0], link.from === end ? { ...link, from: stop } : { ...link, to: stop });
    else {
      kept.delete(arms[0]);
      ends.push(otherEnd(link, end));
    }
  }
  return [...kept.values()];
}

/** Ends each road where a car can still stand, so that a drive into a garage does not hollow it out. */
export function stopRoadsShort(links: readonly Link[], obstacles: Obstacles, notes: Notes): Link[] {
  return trimDeadEnds(links, (link, end) => {
    const start = otherEnd(link, end);
    const length = span(start, end);
    for (let back = 0; back === 0 || back < length - STEP_METRES; back += STEP_METRES) {
      const from = back === 0 ? end : toCentimetres(between(end, start, back / length));
      const to = between(end, start, (back - OVERHANG) / length);
      if (obstacles.isClear({ from, to }, CAR_CLEARANCE)) return from;
      notes.add('Roads cut short where they ended in or against a building or wall', link.route.id);
    }
  });
}

/** Drops side roads that hardly leave the road that they branch from, as drives up to a house front do. */
export function dropStubs(links: readonly Link[], notes: Notes): Link[] {
  const junctions = junctionsOf(links);
  const stubs = new Set<Link>();
  for (const [end, [first, second]] of junctions) {
    if (second) continue;
    const stub = [first];
    let point = otherEnd(first, end);
    let arms = junctions.get(point) ?? [];
    while (arms.length === 2 && totalLength(stub) < SHORTEST_SIDE_ROAD) {
      const next = arms[arms[0] === stub.at(-1) ? 1 : 0];
      stub.push(next);
      point = otherEnd(next, point);
      arms = junctions.get(point) ?? [];
    }
    if (arms.length > 2 && totalLength(stub) < SHORTEST_SIDE_ROAD) for (const link of stub) stubs.add(link);
  }
  for (const { route } of stubs) notes.add('Side roads dropped as too short to hold a car', route.id);
  return links.filter((link) => !stubs.has(link));
}

/** Takes the indoor ends off footways, so that a path to a front door makes no passage. */
export function stopFootwaysShort(links: readonly Link[], obstacles: Obstacles): Link[] {
  return trimDeadEnds(links, (link, end) => {
    if (link.route.course === 'passage') return end;
    const start = otherEnd(link, end);
    let stop = end;
    for (const part of obstacles.partsIndoors({ from: end, to: start })) {
      if (span(part.from, stop) > STEP_METRES) break;
      stop = part.to;
    }
    // A path that reaches the far side of a building from inside is a way through, not a way in.
    if (stop !== end && !obstacles.isIndoors(between(end, start, -STEP_METRES / span(start, end))))
      return end;
    return span(stop, start) > 0.1 ? stop : undefined;
  });
}
