import type { Vec2 } from '@foi/sim';
import type { Frame } from './frame';
import { element, label } from './svg';

/** A word, and how to draw its mark around a point. */
export type Key = readonly [word: string, mark: (at: Vec2) => string];

/** Pixels. */
const [PAD, ROW, LETTER, MARK, GAP] = [12, 24, 7.5, 28, 8];

/** A whole SVG: panels one above the other, and the legend below them. */
export function drawSheet(
  panels: readonly { frame: Frame; drawn: string[] }[],
  title: string,
  keys: readonly Key[],
  captions: readonly Key[],
  credit?: string,
): string {
  const last = panels[panels.length - 1].frame;
  const { width } = last;
  const legend = drawLegend(last, title, keys, captions, credit);
  let top = 0;
  const stacked = panels.map(({ frame, drawn }) => {
    const y = top;
    top += frame.height + (frame === last ? 0 : GAP);
    return panels.length > 1 ? element('svg', { y, width, height: frame.height }, drawn) : drawn.join('\n');
  });
  const height = top + legend.height;
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const svg = element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, 'font-family': 'sans-serif' }, [
    ...stacked,
    element('g', { id: 'legend', transform: `translate(0 ${top})`, 'font-size': 14 }, [
      element('rect', { width, height: legend.height, fill: '#ffffff' }),
      ...legend.drawn,
    ]),
  ]);
  return `${svg}\n`;
}

/** The strip below the map: the title, a scale bar, the keys, a caption a line, and the map's credit. */
function drawLegend(
  { width, scale }: Frame,
  title: string,
  keys: readonly Key[],
  captions: readonly Key[],
  credit = '',
): { drawn: string[]; height: number } {
  const metres = 10 ** Math.floor(Math.log10(240 / scale));
  const drawn = [
    label(title, { x: PAD, y: ROW, 'font-weight': 'bold' }),
    element('rect', { x: width - PAD - metres * scale, y: ROW + 5, width: metres * scale, height: 3 }),
    label(`${metres} m`, { x: width - PAD, y: ROW, 'text-anchor': 'end' }),
  ];
  let [x, y] = [PAD, 2 * ROW + 4];
  for (const [word, mark] of keys) {
    const room = MARK + word.length * LETTER + 2 * PAD;
    if (x + room > width) [x, y] = [PAD, y + ROW];
    drawn.push(mark([x + 10, y - 5]), label(word, { x: x + MARK, y }));
    x += room;
  }
  for (const [caption, mark] of captions)
    drawn.push(mark([PAD + 10, (y += ROW) - 5]), label(caption, { x: PAD + MARK, y }));
  if (credit) drawn.push(label(credit, { x: PAD, y: (y += ROW), 'font-size': 12, fill: '#555555' }));
  return { drawn, height: y + PAD };
}
