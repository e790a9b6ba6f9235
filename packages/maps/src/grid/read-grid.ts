import { FoiError } from '@foi/sim';
import { Notes } from '../notes';
import { checkText } from '../text';
import type { Cells } from './trace';

const OPEN = '.GS';
const BLOCKED = '#@OTW';
const STRAY = new RegExp(`[^${OPEN}${BLOCKED}]`);
/** Room for 4096 × 4096 cells and their line ends. */
const MOST_CHARACTERS = 17_000_000;

function refuse(line: number, message: string): never {
  throw new FoiError('bad-map', `grid line ${line + 1} ${message}`);
}

/** Reads a Moving AI map, or bare rows of its letters and `#`. */
export function readGrid(text: string): { cells: Cells; notes: string[] } {
  checkText(text, 'grid', MOST_CHARACTERS);
  // Trimming also takes off a byte-order mark, and the indent of a grid typed in source code.
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const header = readHeader(lines);
  const first = lines.findIndex((line, i) => i >= header.end && line !== '');
  if (first < 0)
    throw new FoiError('bad-map', "grid has no rows; write lines of '.' (open) and '#' (blocked)");
  const rows = lines.slice(first, lines.findLastIndex((line) => line !== '') + 1);
  const width = header.width?.value ?? rows[0].length;
  const source = header.width ? `line ${header.width.line + 1} says` : `line ${first + 1} has`;

  rows.forEach((row, z) => {
    const stray = row.search(STRAY);
    if (stray >= 0) {
      const cure = `use one of ${OPEN} for open ground or ${BLOCKED} for blocked`;
      refuse(first + z, `has ${JSON.stringify(row[stray])} in column ${stray + 1}; ${cure}`);
    }
    if (row.length !== width)
      refuse(first + z, `has ${row.length} cells but ${source} ${width}; make them agree`);
  });
  if (header.height && header.height.value !== rows.length) {
    refuse(
      header.height.line,
      `says height ${header.height.value} but ${rows.length} rows follow; make them agree`,
    );
  }
  const blocked = new Uint8Array(width * rows.length);
  rows.forEach((row, z) => {
    for (let x = 0; x < width; x++) blocked[z * width + x] = OPEN.includes(row[x]) ? 0 : 1;
  });
  return { cells: { width, height: rows.length, blocked }, notes: noteTerrain(rows) };
}

function noteTerrain(rows: string[]): string[] {
  const notes = new Notes();
  rows.forEach((row, z) => {
    if (row.includes('S')) notes.add('Rows whose swamp became open ground', `row ${z}`);
    if (row.includes('W')) notes.add('Rows whose water became blocked', `row ${z}`);
  });
  return notes.lines();
}

interface Header {
  width?: { value: number; line: number };
  height?: { value: number; line: number };
  /** The first line after it. */
  end: number;
}

function readHeader(lines: string[]): Header {
  const header: Header = { end: 0 };
  for (const [line, text] of lines.entries()) {
    if (text === '') continue;
    const [key, ...values] = text.toLowerCase().split(/\s+/);
    if (key === 'width' || key === 'height') {
      if (!/^\d+$/.test(values.join(' ')))
        refuse(line, `gives no whole number for the ${key}; write "${key} 64"`);
      header[key] = { value: Number(values[0]), line };
    } else if (key !== 'type' && key !== 'map') break;
    header.end = line + 1;
    if (key === 'map') break;
  }
  return header;
}
