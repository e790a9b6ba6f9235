import type { Track } from '../run/tracks';
import { toPixels, type Frame } from './frame';
import { label } from './svg';

/** Pixels. */
const NAME = { letter: 7.5, height: 15 };

/** A box by its middle and its half sizes. */
type Room = readonly [x: number, y: number, across: number, down: number];

const overlap = (a: Room, b: Room): boolean =>
  Math.abs(a[0] - b[0]) < a[2] + b[2] && Math.abs(a[1] - b[1]) < a[3] + b[3];

/** Something to be named, in pixels. */
export interface Bearer {
  name: string;
  at: readonly [number, number];
  half: number;
}

export function drawNames(ends: readonly Track[], frame: Frame, nameOf: (id: number) => string): string[] {
  const bearers = ends.map(({ actor }) => {
    const half = Math.max(((actor.length ?? 0.6) / 2) * frame.scale, actor.kind === 'car' ? 9 : 5);
    return { name: nameOf(actor.id), at: toPixels(frame, actor), half };
  });
  return drawLabels(bearers, frame);
}

/** Each name goes beside its bearer where it hides no other name or bearer, or else is left out. */
export function drawLabels(bearers: readonly Bearer[], frame: Frame): string[] {
  const taken = bearers.map(({ at, half }): Room => [...at, half, half]);
  return bearers.flatMap(({ name, at: [x, y], half }) => {
    const [across, down] = [(name.length * NAME.letter) / 2, NAME.height / 2];
    const [aside, above] = [half + across + 3, half + down + 1];
    const free = [0, -above, above]
      .flatMap((dy) => [aside, -aside, 0].map((dx): Room => [x + dx, y + dy, across, down]))
      .filter(([middle]) => middle > across && middle < frame.width - across)
      .find((room) => !taken.some((other) => overlap(room, other)));
    if (!free) return [];
    taken.push(free);
    const halo = { stroke: '#ffffff', 'stroke-width': 3, 'paint-order': 'stroke' };
    return [label(name, { x: free[0], y: free[1] + 4, 'text-anchor': 'middle', ...halo })];
  });
}
