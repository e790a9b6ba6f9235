import type { HelicopterView } from '@foi/ai';
import type { Point, Vec2 } from '@foi/sim';
import type { Beat } from '../run/beats';
import type { Track } from '../run/tracks';
import type { Watched } from '../run/watch';
import { drawInteriors, INTERIOR_SCALE } from './draw-interiors';
import { drawMap } from './draw-map';
import { drawNames } from './draw-names';
import { drawEnd, drawTrack, UPSTAIRS, type Palette } from './draw-tracks';
import { toPixels, type Frame } from './frame';
import { beat, crash, fire, flight, INK, line, searchlight, shot, strip } from './marks';
import { element } from './svg';

/** What one panel is to show. */
interface Subject {
  id: string;
  frame: Frame;
  tracks: readonly Track[];
  palette: Palette;
  beats: readonly Beat[];
  /** Nothing later is drawn. */
  tick: number;
  /** The part that another panel shows, which is outlined and left without names. */
  inset?: Frame;
}

export interface Panel {
  frame: Frame;
  drawn: string[];
  ends: Track[];
  isUpstairs: boolean;
}

/** Pixels from a place to its number. */
const BEAT_OFFSET = 26;

/** The map in a frame, and the action over it. */
export function drawPanel(run: Watched, { id, frame, tracks, palette, beats, tick, inset }: Subject): Panel {
  const { map, room, tracker } = run;
  const { width, height, scale } = frame;
  const events = run.events.filter((event) => event.tick <= tick);
  const storeys = upperStoreys(run, tracks);
  const interiors = scale < INTERIOR_SCALE ? [] : drawInteriors(map, frame, storeys, room.view().doors);
  const shots = events.flatMap((event) =>
    event.type === 'shot' ? [shot(toPixels(frame, event.from), toPixels(frame, event.to))] : [],
  );
  const crashes = events.flatMap((event) =>
    event.type === 'crash' ? [crash(toPixels(frame, event.at), 3 + Math.min(event.speed, 20) / 3)] : [],
  );
  const isShown = (point: Point): boolean => isIn(frame, point) && !(inset && isIn(inset, point));
  const isPlayer = ({ points }: Track): number => +points.some((point) => point.isPlayer);
  const ends = tracks.filter(({ actor }) => !actor.car && isShown(actor));
  const marks = [
    ...tracker.flights.flatMap((points) =>
      drawFlight(
        points.filter((point) => point.tick <= tick),
        frame,
      ),
    ),
    ...[...tracker.fires.values()].map((at) => fire(toPixels(frame, at), Math.max(at.radius * scale, 12))),
    ...[...tracker.strips.values()].map(({ x, z, heading, length }) =>
      strip(
        [-length / 2, length / 2].map((along) =>
          toPixels(frame, { x: x + along * Math.sin(heading), z: z + along * Math.cos(heading) }),
        ),
      ),
    ),
    // One line says as much as several from the same spot.
    ...new Set(shots),
    ...tracks
      .toSorted((a, b) => isPlayer(b) - isPlayer(a))
      .flatMap((track) => drawTrack(track, frame, palette)),
    ...ends.map((track) => drawEnd(track, frame, palette)),
    ...crashes,
    ...drawNames(
      ends.filter(({ isBystander }) => !isBystander),
      frame,
      run.nameOf,
    ),
    ...drawNumbers(beats, frame, isShown),
    ...(inset ? [outline(inset, frame)] : []),
  ];
  const inMetres = `scale(${scale}) translate(${-frame.minX} ${-frame.minZ})`;
  const drawn = [
    element('rect', { width, height, fill: '#d4d2cb' }),
    element('g', { transform: inMetres }, [
      ...drawMap(map, scale, scale < INTERIOR_SCALE ? undefined : 0),
      ...interiors,
    ]),
    element('g', { id, 'font-size': 13 }, marks),
  ];
  return { frame, drawn, ends, isUpstairs: storeys.length > 0 };
}

function drawFlight(points: readonly HelicopterView[], frame: Frame): string[] {
  if (points.length === 0) return [];
  const way = flight(points.map((point) => toPixels(frame, point)));
  const lit = points.filter(({ phase }) => phase === 'overhead');
  if (lit.length === 0) return [way];
  const swept = lit.map(({ light }) => toPixels(frame, light));
  return [searchlight(swept, lit[0].lightRadius * frame.scale), way];
}

function isIn({ minX, minZ, maxX, maxZ }: Frame, { x, z }: Point): boolean {
  return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
}

function outline({ minX, minZ, width, height, scale }: Frame, frame: Frame): string {
  const [x, y] = toPixels(frame, { x: minX, z: minZ });
  const share = frame.scale / scale;
  return element('rect', {
    x,
    y,
    width: width * share,
    height: height * share,
    fill: 'none',
    stroke: INK,
    'stroke-width': 2,
  });
}

/** Each number stands off from its place, on the first side that has room. */
export function drawNumbers(
  beats: readonly { at: Point }[],
  frame: Frame,
  isShown: (point: Point) => boolean,
  colourOf?: (index: number) => string,
): string[] {
  const taken: Vec2[] = [];
  return beats.flatMap(({ at }, i) => {
    if (!isShown(at)) return [];
    const [x, y] = toPixels(frame, at);
    const sides = [-1, 1].flatMap((dy) =>
      [-1, 1, 0].map((dx): Vec2 => [x + dx * BEAT_OFFSET, y + dy * BEAT_OFFSET]),
    );
    const side =
      sides.find(([sx, sy]) => taken.every(([tx, ty]) => Math.hypot(sx - tx, sy - ty) > 20)) ?? sides[0];
    taken.push(side);
    return [line([[x, y], side], INK, 1), beat(side, i + 1, colourOf?.(i))];
  });
}

/** The heights of the upper floors that somebody walked on. */
function upperStoreys({ map }: Watched, tracks: readonly Track[]): number[] {
  const people = tracks.filter(({ actor }) => actor.kind !== 'car');
  const walked = new Set(people.flatMap(({ points }) => points.map(({ y }) => y.toFixed(2))));
  const floors = new Set(map.geometry.levels.map(({ y }) => y));
  return [...floors].filter((y) => y > UPSTAIRS && walked.has(y.toFixed(2)));
}
