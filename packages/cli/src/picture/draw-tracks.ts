import type { Vec2 } from '@foi/sim';
import type { Track, TrackPoint } from '../run/tracks';
import { toPixels, type Frame } from './frame';
import { car, INK, line, person, start } from './marks';

const COLOURS = new Map([
  ['player', '#d1261f'],
  ['civilian', '#7d8a5c'],
  ['drivePath', '#1f5fd1'],
  ['driveDirectly', '#00a58a'],
  ['pit', '#ff4fa3'],
  ['cutOff', '#7a5cff'],
  ['block', '#ff6f3c'],
  ['search', '#e69500'],
  ['stuck', '#b01fd1'],
  ['stop', '#555555'],
  ['idle', '#8a94a6'],
  ['alert', '#e055a8'],
  ['chase', '#12308f'],
  ['return', '#3f9b2f'],
  ['flee', '#19b5e0'],
  ['SWAT', '#4b1f7a'],
  ['dog', '#9c5a14'],
  ['negotiator', '#0f7a3d'],
]);
/** For the modes of other brains, in turn. */
const SPARE_COLOURS = [
  '#7a4b1e',
  '#6a3fd1',
  '#007078',
  '#9aa800',
  '#8c1446',
  '#ff8f70',
  '#4f7fa0',
  '#2b4d1c',
];
/** Metres up, above which a person is on another storey. */
export const UPSTAIRS = 1.5;

/** A player keeps one colour, so that they are easy to find. */
function keyOf({ doing, isPlayer }: TrackPoint): string {
  return isPlayer && doing !== 'stuck' ? 'player' : doing;
}

export type Palette = Map<string, string>;

/** A colour for each mode in the tracks. */
export function paletteOf(tracks: readonly Track[]): Palette {
  const keys = new Set(tracks.flatMap(({ points }) => points.map(keyOf)));
  const others = [...keys].filter((key) => !COLOURS.has(key));
  return new Map([
    ...[...COLOURS].filter(([key]) => keys.has(key)),
    ...others.map((key, i) => [key, SPARE_COLOURS[i % SPARE_COLOURS.length]] as const),
  ]);
}

export function drawTrack({ actor, points, metres }: Track, frame: Frame, palette: Palette): string[] {
  if (metres === 0) return [];
  const colourOf = (point: TrackPoint): string => palette.get(keyOf(point)) ?? INK;
  const isUp = ({ y }: TrackPoint): boolean => actor.kind !== 'car' && y > UPSTAIRS;
  const paths = [start(toPixels(frame, points[0]), colourOf(points[0]))];
  for (let first = 0, last = 1; last < points.length; last++) {
    const [point, next] = [points[last], points.at(last + 1)];
    if (point.jumped) first = last;
    else if (!next || next.jumped || keyOf(next) !== keyOf(point) || isUp(next) !== isUp(point)) {
      const stretch = points.slice(first, last + 1).map((each): Vec2 => toPixels(frame, each));
      // A player's is wider, since others run along it.
      paths.unshift(line(stretch, colourOf(point), point.isPlayer ? 3.5 : 1.6, isUp(point)));
      first = last;
    }
  }
  return paths;
}

/** Where it ended: to scale, unless that would be too small to see. */
export function drawEnd({ actor, points }: Track, frame: Frame, palette: Palette): string {
  const { length = 0, width = 0, heading, stance, wrecked } = actor;
  const fill = stance === 'dead' || wrecked ? INK : (palette.get(keyOf(points[points.length - 1])) ?? INK);
  const at = toPixels(frame, actor);
  if (actor.kind !== 'car') return person(at, Math.max(0.3 * frame.scale, 5), fill);
  const scale = Math.max(frame.scale, 4);
  return car(at, heading, length * scale, width * scale, fill);
}
