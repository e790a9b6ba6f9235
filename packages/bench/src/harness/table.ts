import { meetsTarget, type Comparison } from './benchmark';

/** Each column's width; a negative one is aligned left. */
const WIDTHS = [-28, 10, -26, 10, 8, 7, -6];

export const HEADING = line(['work', 'ours', 'peer', 'theirs', 'ratio', 'target', '']);

export function formatComparison(comparison: Comparison): string {
  const { work, peer, ours, theirs, target, did, unit } = comparison;
  const amount = (value: number): string => (unit ? `${Math.round(value)} B` : duration(value));
  const verdict = meetsTarget(comparison) ? 'met' : 'MISSED';
  const cells = [
    work,
    amount(ours),
    peer,
    amount(theirs),
    theirs > 0 ? `${(theirs / ours).toFixed(1)}×` : '',
    theirs > 0 ? `${target}×` : '',
    verdict,
  ];
  return [line(cells), ...did.map((note) => `    ${note}`)].join('\n');
}

function line(cells: string[]): string {
  const padded = cells.map((cell, i) => (WIDTHS[i] < 0 ? cell.padEnd(-WIDTHS[i]) : cell.padStart(WIDTHS[i])));
  return padded.join('  ').trimEnd();
}

export function duration(micros: number): string {
  const [value, unit] =
    micros >= 1e6 ? [micros / 1e6, 's'] : micros >= 1e3 ? [micros / 1e3, 'ms'] : [micros, 'µs'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}
