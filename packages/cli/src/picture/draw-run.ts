import { TICKS_PER_SECOND } from '@foi/sim';
import { beatsIn, type Beat } from '../run/beats';
import { inBrief, trackUntil } from '../run/tracks';
import type { Watched } from '../run/watch';
import { INTERIOR_COLOURS, INTERIOR_SCALE } from './draw-interiors';
import { drawPanel, type Panel } from './draw-panel';
import { paletteOf, type Palette } from './draw-tracks';
import { frameAround } from './frame';
import { drawSheet, type Key } from './legend';
import {
  beat,
  car,
  crash,
  fire,
  flight,
  INK,
  person,
  searchlight,
  shot,
  start,
  strip,
  swatch,
} from './marks';

const GREY = '#777777';
/** Pixels: how tall each panel is at the most when there are two. */
const PANEL_HEIGHT = 720;

/** An SVG of where the action was: tracks coloured by mode, where each ended, shots, crashes and fires. */
export function drawRun(run: Watched, title: string): string {
  const { map } = run;
  const beats = beatsIn(run);
  const { panels, palette } = drawPanels(run, beats);
  const ends = panels.flatMap((panel) => panel.ends);
  const plan = panels.flatMap(({ drawn }) => drawn).join('');
  const has = (mark: string): boolean => plan.includes(`class="${mark}"`);

  const dash =
    (colour: string, width: number, dashed = false): Key[1] =>
    (at) =>
      swatch(at, colour, width, dashed);
  const keyIf = (isShown: boolean, ...key: Key): Key[] => (isShown ? [key] : []);
  const keys: Key[] = [
    ...[...palette].map(([mode, colour]): Key => [mode, dash(colour, 4)]),
    ...keyIf(
      panels.some(({ isUpstairs }) => isUpstairs),
      'upstairs',
      dash(GREY, 2, true),
    ),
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
    ...keyIf(has('shot'), 'shot', ([x, y]) => shot([x - 10, y], [x + 10, y])),
    ...keyIf(has('crash'), 'crash', (at) => crash(at, 5)),
    ...keyIf(has('fire'), 'fire', (at) => fire(at, 8)),
    ...keyIf(has('strip'), 'spike strip', ([x, y]) => strip([-10, 10].map((dx) => [x + dx, y]))),
    ...keyIf(has('helicopter'), 'helicopter', (at) => flight([at])),
    ...keyIf(has('searchlight'), 'searchlight', (at) => searchlight([at], 9)),
    ...Object.entries(INTERIOR_COLOURS).flatMap(([part, colour]) => keyIf(has(part), part, dash(colour, 6))),
  ];
  const captions = beats.map(({ caption }, i): Key => [caption, (at) => beat(at, i + 1)]);
  return drawSheet(panels, title, keys, captions, map.data.attribution);
}

/** The whole run, or with a breach that would be too small to see, the run up to its last beat and a close-up of that. */
function drawPanels(run: Watched, beats: readonly Beat[]): { panels: Panel[]; palette: Palette } {
  const { bounds } = run.map.data;
  const whole = [...run.tracker.tracks.values()].filter(({ points }) => points.length > 0);
  const all = whole
    .filter(({ isBystander, lastTick }) => !isBystander || lastTick === run.room.tick)
    .map(inBrief);
  const frame = frameAround(
    all.flatMap(({ points, isBystander }) => (isBystander ? [] : points)),
    bounds,
  );
  // A team on foot has no van to arrive in.
  const arrival = beats.findLastIndex(({ isArrival }) => isArrival);
  const siege = beats.slice(Math.max(arrival, 0));
  const isSmall = frame.scale < 3 * INTERIOR_SCALE && siege.some(({ isEntry }) => isEntry);
  if (!isSmall) {
    const palette = paletteOf(all);
    return {
      panels: [drawPanel(run, { frame, tracks: all, palette, beats, tick: Infinity, id: 'action' })],
      palette,
    };
  }

  const tick = siege[siege.length - 1].tick + TICKS_PER_SECOND / 10;
  const tracks = whole
    .map((track) => inBrief(trackUntil(track, tick)))
    .filter(({ points }) => points.length > 0);
  const palette = paletteOf(tracks);
  const players = tracks.flatMap(({ points }) => points.filter(({ isPlayer }) => isPlayer));
  const wide = frameAround([...players, ...beats.map(({ at }) => at)], bounds, PANEL_HEIGHT);
  const close = frameAround(
    siege.map(({ at }) => at),
    bounds,
    PANEL_HEIGHT,
  );
  const shared = { tracks, palette, beats, tick };
  const panels = [
    drawPanel(run, { ...shared, frame: wide, id: 'action', inset: close }),
    drawPanel(run, { ...shared, frame: close, id: 'close-up' }),
  ];
  return { panels, palette };
}
