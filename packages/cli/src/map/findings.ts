import type { Finding } from '@foi/maps';
import { count } from '../run/story';

export function sayFinding({ entry, problem, at: { x, y, z } }: Finding): string {
  const height = y > 0 ? `, ${+y.toFixed(1)} m up` : '';
  return `${entry} at (${+x.toFixed(1)}, ${+z.toFixed(1)}${height}) ${problem}`;
}

export function tally(findings: readonly Finding[]): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return findings.length === 0
    ? 'nothing found'
    : `${count(errors, 'error')} and ${count(findings.length - errors, 'warning')}`;
}
