import type { Track } from '../run/tracks';
import type { Watched } from '../run/watch';
import { drawInteriors, INTERIOR_COLOURS, INTERIOR_SCALE } from './draw-interiors';
import { drawMap } from './draw-map';
import { drawNames } from './draw-names';
import { drawEnd, drawTrack, paletteOf, UPSTAIRS } from './draw-tracks';
import { frameAround, toPixels } from './frame';
import { drawLegend, type Key } from './legend';
import { car, crash, fire, INK, line, person, shot, start } from './marks';
import { element } from './svg';

const GREY = '#777777';

/** An SVG of where the action was: tracks coloured by mode, where each ended, shots, crashes and fires. */
export function drawRun(run: Watched, title: string): string {
  const { map, room, events, tracker } = run;
  const tracks = [...tracker.tracks.values()].filter(({ points }) => points.length > 0);
  const frame = frameAround(
    tracks.flatMap(({ points }) => points),
    map.data.bounds,
  );
  const { width, scale } = frame;
  const palette = paletteOf(tracks);
  const storeys = upperStoreys(run, tracks);
  const interiors = scale < INTERIOR_SCALE ? [] : drawInteriors(map, frame, storeys, room.view().doors);

  const shots = events.flatMap((event) =>
    event.type === 'shot' ? [shot(toPixels(frame, event.from), toPixels(frame, event.to))] : [],
  );
  const crashes = events.flatMap((event) =>
    event.type === 'crash' ? [crash(toPixels(frame, event.at), 3 + Math.min(event.speed, 20) / 3)] : [],
  );
  const fires = [...tracker.fires.values()].map((at) =>
    fire(toPixels(frame, at), Math.max(at.radius * scale, 12)),
  );
  const isPlayer = ({ points }: Track): number => +points.some((point) => point.isPlayer);
  const ends = tracks.filter(({ actor }) => !actor.car);
  const marks = [
    ...fires,
    // One line says as much as several from the same spot.
    ...new Set(shots),
    ...tracks
      .toSorted((a, b) => isPlayer(b) - isPlayer(a))
      .flatMap((track) => drawTrack(track, frame, palette)),
    ...ends.map((track) => drawEnd(track, frame, palette)),
    ...crashes,
    ...drawNames(ends, frame, run.nameOf),
  ];

  const dash =
    (colour: string, width: number, dashed = false): Key[1] =>
    ([x, y]) =>
      line(
        [
          [x - 10, y],
          [x + 10, y],
        ],
        colour,
        width,
        dashed,
      );
  const keyIf = (isShown: boolean, ...key: Key): Key[] => (isShown ? [key] : []);
  const plan = interiors.join('');
  const keys: Key[] = [
    ...[...palette].map(([mode, colour]): Key => [mode, dash(colour, 4)]),
    ...keyIf(storeys.length > 0, 'upstairs', dash(GREY, 2, true)),
    ['start', (at) => start(at, GREY)],
    ...keyIf(
      ends.some(({ actor }) => actor.kind !== 'car'),
      'person at the end',
      (at) => person(at, 6, GREY),
    ),
    ...keyIf(
      ends.some(({ actor }) => actor.kind === 'car'),
      'car at the end',
      (at) => car(at, Math.PI / 2, 20, 9, GREY),
    ),
    ...keyIf(
      ends.some(({ actor }) => actor.wrecked || actor.stance === 'dead'),
      'dead or wrecked',
      (at) => person(at, 6, INK),
    ),
    ...keyIf(shots.length > 0, 'shot', ([x, y]) => shot([x - 10, y], [x + 10, y])),
    ...keyIf(crashes.length > 0, 'crash', (at) => crash(at, 5)),
    ...keyIf(fires.length > 0, 'fire', (at) => fire(at, 8)),
    ...Object.entries(INTERIOR_COLOURS).flatMap(([part, colour]) =>
      keyIf(plan.includes(`class="${part}"`), part, dash(colour, 6)),
    ),
  ];
  const legend = drawLegend(frame, title, keys, map.data.attribution);
  const height = frame.height + legend.height;
  const viewBox = `0 0 ${width} ${height}`;
  const inMetres = `scale(${scale}) translate(${-frame.minX} ${-frame.minZ})`;
  const svg = element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox, 'font-family': 'sans-serif' },
    [
      element('rect', { width, height, fill: '#d4d2cb' }),
      element('g', { transform: inMetres }, [...drawMap(map, scale), ...interiors]),
      element('g', { id: 'action', 'font-size': 13 }, marks),
      element('g', { id: 'legend', transform: `translate(0 ${frame.height})`, 'font-size': 14 }, [
        element('rect', { width, height: legend.height, fill: '#ffffff' }),
        ...legend.drawn,
      ]),
    ],
  );
  return `${svg}\n`;
}

/** The heights of the upper floors that somebody walked on. */
function upperStoreys({ map }: Watched, tracks: readonly Track[]): number[] {
  const people = tracks.filter(({ actor }) => actor.kind !== 'car');
  const walked = new Set(people.flatMap(({ points }) => points.map(({ y }) => y.toFixed(2))));
  const floors = new Set(map.geometry.levels.map(({ y }) => y));
  return [...floors].filter((y) => y > UPSTAIRS && walked.has(y.toFixed(2)));
}
