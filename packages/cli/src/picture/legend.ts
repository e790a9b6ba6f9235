import type { Vec2 } from '@foi/sim';
import type { Frame } from './frame';
import { element, label } from './svg';

/** A word, and how to draw its mark around a point. */
export type Key = readonly [word: string, mark: (at: Vec2) => string];

/** Pixels. */
const [PAD, ROW, LETTER, MARK] = [12, 24, 7.5, 28];

/** The strip below the map: the title, a scale bar, the keys, a caption a line, and the map's credit. */
export function drawLegend(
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
